#include "core/tile/file/tile_syntax.h"

#include "core/base/tr.h"
#include "core/tile/file/value_syntax.h"

namespace tw {
namespace {

Result<Layer> parseLayer(QStringView text)
{
    for (size_t i = 0; i < layerKeywords.size(); ++i) {
        if (text.compare(QLatin1String(layerKeywords[i]), Qt::CaseInsensitive) == 0)
            return static_cast<Layer>(i);
    }
    return fail({}, Tr::tr("expected the layer ground, main or air, not \"%1\"").arg(excerpt(text)));
}

QString flagText(bool flag)
{
    return flag ? "true" : "false";
}

QString identifierText(const Identifier &id)
{
    return '"' + id.toString() + '"';
}

} // namespace

Status readField(Tile &tile, TileField field, QStringView text)
{
    switch (field) {
    case TileField::Version:
        tile.version = text.toString();
        break;
    case TileField::Size:
        return assignParsed(tile.size, parseCanvasSize(text));
    case TileField::ElementOffset:
        return assignParsed(tile.elementOffset, parsePoint(text));
    case TileField::GroundId:
        return assignParsed(tile.ground, parseQuotedIdentifier(text));
    case TileField::GroundPosition:
        return assignParsed(tile.groundPosition, parsePoint(text));
    case TileField::GroundRender:
        return assignParsed(tile.groundRendered, parseFlag(text));
    case TileField::BorderId:
        return assignParsed(tile.border, parseQuotedIdentifier(text));
    case TileField::BorderPosition:
        return assignParsed(tile.borderPosition, parsePoint(text));
    case TileField::MaskActive:
        return assignParsed(tile.maskActive, parseFlag(text));
    }
    return {};
}

QString fieldText(const Tile &tile, TileField field)
{
    switch (field) {
    case TileField::Version:
        return tile.version;
    case TileField::Size:
        return formatPoint({tile.size.width(), tile.size.height()});
    case TileField::ElementOffset:
        return formatPoint(tile.elementOffset);
    case TileField::GroundId:
        return identifierText(tile.ground);
    case TileField::GroundPosition:
        return formatPoint(tile.groundPosition);
    case TileField::GroundRender:
        return flagText(tile.groundRendered);
    case TileField::BorderId:
        return identifierText(tile.border);
    case TileField::BorderPosition:
        return formatPoint(tile.borderPosition);
    case TileField::MaskActive:
        return flagText(tile.maskActive);
    }
    return {};
}

Status readElementValue(Element &element, ElementKey key, QStringView text)
{
    switch (key) {
    case ElementKey::Id:
        return assignParsed(element.id, parseQuotedIdentifier(text));
    case ElementKey::Layer:
        return assignParsed(element.layer, parseLayer(text));
    case ElementKey::Position:
        return assignParsed(element.position, parsePoint(text));
    case ElementKey::Flipped:
        return assignParsed(element.flipped, parseFlag(text));
    case ElementKey::Sort:
        return assignParsed(element.sort, parseCoordinate(text));
    }
    return {};
}

QString elementValueText(const Element &element, ElementKey key)
{
    switch (key) {
    case ElementKey::Id:
        return identifierText(element.id);
    case ElementKey::Layer:
        return layerKeywords[static_cast<size_t>(element.layer)];
    case ElementKey::Position:
        return formatPoint(element.position);
    case ElementKey::Flipped:
        return flagText(element.flipped);
    case ElementKey::Sort:
        return QString::number(element.sort);
    }
    return {};
}

} // namespace tw
