#pragma once

#include "core/play/course.h"
#include "core/play/physics.h"
#include "core/play/spread.h"

#include <vector>

namespace tw {

/// For each row of cells, the x positions at which a platformer's player overlaps each kind of terrain.
class CourseMasks {
public:
    using Word = Spread::Word;

    struct Words {
        Word solid = 0;
        Word door = 0;
        Word platform = 0;
        Word ladder = 0;
        Word spring = 0;
        Word hazard = 0;
        Word event = 0; ///< A goal, a key or a portal.
    };

    /// Both outlive it.
    CourseMasks(const Course &course, const Physics &physics);
    static qint64 bytesFor(const Course &course, const Physics &physics);

    /// The furthest right that the player can be.
    [[nodiscard]] int lastPosition() const { return m_lastPosition; }
    [[nodiscard]] int wordsInRow() const { return m_wordsInRow; }

    [[nodiscard]] const Words &at(int row, int word) const
    {
        return row < 0 || row >= m_course.size.height() ? m_air : m_words[size_t{1} * row * m_wordsInRow + word];
    }
    /// Solids and the doors that these keys leave shut.
    [[nodiscard]] Word blocked(int row, int word, KeySet keys) const
    {
        const Words &words = at(row, word);
        return words.door == 0 ? words.solid : words.solid | shutDoors(row, word, keys);
    }

    /// The first and last column that the player overlaps anywhere from one position to another.
    [[nodiscard]] std::pair<int, int> columnsOf(int first, int last) const
    {
        return {first / m_physics.cellSteps(), (last + m_physics.width() - 1) / m_physics.cellSteps()};
    }
    /// The first and last position at which the player overlaps a column.
    [[nodiscard]] std::pair<int, int> positionsOver(int column) const
    {
        return {std::max(column * m_physics.cellSteps() - m_physics.width() + 1, 0),
                std::min((column + 1) * m_physics.cellSteps() - 1, m_lastPosition)};
    }

private:
    [[nodiscard]] Word shutDoors(int row, int word, KeySet keys) const;

    const Course &m_course;
    const Physics &m_physics;
    int m_lastPosition;
    int m_wordsInRow;
    std::vector<Words> m_words;
    Words m_air;
};

} // namespace tw
