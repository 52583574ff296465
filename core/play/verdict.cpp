#include "core/play/verdict.h"

#include "core/base/tr.h"
#include "core/grid/topology.h"
#include "core/play/platformer_search.h"
#include "core/play/top_down.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace tw {
namespace {

constexpr size_t mostWarningsOfAKind = 20;

QString cellName(QPoint cell)
{
    return QString("(%1, %2)").arg(cell.x()).arg(cell.y());
}

std::pair<int, int> inReadingOrder(QPoint cell)
{
    return {cell.y(), cell.x()};
}

bool isTouched(const Course &course, const Verdict &verdict, const QRect &cells)
{
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (verdict.reached[course.indexOf({x, y})])
                return true;
        }
    }
    return false;
}

/// The reachable cell that is nearest to a goal in a straight line; of equals, the first in reading order.
QPoint nearestToGoal(const Course &course, const Verdict &verdict)
{
    std::map<int, std::vector<int>> goalsByRow;
    std::vector<QPoint> rim;
    const auto isReached = [&](QPoint cell) { return !course.contains(cell) || verdict.reached[course.indexOf(cell)]; };
    for (QPoint cell; cell.y() < course.size.height(); cell.ry()++) {
        for (cell.rx() = 0; cell.x() < course.size.width(); cell.rx()++) {
            if (course.at(cell).goal)
                goalsByRow[cell.y()].push_back(cell.x());
            if (isReached(cell) && !std::ranges::all_of(Topology().neighbours(cell), isReached))
                rim.push_back(cell);
        }
    }
    QPoint nearest = *course.start;
    qint64 least = std::numeric_limits<qint64>::max();
    int rowsAway = course.size.height();
    for (const QPoint cell : rim) {
        for (auto row = goalsByRow.lower_bound(cell.y() - rowsAway);
             row != goalsByRow.end() && row->first <= cell.y() + rowsAway; ++row) {
            const std::vector<int> &goals = row->second;
            const auto after = std::ranges::lower_bound(goals, cell.x());
            const qint64 down = row->first - cell.y();
            const qint64 across = std::min(std::abs(*std::min(after, goals.end() - 1) - cell.x()),
                                           std::abs(*(std::max(after, goals.begin() + 1) - 1) - cell.x()));
            if (across * across + down * down < least) {
                least = across * across + down * down;
                rowsAway = static_cast<int>(across + std::abs(down));
                nearest = cell;
            }
        }
    }
    return nearest;
}

/// The first cell of each group of trap cells that touch.
std::vector<QPoint> firstOfEachTrap(const Course &course, const Verdict &verdict)
{
    const Topology topology(course.grid);
    std::set<std::pair<int, int>> left;
    for (const QPoint cell : verdict.traps)
        left.insert(inReadingOrder(cell));
    std::vector<QPoint> firsts;
    for (const QPoint first : verdict.traps) {
        if (left.contains(inReadingOrder(first)))
            firsts.push_back(first);
        for (std::vector<QPoint> open{first}; !open.empty();) {
            const QPoint cell = open.back();
            open.pop_back();
            if (left.erase(inReadingOrder(cell)) > 0)
                std::ranges::copy(TopDown::waysOf(topology, cell, true), std::back_inserter(open));
        }
    }
    return firsts;
}

QString outOfReachText(Role role)
{
    if (role == Role::Key)
        return Tr::tr("no way was found to the key at %1");
    return role == Role::Goal ? Tr::tr("no way was found to the goal at %1")
                              : Tr::tr("no way was found to the pickup at %1");
}

} // namespace

Result<Verdict> searchCourse(const Course &course, const SearchLimits &limits)
{
    Result<Verdict> verdict = course.settings.movement == Movement::Platformer ? searchPlatformer(course, limits)
                                                                               : searchTopDown(course, limits);
    TW_TRY(verdict);
    std::vector<QPoint> &traps = verdict->traps;
    std::ranges::sort(traps, {}, inReadingOrder);
    traps.erase(std::unique(traps.begin(), traps.end()), traps.end());

    std::vector<CourseTarget> &missed = verdict->unreachable;
    std::ranges::copy_if(course.targets, std::back_inserter(missed),
                         [&](const CourseTarget &target) { return !isTouched(course, *verdict, target.cells); });
    const auto byColumn = [](const CourseTarget &target) {
        return std::tuple(target.cells.x(), target.cells.y(), target.role);
    };
    std::ranges::stable_sort(missed, {}, byColumn);
    missed.erase(std::ranges::unique(missed, {}, byColumn).begin(), missed.end());
    return verdict;
}

QByteArray verdictJson(const Verdict &verdict)
{
    const auto cellsJson = [](const std::vector<QPoint> &cells) {
        Json list = Json::array();
        for (const QPoint cell : cells)
            list.push_back({cell.x(), cell.y()});
        return list;
    };
    Json unreachable = Json::array();
    for (const CourseTarget &target : verdict.unreachable)
        unreachable.push_back({{"role", roleWords()[static_cast<int>(target.role)].toStdString()},
                               {"x", target.cells.x()},
                               {"y", target.cells.y()}});
    const Json report{{"completable", verdict.completable()},
                      {"route", cellsJson(verdict.route)},
                      {"unreachable", unreachable},
                      {"traps", cellsJson(verdict.traps)}};
    return QByteArray::fromStdString(report.dump()) + '\n';
}

Diagnostics verdictWarnings(const Course &course, const Verdict &verdict)
{
    Diagnostics warnings;
    const auto warnAt = [&](QPoint cell, const QString &cause, const QString &remedy = {}) {
        warnings.push_back(warning(course.path, cause, remedy));
        warnings.back().place = cell;
    };
    std::vector<CourseTarget> missed = verdict.unreachable;
    const auto isGoal = [](const CourseTarget &target) { return target.role == Role::Goal; };
    if (const auto goal = std::ranges::find_if(missed, isGoal); !verdict.completable() && goal != missed.end()) {
        const QPoint nearest = nearestToGoal(course, verdict);
        warnAt(nearest, Tr::tr("no way was found from the start to the goal at %1; the player gets nearest at %2")
                            .arg(cellName(goal->cells.topLeft()), cellName(nearest)));
        missed.erase(goal);
    }
    for (size_t i = 0; i < std::min(missed.size(), mostWarningsOfAKind); ++i)
        warnAt(missed[i].cells.topLeft(), outOfReachText(missed[i].role).arg(cellName(missed[i].cells.topLeft())));
    if (const int more = static_cast<int>(missed.size() - mostWarningsOfAKind); more > 0)
        warnAt(missed[mostWarningsOfAKind].cells.topLeft(),
               Tr::tr("no way was found to %n more thing(s)", nullptr, more));

    const std::vector<QPoint> traps = firstOfEachTrap(course, verdict);
    for (size_t i = 0; i < std::min(traps.size(), mostWarningsOfAKind); ++i)
        warnAt(traps[i],
               Tr::tr("a trap at %1: the player can get there, and no way was found from there to a goal")
                   .arg(cellName(traps[i])),
               Tr::tr("add a way out, or a hazard that ends the try"));
    if (const int more = static_cast<int>(traps.size() - mostWarningsOfAKind); more > 0)
        warnAt(traps[mostWarningsOfAKind], Tr::tr("%n more trap(s)", nullptr, more));
    return warnings;
}

Diagnostics playWarnings(const LoadedLevel &level, Progress *progress)
{
    if (!playSettingsOf(level))
        return {};
    const Result<Course> course = readCourse(level);
    if (course && !course->checkEnds())
        return {};
    const Result<Verdict> verdict =
        course.and_then([&](const Course &read) { return searchCourse(read, {.progress = progress}); });
    if (verdict)
        return verdictWarnings(*course, *verdict);
    // The level itself is fine, so it is still exported.
    Diagnostic unjudged = verdict.error();
    unjudged.severity = Severity::Warning;
    return {unjudged};
}

} // namespace tw
