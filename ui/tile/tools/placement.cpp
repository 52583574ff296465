#include "ui/tile/tools/placement.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"

#include <QMimeData>
#include <QUrl>
#include <QtMath>

namespace tw {
namespace {

constexpr auto assetMimeType = "application/x-tilewright-asset";

} // namespace

QPoint Placement::snapped(QPoint point) const
{
    return snaps ? (QPointF(point) / gridStep).toPoint() * gridStep : point;
}

Layer Placement::layerFor(const Tile &tile, const Identifier &id) const
{
    return layer.value_or(usualLayer(tile, id).value_or(pack->usualLayer(id).value_or(Layer::Main)));
}

Element Placement::elementAt(const TileDocument &document, const Identifier &id, QPoint point) const
{
    Element element{id, layerFor(document.tile(), id)};
    element.position = snapped(point) - document.tile().elementOffset - document.art().foot(element);
    return element;
}

void Placement::place(TileDocument &document, const Asset &asset, QPoint point) const
{
    if (asset.kind != AssetKind::Element) {
        const QSize size = document.art().piece(asset).sprite->size();
        document.edit(asset.kind == AssetKind::Ground ? Tr::tr("Set Ground") : Tr::tr("Set Border"),
                      [&](TileState &state) { setCentred(state.tile, asset, size); });
        return;
    }
    const Element element = elementAt(document, asset.id, point);
    // Otherwise the new element could not be seen or moved.
    document.setLayerState(element.layer, {});
    document.edit(Tr::tr("Add %1").arg(asset.id.name),
                  [&](TileState &state) { state.selection = addElements(state.tile, {element}); });
}

QPoint pixelAt(QPointF position)
{
    return {qFloor(position.x()), qFloor(position.y())};
}

QMimeData *assetMimeData(const Asset &asset)
{
    auto *data = new QMimeData;
    data->setData(assetMimeType, QByteArray::number(static_cast<int>(asset.kind)) + asset.id.toString().toUtf8());
    return data;
}

std::optional<Asset> assetOfMimeData(const QMimeData &data)
{
    const QString text = QString::fromUtf8(data.data(assetMimeType));
    const int kind = text.isEmpty() ? -1 : text[0].digitValue();
    const Result<Identifier> id = parseIdentifier(text.mid(1));
    if (kind < 0 || kind > static_cast<int>(AssetKind::Border) || !id || id->isEmpty())
        return std::nullopt;
    return Asset{static_cast<AssetKind>(kind), *id};
}

QStringList pngFilesOf(const QMimeData &data)
{
    QStringList files;
    for (const QUrl &url : data.urls()) {
        if (!hasEnding(url.toLocalFile(), u".png"))
            return {};
        files << url.toLocalFile();
    }
    return files;
}

} // namespace tw
