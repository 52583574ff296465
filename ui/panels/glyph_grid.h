#pragma once

#include "ui/common/theme.h"

#include <QPainter>
#include <QRawFont>

#include <map>
#include <span>

namespace tw {

/// Draws monospaced text with one glyph run per colour, several times quicker than laying out each token.
class GlyphGrid {
public:
    explicit GlyphGrid(const QFont &font);

    [[nodiscard]] double advance() const { return m_advance; }
    [[nodiscard]] int lineHeight() const { return m_lineHeight; }

    void add(QPointF topLeft, QStringView text, std::span<const TextRole> roles);
    /// Draws what was added, and forgets it.
    void flush(QPainter &painter, const QPalette &palette);

private:
    struct Run {
        QList<quint32> glyphs;
        QList<QPointF> positions;
        QList<std::pair<QPointF, QString>> others; ///< Beyond ASCII, where a fallback font may be needed.
    };

    QFont m_font;
    QRawFont m_rawFont;
    QList<quint32> m_asciiGlyphs;
    double m_advance;
    int m_ascent;
    int m_lineHeight;
    std::map<TextRole, Run> m_runs;
};

} // namespace tw
