#pragma once

#include <QStyledItemDelegate>

namespace tw {

/// Draws a picture above its whole name, which wraps where Qt's own delegate would cut it short.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

    /// The height that a name takes in a cell of this width.
    static int labelHeight(const QString &label, const QFont &font, int cellWidth);
};

} // namespace tw
