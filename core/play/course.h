#pragma once

#include "core/grid/grid_kind.h"
#include "core/legend/play_settings.h"

#include <QRect>

#include <optional>
#include <vector>

namespace tw {

struct LoadedLevel;

/// One bit for each lock that has both a key and a door.
using KeySet = quint16;
constexpr int mostLocks = 16;

/// What the roles of all layers add up to in one cell.
struct Terrain {
    bool solid = false;
    bool platform = false;
    bool ladder = false;
    bool hazard = false;
    bool goal = false;
    KeySet keys = 0;
    KeySet doors = 0;
    int power = -1;  ///< Of a spring.
    int portal = -1; ///< In Course::portalExits.

    [[nodiscard]] bool blocks(KeySet held) const { return solid || (doors & ~held) != 0; }

    auto operator<=>(const Terrain &) const = default;
};

/// Something that the player should be able to touch: a pickup, a key or a goal.
struct CourseTarget {
    Role role = Role::Pickup;
    QRect cells;
    KeySet keys = 0;
};

/// A level as the player meets it.
struct Course {
    QString path; ///< For messages.
    PlaySettings settings;
    GridStyle grid;
    QSize size;
    std::vector<Terrain> terrains{Terrain()};
    std::vector<quint32> terrainOfCell; ///< In reading order.
    std::optional<QPoint> start;
    std::vector<CourseTarget> targets;
    std::vector<QPoint> portalExits;

    [[nodiscard]] bool contains(QPoint cell) const { return QRect({}, size).contains(cell); }
    [[nodiscard]] size_t indexOf(QPoint cell) const { return size_t{1} * cell.y() * size.width() + cell.x(); }
    /// Open air outside the level.
    [[nodiscard]] const Terrain &at(QPoint cell) const
    {
        return terrains[contains(cell) ? terrainOfCell[indexOf(cell)] : 0];
    }
    [[nodiscard]] bool hasGoal() const;
    /// An error that says what to add, unless it has a start and a goal.
    [[nodiscard]] Status checkEnds() const;
};

/// Fails without `play` in the legend, for a platformer on another grid than squares, and past the limits.
Result<Course> readCourse(const LoadedLevel &level);

/// The level's legend's `play`, else its main layer's.
std::optional<PlaySettings> playSettingsOf(const LoadedLevel &level);

} // namespace tw
