#include "ui/legend/legend_properties.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_reader.h"
#include "ui/legend/object_fields.h"
#include "ui/shell/editor.h"
#include <algorithm>
#include <array>

namespace tw {
namespace {

void addColorProperties(Properties &rows, LegendControls &controls, const LegendEntry &entry)
{
    const ColorKey key = entry.key;
    const auto recolor = [&controls, key](const QVariant &value) {
        const QRgb rgb = value.value<QColor>().rgb();
        if (key.isIndex()) {
            controls.host().setIndexColor(static_cast<int>(key.bits), rgb);
            return QString();
        }
        const QRgb alpha = key.kind == ColorKey::Kind::Rgba ? key.bits & alphaChannel : alphaChannel;
        return controls.rekeyChosen(key.kind == ColorKey::Kind::Rgba ? ColorKey{key.kind, (rgb & ~alphaChannel) | alpha}
                                                                     : ColorKey::ofColor(rgb));
    };
    if (key.isExactColor() || (key.isIndex() && controls.host().editsPalette())) {
        rows.push_back(Property::color(Tr::tr("Colour"), QColor::fromRgb(controls.colorOf(entry)), [](QColor) {}));
        rows.back().set = recolor;
    }
    rows.push_back(Property::checkedText(Tr::tr("Key"), key.toString(),
                                         [&controls](const QString &text) {
                                             const std::optional<ColorKey> typed = ColorKey::parse(text);
                                             return typed ? controls.rekeyChosen(*typed) : badKeyRemedy();
                                         })
                       .withTip(Tr::tr("rrggbb, rrggbbaa, a palette index or \"transparent\". Write ?? for a channel "
                                       "that may have any value.")));

    if (key.isRange()) {
        const auto last = static_cast<int>(*key.last - key.bits);
        rows.push_back(
            Property::integer(Tr::tr("Number"), std::min(controls.rangePlace(), last), 0, last, [&controls](int place) {
                controls.setRangePlace(place);
            }).withTip(Tr::tr("Which of the range the brush paints, counted from 0")));
    }
    const QRgb read = key.wildcards & controls.document()->matcher()->wholeUse(controls.chosenIndex()).channels;
    const std::array<std::pair<QString, int>, 4> channels{
        {{Tr::tr("Red"), 16}, {Tr::tr("Green"), 8}, {Tr::tr("Blue"), 0}, {Tr::tr("Alpha"), 24}}};
    for (const auto &[name, position] : channels) {
        const int shift = position;
        const auto set = [&controls, shift](int number) {
            controls.setPatternFill((controls.patternFill() & ~(0xFFU << shift)) | static_cast<QRgb>(number) << shift);
        };
        if (((read >> shift) & 0xFF) != 0)
            rows.push_back(
                Property::integer(name, static_cast<int>((controls.patternFill() >> shift) & 0xFF), 0, 255, set)
                    .withTip(Tr::tr("The number that the brush paints in this channel")));
    }
}

void addObjectField(LegendEntry &entry)
{
    if (!entry.object)
        return;
    std::string name = "field";
    for (int number = 2; entry.object->contains(name); ++number)
        name = "field" + std::to_string(number);
    (*entry.object)[name] = "";
}

void addObjectProperties(Properties &rows, LegendControls &controls, const LegendEntry &entry)
{
    rows.push_back(
        Property::flag(Tr::tr("Object"), entry.object.has_value(), [&controls](bool wanted) {
            controls.editChosen(wanted ? Tr::tr("Add Object") : Tr::tr("Remove Object"), [&](LegendEntry &edited) {
                const QString type = edited.name.isEmpty() ? "object" : edited.name.toLower().replace(' ', '_');
                edited.object = wanted ? std::optional(Json::object({{"type", type.toStdString()}})) : std::nullopt;
            });
        }).withTip(Tr::tr("Whether this colour also places an object with fields of your own")));
    if (!entry.object)
        return;
    rows.push_back(Property::custom({}, static_cast<int>(entry.object->size()),
                                    [&controls] { return new ObjectFields(controls); }));
    rows.push_back(Property::button(Tr::tr("Add Field"), [&controls] {
        controls.newFieldWantsFocus = true;
        controls.editChosen(Tr::tr("Add Field"), addObjectField);
    }));
}

Property countProperty(LegendControls &controls, const QString &label, std::optional<int> LegendEntry::*field)
{
    const auto set = [&controls, label, field](std::optional<int> count) {
        controls.editChosen(
            Tr::tr("Change Cell Count Rule"), [&](LegendEntry &edited) { edited.*field = count; }, label);
    };
    return Property::optionalInteger(label, controls.chosen()->*field, 0, limits::imagePixels, Tr::tr("Any"), set);
}

/// With its folder if that is not the document's.
QString legendTitle(const LegendControls &controls)
{
    const Document *legend = controls.document().get();
    const Document &owner = *controls.editor().document();
    if (legend == nullptr)
        return {};
    return legend->isUntitled() || owner.isUntitled() ? legend->title() : relativeTo(owner.path(), legend->path());
}

Property emptyProperty(LegendControls &controls)
{
    const Legend &legend = controls.legend();
    const auto set = [&controls](const QString &text) {
        const std::optional<ColorKey> key = ColorKey::parse(text);
        if (!key && !text.trimmed().isEmpty())
            return badKeyRemedy();
        controls.edit(Tr::tr("Change What the Eraser Paints"), [&](Legend &after) { after.empty = key; });
        return QString();
    };
    return Property::checkedText(Tr::tr("Eraser paints"), legend.empty ? legend.empty->toString() : QString(), set)
        .withBlank(legend.emptyKey().toString())
        .withTip(Tr::tr("The key of the colour that erasing, cutting, moving and resizing leave behind"));
}

} // namespace

Properties entryProperties(LegendControls &controls, bool forLevel)
{
    const LegendEntry *entry = controls.chosen();
    if (entry == nullptr)
        return {Property::note(Tr::tr("Add a legend entry to give a colour its meaning."))};
    Properties rows;
    rows.push_back(Property::text(Tr::tr("Name"), entry->name, [&controls](const QString &name) {
                       controls.editChosen(Tr::tr("Rename Entry"),
                                           [&](LegendEntry &edited) { edited.name = name.trimmed(); });
                   }).withBlank(entry->label()));
    addColorProperties(rows, controls, *entry);
    if (forLevel) {
        const auto setValue = [&controls](const QString &text) {
            controls.editChosen(Tr::tr("Change Value"), [&](LegendEntry &edited) {
                edited.value = text.trimmed().isEmpty() ? std::nullopt : std::optional(typedValue(text));
            });
        };
        rows.push_back(
            Property::text(Tr::tr("Value"), entry->value ? valueForTyping(*entry->value) : QString(), setValue)
                .withBlank(Tr::tr("Default"))
                .withTip(Tr::tr("What these cells hold in \"data\": a number, text or any JSON")));
    }
    addObjectProperties(rows, controls, *entry);
    if (!forLevel)
        return rows;
    if (entry->object)
        rows.push_back(Property::choice(Tr::tr("Merge"), static_cast<int>(entry->merge),
                                        {Tr::tr("None"), Tr::tr("Rows"), Tr::tr("Columns"), Tr::tr("Rectangles")},
                                        [&controls](int index) {
                                            controls.editChosen(Tr::tr("Change Merging"), [&](LegendEntry &edited) {
                                                edited.merge = static_cast<Merge>(index);
                                            });
                                        })
                           .withTip(Tr::tr("Join neighbouring cells into one object with a width and a height")));
    rows.push_back(countProperty(controls, Tr::tr("Min. cells"), &LegendEntry::min));
    rows.push_back(countProperty(controls, Tr::tr("Max. cells"), &LegendEntry::max));
    return rows;
}

Properties legendProperties(LegendControls &controls)
{
    const Legend &legend = controls.legend();
    const auto setDefault = [&controls](const QString &text) {
        controls.edit(Tr::tr("Change Default Value"), [&](Legend &after) {
            after.defaultValue = text.trimmed().isEmpty() ? Json(0) : typedValue(text);
        });
    };
    const auto setTolerance = [&controls](int tolerance) {
        controls.edit(Tr::tr("Change Tolerance"), [&](Legend &after) { after.tolerance = tolerance; }, "tolerance");
    };
    const auto setScale = [&controls](std::optional<int> scale) {
        controls.edit(Tr::tr("Change Scale"), [&](Legend &after) { after.scale = scale.value_or(autoScale); }, "scale");
    };
    const auto setFlip = [&controls](bool flip) {
        controls.edit(Tr::tr("Change Row Order"), [&](Legend &after) { after.flipY = flip; });
    };
    const QString title = legendTitle(controls);
    return {
        Property::heading(Tr::tr("Legend: %1").arg(title)),
        Property::text(Tr::tr("Default value"), valueForTyping(legend.defaultValue), setDefault)
            .withTip(Tr::tr("The value of cells that no entry gives one")),
        emptyProperty(controls),
        Property::integer(Tr::tr("Tolerance"), legend.tolerance, 0, 255, setTolerance)
            .withTip(Tr::tr("Match colours that differ by up to this much in each channel")),
        Property::optionalInteger(Tr::tr("Scale"),
                                  legend.scale == autoScale ? std::nullopt : std::optional(legend.scale), 1,
                                  limits::imageSide, Tr::tr("Automatic"), setScale)
            .withTip(Tr::tr("How many pixels wide a cell is in the image")),
        Property::flag(Tr::tr("Y points up"), legend.flipY, setFlip).withTip(Tr::tr("Count rows from the bottom")),
    };
}

} // namespace tw
