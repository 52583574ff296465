#pragma once

#include "core/base/json/json.h"

#include <QFont>
#include <QPolygonF>

class QPainter;

namespace tw {

/// Writes on a picture, dark with a light edge so that it reads on any art. For one thread.
class MarkPen {
public:
    /// `dot` is the thinnest line that shows, in the painter's units.
    MarkPen(QPainter &painter, double dot);

    /// Centred on `centre`, with capitals about `height` tall, and smaller if it would be wider than `widest`.
    /// It moves aside to stay inside `within`.
    void write(const QString &text, QPointF centre, double height, double widest, const QRectF &within = {});
    void outline(const QPolygonF &cell, double cellWidth);

private:
    QPainter &m_painter;
    double m_dot;
    std::optional<QFont> m_font; ///< Made for the first text, since lines need no fonts.
};

/// Some text at its place in a picture.
struct Label {
    QString text;
    QPointF centre;
};

/// The text for `--labels`: on one line, cut short, and empty if the field is not there.
QString labelText(const Json &fields, const QString &field);
/// Those near `part` of a picture of the size `whole`.
void writeLabels(MarkPen &pen, const std::vector<Label> &labels, const QRectF &part, QSizeF whole, double cellWidth);
Diagnostic noLabelsNote(const QString &file, const QString &field);

} // namespace tw
