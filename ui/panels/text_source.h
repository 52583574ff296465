#pragma once

#include <QStringList>

#include <compare>

namespace tw {

struct TextPlace {
    qsizetype line = 0;
    qsizetype column = 0;

    auto operator<=>(const TextPlace &) const = default;
};

/// Part of one line. A length of -1 runs to its end.
struct TextSpan {
    qsizetype line = 0;
    qsizetype column = 0;
    qsizetype length = -1;

    bool operator==(const TextSpan &) const = default;
};

/// Text that is formatted only where someone looks. Lines and columns count from 0; lines have no line ends.
class TextSource {
public:
    virtual ~TextSource() = default;

    [[nodiscard]] virtual qsizetype lineCount() const = 0;
    /// Up to `count` characters from `column`; fewer, or none, near the line's end.
    [[nodiscard]] virtual QString slice(qsizetype line, qsizetype column, qsizetype count) const = 0;
    /// The width to scroll over. An estimate will do.
    [[nodiscard]] virtual qsizetype longestLine() const = 0;

    [[nodiscard]] QString wholeLine(qsizetype line) const { return slice(line, 0, std::numeric_limits<int>::max()); }
};

/// For text that is small enough to hold.
class PlainTextSource : public TextSource {
public:
    void setText(const QString &text);

    [[nodiscard]] qsizetype lineCount() const override { return m_lines.size(); }
    [[nodiscard]] QString slice(qsizetype line, qsizetype column, qsizetype count) const override;
    [[nodiscard]] qsizetype longestLine() const override { return m_longest; }

private:
    QStringList m_lines;
    qsizetype m_longest = 0;
};

} // namespace tw
