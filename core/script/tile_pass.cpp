#include "core/script/tile_pass.h"

#include "core/base/tr.h"
#include "core/tile/file/tile_syntax.h"
#include "core/tile/file/value_syntax.h"
#include "core/tile/tile_export.h"
#include "core/tile/variation.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <utility>

namespace tw {
namespace {

class TileInterpreter {
public:
    TileInterpreter(const TilePass &pass, const QString &path, Tile tile, TilePassResult &result)
        : m_pass(pass),
          m_path(path),
          m_tile(std::move(tile)),
          m_result(result),
          // Each tile has numbers of its own, so the order in which threads reach them does not matter.
          m_random(stableHash(pass.workbench.relativeName(path).toUtf8(), mixBits(pass.seed)))
    {
    }

    bool run(const Script &script)
    {
        for (const ScriptStep &each : script.steps) {
            if (m_pass.progress.isCancelled())
                return false;
            m_place = {&script, each.line};
            if (!std::visit([this](const auto &action) { return this->perform(action); }, each.action))
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] QString place() const
    {
        return QFileInfo(m_place.first->file).fileName() + ':' + QString::number(m_place.second);
    }

    /// For art that is missing because the script moved an element to a group whose pictures have other names.
    void suggestResampling(Diagnostics &diagnostics) const
    {
        for (const Element &element : m_tile.elements) {
            const Asset asset{AssetKind::Element, element.id};
            const int line = sourceLine(m_tile, element);
            if (!m_regroupedAt.contains(line) || m_pass.library->file(asset).exists ||
                m_pass.library->groupNames(asset).isEmpty())
                continue;
            for (Diagnostic &diagnostic : diagnostics) {
                if (diagnostic.file == m_path && diagnostic.line == line)
                    diagnostic.remedy =
                        Tr::tr("the new group's pictures have other names, so put resample_elements after %1")
                            .arg(m_regroupedAt[line]);
            }
        }
    }

    bool note(const Diagnostics &diagnostics)
    {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.severity == Severity::Error)
                diagnostic.cause = Tr::tr("%1 (stopped at %2)").arg(diagnostic.cause, place());
            m_result.diagnostics.push_back(std::move(diagnostic));
        }
        return !hasErrors(diagnostics);
    }

    bool note(const Status &status) { return status || note(Diagnostics{status.error()}); }

    // Checking the program has ruled these two out.
    static bool perform(const step::SetType & /*action*/) { return true; }
    static bool perform(const step::Gather & /*action*/) { return true; }

    bool perform(const step::ExecuteScript &call) { return run(m_pass.program.scripts.at(call.fileName)); }

    bool perform(const step::SaveTile & /*action*/)
    {
        if (m_tile.size.isEmpty())
            return false;
        const QByteArray bytes = tileBytes(m_tile);
        const bool changed = bytes != tileBytes(m_result.saved ? *m_result.saved : *m_result.loaded);
        if (changed && !note(m_pass.workbench.save(m_path, bytes)))
            return false;
        m_result.saved = m_tile;
        return true;
    }

    bool perform(const step::BuildTile & /*action*/)
    {
        const QString target = tilePicturePath(m_path);
        if (m_tile.size.isEmpty() || !note(m_pass.workbench.checkWritable(target)))
            return false;
        Outcome outcome = m_pass.workbench.isRehearsal()
                              ? TileArt(m_pass.library).inspect(m_tile, m_path)
                              : writeRenderedTile(renderTile(m_tile, m_path, m_pass.library), target);
        suggestResampling(outcome.diagnostics);
        if (!note(outcome.diagnostics))
            return false;
        m_result.built = m_tile;
        return true;
    }

    bool perform(const step::SetField &set)
    {
        // Until now, a tile without a usable size has carried the error from reading it.
        if (set.field == TileField::Size && m_tile.size.isEmpty())
            std::erase_if(m_result.diagnostics,
                          [](const Diagnostic &each) { return each.severity == Severity::Error; });
        m_tile.stated.insert(set.field);
        return note(readField(m_tile, set.field, set.value));
    }

    bool perform(const step::MapField &map)
    {
        Identifier &id = map.field == TileField::GroundId ? m_tile.ground : m_tile.border;
        id = map.mapping.appliedTo(id);
        return true;
    }

    bool perform(const step::MapElements &map)
    {
        for (Element &element : m_tile.elements) {
            const Identifier before = std::exchange(element.id, map.mapping.appliedTo(element.id));
            if (element.id != before && element.id.name == before.name)
                m_regroupedAt[sourceLine(m_tile, element)] = place();
        }
        return true;
    }

    bool perform(const step::RemoveElements &remove)
    {
        std::erase_if(m_tile.elements,
                      [&](const Element &each) { return !remove.which || remove.which->matches(each.id); });
        return true;
    }

    bool perform(const step::ResampleElements &resample)
    {
        for (Element &element : m_tile.elements) {
            if (resample.which && !resample.which->matchesGroupOrSelf(element.id))
                continue;
            const Asset asset{AssetKind::Element, element.id};
            if (m_pass.library->groupNames(asset).isEmpty())
                return note(fail(
                    m_path, sourceLine(m_tile, element),
                    Tr::tr("could not find any art to resample \"%1\" from in %2")
                        .arg(element.id.toString(), QDir::toNativeSeparators(m_pass.library->groupFolder(asset)))));
            element.id = randomMember(*m_pass.library, asset, m_random);
        }
        return true;
    }

    const TilePass &m_pass;
    const QString &m_path;
    Tile m_tile;
    TilePassResult &m_result;
    Random m_random;
    std::pair<const Script *, int> m_place;
    QHash<int, QString> m_regroupedAt; ///< The script's line that last moved an element, by the element's line.
};

/// Whether set_canvas_size would mend a tile that was read with errors.
bool lacksOnlyASize(Tile tile)
{
    if (!tile.source || !tile.size.isEmpty())
        return false;
    tile.size = {1, 1};
    return !hasErrors(parseTile({formatTile(tile).joined()}, {}).diagnostics);
}

} // namespace

TilePassResult runOnTile(const TilePass &pass, const QString &path)
{
    ParsedTile parsed = pass.workbench.read(path);
    TilePassResult result{.diagnostics = std::move(parsed.diagnostics)};
    if (!hasErrors(result.diagnostics) || lacksOnlyASize(parsed.tile)) {
        result.loaded = parsed.tile;
        TileInterpreter(pass, path, std::move(parsed.tile), result).run(pass.script);
    }
    return result;
}

} // namespace tw
