#include "ui/level/layers/layer_rows.h"

#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/workspace.h"
#include "ui/level/document/level_document.h"
#include "ui/level/layers/layer_properties.h"

#include <QApplication>
#include <QFont>

#include <algorithm>
#include <array>

namespace tw {
namespace {

QString describeLayer(const LevelLayer &layer, bool isMain)
{
    const std::array kinds{Tr::tr("Cells"), Tr::tr("Objects"), Tr::tr("Picture"), Tr::tr("Rules")};
    QStringList facts{kinds[layer.content.index()]};
    if (isMain)
        facts << Tr::tr("main layer");
    if (!layer.visible)
        facts << Tr::tr("hidden");
    if (layer.locked)
        facts << Tr::tr("locked");
    if (const auto *cells = layer.as<CellLayer>(); cells != nullptr && isReadOnly(*cells))
        facts << Tr::tr("read-only");
    return facts.join(", ");
}

} // namespace

void LayerRows::refresh()
{
    std::vector<LayerId> layers;
    for (const LevelLayer &layer : m_document.level().layers)
        layers.insert(layers.begin(), layer.id);
    if (layers == m_layers)
        return;
    beginResetModel();
    m_layers = std::move(layers);
    endResetModel();
}

const LevelLayer *LayerRows::layerAt(int row) const
{
    return row >= 0 && row < std::ssize(m_layers) ? m_document.level().layer(m_layers[row]) : nullptr;
}

int LayerRows::rowOf(LayerId layer) const
{
    const auto found = std::ranges::find(m_layers, layer);
    return found == m_layers.end() ? -1 : static_cast<int>(found - m_layers.begin());
}

int LayerRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_layers.size());
}

QVariant LayerRows::data(const QModelIndex &index, int role) const
{
    static constexpr std::array icons{"layer-cells", "layer-objects", "layer-picture", "layer-rules"};
    const LevelLayer *layer = layerAt(index.row());
    if (layer == nullptr)
        return {};
    const bool isMain = layer->id == m_document.level().mainLayer;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return layer->name;
    case Qt::DecorationRole:
        return themedIcon(icons[layer->content.index()]);
    case Qt::FontRole: {
        QFont font = QApplication::font();
        font.setBold(isMain && m_layers.size() > 1);
        return font;
    }
    case Qt::ToolTipRole:
        return plainToolTip(layer->name + '\n' + describeLayer(*layer, isMain));
    case Qt::AccessibleDescriptionRole:
        return describeLayer(*layer, isMain);
    default:
        return {};
    }
}

bool LayerRows::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const LevelLayer *layer = layerAt(index.row());
    if (layer == nullptr || role != Qt::EditRole)
        return false;
    const QString refusal = renameLayer(m_document, layer->id, value.toString());
    if (!refusal.isEmpty())
        m_document.workspace().announce(refusal);
    return refusal.isEmpty();
}

Qt::ItemFlags LayerRows::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
}

bool LayerRows::moveRows(const QModelIndex & /*sourceParent*/, int row, int /*count*/,
                         const QModelIndex & /*destinationParent*/, int before)
{
    // A drop below the last row comes as -1.
    before = before < 0 ? rowCount({}) : before;
    moveLayerTo(m_document, m_layers[row], rowCount({}) - 1 - (before > row ? before - 1 : before));
    return true;
}

} // namespace tw
