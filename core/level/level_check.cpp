#include "core/level/level_check.h"

#include "core/base/tr.h"
#include "core/level/meaning/census.h"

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

void addUpTallies(std::vector<ColorTally> &tallies)
{
    std::ranges::sort(tallies, {}, &ColorTally::color);
    size_t kept = 0;
    for (const ColorTally tally : tallies) {
        if (kept > 0 && tallies[kept - 1].color == tally.color)
            tallies[kept - 1].cells += tally.cells;
        else
            tallies[kept++] = tally;
    }
    tallies.resize(kept);
}

/// A sorted list rather than a hash, since a photograph has millions of colours.
std::vector<ColorTally> unknownTallies(const CellImage &level, Meanings &meanings)
{
    std::vector<ColorTally> tallies;
    size_t addUpAt = 1 << 20;
    forEachSampleCount(level.cells, [&](Sample sample, int cells) {
        if (meanings.of(sample).unknown)
            tallies.push_back({namedColor(level.info.colorOf(sample)), cells});
        if (tallies.size() >= addUpAt) {
            addUpTallies(tallies);
            addUpAt = std::max(addUpAt, 2 * tallies.size());
        }
    });
    addUpTallies(tallies);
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

void addBrokenCounts(std::vector<LevelProblem> &problems, const MatchedCells &loaded, Meanings &meanings,
                     const Census &census)
{
    const std::vector<LegendEntry> &entries = loaded.legend().entries;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const LegendEntry &entry = entries[index];
        const int cells = static_cast<int>(census.cellsByEntry()[index]);
        QString cause;
        if (entry.min && cells < *entry.min)
            cause = Tr::tr("%1 is in %n cell(s), below its minimum of %2", nullptr, cells)
                        .arg(entryDescription(entry), QString::number(*entry.min));
        else if (entry.max && cells > *entry.max)
            cause = Tr::tr("%1 is in %n cell(s), above its maximum of %2", nullptr, cells)
                        .arg(entryDescription(entry), QString::number(*entry.max));
        else
            continue;
        Diagnostic diagnostic = warning(loaded.path, cause);
        if (cells > 0)
            diagnostic.place = firstCellWhere(loaded.image.cells, [&](Sample sample) {
                return std::ranges::binary_search(meanings.of(sample).entries, index);
            });
        problems.push_back({diagnostic, {}, index});
    }
}

} // namespace

std::vector<LevelProblem> findLevelProblems(const MatchedCells &level)
{
    Meanings meanings(level.matcher, level.image.info);
    const Census census(level.image.cells, meanings);
    std::vector<LevelProblem> problems;
    if (census.unknownCells() > 0)
        addUnknownColors(problems, level, meanings, census.unknownCells());
    addBrokenCounts(problems, level, meanings, census);
    return problems;
}

Diagnostics levelDiagnostics(const LoadedLevel &level)
{
    Diagnostics diagnostics;
    for (const LevelProblem &problem : findLevelProblems(level.mainCells()))
        diagnostics.push_back(problem.diagnostic);
    return diagnostics;
}

} // namespace tw
