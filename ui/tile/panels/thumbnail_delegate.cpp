#include "ui/tile/panels/thumbnail_delegate.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>
#include <QtMath>

namespace tw {
namespace {

constexpr int thumbnailMargin = 3;

/// Gives the height.
int layOutThumbnailLabel(QTextLayout &layout, QString label, const QFont &font, int cellWidth)
{
    // File names have no spaces to break at, so they get invisible ones.
    static const QRegularExpression joint(R"(([._])(?=\D))");
    layout.setText(label.replace(joint, QString("\\1") + QChar(0x200B)));
    layout.setFont(font);
    QTextOption option(Qt::AlignHCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(cellWidth - 2);
        line.setPosition({1, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

} // namespace

void ThumbnailDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setClipRect(option.rect);
    if (selected || option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.palette.color(QPalette::Highlight));
        painter->setBrush(selected ? option.palette.highlight() : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    const QRect picture(option.rect.x(), option.rect.y() + thumbnailMargin, option.rect.width(),
                        option.decorationSize.height());
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
    QTextLayout layout;
    layOutThumbnailLabel(layout, index.data().toString(), option.font, option.rect.width());
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    layout.draw(painter, picture.bottomLeft() + QPoint(0, 2));
    painter->restore();
}

int ThumbnailDelegate::labelHeight(const QString &label, const QFont &font, int cellWidth)
{
    QTextLayout layout;
    return layOutThumbnailLabel(layout, label, font, cellWidth);
}

} // namespace tw
