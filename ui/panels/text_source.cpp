#include "ui/panels/text_source.h"

#include "core/base/text_file.h"

namespace tw {

void PlainTextSource::setText(const QString &text)
{
    m_lines = withLfLineEnds(text).split('\n');
    m_longest = 0;
    for (const QString &line : std::as_const(m_lines))
        m_longest = std::max(m_longest, line.size());
}

QString PlainTextSource::slice(qsizetype line, qsizetype column, qsizetype count) const
{
    return m_lines.value(line).mid(column, count);
}

} // namespace tw
