#include "core/level/level_check.h"

#include "core/base/tr.h"
#include "core/level/meaning/census.h"
#include "core/level/objects/object_check.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <span>

namespace tw {
namespace {

constexpr size_t namedColors = 20;

struct ColorTally {
    QRgb color = 0;
    int cells = 0;
};

/// Alpha 254 and 255 have one name, so they count as one colour.
QRgb namedColor(QRgb color)
{
    return isOpaque(color) ? color | alphaChannel : color;
}

std::vector<ColorTally> unknownTallies(const CellImage &level, Meanings &meanings)
{
    QHash<QRgb, int> counts;
    forEachSampleCount(level.cells, [&](Sample sample, int cells) {
        if (meanings.of(sample).unknown)
            counts[namedColor(level.info.colorOf(sample))] += cells;
    });
    std::vector<ColorTally> tallies;
    tallies.reserve(counts.size());
    for (const auto &[color, cells] : counts.asKeyValueRange())
        tallies.push_back({color, cells});
    return tallies;
}

QString entryDescription(const LegendEntry &entry)
{
    const QString key = entry.key.toString();
    return entry.label() == key ? key : QString("%1 (%2)").arg(entry.label(), key);
}

LevelProblem unknownColorProblem(const MatchedCells &loaded, Meanings &meanings, ColorTally tally)
{
    const QPoint first = *firstCellWhere(loaded.image.cells, [&](Sample sample) {
        return namedColor(loaded.image.info.colorOf(sample)) == tally.color && meanings.of(sample).unknown;
    });
    const int nearest = loaded.matcher->nearestEntry(tally.color);
    Diagnostic diagnostic = warning(
        loaded.path,
        Tr::tr("unknown colour %1 in %n cell(s), first at (%2, %3)", nullptr, tally.cells)
            .arg(colorText(tally.color), QString::number(first.x()), QString::number(first.y())),
        nearest < 0 ? QString()
                    : Tr::tr("the nearest entry is %1").arg(entryDescription(loaded.legend().entries[nearest])));
    diagnostic.place = first;
    return {diagnostic, tally.color, nearest};
}

void addUnknownColors(std::vector<LevelProblem> &problems, const MatchedCells &loaded, Meanings &meanings, qint64 cells)
{
    std::vector<ColorTally> tallies = unknownTallies(loaded.image, meanings);
    const size_t named = std::min(namedColors, tallies.size());
    std::ranges::partial_sort(tallies, tallies.begin() + static_cast<qsizetype>(named), {},
                              [](ColorTally tally) { return std::pair(-tally.cells, tally.color); });
    for (const ColorTally tally : std::span(tallies).first(named)) {
        problems.push_back(unknownColorProblem(loaded, meanings, tally));
        cells -= tally.cells;
    }
    if (const int others = static_cast<int>(tallies.size() - named); others > 0)
        problems.push_back({warning(
            loaded.path, Tr::tr("%n more unknown colour(s); cells affected: %1", nullptr, others).arg(cells))});
    if (loaded.image.info.lossy)
        problems.push_back({warning(loaded.path, Tr::tr("this image's lossy compression has shifted its colours"),
                                    Tr::tr("try --tolerance, or save the level as PNG"))});
}

/// One cell layer, counted.
struct CheckedCells {
    CheckedCells(LayerId id, const MatchedCells &matched)
        : layer(id), cells(matched), meanings(cells.matcher, cells.image.info), census(cells.image.cells, meanings)
    {
    }

    LayerId layer;
    MatchedCells cells;
    Meanings meanings;
    Census census;
};

QString brokenCountCause(const LegendEntry &entry, int cells)
{
    if (entry.min && cells < *entry.min)
        return Tr::tr("%1 is in %n cell(s), below its minimum of %2", nullptr, cells)
            .arg(entryDescription(entry), QString::number(*entry.min));
    return Tr::tr("%1 is in %n cell(s), above its maximum of %2", nullptr, cells)
        .arg(entryDescription(entry), QString::number(*entry.max));
}

void addBrokenCounts(std::vector<LevelProblem> &problems, std::deque<CheckedCells> &layers, const QString &path)
{
    const std::vector<LegendEntry> &entries = layers.front().cells.legend().entries;
    for (int index = 0; index < std::ssize(entries); ++index) {
        qint64 cells = 0;
        for (const CheckedCells &layer : layers)
            cells += layer.census.cellsByEntry()[index];
        if (entries[index].allowsCount(cells))
            continue;
        const int shown = static_cast<int>(std::min<qint64>(cells, std::numeric_limits<int>::max()));
        LevelProblem problem{warning(path, brokenCountCause(entries[index], shown)), {}, index, layers.front().layer};
        for (CheckedCells &layer : layers) {
            if (problem.diagnostic.place || layer.census.cellsByEntry()[index] == 0)
                continue;
            problem.layer = layer.layer;
            problem.diagnostic.place = firstCellWhere(layer.cells.image.cells, [&](Sample sample) {
                return std::ranges::binary_search(layer.meanings.of(sample).entries, index);
            });
        }
        problems.push_back(problem);
    }
}

void noteSharedHighBytes(std::vector<LevelProblem> &problems, const MatchedCells &cells)
{
    const auto isIndex = [](const LegendEntry &entry) { return entry.key.isIndex(); };
    if (!cells.image.info.isDeepGrey() || cells.matcher->isVersion2() ||
        std::ranges::none_of(cells.legend().entries, isIndex))
        return;
    std::map<Sample, Sample> firstOfHighByte;
    bool shared = false;
    forEachSampleCount(cells.image.cells, [&](Sample sample, int /*cells*/) {
        shared = shared || firstOfHighByte.try_emplace(sample >> 8, sample).first->second != sample;
    });
    if (shared)
        problems.push_back(
            {note(cells.path, Tr::tr("different samples of this 16-bit image share a high byte, and count as one"),
                  Tr::tr("the indices of a legend with \"version\": 2 see all 16 bits"))});
}

/// For layers that share a legend.
void addCellProblems(std::vector<LevelProblem> &problems, std::deque<CheckedCells> &layers, const QString &path)
{
    for (CheckedCells &layer : layers) {
        const size_t known = problems.size();
        if (layer.census.unknownCells() > 0)
            addUnknownColors(problems, layer.cells, layer.meanings, layer.census.unknownCells());
        noteSharedHighBytes(problems, layer.cells);
        for (LevelProblem &problem : std::span(problems).subspan(known))
            problem.layer = layer.layer;
    }
    addBrokenCounts(problems, layers, path);
}

void addMissingLayerFiles(std::vector<LevelProblem> &problems, const LoadedLevel &level)
{
    for (const LevelLayer &layer : level.level.layers) {
        const auto *picture = layer.as<PictureLayer>();
        const auto *rules = layer.as<RulesLayer>();
        if (!picture && !rules)
            continue;
        if (const QString &path = picture ? picture->picturePath : rules->rulesPath; !QFileInfo::exists(path))
            problems.push_back({.diagnostic = warning(level.path, layer.line.number,
                                                      Tr::tr("the layer \"%1\" names %2, which does not exist")
                                                          .arg(layer.name, QDir::toNativeSeparators(path))),
                                .layer = layer.id});
    }
}

void noteTurnedStagger(std::vector<LevelProblem> &problems, const LoadedLevel &level)
{
    const GridStyle &grid = level.legend().grid;
    const int rows = level.level.size().height();
    if (!level.legend().flipY || grid.pushedLines() != PushedLines::Rows || rows % 2 != 0)
        return;
    problems.push_back({note(level.path,
                             grid.stagger == Stagger::Odd
                                 ? Tr::tr("counted from the bottom, the even rows are the shifted ones in JSON and CSV")
                                 : Tr::tr("counted from the bottom, the odd rows are the shifted ones in JSON and CSV"),
                             Tr::tr("an odd number of rows would keep the stagger"))});
}

} // namespace

std::vector<LevelProblem> findLevelProblems(const MatchedCells &level)
{
    std::deque<CheckedCells> layers;
    layers.emplace_back(0, level);
    std::vector<LevelProblem> problems;
    addCellProblems(problems, layers, level.path);
    return problems;
}

std::vector<LevelProblem> findLevelProblems(const LoadedLevel &level)
{
    std::vector<LevelProblem> problems;
    for (std::vector<LayerId> left = level.level.cellLayers(); !left.empty();) {
        const Matcher *const matcher = level.matcherOf(left.front()).get();
        const auto sharesLegend = [&](LayerId id) { return level.matcherOf(id).get() == matcher; };
        std::deque<CheckedCells> layers;
        for (const LayerId id : left) {
            if (sharesLegend(id))
                layers.emplace_back(id, level.cellsOf(id));
        }
        std::erase_if(left, sharesLegend);
        addCellProblems(problems, layers, level.path);
    }
    noteTurnedStagger(problems, level);
    addMissingLayerFiles(problems, level);
    std::ranges::move(findObjectProblems(level), std::back_inserter(problems));
    return problems;
}

Diagnostics levelDiagnostics(const LoadedLevel &level)
{
    Diagnostics diagnostics;
    for (const LevelProblem &problem : findLevelProblems(level)) {
        // Two layers may show one image.
        if (std::ranges::count(diagnostics, problem.diagnostic) == 0)
            diagnostics.push_back(problem.diagnostic);
    }
    return diagnostics;
}

} // namespace tw
