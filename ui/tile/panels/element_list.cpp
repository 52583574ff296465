#include "ui/tile/panels/element_list.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QHash>
#include <QHeaderView>
#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace tw {

class ElementList::Model : public QAbstractTableModel {
public:
    enum Column { Name, Shown, Locked, ColumnCount };

    struct Line {
        Layer layer = Layer::Main;
        int element = -1; ///< -1 for the layer's heading.

        bool operator==(const Line &) const = default;
    };

    Model(TileDocument &document, QObject *parent) : QAbstractTableModel(parent), m_document(document) {}

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(lines.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        const int element = index.isValid() ? lines[index.row()].element : -1;
        if (element < 0 || element >= std::ssize(m_document.tile().elements))
            return Qt::ItemIsEnabled | Qt::ItemNeverHasChildren;
        return m_document.isPickable(element) ? QAbstractTableModel::flags(index) : Qt::ItemNeverHasChildren;
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const Line &line = lines[index.row()];
        if (line.element < 0)
            return headingData(line.layer, index.column(), role);
        if (index.column() != Name || line.element >= std::ssize(m_document.tile().elements))
            return {};
        const Identifier &id = m_document.tile().elements[line.element].id;
        if (role == Qt::ForegroundRole && m_document.art().piece({AssetKind::Element, id}).failure)
            return errorColor(QApplication::palette());
        if (role == Qt::DisplayRole)
            return id.name;
        if (role == Qt::DecorationRole)
            return iconOf(m_document.art().piece({AssetKind::Element, id}).sprite);
        return role == Qt::ToolTipRole ? plainToolTip(id.toString()) : QVariant();
    }

    /// False if the lines are as they were.
    bool update()
    {
        std::vector<Line> wanted;
        const std::vector<int> &order = m_document.drawingOrder();
        auto next = order.rbegin();
        for (const Layer layer : {Layer::Air, Layer::Main, Layer::Ground}) {
            wanted.push_back({layer});
            for (; next != order.rend() && m_document.tile().elements[*next].layer == layer; ++next)
                wanted.push_back({layer, *next});
        }
        if (wanted.size() == lines.size())
            return std::exchange(lines, wanted) != wanted;
        beginResetModel();
        lines = std::move(wanted);
        endResetModel();
        return true;
    }

    std::vector<Line> lines;
    /// Made when a row first shows. The sprite is held, so that its address stays its own.
    mutable QHash<const Sprite *, std::pair<SpritePtr, QIcon>> icons;

private:
    [[nodiscard]] QIcon iconOf(const SpritePtr &sprite) const
    {
        constexpr int side = 48;
        auto &[held, icon] = icons[sprite.get()];
        if (std::exchange(held, sprite) == sprite)
            return icon;
        // A rough step first, since smoothing a large sprite would hold up the window.
        const QImage rough = sprite->toImage().copy(sprite->bounds()).scaled(4 * side, 4 * side, Qt::KeepAspectRatio);
        const QImage picture = rough.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        icon =
            QPixmap::fromImage(picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side));
        return icon;
    }

    [[nodiscard]] QVariant headingData(Layer layer, int column, int role) const
    {
        const TileDocument::LayerState state = m_document.layerState(layer);
        if (role == Qt::SizeHintRole)
            return QSize(24, 24);
        if (role == Qt::BackgroundRole)
            return QApplication::palette().window();
        if (role == Qt::DisplayRole && column == Name)
            return QString("%1 (%2)").arg(layerName(layer)).arg(std::ranges::count(lines, layer, &Line::layer) - 1);
        if (role == Qt::DecorationRole && column != Name)
            return column == Shown ? m_eyes[state.hidden ? 1 : 0] : m_locks[state.locked ? 1 : 0];
        if ((role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) && column != Name)
            return column == Shown ? Tr::tr("Hide or show the layer while editing")
                                   : Tr::tr("Lock or unlock the layer");
        return {};
    }

    TileDocument &m_document;
    std::array<QIcon, 2> m_eyes{themedIcon("layer-shown"), themedIcon("layer-hidden")};
    std::array<QIcon, 2> m_locks{themedIcon("layer-unlocked"), themedIcon("layer-locked")};
};

ElementList::ElementList(TileDocument &document) : m_document(document), m_model(new Model(document, this))
{
    setModel(m_model);
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({22, 22});
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(Model::Name, QHeaderView::Stretch);
    connect(&document, &Document::changed, this, &ElementList::showElements);
    connect(&document, &TileDocument::artReloaded, this, [this] { m_model->icons.clear(); });
    connect(&document, &TileDocument::layersChanged, this, &ElementList::showElements);
    connect(&document, &TileDocument::selectionChanged, this, [this] {
        showSelection();
        if (!hasFocus() && !selectedIndexes().isEmpty())
            scrollTo(selectedIndexes().first());
    });
    connect(this, &QTreeView::clicked, this, &ElementList::toggle);
    showElements();
}

void ElementList::showElements()
{
    bool reordered = false;
    {
        const QScopedValueRollback syncing(m_syncing, true);
        reordered = m_model->update();
    }
    if (reordered)
        showSelection();
    viewport()->update();
}

void ElementList::showSelection()
{
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const auto isSelected = [this](const Model::Line &line) {
        return std::ranges::binary_search(m_document.selection(), line.element);
    };
    const std::vector<Model::Line> &lines = m_model->lines;
    QItemSelection selection;
    for (auto first = std::ranges::find_if(lines, isSelected); first != lines.end();) {
        const auto end = std::find_if_not(first, lines.end(), isSelected);
        selection.select(m_model->index(static_cast<int>(first - lines.begin()), 0),
                         m_model->index(static_cast<int>(end - lines.begin()) - 1, Model::Locked));
        first = std::find_if(end, lines.end(), isSelected);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ElementList::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    if (m_syncing) {
        viewport()->update();
        return;
    }
    QTreeView::selectionChanged(selected, deselected);
    const QScopedValueRollback syncing(m_syncing, true);
    ElementRows rows;
    for (const QModelIndex &index : selectedIndexes())
        rows.push_back(m_model->lines[index.row()].element);
    m_document.select(rows);
}

void ElementList::toggle(const QModelIndex &index)
{
    const Model::Line line = m_model->lines[index.row()];
    if (line.element >= 0 || index.column() == Model::Name)
        return;
    TileDocument::LayerState state = m_document.layerState(line.layer);
    bool &flag = index.column() == Model::Shown ? state.hidden : state.locked;
    flag = !flag;
    m_document.setLayerState(line.layer, state);
}

} // namespace tw
