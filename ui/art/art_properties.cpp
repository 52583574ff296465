#include "ui/art/art_properties.h"

#include "core/base/json/json_writer.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "ui/legend/legend_controls.h"

#include <algorithm>

namespace tw {
namespace {

/// A setter that stores a row's value in a member of the chosen entry.
template <typename Value, typename Member>
std::function<void(Value)> entrySetter(LegendControls &controls, const QString &step, Member EntryArt::*member)
{
    return [&controls, step, member](Value value) {
        controls.editChosen(step, [&](LegendEntry &entry) { entry.*member = static_cast<Member>(value); }, step);
    };
}

/// A tick for whether there is a colour, and then the colour.
void addOptionalColor(Properties &rows, const QString &label, const QString &tip, std::optional<QRgb> color, QRgb first,
                      const std::function<void(std::optional<QRgb>)> &set)
{
    rows.push_back(Property::flag(label, color.has_value(), [set, first](bool has) {
                       set(has ? std::optional(first) : std::nullopt);
                   }).withTip(tip));
    if (color)
        rows.push_back(
            Property::color(Tr::tr("Its colour"), QColor(*color), [set](const QColor &chosen) { set(chosen.rgb()); }));
}

Property joinsProperty(LegendControls &controls)
{
    const auto set = [&controls](const QString &text) {
        const Json values = Json::parse(QString(u'[' + text + u']').toStdString(), nullptr, false);
        if (!values.is_array())
            return Tr::tr("List values with commas between them, and text in quotes.");
        controls.editChosen(Tr::tr("Change Joins"), [&](LegendEntry &entry) { entry.joins = values; });
        return QString();
    };
    QStringList values;
    for (const Json &value : controls.chosen()->joins)
        values << QString::fromStdString(toJsonText(value));
    return Property::checkedText(Tr::tr("Joins values"), values.join(", "), set)
        .withBlank(Tr::tr("Only itself"))
        .withTip(Tr::tr("The values of other entries that count as neighbours, such as 2, 5"));
}

Property underProperty(LegendControls &controls)
{
    const LegendEntry &chosen = *controls.chosen();
    std::vector<std::optional<ColorKey>> keys{std::nullopt};
    QStringList names{Tr::tr("Nothing")};
    for (const LegendEntry &entry : controls.legend().entries) {
        if (entry.key != chosen.key && !entry.object && !entry.key.isPattern()) {
            keys.emplace_back(entry.key);
            names << entry.label();
        }
    }
    const auto index = std::ranges::find(keys, chosen.under) - keys.begin();
    if (index == std::ssize(keys)) {
        keys.push_back(chosen.under);
        names << chosen.under->toString();
    }
    const auto set = entrySetter<std::optional<ColorKey>>(controls, Tr::tr("Change What Lies Under"), &EntryArt::under);
    return Property::choice(Tr::tr("Under it"), static_cast<int>(index), names, [set, keys](int at) { set(keys[at]); })
        .withTip(Tr::tr("An entry to draw first, such as the sky behind spikes"));
}

/// A setter that lets `store` put a row's value in the legend.
template <typename Value>
std::function<void(Value)> legendSetter(LegendControls &controls, const QString &step, void (*store)(Legend &, Value))
{
    return [&controls, step, store](Value value) {
        controls.edit(step, [&](Legend &legend) { store(legend, value); }, step);
    };
}

Properties gridStyleProperties(LegendControls &controls)
{
    const GridStyle &style = controls.legend().grid;
    Properties rows{Property::choice(Tr::tr("Grid"), static_cast<int>(style.kind),
                                     {Tr::tr("Square"), Tr::tr("Pointy hexes"), Tr::tr("Flat hexes"),
                                      Tr::tr("Isometric"), Tr::tr("Staggered rows"), Tr::tr("Staggered columns")},
                                     [&controls](int index) {
                                         controls.edit(Tr::tr("Change Grid"), [&](Legend &legend) {
                                             legend.grid.kind = static_cast<GridKind>(index);
                                         });
                                     })};
    if (style.pushedLines() != PushedLines::None)
        rows.push_back(
            Property::choice(Tr::tr("Shifted lines"), static_cast<int>(style.stagger), {Tr::tr("Odd"), Tr::tr("Even")},
                             legendSetter<int>(controls, Tr::tr("Change Stagger"), [](Legend &legend, int index) {
                                 legend.grid.stagger = static_cast<Stagger>(index);
                             })));
    if (style.shape() == CellShape::Hexagon)
        rows.push_back(
            Property::optionalInteger(Tr::tr("Hex side"), style.side, 0, limits::imageSide, Tr::tr("Half a cell"),
                                      legendSetter<std::optional<int>>(
                                          controls, Tr::tr("Change Hex Side"),
                                          [](Legend &legend, std::optional<int> side) { legend.grid.side = side; }))
                .withTip(Tr::tr("The length of a hex's flat side, in pixels")));
    return rows;
}

} // namespace

Properties autotileProperties(LegendControls &controls, const std::function<void()> &arrange)
{
    const auto setLayout = [&controls](int index) {
        controls.editChosen(Tr::tr("Change Autotiling"), [&](LegendEntry &entry) {
            entry.autotile = static_cast<Autotile>(index);
            entry.order.clear();
        });
    };
    const Autotile autotile = controls.chosen()->autotile;
    Properties rows{
        Property::choice(Tr::tr("Autotile"), static_cast<int>(autotile),
                         {Tr::tr("None"), Tr::tr("Edges (4x4)"), Tr::tr("Blob (12x4)"), Tr::tr("Quarters (2x3)"),
                          Tr::tr("Corners (4x4)"), Tr::tr("Hex (8x8)")},
                         setLayout)
            .withTip(Tr::tr("Read the art as a sheet, and give each cell the frame that joins its neighbours"))};
    if (autotile != Autotile::None) {
        rows.push_back(Property::button(Tr::tr("Arrange Pieces…"), arrange));
        rows.push_back(joinsProperty(controls));
    }
    return rows;
}

Properties drawingProperties(LegendControls &controls)
{
    const LegendEntry &entry = *controls.chosen();
    Properties rows;
    if (!entry.art.isEmpty()) {
        rows = {Property::choice(Tr::tr("Anchor"), static_cast<int>(entry.anchor),
                                 {Tr::tr("Centre"), Tr::tr("Bottom"), Tr::tr("Bottom left"), Tr::tr("Top left")},
                                 entrySetter<int>(controls, Tr::tr("Change Anchor"), &EntryArt::anchor))
                    .withTip(Tr::tr("The point of the art that goes on the same point of its cell")),
                Property::point(Tr::tr("Offset"), entry.offset, -limits::imageSide, limits::imageSide,
                                entrySetter<QPoint>(controls, Tr::tr("Move Art"), &EntryArt::offset)),
                underProperty(controls),
                Property::flag(Tr::tr("Can be turned"), entry.flips,
                               entrySetter<bool>(controls, Tr::tr("Change Flips"), &EntryArt::flips))
                    .withTip(Tr::tr("Keep each cell's flips and turns in its alpha"))};
        addOptionalColor(rows, Tr::tr("Colour key"), Tr::tr("Make one colour of the art transparent"), entry.colorKey,
                         qRgb(255, 0, 255),
                         entrySetter<std::optional<QRgb>>(controls, Tr::tr("Change Colour Key"), &EntryArt::colorKey));
    }
    rows.push_back(Property::flag(Tr::tr("Drawn"), entry.draw,
                                  entrySetter<bool>(controls, Tr::tr("Change Drawing"), &EntryArt::draw))
                       .withTip(Tr::tr("Whether the art view and pictures show this entry")));
    return rows;
}

Properties gridAndCellProperties(LegendControls &controls, QSize cell)
{
    const Legend &legend = controls.legend();
    const auto setCell = legendSetter<std::optional<QSize>>(
        controls, Tr::tr("Change Cell Size"), [](Legend &after, std::optional<QSize> size) { after.cell = size; });
    Properties rows = gridStyleProperties(controls);
    rows.push_back(Property::flag(Tr::tr("Cell from art"), !legend.cell, [setCell, cell](bool fromArt) {
                       setCell(fromArt ? std::nullopt : std::optional(cell));
                   }).withTip(Tr::tr("Make a cell as large as the first art, or as a Tile File's ground")));
    rows.push_back(Property::point(Tr::tr("Cell size"), {cell.width(), cell.height()}, 1, limits::imageSide,
                                   [setCell](QPoint size) { setCell(QSize(size.x(), size.y())); })
                       .enabledIf(legend.cell.has_value()));
    rows.push_back(
        Property::optionalInteger(
            Tr::tr("Tile size"), legend.tileSize, 1, limits::imageSide, Tr::tr("Original"),
            legendSetter<std::optional<int>>(controls, Tr::tr("Change Tile Size"),
                                             [](Legend &after, std::optional<int> size) { after.tileSize = size; }))
            .withTip(Tr::tr("Scale Tile Files to this many pixels wide, and in a version 2 legend all art")));
    addOptionalColor(
        rows, Tr::tr("Background"), Tr::tr("Fill the picture with a colour, behind all layers"), legend.background,
        qRgb(191, 227, 245),
        legendSetter<std::optional<QRgb>>(controls, Tr::tr("Change Background"),
                                          [](Legend &after, std::optional<QRgb> color) { after.background = color; }));
    if (legend.isVersion2())
        rows.push_back(Property::choice(
                           Tr::tr("Blending"), static_cast<int>(legend.blend),
                           {Tr::tr("Linear light"), Tr::tr("sRGB, as engines do")},
                           legendSetter<int>(controls, Tr::tr("Change Blending"),
                                             [](Legend &after, int index) { after.blend = static_cast<Blend>(index); }))
                           .withTip(Tr::tr("How soft edges and half-transparent layers are mixed")));
    return rows;
}

} // namespace tw
