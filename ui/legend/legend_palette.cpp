#include "ui/legend/legend_palette.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/legend/legend_rows.h"
#include "ui/shell/editor.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace tw {
namespace {

/// Paints rows itself, since a style would tint the chosen row's swatch.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {120, std::max(26, option.fontMetrics.height() + 8)};
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex & /*index*/) const override
    {
        auto *name = new QLineEdit(parent);
        name->setPlaceholderText(Tr::tr("Name"));
        return name;
    }

    /// Leaves the number and the swatch in sight.
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex & /*index*/) const override
    {
        editor->setGeometry(option.rect.adjusted(option.fontMetrics.horizontalAdvance('0') + 34, 1, -2, -1));
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &colors = option.palette;
        if (!index.data(LegendRows::ColorRole).isValid()) {
            painter->fillRect(option.rect.adjusted(0, 3, 0, -1), colors.window());
            painter->setPen(mutedColor(colors));
            painter->drawText(option.rect.adjusted(7, 2, 0, 0), Qt::AlignVCenter, index.data().toString());
            return;
        }
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen) {
            QColor tint = colors.color(QPalette::Active, QPalette::Highlight);
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), tint);
            tint.setAlpha(60);
            painter->fillRect(option.rect, tint);
        }
        const int digit = option.fontMetrics.horizontalAdvance('0');
        QRect rest = option.rect.adjusted(7, 0, -6, 0);
        const auto drawLeft = [&](const QString &text, int width, const QColor &color) {
            painter->setPen(color);
            painter->drawText(rest, Qt::AlignVCenter, option.fontMetrics.elidedText(text, Qt::ElideRight, width));
            rest.setLeft(rest.left() + width + 5);
        };
        const auto drawRight = [&](const QString &text, int width, const QColor &color) {
            painter->setPen(color);
            painter->drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, width));
            rest.setRight(rest.right() - width - 5);
        };
        drawLeft(index.data(LegendRows::ShortcutRole).toString(), digit + 1, mutedColor(colors));
        const QRect swatch(rest.left(), rest.center().y() - 8, 18, 18);
        drawSwatch(*painter, swatch, index.data(LegendRows::ColorRole).toUInt());
        if (const QString letters = index.data(LegendRows::ChannelsRole).toString(); letters.size() == 1) {
            painter->setPen(QColor(0, 0, 0, 190));
            painter->drawText(swatch, Qt::AlignCenter, letters);
        }
        rest.setLeft(rest.left() + 25);
        if (const auto art = index.data(LegendRows::ThumbnailRole).value<QImage>(); !art.isNull()) {
            QRectF box({}, QSizeF(art.size()).scaled(22, 22, Qt::KeepAspectRatio));
            box.moveCenter(QPointF(rest.left() + 9, rest.center().y() + 1));
            painter->setRenderHint(QPainter::SmoothPixmapTransform, art.width() > box.width());
            painter->drawImage(box, art);
            rest.setLeft(rest.left() + 25);
        }

        if (const QString count = index.data(LegendRows::CountRole).toString(); !count.isEmpty())
            drawRight(count, std::max(5 * digit, option.fontMetrics.horizontalAdvance(count) + 1),
                      index.data(LegendRows::BreaksRuleRole).toBool() ? errorColor(colors) : mutedColor(colors));
        // In a narrow list the name matters more.
        const QString value = rest.width() < 10 * digit ? QString() : index.data(LegendRows::ValueRole).toString();
        drawRight(value, std::min(option.fontMetrics.horizontalAdvance(value) + 1, rest.width() / 2),
                  textColor(TextRole::Number, colors));
        if (index.data(LegendRows::HasObjectRole).toBool())
            drawRight(QString(QChar(0x25C6)), 2 * digit, mutedColor(colors));
        drawLeft(index.data().toString(), rest.width(), colors.color(QPalette::Text));
    }
};

} // namespace

LegendPalette::LegendPalette(LegendControls &controls, QWidget *parent)
    : QWidget(parent),
      m_controls(controls),
      m_rows(new LegendRows(controls, this)),
      m_search(new QLineEdit),
      m_list(new QListView),
      m_empty(hintLabel({})),
      m_buttons(new QHBoxLayout)
{
    m_search->setObjectName("legendSearch");
    m_search->setPlaceholderText(Tr::tr("Search entries"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);

    m_list->setObjectName("legendEntries");
    m_list->setAccessibleName(Tr::tr("Legend entries"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->setSpacing(3);
    layout->addWidget(m_search);
    layout->addWidget(m_empty);
    layout->addWidget(m_list, 1);
    layout->addLayout(m_buttons);
    m_buttons->setSpacing(0);
    m_buttons->addStretch();
    for (QAction *action : controls.listActions())
        addButton(action);

    connect(m_search, &QLineEdit::textChanged, this, &LegendPalette::mirror);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_controls.choose(m_rows->entryAt(0) >= 0 ? m_rows->entryAt(0) : m_rows->entryAt(1));
        m_controls.editor().setFocus();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &rows) {
        if (!m_mirroring)
            rows.isEmpty() ? mirror() : m_controls.choose(m_rows->entryAt(rows.first().top()));
    });
    connect(&controls, &LegendControls::changed, this, &LegendPalette::mirror);
    connect(&controls, &LegendControls::countsChanged, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&controls, &LegendControls::entryAdded, this, [this] {
        m_search->clear();
        if (isVisible())
            m_list->edit(m_list->currentIndex());
    });
    mirror();
}

void LegendPalette::addButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    m_list->addAction(action);
}

/// A sheet that appears below takes room from the list.
void LegendPalette::resizeEvent(QResizeEvent *event)
{
    if (isVisible() && event->size().height() < event->oldSize().height())
        m_list->scrollTo(m_list->currentIndex());
}

void LegendPalette::mirror()
{
    const QScopedValueRollback mirroring(m_mirroring, true);
    m_rows->refresh(m_search->text());
    // A list that has no size yet would scroll its first entries out of sight.
    m_list->setAutoScroll(isVisible());
    m_list->selectionModel()->setCurrentIndex(m_rows->index(m_rows->rowOf(m_controls.chosenIndex())),
                                              QItemSelectionModel::ClearAndSelect);
    m_list->setAutoScroll(true);
    m_list->viewport()->update();
    m_empty->setVisible(m_rows->rowCount({}) == 0);
    if (!m_controls.document())
        m_empty->setText(Tr::tr("There is no legend yet."));
    else if (m_controls.legend().entries.empty())
        m_empty->setText(Tr::tr("This legend is empty. Add an entry to paint with."));
    else
        m_empty->setText(Tr::tr("No entry matches."));
}

void drawSwatch(QPainter &painter, const QRect &box, QRgb color)
{
    if (qAlpha(color) < 255) {
        const QSize half = box.size() / 2;
        painter.fillRect(box, Qt::white);
        painter.fillRect(QRect(box.topLeft(), half), Qt::lightGray);
        painter.fillRect(QRect(box.topLeft() + QPoint(half.width(), half.height()), box.bottomRight()), Qt::lightGray);
    }
    painter.fillRect(box, QColor::fromRgba(color));
    painter.setPen(QColor(128, 128, 128, 170));
    painter.drawRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5));
}

QIcon swatchIcon(QRgb color)
{
    QPixmap picture(16, 16);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawSwatch(painter, picture.rect(), color);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace tw
