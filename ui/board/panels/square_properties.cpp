#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/board_options.h"
#include "core/board/squares/square_links.h"
#include "ui/board/entry_names.h"
#include "ui/board/panels/board_properties.h"
#include "ui/board/square_actions.h"
#include "ui/common/labels.h"
#include "ui/fields/field_properties.h"
#include "ui/legend/legend_properties.h"

#include <algorithm>

namespace tw {
namespace {

Property squareTypeChoice(BoardDocument &document, LegendControls &legend)
{
    const BoardResult &result = document.result();
    const std::vector<int> &selection = document.selection();
    const int type = result.squares[selection.front()].type;
    const bool alike = std::ranges::all_of(selection, [&](int square) { return result.squares[square].type == type; });
    QStringList labels;
    for (const LegendEntry &entry : legend.legend().entries)
        labels << entry.label();
    return Property::choice(Tr::tr("Type"), alike ? document.entryOf(result.types[type]) : -1, labels,
                            [&document, &legend](int entry) {
                                if (entry >= 0 && entry < std::ssize(legend.legend().entries))
                                    retypeSelection(document, legend, entry);
                            });
}

/// A field is part of the colour, so setting it recolours the squares.
Property fieldProperty(BoardDocument &document, const Field &field, QRgb shownColor)
{
    const FieldSource source = field.source;
    const auto set = [&document, source, name = field.name](int value) {
        const BoardResult &result = document.result();
        const auto write = [&](BoardEdit &edit, int square) {
            if (const std::optional<QRgb> color = source.write(result.typeOf(result.squares[square]).color, value))
                edit.recolor(square, *color);
        };
        editSelection(document, Tr::tr("Change %1").arg(name), write, "field " + name);
    };
    return Property::integer(field.name, source.read(shownColor), 0, source.largest(), set);
}

Property squareColorProperty(BoardDocument &document, QRgb shownColor)
{
    return Property::checkedText(Tr::tr("Colour"), exactColorText(shownColor), [&document](const QString &text) {
        const std::optional<QRgb> color = colorFromJson(text.toStdString());
        if (color)
            editSelection(document, Tr::tr("Change Type"),
                          [&](BoardEdit &edit, int square) { edit.recolor(square, *color); });
        return color ? QString() : expectedColor();
    });
}

QString selectionTitle(const BoardDocument &document)
{
    const std::vector<int> &selection = document.selection();
    const BoardResult &result = document.result();
    if (result.regions)
        return selection.size() > 1 ? Tr::tr("%n region(s)", nullptr, static_cast<int>(selection.size()))
                                    : Tr::tr("Region %1").arg(result.squares[selection.front()].id);
    if (selection.size() > 1)
        return Tr::tr("%n square(s)", nullptr, static_cast<int>(selection.size()));
    const int stop = document.solver().stopOf(selection.front());
    return stop < 0 ? Tr::tr("Square off the path") : Tr::tr("Square %1").arg(stop + 1);
}

FieldOwners ownersOfSquares(BoardDocument &document, const Legend &legend, const std::shared_ptr<QString> &focus)
{
    const BoardResult &result = document.result();
    const std::vector<int> &selection = document.selection();
    FieldOwners owners{.file = document.path(), .isReserved = isSquareKey, .focus = focus};
    for (const int square : selection) {
        const auto own = result.ownFields.find(result.squares[square].correction);
        // Most squares have none, and one of those stands for all.
        if (own != result.ownFields.end() || owners.fields.empty() || !owners.fields.back().empty())
            owners.fields.push_back(own != result.ownFields.end() ? own->second : Json::object());
    }
    const SquareType &first = result.typeOf(result.squares[selection.front()]);
    const auto isAlike = [&](int square) { return result.typeOf(result.squares[square]).name == first.name; };
    if (const ObjectType *type = legend.type(first.name); type != nullptr && std::ranges::all_of(selection, isAlike)) {
        owners.type = *type;
        for (TypedField &field : owners.type->fields) {
            if (first.properties.contains(field.name))
                field.defaultValue.emplace(first.properties.at(field.name));
        }
    }
    owners.edit = [&document](const QString &text, const FieldOwners::Change &change) {
        editSelection(document, text, [&change](BoardEdit &edit, int square) { edit.changeFields(square, change); });
    };
    return owners;
}

void addLinkRows(Properties &rows, BoardDocument &document, int square)
{
    const BoardResult &result = document.result();
    const auto nameOf = [&](int other) {
        const int stop = document.solver().stopOf(other);
        return result.regions || stop < 0
                   ? QString("%1 #%2").arg(result.labelOf(result.squares[other]).left(24)).arg(result.squares[other].id)
                   : Tr::tr("square %1").arg(stop + 1);
    };
    // The rows outlive this result by a moment, so they find their squares again by keys.
    const auto removable = [&](const Property &row, int other) {
        return row.withButton("close", Tr::tr("Remove the link with %1").arg(nameOf(other)),
                              [&document, keys = document.keysOf({square, other})] {
                                  if (const std::vector<int> ends = document.squaresOf(keys); ends.size() == 2)
                                      removeSquareLink(document, ends[0], ends[1]);
                              });
    };
    std::vector<int> bordering = result.regions ? result.neighbours[square] : std::vector<int>();
    Properties links;
    for (const PlacedLink &placed : result.links) {
        if (placed.from != square && placed.to != square)
            continue;
        const int other = placed.from == square ? placed.to : placed.from;
        std::erase(bordering, other);
        const auto change = [&document, one = document.keysOf({placed.from}),
                             two = document.keysOf({placed.to})](const QString &kind, bool oneWay, bool turned) {
            if (const auto from = document.squaresOf(turned ? two : one), to = document.squaresOf(turned ? one : two);
                !from.empty() && !to.empty())
                setSquareLink(document, from.front(), to.front(), kind, oneWay);
        };
        const SquareLink link = placed.link;
        const int way = !link.oneWay ? 0 : placed.from == square ? 1 : 2;
        links.push_back(removable(Property::choice(capitalized(nameOf(other)), way,
                                                   {Tr::tr("Both ways"), Tr::tr("To there"), Tr::tr("From there")},
                                                   [change, link, leaves = placed.from == square](int chosen) {
                                                       change(link.kind, chosen > 0,
                                                              chosen > 0 && (chosen == 1) != leaves);
                                                   }),
                                  other));
        links.push_back(Property::text(Tr::tr("Kind"), link.kind, [change, link](const QString &kind) {
                            change(kind.trimmed(), link.oneWay, false);
                        }).withBlank(Tr::tr("None")));
    }
    constexpr size_t mostNeighboursListed = 40;
    for (size_t index = 0; index < std::min(bordering.size(), mostNeighboursListed); ++index)
        links.push_back(
            removable(Property::readOnly(Tr::tr("Borders on"), nameOf(bordering[index])), bordering[index]));
    if (!links.empty())
        rows.push_back(Property::heading(result.regions ? Tr::tr("Neighbours") : Tr::tr("Links")));
    rows.insert(rows.end(), links.begin(), links.end());
}

} // namespace

Properties squareProperties(BoardDocument &document, LegendControls &legend, const std::shared_ptr<QString> &focus)
{
    const BoardResult &result = document.result();
    const std::vector<int> &selection = document.selection();
    const Square &first = result.squares[selection.front()];
    const QRgb color = result.typeOf(first).color;
    Properties rows{Property::heading(selectionTitle(document)), squareTypeChoice(document, legend)};
    std::ranges::copy(fieldProperties(ownersOfSquares(document, legend.legend(), focus)), std::back_inserter(rows));
    if (selection.size() == 1) {
        if (result.hasIds && !result.regions)
            rows.push_back(Property::readOnly(Tr::tr("Id"), QString::number(first.id)));
        const auto moveTo = [&document](QPoint to) {
            if (document.selection().size() == 1)
                moveSelection(document, to - document.result().squares[document.selection().front()].position);
        };
        rows.push_back(
            Property::point(Tr::tr("Position"), first.position, -limits::imageSide, limits::imageSide, moveTo));
        rows.push_back(squareColorProperty(document, color));
    }
    for (const Field &field : document.board().options.fields)
        rows.push_back(fieldProperty(document, field, color));
    const bool onPath = std::ranges::all_of(selection, [&](int square) { return result.squares[square].onPath; });
    if (!result.regions)
        rows.push_back(
            Property::flag(Tr::tr("On the path"), onPath, [&document](bool on) { setSelectionOnPath(document, on); }));
    if (selection.size() > 1)
        return rows;
    if (!result.regions)
        rows.push_back(Property::button(Tr::tr("Start Here"), [&document] { startAtSelection(document); }));
    if (!result.regions && document.board().options.routeKind() == RouteKind::Open)
        rows.push_back(Property::button(Tr::tr("End Here"), [&document] { endAtSelection(document); }));
    addLinkRows(rows, document, selection.front());
    return rows;
}

Properties squareTypeProperties(BoardDocument &document, LegendControls &legend)
{
    const LegendEntry *entry = legend.chosen();
    Properties rows{Property::heading(Tr::tr("Legend entry"))};
    if (entry != nullptr) {
        const bool named = entry->object && entry->object->contains("type");
        const auto setType = [&legend](const QString &type) {
            legend.editChosen(Tr::tr("Name Type"),
                              [&](LegendEntry &edited) { setExportedType(edited, type.trimmed()); });
        };
        rows.push_back(
            Property::text(Tr::tr("Exported type"), named ? displayText(entry->object->at("type")) : QString(), setType)
                .withBlank(exactColorText(legend.colorOf(*entry) | alphaChannel))
                .withTip(Tr::tr("The \"type\" that squares of this colour have in the JSON")));
    }
    if (entry != nullptr && !document.selection().empty())
        rows.push_back(Property::button(Tr::tr("Retype the Selected Squares"), [&document, &legend] {
            retypeSelection(document, legend, legend.chosenIndex());
        }));
    std::ranges::copy(entryProperties(legend, false), std::back_inserter(rows));
    return rows;
}

} // namespace tw
