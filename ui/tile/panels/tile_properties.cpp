#include "ui/tile/panels/tile_properties.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/tile/value_syntax.h"

#include <algorithm>

namespace tw {
namespace {

template <typename Value>
std::function<void(Value)> fieldSetter(TileDocument &document, const QString &step, Value Tile::*field)
{
    return [&document, step, field](const Value &value) {
        document.edit(
            step, [&](TileState &state) { state.tile.*field = value; },
            std::is_same_v<Value, QPoint> ? step : QString());
    };
}

template <typename Value>
std::function<void(Value)> elementSetter(TileDocument &document, const QString &step, Value Element::*field)
{
    return [&document, step, field](const Value &value) {
        const auto change = [&](TileState &state) {
            for (const int row : state.selection)
                state.tile.elements[row].*field = value;
        };
        document.edit(step, change, std::is_same_v<Value, int> ? step : QString());
    };
}

Property coordinates(const QString &label, QPoint value, const std::function<void(QPoint)> &set)
{
    return Property::point(label, value, -limits::coordinate, limits::coordinate, set);
}

Property identifierField(const QString &label, const Identifier &id, const std::function<void(Identifier)> &set)
{
    const auto parse = [set](const QString &text) {
        const Result<Identifier> parsed = parseQuotedIdentifier(QStringView(text).trimmed());
        if (parsed)
            set(*parsed);
        return parsed ? QString() : parsed.error().message();
    };
    return Property::checkedText(label, id.toString(), parse).withTip(id.toString());
}

Property sizeField(TileDocument &document)
{
    const auto set = fieldSetter(document, Tr::tr("Resize Canvas"), &Tile::size);
    const QSize size = document.tile().size;
    Property property = Property::point(Tr::tr("Size"), {size.width(), size.height()}, 1, limits::imageSide, {});
    property.set = [set](const QVariant &value) {
        const Status allowed = limits::checkImageSize(value.toPoint().x(), value.toPoint().y(), {});
        if (allowed)
            set({value.toPoint().x(), value.toPoint().y()});
        return allowed ? QString() : allowed.error().message();
    };
    return property;
}

Properties canvasProperties(TileDocument &document)
{
    const Tile &tile = document.tile();
    const auto setVersion = fieldSetter(document, Tr::tr("Set Version"), &Tile::version);
    return {
        Property::heading(Tr::tr("Canvas")),
        sizeField(document),
        coordinates(Tr::tr("Element offset"), tile.elementOffset,
                    fieldSetter(document, Tr::tr("Offset Elements"), &Tile::elementOffset)),
        Property::text(Tr::tr("Version"), tile.version,
                       [setVersion](const QString &text) { setVersion(lineContent(text.simplified()).toString()); }),
        Property::heading(Tr::tr("Ground")),
        identifierField(Tr::tr("Ground art"), tile.ground, fieldSetter(document, Tr::tr("Set Ground"), &Tile::ground))
            .withBlank(Tr::tr("None")),
        coordinates(Tr::tr("Ground at"), tile.groundPosition,
                    fieldSetter(document, Tr::tr("Move Ground"), &Tile::groundPosition)),
        Property::flag(Tr::tr("Draw ground"), tile.groundRendered,
                       fieldSetter(document, Tr::tr("Show or Hide Ground"), &Tile::groundRendered)),
        Property::flag(Tr::tr("Mask"), tile.maskActive, fieldSetter(document, Tr::tr("Switch Mask"), &Tile::maskActive))
            .withTip(Tr::tr("Cuts the elements off at the ground's edge")),
        Property::heading(Tr::tr("Border")),
        identifierField(Tr::tr("Border art"), tile.border, fieldSetter(document, Tr::tr("Set Border"), &Tile::border))
            .withBlank(Tr::tr("None")),
        coordinates(Tr::tr("Border at"), tile.borderPosition,
                    fieldSetter(document, Tr::tr("Move Border"), &Tile::borderPosition)),
    };
}

Properties elementProperties(TileDocument &document)
{
    const ElementRows &rows = document.selection();
    const Element &first = document.tile().elements[rows.front()];
    const auto allShare = [&](auto field) {
        return std::ranges::all_of(rows, [&](int row) { return document.tile().elements[row].*field == first.*field; });
    };
    const auto setId = [set = elementSetter(document, Tr::tr("Change Art"), &Element::id)](const Identifier &id) {
        if (!id.isEmpty())
            set(id);
    };
    const auto changeLayer = [&document](int layer) {
        document.edit(Tr::tr("Change Layer"),
                      [&](TileState &state) { setLayer(state.tile, state.selection, static_cast<Layer>(layer)); });
    };
    const auto move = [&document](QPoint to) {
        const auto change = [&](TileState &state) {
            if (!state.selection.empty())
                moveElements(state.tile, state.selection, to - state.tile.elements[state.selection.front()].position);
        };
        document.edit(Tr::tr("Move"), change, "position");
    };
    const int footHeight = document.art().piece({AssetKind::Element, first.id}).bottomOffset;
    return {
        Property::heading(rows.size() == 1 ? Tr::tr("Element")
                                           : Tr::tr("%n element(s)", nullptr, static_cast<int>(rows.size()))),
        identifierField(Tr::tr("Art"), allShare(&Element::id) ? first.id : Identifier(), setId)
            .withBlank(Tr::tr("Various")),
        Property::choice(Tr::tr("Layer"), allShare(&Element::layer) ? static_cast<int>(first.layer) : -1, layerNames(),
                         changeLayer),
        coordinates(Tr::tr("Position"), first.position, move).withTip(Tr::tr("Of the picture's bottom centre")),
        Property::flag(Tr::tr("Flipped"), first.flipped, elementSetter(document, Tr::tr("Flip"), &Element::flipped)),
        Property::integer(Tr::tr("Sort"), first.sort, -limits::coordinate, limits::coordinate,
                          elementSetter(document, Tr::tr("Change Ground Order"), &Element::sort))
            .withTip(Tr::tr("On the ground layer, higher numbers are drawn in front")),
        Property::readOnly(Tr::tr("Foot height"), QString::number(footHeight))
            .withTip(Tr::tr("The bottom-offset in the group's meta.txt. Depth is measured at the foot.")),
        Property::button(Tr::tr("Show the Tile's Properties"), [&document] { document.select({}); }),
    };
}

} // namespace

Properties tileProperties(TileDocument &document)
{
    return document.selection().empty() ? canvasProperties(document) : elementProperties(document);
}

} // namespace tw
