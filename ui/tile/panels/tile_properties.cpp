#include "ui/tile/panels/tile_properties.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/tile/file/value_syntax.h"

#include <algorithm>

#include <QSet>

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

/// A whole number of each selected element. It is text, which can be blank where they differ.
Property sharedNumber(TileDocument &document, const QString &label, const QString &step, int &(*numberOf)(Element &))
{
    QSet<int> numbers;
    for (const int row : document.selection()) {
        Element element = document.tile().elements[row];
        numbers << numberOf(element);
    }
    const auto set = [&document, step, numberOf](const QString &text) {
        const Result<int> number = parseCoordinate(text);
        if (!number)
            return number.error().message();
        document.edit(step, [&](TileState &state) {
            for (const int row : state.selection)
                numberOf(state.tile.elements[row]) = *number;
        });
        return QString();
    };
    return Property::checkedText(label, numbers.size() == 1 ? QString::number(*numbers.begin()) : QString(), set)
        .withBlank(Tr::tr("Mixed"));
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
    const auto footOf = [&](int row) {
        return document.art().piece({AssetKind::Element, document.tile().elements[row].id}).bottomOffset;
    };
    const bool shareFoot = std::ranges::all_of(rows, [&](int row) { return footOf(row) == footOf(rows.front()); });
    const auto setFlipped = elementSetter(document, Tr::tr("Flip"), &Element::flipped);
    const QString mixed = Tr::tr("Mixed");
    const QString positionTip = Tr::tr("Of the picture's bottom centre");
    const QString sortStep = Tr::tr("Change Ground Order");
    Properties properties{
        Property::heading(rows.size() == 1 ? Tr::tr("Element")
                                           : Tr::tr("%n element(s)", nullptr, static_cast<int>(rows.size()))),
        identifierField(Tr::tr("Art"), allShare(&Element::id) ? first.id : Identifier(), setId).withBlank(mixed),
        Property::choice(Tr::tr("Layer"), allShare(&Element::layer) ? static_cast<int>(first.layer) : -1, layerNames(),
                         changeLayer)
            .withBlank(mixed)};
    if (rows.size() == 1) {
        properties.insert(properties.end(),
                          {coordinates(Tr::tr("Position"), first.position, move).withTip(positionTip),
                           Property::flag(Tr::tr("Flipped"), first.flipped, setFlipped),
                           Property::integer(Tr::tr("Sort"), first.sort, -limits::coordinate, limits::coordinate,
                                             elementSetter(document, sortStep, &Element::sort))});
    } else {
        properties.insert(
            properties.end(),
            {sharedNumber(document, "X", Tr::tr("Move"), [](Element &each) -> int & { return each.position.rx(); })
                 .withTip(positionTip),
             sharedNumber(document, "Y", Tr::tr("Move"), [](Element &each) -> int & { return each.position.ry(); })
                 .withTip(positionTip),
             Property::choice(Tr::tr("Flipped"), allShare(&Element::flipped) ? static_cast<int>(first.flipped) : -1,
                              {Tr::tr("No"), Tr::tr("Yes")}, [setFlipped](int index) { setFlipped(index == 1); })
                 .withBlank(mixed),
             sharedNumber(document, Tr::tr("Sort"), sortStep, [](Element &each) -> int & { return each.sort; })});
    }
    properties.back().tip = Tr::tr("On the ground layer, higher numbers are drawn in front");
    properties.push_back(
        Property::readOnly(Tr::tr("Foot height"), shareFoot ? QString::number(footOf(rows.front())) : mixed)
            .withTip(Tr::tr("The bottom-offset in the group's meta.txt. Depth is measured at the foot.")));
    properties.push_back(Property::button(Tr::tr("Show the Tile's Properties"), [&document] { document.select({}); }));
    return properties;
}

} // namespace

Properties tileProperties(TileDocument &document)
{
    return document.selection().empty() ? canvasProperties(document) : elementProperties(document);
}

} // namespace tw
