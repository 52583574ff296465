#include "ui/panels/glyph_grid.h"

#include <QGlyphRun>

namespace tw {

GlyphGrid::GlyphGrid(const QFont &font)
    : m_font(font),
      m_rawFont(QRawFont::fromFont(font)),
      m_advance(std::max(1.0, std::round(QFontMetricsF(font).horizontalAdvance('0')))),
      m_ascent(QFontMetrics(font).ascent() + 1),
      m_lineHeight(QFontMetrics(font).height() + 2)
{
    QString ascii;
    for (char16_t code = 0; code < 127; ++code)
        ascii += QChar(std::max(code, u' '));
    if (m_rawFont.isValid())
        m_asciiGlyphs = m_rawFont.glyphIndexesForString(ascii);
}

void GlyphGrid::add(QPointF topLeft, QStringView text, std::span<const TextRole> roles)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] <= ' ' || text[i].isLowSurrogate())
            continue;
        const QPointF baseline = topLeft + QPointF(static_cast<double>(i) * m_advance, m_ascent);
        Run &run = m_runs[roles[i]];
        if (text[i].unicode() < m_asciiGlyphs.size()) {
            run.glyphs << m_asciiGlyphs[text[i].unicode()];
            run.positions << baseline;
        } else {
            run.others.append({baseline, text.mid(i, text[i].isHighSurrogate() ? 2 : 1).toString()});
        }
    }
}

void GlyphGrid::flush(QPainter &painter, const QPalette &palette)
{
    painter.setFont(m_font);
    for (const auto &[role, run] : m_runs) {
        painter.setPen(textColor(role, palette));
        if (!run.glyphs.isEmpty()) {
            QGlyphRun glyphs;
            glyphs.setRawFont(m_rawFont);
            glyphs.setGlyphIndexes(run.glyphs);
            glyphs.setPositions(run.positions);
            painter.drawGlyphRun({}, glyphs);
        }
        for (const auto &[baseline, character] : run.others) {
            // Wide characters are narrowed into their columns.
            const double room = m_advance * static_cast<double>(character.size());
            painter.save();
            painter.translate(baseline);
            painter.scale(std::min(1.0, room / std::max(1.0, QFontMetricsF(m_font).horizontalAdvance(character))), 1);
            painter.drawText(QPointF(), character);
            painter.restore();
        }
    }
    m_runs.clear();
}

} // namespace tw
