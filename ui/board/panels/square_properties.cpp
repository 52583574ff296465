#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/board_options.h"
#include "ui/board/panels/board_properties.h"
#include "ui/board/square_actions.h"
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
    if (selection.size() > 1)
        return Tr::tr("%n square(s)", nullptr, static_cast<int>(selection.size()));
    const int stop = document.solver().stopOf(selection.front());
    return stop < 0 ? Tr::tr("Square off the path") : Tr::tr("Square %1").arg(stop + 1);
}

void setExportedType(LegendEntry &entry, const QString &type)
{
    Json object = entry.object.value_or(Json::object());
    if (type.isEmpty())
        object.erase("type");
    else
        object["type"] = type.toStdString();
    entry.object = object.empty() ? std::nullopt : std::optional(object);
}

} // namespace

void exportNamesAsTypes(const Legend &before, Legend &after)
{
    for (size_t i = 0; i < std::min(before.entries.size(), after.entries.size()); ++i) {
        const LegendEntry &old = before.entries[i];
        LegendEntry &entry = after.entries[i];
        if (entry.key != old.key || entry.name == old.name)
            continue;
        const Json type = entry.object ? entry.object->value("type", Json()) : Json();
        if (type.is_null() || displayText(type) == old.name)
            setExportedType(entry, entry.name);
    }
}

Properties squareProperties(BoardDocument &document, LegendControls &legend)
{
    const BoardResult &result = document.result();
    const std::vector<int> &selection = document.selection();
    const Square &first = result.squares[selection.front()];
    const QRgb color = result.typeOf(first).color;
    Properties rows{Property::heading(selectionTitle(document)), squareTypeChoice(document, legend)};
    if (selection.size() == 1) {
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
    rows.push_back(
        Property::flag(Tr::tr("On the path"), onPath, [&document](bool on) { setSelectionOnPath(document, on); }));
    if (selection.size() == 1)
        rows.push_back(Property::button(Tr::tr("Start Here"), [&document] { startAtSelection(document); }));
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
