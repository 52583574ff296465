#include "ui/level/layers/layers_panel.h"

#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "ui/common/icons.h"
#include "ui/level/layers/layer_properties.h"
#include "ui/level/layers/layer_rows.h"
#include "ui/level/level_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSlider>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>

namespace tw {
namespace {

constexpr int layerSwitchWidth = 24;

QRect eyeBoxOf(const QRect &row)
{
    return {row.right() + 1 - 2 * layerSwitchWidth, row.top(), layerSwitchWidth, row.height()};
}

QRect lockBoxOf(const QRect &row)
{
    return eyeBoxOf(row).translated(layerSwitchWidth, 0);
}

class LayerDelegate : public QStyledItemDelegate {
public:
    LayerDelegate(const LayerRows &rows, QObject *parent) : QStyledItemDelegate(parent), m_rows(rows) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {120, std::max(22, option.fontMetrics.height() + 5)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const LevelLayer *layer = m_rows.layerAt(index.row());
        if (layer == nullptr)
            return;
        if (option.state.testFlag(QStyle::State_Selected)) {
            QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), tint);
            tint.setAlpha(60);
            painter->fillRect(option.rect, tint);
        }
        QStyleOptionViewItem name = option;
        name.rect.adjust(4, 0, -2 * layerSwitchWidth, 0);
        name.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        name.state.setFlag(QStyle::State_Enabled, layer->visible);
        QStyledItemDelegate::paint(painter, name, index);

        // A switch in its usual state stays faint, so that the others stand out.
        const auto drawSwitch = [painter](const char *icon, const QRect &box, bool unusual) {
            painter->setOpacity(unusual ? 1 : 0.4);
            themedIcon(icon).paint(painter, QRect(box.center() - QPoint(7, 7), QSize(16, 16)));
            painter->setOpacity(1);
        };
        const bool locked = layer->locked || (layer->as<CellLayer>() != nullptr && isReadOnly(*layer->as<CellLayer>()));
        drawSwitch(layer->visible ? "layer-shown" : "layer-hidden", eyeBoxOf(option.rect), !layer->visible);
        drawSwitch(locked ? "layer-locked" : "layer-unlocked", lockBoxOf(option.rect), locked);
    }

private:
    const LayerRows &m_rows;
};

} // namespace

LayersPanel::LayersPanel(LevelEditor &editor, const LayerActions &actions)
    : m_document(editor.level()),
      m_rows(new LayerRows(m_document, this)),
      m_list(new QListView),
      m_opacity(new QSlider(Qt::Horizontal))
{
    m_list->setObjectName("layers");
    m_list->setAccessibleName(Tr::tr("Layers"));
    m_list->setModel(m_rows);
    m_list->setItemDelegate(new LayerDelegate(*m_rows, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(50);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->installEventFilter(this);
    m_opacity->setObjectName("layerOpacity");
    m_opacity->setAccessibleName(Tr::tr("Opacity"));
    m_opacity->setRange(0, 100);
    m_opacity->setFocusPolicy(Qt::TabFocus);

    auto *opacity = new QHBoxLayout;
    opacity->addWidget(new QLabel(m_opacity->accessibleName()));
    opacity->addWidget(m_opacity);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(m_list, 1);
    layout->addLayout(opacity);
    layout->addLayout(makeButtons(editor, actions));

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &rows) {
        if (!m_mirroring)
            rows.isEmpty() ? mirror() : m_document.setActiveLayer(m_rows->layerAt(rows.first().top())->id);
    });
    connect(m_list, &QWidget::customContextMenuRequested, this, [&editor, sections = actions.menu] {
        editor.popUpActions(QList<QList<QAction *>>{editor.layerAdders()} + sections);
    });
    connect(m_opacity, &QSlider::valueChanged, this, [this](int percent) {
        if (!m_mirroring)
            setLayerOpacity(m_document, m_document.activeLayer().id, percent);
    });
    connect(&m_document, &LevelDocument::activeLayerChanged, this, &LayersPanel::mirror);
    connect(&m_document, &Document::changed, this, [this](const Change &change) {
        if (change.isEverything())
            mirror();
    });
    connect(&editor, &LevelEditor::layerWantsName, this, [this] { m_list->edit(m_list->currentIndex()); });
    mirror();
}

QLayout *LayersPanel::makeButtons(LevelEditor &editor, const LayerActions &actions)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    const auto addButton = [row] {
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    QToolButton *add = addButton();
    add->setObjectName("addLayer");
    add->setIcon(themedIcon("add"));
    add->setText(Tr::tr("New Layer"));
    add->setToolTip(add->text());
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(this));
    add->menu()->addActions(editor.layerAdders());
    for (QAction *action : actions.buttons)
        addButton()->setDefaultAction(action);
    row->addStretch();
    return row;
}

/// A click on a layer's switch does not make it the active one.
bool LayersPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto &click = static_cast<const QMouseEvent &>(*event);
    const QModelIndex index = m_list->indexAt(click.pos());
    const LevelLayer *layer = m_rows->layerAt(index.row());
    if (layer == nullptr || click.button() != Qt::LeftButton)
        return false;
    if (eyeBoxOf(m_list->visualRect(index)).contains(click.pos()))
        toggleLayerShown(m_document, layer->id);
    else if (lockBoxOf(m_list->visualRect(index)).contains(click.pos()))
        toggleLayerLocked(m_document, layer->id);
    else
        return false;
    return true;
}

void LayersPanel::mirror()
{
    const QScopedValueRollback mirroring(m_mirroring, true);
    m_rows->refresh();
    m_list->setAutoScroll(isVisible());
    m_list->selectionModel()->setCurrentIndex(m_rows->index(m_rows->rowOf(m_document.activeLayer().id)),
                                              QItemSelectionModel::ClearAndSelect);
    m_list->setAutoScroll(true);
    m_list->viewport()->update();
    m_opacity->setValue(qRound(m_document.activeLayer().opacity * 100));
    m_opacity->setToolTip(Tr::tr("%1%").arg(m_opacity->value()));
}

} // namespace tw
