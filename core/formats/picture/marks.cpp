#include "core/formats/picture/marks.h"

#include "core/base/tr.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int outlineFontSize = 100;
constexpr double widestLabelInCells = 6;
constexpr qsizetype longestLabel = 60;

} // namespace

MarkPen::MarkPen(QPainter &painter, double dot) : m_painter(painter), m_dot(dot) {}

void MarkPen::write(const QString &text, QPointF centre, double height, double widest, const QRectF &within)
{
    // As outlines, which scale to any size and need no font inside a PDF.
    if (!m_font) {
        m_font.emplace().setPixelSize(outlineFontSize);
        m_font->setWeight(QFont::DemiBold);
        m_font->setHintingPreference(QFont::PreferNoHinting);
    }
    const QFontMetricsF metrics(*m_font);
    const double capitals = 0.72 * outlineFontSize;
    const double width = metrics.horizontalAdvance(text);
    const double scale = std::min(height / capitals, widest / std::max(width, 1.0));
    if (const double half = scale * width / 2; within.width() > 2 * half && within.contains(centre))
        centre.setX(std::clamp(centre.x(), within.left() + half, within.right() - half));
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addText(-width / 2, capitals / 2, *m_font, text);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.translate(centre);
    m_painter.scale(scale, scale);
    m_painter.strokePath(shape, QPen(Qt::white, 0.22 * outlineFontSize, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.fillPath(shape, Qt::black);
    m_painter.restore();
}

void MarkPen::outline(const QPolygonF &cell, double cellWidth)
{
    // Opaque, since the edge between two cells is drawn twice. Grey shows on both light and dark art.
    const double width = m_dot * std::max(1.0, std::round(cellWidth / m_dot / 100));
    m_painter.setPen(QPen(QColor(72, 72, 72), width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    m_painter.drawPolygon(cell);
}

QString labelText(const Json &fields, const QString &field)
{
    const auto found = fields.find(field.toStdString());
    const QString text = found == fields.end() || found->is_null() ? QString() : displayText(*found).simplified();
    return text.size() > longestLabel ? text.left(longestLabel - 1) + u'…' : text;
}

void writeLabels(MarkPen &pen, const std::vector<Label> &labels, const QRectF &part, QSizeF whole, double cellWidth)
{
    const double widest = std::min(widestLabelInCells * cellWidth, 0.98 * whole.width());
    const QRectF around = part.adjusted(-widest, -cellWidth, widest, cellWidth);
    for (const Label &label : labels) {
        if (around.contains(label.centre))
            pen.write(label.text, label.centre, 0.28 * cellWidth, widest, {QPointF(), whole});
    }
}

Diagnostic noLabelsNote(const QString &file, const QString &field)
{
    return note(file, Tr::tr("nothing has the field \"%1\", so there are no labels").arg(field));
}

} // namespace tw
