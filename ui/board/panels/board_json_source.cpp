#include "ui/board/panels/board_json_source.h"

namespace tw {

void BoardJsonSource::setResult(std::shared_ptr<const BoardResult> result)
{
    m_lines.emplace(*result);
    m_result = std::move(result);
    // Lines differ by their type, and by a few digits.
    constexpr int digitsToSpare = 8;
    m_longest = 0;
    for (int line = 0; line < m_lines->count(); line += m_lines->count() / 200 + 1)
        m_longest = std::max(m_longest, static_cast<qsizetype>(m_lines->text(line).size()) + digitsToSpare);
}

QString BoardJsonSource::slice(qsizetype line, qsizetype column, qsizetype count) const
{
    return QString::fromStdString(m_lines->text(static_cast<int>(line))).mid(column, count);
}

} // namespace tw
