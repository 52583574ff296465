#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/level/file/level_file.h"
#include "core/project/file_identities.h"
#include "core/project/level_listing.h"
#include "core/project/plan/plan.h"
#include "core/project/project_file.h"
#include "core/rules/rule_set.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_art.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

/// `STEM.EXT` for `STEM-12.EXT`, and empty for a name without a number.
QString firstOfSeries(const QString &path)
{
    const qsizetype dot = path.lastIndexOf('.');
    qsizetype digits = dot;
    while (digits > 0 && path[digits - 1].isDigit())
        --digits;
    return digits > 0 && digits < dot && path[digits - 1] == '-' ? path.left(digits - 1) + path.sliced(dot) : QString();
}

bool mayBeTileSprite(const QString &identity)
{
    static const QRegularExpression kind("/(Elements|Grounds|Borders)/", QRegularExpression::CaseInsensitiveOption);
    return identity.contains(kind);
}

/// Users have given their exports such names too, so the content decides.
bool isSourceDocument(const QString &path, bool isOnlyTarget)
{
    const auto holds = [&path](const char *key, Json::value_t kind) {
        const Result<JsonFile> file = readJsonFile(path);
        return file && file->root.contains(key) && !file->root.contains("tilesets") && file->root[key].type() == kind;
    };
    // A legend may have any name. Opening every output of a build to see would cost more than all else in an idle one.
    const auto startsLikeLegend = [&path] {
        QFile file(path);
        return hasEnding(path, u".json") && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
               file.read(1 << 16).contains("\"colors\"");
    };
    using enum Json::value_t;
    return (isLevelFile(path) && holds("layers", array)) || (isBoardFile(path) && holds("point_map", string)) ||
           ((isLegendByName(path) || (isOnlyTarget && startsLikeLegend())) && holds("colors", object)) ||
           (hasEnding(path, ruleFileEnding) && holds("rules", array)) ||
           (QFileInfo(path).fileName() == projectFileName &&
            (holds("version", number_unsigned) || holds("targets", array) || holds("levels", array)));
}

class ClashFinder {
public:
    explicit ClashFinder(const Plan &plan) : m_plan(plan) {}

    Diagnostics find()
    {
        for (const auto &[stem, outputs] : m_plan.shared)
            claim(outputs, stem);
        for (const Step &step : m_plan.steps)
            claim(step.outputs, step.source);
        for (const Claim &file : m_claims) {
            if (const Claim *series = numberedBy(file.identity); series && series->outputs != file.outputs)
                reportTwice(file.path, *series, file);
        }
        for (const QString &input : m_plan.inputs + projectFilesRead() + spritesAtRisk()) {
            const QString identity = m_identities.of(input);
            const Claim *claim =
                m_byIdentity.contains(identity) ? &m_claims[m_byIdentity[identity]] : numberedBy(identity);
            if (!claim || m_reported.contains(identity))
                continue;
            m_reported << identity;
            m_clashes.push_back(error(input,
                                      claim->isSeries
                                          ? Tr::tr("this is one of the inputs, and a side file of %1 would replace it")
                                                .arg(QDir::toNativeSeparators(claim->source))
                                          : Tr::tr("the target is one of the inputs"),
                                      Tr::tr("choose another target")));
        }
        for (const Claim &file : m_claims) {
            const Status allowed = checkNotASource(file.path, m_plan.steps.size() == 1);
            if (!allowed && !m_reported.contains(file.identity))
                m_clashes.push_back(allowed.error());
        }
        return m_clashes;
    }

private:
    struct Claim {
        QString path;
        QString identity;
        QString source;
        const ExportOutputs *outputs = nullptr;
        bool isSeries = false;
    };

    void claim(const ExportOutputs &outputs, const QString &source)
    {
        const auto add = [&](const QString &path, bool isSeries) {
            const Claim added{path, m_identities.of(path), source, &outputs, isSeries};
            const auto known = m_byIdentity.constFind(added.identity);
            if (known == m_byIdentity.constEnd()) {
                m_byIdentity.insert(added.identity, m_claims.size());
                m_claims.push_back(added);
            } else if (m_claims[*known].outputs != &outputs) {
                reportTwice(path, m_claims[*known], added);
            }
        };
        for (const ExportOutputs::Series &series : outputs.series)
            add(series.stem + '.' + series.extension, true);
        for (const QString &file : outputs.files)
            add(file, false);
    }

    /// The series that this would be a numbered file of.
    [[nodiscard]] const Claim *numberedBy(const QString &identity) const
    {
        const auto first = m_byIdentity.constFind(firstOfSeries(identity));
        return first != m_byIdentity.constEnd() && m_claims[*first].isSeries ? &m_claims[*first] : nullptr;
    }

    void reportTwice(const QString &path, const Claim &first, const Claim &second)
    {
        if (first.source == second.source && first.isSeries && second.isSeries) {
            m_clashes.push_back(error(first.source,
                                      Tr::tr("two targets would give their side files the same names, such as %1")
                                          .arg(QDir::toNativeSeparators(path)),
                                      Tr::tr("give each target a folder of its own")));
            return;
        }
        m_clashes.push_back(
            error(path,
                  first.source == second.source
                      ? Tr::tr("two targets would write this file")
                      : Tr::tr("this file would be written for both %1 and %2")
                            .arg(QDir::toNativeSeparators(first.source), QDir::toNativeSeparators(second.source)),
                  Tr::tr("choose another target")));
    }

    /// A command inside a project takes its legend from there, though nobody named the file.
    [[nodiscard]] QStringList projectFilesRead() const
    {
        QStringList files = m_plan.planning.dependencies;
        files.removeIf([](const QString &path) { return !path.endsWith(projectFileName); });
        files.removeDuplicates();
        return files;
    }

    /// Only reading every Tile File tells which sprites are inputs, so that is left until an output lies among sprites.
    [[nodiscard]] QStringList spritesAtRisk() const
    {
        QStringList sprites;
        if (std::ranges::none_of(m_claims, mayBeTileSprite, &Claim::identity))
            return sprites;
        for (const QString &dataFolder : m_plan.dataFolders + QStringList(QString())) {
            const AssetLibraries libraries(dataFolder);
            for (const QString &input : m_plan.inputs) {
                if (hasEnding(input, tileFileEnding))
                    sprites << TileArt(libraries.forTile(input)).inspect(readTile(input).tile, input).dependencies;
            }
        }
        sprites.removeDuplicates();
        sprites.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
        return sprites;
    }

    const Plan &m_plan;
    FileIdentities m_identities;
    std::vector<Claim> m_claims;
    QHash<QString, size_t> m_byIdentity;
    QSet<QString> m_reported;
    Diagnostics m_clashes;
};

} // namespace

Diagnostics findClashes(const Plan &plan)
{
    return ClashFinder(plan).find();
}

Status checkNotASource(const QString &target, bool isOnlyTarget)
{
    if (!isSourceDocument(target, isOnlyTarget))
        return {};
    return fail(target, Tr::tr("the target is a source file of the game, not an export"),
                Tr::tr("choose another target"));
}

} // namespace tw
