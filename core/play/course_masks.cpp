#include "core/play/course_masks.h"

namespace tw {

CourseMasks::CourseMasks(const Course &course, const Physics &physics)
    : m_course(course),
      m_physics(physics),
      m_lastPosition(course.size.width() * physics.cellSteps() - physics.width()),
      m_wordsInRow(m_lastPosition / Spread::wordBits + 1),
      m_words(size_t{1} * m_wordsInRow * course.size.height())
{
    for (int row = 0; row < course.size.height(); ++row) {
        for (int column = 0; column < course.size.width(); ++column) {
            if (course.terrainOfCell[course.indexOf({column, row})] == 0)
                continue;
            const Terrain &terrain = course.at({column, row});
            const auto [first, last] = positionsOver(column);
            for (int word = first / Spread::wordBits; word <= last / Spread::wordBits; ++word) {
                const Word over = Spread::maskOf(word, first, last);
                Words &words = m_words[size_t{1} * row * m_wordsInRow + word];
                words.solid |= terrain.solid ? over : 0;
                words.door |= terrain.doors != 0 ? over : 0;
                words.platform |= terrain.platform ? over : 0;
                words.ladder |= terrain.ladder ? over : 0;
                words.spring |= terrain.power >= 0 ? over : 0;
                words.hazard |= terrain.hazard ? over : 0;
                words.event |= terrain.goal || terrain.keys != 0 || terrain.portal >= 0 ? over : 0;
            }
        }
    }
}

qint64 CourseMasks::bytesFor(const Course &course, const Physics &physics)
{
    const qint64 wordsInRow = qint64{course.size.width()} * physics.cellSteps() / Spread::wordBits + 1;
    return wordsInRow * course.size.height() * qint64{sizeof(Words)};
}

CourseMasks::Word CourseMasks::shutDoors(int row, int word, KeySet keys) const
{
    Word shut = 0;
    const auto [left, right] = columnsOf(word * Spread::wordBits, (word + 1) * Spread::wordBits - 1);
    for (int column = left; column <= right; ++column) {
        if (m_course.at({column, row}).blocks(keys)) {
            const auto [first, last] = positionsOver(column);
            shut |= Spread::maskOf(word, first, last);
        }
    }
    return shut;
}

} // namespace tw
