#pragma once

#include "core/play/course_masks.h"
#include "core/play/player.h"

#include <vector>

namespace tw {

/// Players who differ only in x.
struct Crowd {
    Stance stance;
    Spread places;
};

/// How a platformer's player moves. Whole numbers only, so that it is the same everywhere.
class Platformer {
public:
    /// `course` outlives it.
    explicit Platformer(const Course &course);
    Q_DISABLE_COPY_MOVE(Platformer)
    ~Platformer() = default;

    [[nodiscard]] const Course &course() const { return m_course; }
    [[nodiscard]] const Physics &physics() const { return m_physics; }
    [[nodiscard]] const CourseMasks &masks() const { return m_masks; }

    /// One tick, and the only code that moves a player. It appends what becomes of a crowd, who may part.
    void step(Crowd crowd, PlayerInput input, std::vector<Crowd> &outcomes) const;
    /// The same for a crowd of one.
    [[nodiscard]] Player step(const Player &player, PlayerInput input) const;
    /// Inputs that between them do all that any input can.
    [[nodiscard]] QVarLengthArray<PlayerInput, 4> choices(const Stance &stance) const;

    [[nodiscard]] Player arrivingAt(QPoint cell, KeySet keys = 0) const;
    /// The first and last row that the player overlaps.
    [[nodiscard]] std::pair<int, int> rowsOf(int y) const
    {
        return {floorDivide(y - m_physics.height(), Physics::cellUnits), floorDivide(y - 1, Physics::cellUnits)};
    }
    /// The cell of the middle of the player's lowest part.
    [[nodiscard]] QPoint cellOf(const Player &player) const;
    [[nodiscard]] QRect cellsOf(const Player &player) const;
    /// In cells with fractions, for drawing.
    [[nodiscard]] QRectF boxOf(const Player &player) const;
    /// Appends the cells that hold a standing crowd up, and not the air beside them that it leans into.
    void addFootholds(const Crowd &crowd, std::vector<QPoint> &cells) const;
    /// The positions of a word at which the player fits.
    [[nodiscard]] Spread::Word room(const Stance &stance, int word) const;

private:
    void takeOff(Crowd &crowd, PlayerInput input, std::vector<Crowd> &outcomes) const;
    void move(Crowd &crowd, Steer steer, std::vector<Crowd> &outcomes) const;
    void moveAcross(Crowd &crowd, Steer steer) const;
    void moveUp(Crowd &crowd, int speed, std::vector<Crowd> &outcomes) const;
    void fall(Crowd &crowd, std::vector<Crowd> &outcomes) const;
    void touch(Crowd &crowd, std::vector<Crowd> &outcomes) const;
    [[nodiscard]] Player afterEvents(Player player) const;
    [[nodiscard]] Spread::Word support(int y, int word, KeySet keys) const;

    const Course &m_course;
    Physics m_physics;
    CourseMasks m_masks;
};

} // namespace tw
