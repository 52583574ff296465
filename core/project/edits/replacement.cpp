#include "core/project/edits/replacement.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/file/level_file.h"
#include "core/level/meaning/meanings.h"
#include "core/project/overview/surveyor.h"

#include <algorithm>

namespace tw {
namespace {

int entryCalled(const Legend &legend, const QString &name)
{
    const auto named = std::ranges::find_if(legend.entries, [&](const LegendEntry &entry) {
        return entry.label().compare(name, Qt::CaseInsensitive) == 0;
    });
    if (named != legend.entries.end())
        return static_cast<int>(named - legend.entries.begin());
    const std::optional<ColorKey> key = ColorKey::parse(name);
    return key ? legend.indexOf(*key) : -1;
}

/// Makes the replacement in a level, a legend or a board in memory, counting as it goes. After an obstacle it only
/// counts.
class Replacer {
public:
    Replacer(LoadedLevel level, const Replacement &replacement) : m_level(std::move(level)), m_wanted(replacement)
    {
        if (m_wanted.subject == Replacement::Subject::Entry) {
            for (const LayerId id : m_level.level.cellLayers())
                replaceCells(id);
            return;
        }
        replaceValues(m_level.level.properties, m_level.type(levelTypeName));
        for (LevelLayer &layer : m_level.level.layers) {
            replaceValues(layer.properties, nullptr);
            if (auto *placed = layer.as<ObjectLayer>())
                std::ranges::for_each(placed->objects, [this](ObjectPtr &object) { replaceInObject(object); });
        }
    }

    Replacer(Legend legend, const Replacement &replacement) : m_level{legend.path}, m_wanted(replacement)
    {
        for (LegendEntry &entry : legend.entries) {
            if (!entry.object)
                continue;
            const Json type = entry.object->value("type", Json());
            if (m_wanted.subject == Replacement::Subject::Type && type == m_wanted.find.toStdString()) {
                (*entry.object)["type"] = m_wanted.with.toStdString();
                ++count;
            }
            // A field may hold a variable here, which its type would refuse.
            replaceValues(*entry.object, nullptr, "type");
        }
        if (!hasEnding(legend.path, u".json"))
            refuse(Tr::tr("only a JSON legend can be changed"));
        m_legend = std::move(legend);
    }

    Replacer(Board board, const Replacement &replacement) : m_level{board.path}, m_wanted(replacement)
    {
        for (Correction &correction : board.corrections)
            replaceValues(correction.fields, nullptr);
        m_board = std::move(board);
    }

    Status addTo(ProjectEdit &edit) const
    {
        if (obstacle)
            return fail(*obstacle);
        if (Diagnostics ignored; m_legend)
            return edit.replaceFile(m_legend->path, legendText(*m_legend, m_legend->path, ignored));
        if (m_board)
            return count > 0 ? edit.replaceFile(m_board->path, boardFileText(*m_board, m_board->path)) : Status();
        if (m_wanted.subject != Replacement::Subject::Entry)
            return count > 0 ? edit.replaceFile(m_level.path, levelFileText(m_level.level, m_level.path)) : Status();
        for (const LayerId id : m_repainted) {
            const MatchedCells cells = m_level.cellsOf(id);
            const Result<QByteArray> bytes = encodeCellImage(cells.image, cells.image.info.format, cells.path);
            TW_TRY(bytes);
            TW_TRY(edit.replaceFile(canonicalPath(cells.path), *bytes));
        }
        return {};
    }

    qint64 count = 0;
    std::optional<Diagnostic> obstacle;

private:
    void refuse(const QString &cause) { obstacle = error(m_level.path, cause); }

    void replaceCells(LayerId id)
    {
        const Legend &legend = m_level.matcherOf(id)->legend();
        CellImage &image = m_level.level.image(id);
        const int from = entryCalled(legend, m_wanted.find);
        Meanings meanings(m_level.matcherOf(id), image.info);
        const auto shows = [&](Sample sample) { return std::ranges::count(meanings.of(sample).entries, from) > 0; };
        const CellSet cells = from < 0 ? CellSet() : cellsWhere(image.cells, image.cells.rect(), shows);
        count += cells.count();
        if (cells.isEmpty())
            return;
        const int to = entryCalled(legend, m_wanted.with);
        if (to < 0)
            return refuse(Tr::tr("its legend has no entry \"%1\"").arg(m_wanted.with));
        if (image.info.lossy || image.info.isLayered())
            return refuse(Tr::tr("its image has a format that cannot be written exactly"));
        const ColorKey &key = legend.entries[to].key;
        std::map<Sample, std::optional<Sample>> replaced;
        image.cells.edit(cells, [&](const Span &, std::span<Sample> samples) {
            for (Sample &sample : samples) {
                // A pattern leaves the cell's other channels alone.
                if (!replaced.contains(sample))
                    replaced[sample] = sampleForKey(image.info, legend, key, image.info.colorOf(sample));
                sample = replaced[sample].value_or(sample);
            }
        });
        if (!replaced.begin()->second)
            return refuse(Tr::tr("\"%1\" is a palette index, and its image has no palette").arg(m_wanted.with));
        m_repainted.push_back(id);
    }

    void replaceInObject(ObjectPtr &stored)
    {
        const qint64 before = count;
        LevelObject object = *stored;
        if (m_wanted.subject == Replacement::Subject::Type && object.type == m_wanted.find) {
            object.type = m_wanted.with;
            ++count;
        }
        replaceValues(object.fields, m_level.typeOf(object));
        if (count > before)
            stored = std::make_shared<const LevelObject>(std::move(object));
    }

    void replaceValues(Json &fields, const ObjectType *type, std::string_view noField = {})
    {
        if (m_wanted.subject != Replacement::Subject::Value)
            return;
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            const QString name = QString::fromStdString(field.key());
            if (field.key() == noField || (!m_wanted.field.isEmpty() && name != m_wanted.field))
                continue;
            const qint64 before = count;
            replaceValue(*field);
            const TypedField *described = type != nullptr ? type->field(field.key()) : nullptr;
            if (count > before && described != nullptr && !described->allows(*field))
                refuse(Tr::tr("\"%1\" takes %2").arg(name, described->allowedText()));
        }
    }

    /// Text stays text, even if the new one reads as a number.
    void replaceValue(Json &value)
    {
        const Json sought = Json::parse(m_wanted.find.toStdString(), nullptr, false);
        if (value.is_string() ? displayText(value) == m_wanted.find : value == sought) {
            const Json typed = Json::parse(m_wanted.with.toStdString(), nullptr, false);
            value = value.is_string() || typed.is_discarded() ? Json(m_wanted.with.toStdString()) : typed;
            ++count;
        } else if (value.is_array()) {
            std::ranges::for_each(value, [this](Json &part) { replaceValue(part); });
        }
    }

    LoadedLevel m_level;
    std::optional<Legend> m_legend; ///< In place of the level.
    std::optional<Board> m_board;   ///< Likewise.
    const Replacement &m_wanted;
    std::vector<LayerId> m_repainted;
};

Result<Replacer> replacerOf(const ProjectItem &item, const Replacement &replacement, Surveyor &surveyor)
{
    Outcome ignored;
    const auto replace = [&replacement](const auto &content) { return Replacer(content, replacement); };
    if (item.kind == ProjectItem::Kind::Legend)
        return readLegend(item.path, ignored.diagnostics).map(replace);
    if (item.kind == ProjectItem::Kind::Board)
        return readBoard(item.path, ignored.diagnostics).map(replace);
    return surveyor.load(item, ignored).map(replace);
}

bool mayHold(const ProjectItem &item, Replacement::Subject subject)
{
    if (subject == Replacement::Subject::Entry)
        return item.kind == ProjectItem::Kind::Level;
    return item.kind == ProjectItem::Kind::Legend || isLevelFile(item.path) ||
           (subject == Replacement::Subject::Value && isBoardFile(item.path));
}

} // namespace

std::vector<ItemMatches> findInProject(const ProjectItems &items, const Replacement &replacement, Progress &progress)
{
    Surveyor surveyor(items);
    std::vector<ItemMatches> found;
    for (const ProjectItem &item : items) {
        if (!mayHold(item, replacement.subject) || progress.isCancelled())
            continue;
        if (const Result<Replacer> tried = replacerOf(item, replacement, surveyor); !tried)
            found.push_back({item, 0, tried.error()});
        else if (tried->count > 0)
            found.push_back({item, tried->count, tried->obstacle});
    }
    return found;
}

Result<ProjectEdit> planReplacement(const Project &project, const ProjectItems &items, const Replacement &replacement,
                                    Progress &progress)
{
    Surveyor surveyor(items);
    ProjectEdit edit{project};
    progress.addSteps(std::ssize(items));
    for (const ProjectItem &item : items) {
        TW_TRY(progress.check());
        const Result<Replacer> replacer = replacerOf(item, replacement, surveyor);
        TW_TRY(replacer);
        TW_TRY(replacer->addTo(edit));
        progress.advance();
    }
    return edit;
}

} // namespace tw
