#include "core/formats/export_options.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/board_options.h"

#include <algorithm>

namespace tw {
namespace {

using OptionKind = ExportOption::Kind;

QString optionText(const Json &value)
{
    return QString::fromStdString(value.get<std::string>());
}

/// For an option that takes every value of its kind.
template <typename Store>
auto alwaysStored(Store store)
{
    return [store](ExportOptions &options, const Json &value) {
        store(options, value);
        return QString();
    };
}

ExportOption flagOption(const char *key, const QString &label, const QString &help, bool ExportOptions::*member)
{
    return {key, OptionKind::Flag, label, help,
            alwaysStored([member](ExportOptions &options, const Json &value) { options.*member = value.get<bool>(); })};
}

ExportOption pathOption(const char *key, const char *placeholder, const QString &label, const QString &help,
                        QString ExportOptions::*member)
{
    const auto store = [member](ExportOptions &options, const Json &value) { options.*member = optionText(value); };
    return {.key = key,
            .kind = OptionKind::Path,
            .label = label,
            .help = help,
            .store = alwaysStored(store),
            .placeholder = placeholder};
}

/// Without a `placeholder`, it is a switch.
ExportOption boardKeyOption(const char *key, const char *placeholder, const QString &label, const QString &help)
{
    const auto store = [key](ExportOptions &options, const Json &value) {
        options.boardKeys[key] = value;
        BoardOptions tried;
        return setBoardOption(tried, key, value);
    };
    return {.key = key,
            .kind = placeholder ? OptionKind::Text : OptionKind::Switch,
            .label = label,
            .help = help,
            .store = store,
            .placeholder = placeholder};
}

QString storeScaleOption(ExportOptions &options, const Json &value)
{
    const QString text = displayText(value).toLower();
    options.overrides.scale = text == "auto" ? autoScale : text.toInt();
    if (text == "auto" || (text.toInt() >= 1 && text.toInt() <= limits::imageSide))
        return {};
    return Tr::tr("expected \"auto\" or a whole number from 1 to %1").arg(limits::imageSide);
}

std::vector<ExportOption> levelReadingOptions()
{
    return {
        pathOption("config", "LEGEND", Tr::tr("Legend"),
                   Tr::tr("The legend (default: legend.json beside the image, or config.php)"),
                   &ExportOptions::legendPath),
        {.key = "scale",
         .kind = OptionKind::Text,
         .label = Tr::tr("Pixels a cell"),
         .help = Tr::tr("The image has N x N pixels a cell"),
         .store = storeScaleOption,
         .placeholder = "N|auto"},
        {"tolerance", OptionKind::Whole, Tr::tr("Tolerance"),
         Tr::tr("Match colours that differ by up to N in each channel"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.overrides.tolerance = value.get<int>(); }), 0, 255},
        {"flip_y", OptionKind::Switch, Tr::tr("Count rows from the bottom"), Tr::tr("Count rows from the bottom"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.overrides.flipY = value.get<bool>(); })},
        {"tile_size", OptionKind::Whole, Tr::tr("Tile size"), Tr::tr("Scale Tile Files to N pixels wide"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.overrides.tileSize = value.get<int>(); }), 1,
         limits::imageSide},
        {.key = "sort",
         .kind = OptionKind::Choice,
         .label = Tr::tr("Order"),
         .help = Tr::tr("The order of a folder's levels"),
         .store = alwaysStored([](ExportOptions &to, const Json &value) {
             to.order = value == "natural" ? LevelOrder::Natural : LevelOrder::Name;
         }),
         .choices = {"name", "natural"}},
    };
}

std::vector<ExportOption> boardReadingOptions()
{
    return {
        pathOption("config", "LEGEND", Tr::tr("Legend"), Tr::tr("A legend that names the colours"),
                   &ExportOptions::legendPath),
        boardKeyOption("background", "RRGGBB", Tr::tr("Background"),
                       Tr::tr("The background (default: the corner's colour)")),
        boardKeyOption("tolerance", "N|auto", Tr::tr("Tolerance"),
                       Tr::tr("How far a channel may be from the background (default: 0, or auto for a lossy image)")),
        boardKeyOption("pixels", nullptr, Tr::tr("A square for each pixel"),
                       Tr::tr("Make every marker pixel a square of its own")),
        boardKeyOption("min_area", "N", Tr::tr("Smallest marker"), Tr::tr("Drop markers of fewer than N pixels")),
        boardKeyOption("anchor", "top-left|center", Tr::tr("Anchor"),
                       Tr::tr("Which point of a marker is its position")),
        boardKeyOption("size", nullptr, Tr::tr("Width and height"), Tr::tr("Add each marker's width and height")),
        boardKeyOption("fields", "NAME=SOURCE,...", Tr::tr("Fields"),
                       Tr::tr("Read numbers from the colour: r, g, b, a, a digit such as r10, or a%")),
        boardKeyOption("route", "open|loop|scan|order", Tr::tr("Route"),
                       Tr::tr("How to order the squares (default: open, or order if there is such a field)")),
        boardKeyOption("start", "X,Y", Tr::tr("Start"), Tr::tr("Start at the square nearest to this place")),
        boardKeyOption("end", "X,Y", Tr::tr("End"), Tr::tr("End an open route at the square nearest to this place")),
        boardKeyOption("reverse", nullptr, Tr::tr("Reverse"), Tr::tr("Walk the route the other way")),
        boardKeyOption("off_path", "TYPE,...", Tr::tr("Off the path"),
                       Tr::tr("List squares of these types apart from the route")),
        boardKeyOption("unpadded", nullptr, Tr::tr("No leading zeros"), Tr::tr("Drop the leading zeros of hex types")),
        boardKeyOption("ids", nullptr, Tr::tr("Ids"), Tr::tr("Give each square an id")),
        boardKeyOption("lines", "RRGGBB", Tr::tr("Lines"),
                       Tr::tr("The colour of a drawn track, or of the borders between regions")),
        boardKeyOption("regions", nullptr, Tr::tr("Regions"), Tr::tr("Read a map in which each colour is a region")),
        pathOption("backdrop", "IMAGE", Tr::tr("Backdrop"), Tr::tr("The picture that the squares lie on"),
                   &ExportOptions::backdrop),
    };
}

std::vector<ExportOption> tileReadingOptions()
{
    return {pathOption("data", "DIR", Tr::tr("User Data Folder"),
                       Tr::tr("The User Data Folder (default: the nearest one above each tile)"),
                       &ExportOptions::dataFolder)};
}

QString storeLabelsOption(ExportOptions &options, const Json &value)
{
    options.labels = displayText(value);
    return value.is_string() ? QString() : Tr::tr("expected the name of a field");
}

std::vector<ExportOption> makeWritingOptions()
{
    return {
        flagOption("pretty", Tr::tr("Indent the JSON"), Tr::tr("Indent the JSON"), &ExportOptions::pretty),
        flagOption("verbatim", Tr::tr("Leave text that looks like a formula"),
                   Tr::tr("Put no ' before text that a spreadsheet would take for a formula"),
                   &ExportOptions::verbatim),
        {.key = "layers",
         .kind = OptionKind::Names,
         .label = Tr::tr("Only these layers"),
         .help = Tr::tr("Keep only these layers, hidden or not"),
         .store = alwaysStored([](ExportOptions &to, const Json &names) {
             to.layers.clear();
             for (const Json &name : names)
                 to.layers << optionText(name);
         }),
         .placeholder = "A,B"},
        {.key = "for",
         .kind = OptionKind::Choice,
         .label = Tr::tr("For the engine"),
         .help = Tr::tr("Write what this engine's own reader needs"),
         .store = alwaysStored([](ExportOptions &to, const Json &value) {
             to.engine = value == "phaser" ? Engine::Phaser : Engine::Pygame;
         }),
         .choices = {"phaser", "pygame"}},
        {"extrude", OptionKind::Whole, Tr::tr("Extrude tiles by"),
         Tr::tr("Repeat each tile's edge pixels N times around it"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.extrude = value.get<int>(); }), 0, 64},
        flagOption("shared_tiles", Tr::tr("Share tilesets between levels"),
                   Tr::tr("With -d, write each tileset once for all the levels"), &ExportOptions::sharedTiles),
        {"zoom", OptionKind::Number, Tr::tr("Zoom"), Tr::tr("Scale the whole picture"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.zoom = value.get<double>(); }), 0.001, 1000},
        flagOption("grid_lines", Tr::tr("Grid lines"), Tr::tr("Draw the outline of each cell"),
                   &ExportOptions::gridLines),
        flagOption("coordinates", Tr::tr("Coordinates"), Tr::tr("Write each cell's column and row on it"),
                   &ExportOptions::coordinates),
        {.key = "labels",
         .kind = OptionKind::Text,
         .label = Tr::tr("Label objects with"),
         .help = Tr::tr("Write this field of each object on it"),
         .store = storeLabelsOption,
         .placeholder = "FIELD"},
        {.key = "cell_mm",
         .kind = OptionKind::Number,
         .label = Tr::tr("Cell width in mm"),
         .help = Tr::tr("How many millimetres wide a cell or a square is printed (default: 25.4, an inch)"),
         .store = alwaysStored([](ExportOptions &to, const Json &value) { to.cellMm = value.get<double>(); }),
         .low = 0.1,
         .high = 1000,
         .placeholder = "N"},
        {.key = "paper",
         .kind = OptionKind::Choice,
         .label = Tr::tr("Paper"),
         .help = Tr::tr("The size of the pages (default: a4)"),
         .store = alwaysStored([](ExportOptions &to, const Json &value) {
             to.paper = value == "letter" ? PaperSize::Letter : PaperSize::A4;
         }),
         .choices = {"a4", "letter"}},
        {"resize", OptionKind::Number, Tr::tr("Size"), Tr::tr("Scale the finished tile; needs a target"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.resize = value.get<double>(); }), 1e-12, 1e12},
        flagOption("no_border", Tr::tr("Leave the border out"), Tr::tr("Leave the border out; needs a target"),
                   &ExportOptions::noBorder),
        {"atlas_size", OptionKind::Whole, Tr::tr("Largest sheet"),
         Tr::tr("The largest side of a sheet; more sheets take the rest (default: 4096)"),
         alwaysStored([](ExportOptions &to, const Json &value) { to.atlasSize = value.get<int>(); }), 1,
         limits::imageSide},
    };
}

std::optional<Json> namesOfOption(const Json &value)
{
    if (value.is_array() && std::ranges::all_of(value, [](const Json &name) { return name.is_string(); }))
        return value;
    if (!value.is_string())
        return std::nullopt;
    Json names = Json::array();
    for (const QString &name : optionText(value).split(',', Qt::SkipEmptyParts))
        names.push_back(name.trimmed().toStdString());
    return names;
}

} // namespace

QString ExportOption::set(ExportOptions &options, const Json &value, const QString &owner) const
{
    switch (kind) {
    case Kind::Flag:
    case Kind::Switch:
        return value.is_boolean() ? store(options, value) : Tr::tr("expected true or false");
    case Kind::Whole:
        if (const std::optional<int> number = wholeNumber(value, static_cast<int>(low), static_cast<int>(high)))
            return store(options, *number);
        return Tr::tr("expected a whole number from %1 to %2").arg(low).arg(high);
    case Kind::Number:
        if (value.is_number() && value.get<double>() >= low && value.get<double>() <= high)
            return store(options, value);
        return low < 1e-9 ? Tr::tr("expected a factor above 0, such as 0.5")
                          : Tr::tr("expected a number from %1 to %2").arg(low).arg(high);
    case Kind::Choice:
        if (const QString word = displayText(value).toLower(); choices.contains(word))
            return store(options, word.toStdString());
        return Tr::tr("expected one of: %1").arg(choices.join(", "));
    case Kind::Names:
        if (const std::optional<Json> names = namesOfOption(value))
            return store(options, *names);
        return Tr::tr("expected a list of names");
    case Kind::Path:
        if (!value.is_string())
            return Tr::tr("expected a path");
        return store(options, owner.isEmpty() ? value : Json(resolveBeside(owner, optionText(value)).toStdString()));
    case Kind::Text:
        break;
    }
    return store(options, value);
}

ExportOptionRows readingOptions(ExportSubject subject)
{
    static const std::vector<ExportOption> ofLevels = levelReadingOptions();
    static const std::vector<ExportOption> ofBoards = boardReadingOptions();
    static const std::vector<ExportOption> ofTiles = tileReadingOptions();
    const std::vector<ExportOption> &table =
        subject == ExportSubject::Boards ? ofBoards : (subject == ExportSubject::Tiles ? ofTiles : ofLevels);
    ExportOptionRows rows;
    for (const ExportOption &row : table)
        rows.push_back(&row);
    return rows;
}

const std::vector<ExportOption> &writingOptions()
{
    static const std::vector<ExportOption> table = makeWritingOptions();
    return table;
}

} // namespace tw
