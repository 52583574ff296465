#include "core/legend/legend_json.h"

#include "core/base/json_writer.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QSet>

#include <cmath>
#include <limits>

namespace tw {
namespace {

// In the order of their enumerations.
const QStringList mergeWords{"none", "rows", "columns", "rects"};
const QStringList autotileWords{"none", "edges", "blob"};
const QStringList gridWords{"square", "hex-pointy", "hex-flat"};

constexpr int largestSide = limits::imageSide;

std::optional<int> wholeNumber(const Json &value, int low, int high)
{
    if (!value.is_number())
        return {};
    const double number = value.get<double>();
    if (number < low || number > high || number != std::floor(number))
        return {};
    return static_cast<int>(number);
}

/// Reads one named value into a field of any type. Each function returns the cause of a refusal.
struct FieldReader {
    QString name;
    const Json &value;

    template <typename Field>
    QString number(Field &field, int low, int high) const
    {
        const std::optional<int> read = wholeNumber(value, low, high);
        if (!read)
            return Tr::tr("\"%1\" must be a whole number from %2 to %3").arg(name).arg(low).arg(high);
        field = *read;
        return {};
    }

    QString text(QString &field) const
    {
        if (!value.is_string())
            return Tr::tr("\"%1\" must be text in quotes").arg(name);
        field = displayText(value);
        return {};
    }

    template <typename Enumeration>
    QString word(Enumeration &field, const QStringList &words) const
    {
        const qsizetype index = words.indexOf(displayText(value).toLower());
        if (index < 0)
            return Tr::tr("\"%1\" must be one of: %2").arg(name, words.join(", "));
        field = static_cast<Enumeration>(index);
        return {};
    }

    /// An array of `count` numbers that ends with a width and a height.
    [[nodiscard]] std::vector<int> box(size_t count) const
    {
        if (!value.is_array() || value.size() != count)
            return {};
        std::vector<int> numbers;
        for (const Json &item : value) {
            const std::optional<int> read = wholeNumber(item, numbers.size() + 2 < count ? 0 : 1, largestSide);
            if (!read)
                return {};
            numbers.push_back(*read);
        }
        return numbers;
    }

    QString frame(std::optional<QRect> &field) const
    {
        const std::vector<int> numbers = box(4);
        if (numbers.empty())
            return Tr::tr("\"frame\" must be [x, y, width, height] in whole pixels");
        field = QRect(numbers[0], numbers[1], numbers[2], numbers[3]);
        return {};
    }

    QString cell(std::optional<QSize> &field) const
    {
        const std::vector<int> numbers = box(2);
        if (numbers.empty())
            return Tr::tr("\"cell\" must be [width, height] in whole pixels, up to the limit of %1").arg(largestSide);
        field = QSize(numbers[0], numbers[1]);
        return {};
    }

    QString object(std::optional<Json> &field) const
    {
        if (!value.is_object())
            return Tr::tr("\"object\" must hold named fields, such as a \"type\"");
        field = value;
        return {};
    }

    QString flag(bool &field) const
    {
        if (!value.is_boolean())
            return Tr::tr("\"%1\" must be true or false").arg(name);
        field = value.get<bool>();
        return {};
    }

    QString key(std::optional<ColorKey> &field) const
    {
        field = ColorKey::parse(displayText(value));
        return field ? QString() : badKeyCause(displayText(value));
    }

    QString scale(int &field) const
    {
        if (displayText(value).toLower() != "auto")
            return number(field, 1, largestSide);
        field = autoScale;
        return {};
    }

    [[nodiscard]] QString version() const
    {
        if (value.is_number() && value.get<double>() > legendVersion)
            return Tr::tr("this legend has version %1, and this Tilewright reads up to version %2")
                .arg(displayText(value), QString::number(legendVersion));
        int version = 0;
        return number(version, 1, legendVersion);
    }
};

Status readJsonEntries(Legend &legend, const JsonFile &json)
{
    const Json &colors = json.root.at("colors");
    QSet<ColorKey> seen;
    legend.entries.reserve(colors.size());
    for (const auto &[keyText, fields] : colors.items()) {
        const int line = json.lineOf({"colors", keyText});
        const std::optional<ColorKey> key = ColorKey::parse(QString::fromStdString(keyText));
        if (!key)
            return fail(legend.path, line, badKeyCause(QString::fromStdString(keyText)), badKeyRemedy());
        if (seen.contains(*key))
            return fail(legend.path, line, repeatedKeyCause(*key));
        if (!fields.is_object())
            return fail(legend.path, line,
                        Tr::tr("the entry for %1 must hold named fields, such as a \"value\"").arg(key->toString()));
        seen.insert(*key);
        LegendEntry entry{.key = *key};
        for (const auto &[name, value] : fields.items()) {
            if (const QString cause = readEntryField(entry, name, value); !cause.isEmpty())
                return fail(legend.path, json.lineOf({"colors", keyText, name}), cause);
        }
        legend.entries.push_back(std::move(entry));
    }
    return {};
}

void appendUnknownFields(Json &fields, const Json &unknown)
{
    for (const auto &[name, value] : unknown.items())
        appendMember(fields, name, value);
}

} // namespace

QString readEntryField(LegendEntry &entry, const std::string &name, const Json &value)
{
    constexpr int most = std::numeric_limits<int>::max();
    const FieldReader read{QString::fromStdString(name), value};
    static const QStringList nullable{"name", "object", "min", "max", "merge", "art", "frame", "autotile"};
    if (value.is_null() && nullable.contains(read.name))
        return {};
    if (name == "name")
        return read.text(entry.name);
    if (name == "object")
        return read.object(entry.object);
    if (name == "min")
        return read.number(entry.min, 0, most);
    if (name == "max")
        return read.number(entry.max, 0, most);
    if (name == "merge")
        return read.word(entry.merge, mergeWords);
    if (name == "art")
        return read.text(entry.art);
    if (name == "frame")
        return read.frame(entry.frame);
    if (name == "autotile")
        return read.word(entry.autotile, autotileWords);
    if (name == "value")
        entry.value = value;
    else
        appendMember(entry.unknownFields, name, value);
    return {};
}

QString readSettingsField(LegendSettings &settings, const std::string &name, const Json &value)
{
    const FieldReader read{QString::fromStdString(name), value};
    if (name == "version")
        return read.version();
    if (name == "tolerance")
        return read.number(settings.tolerance, 0, 255);
    if (name == "scale")
        return read.scale(settings.scale);
    if (name == "flip_y")
        return read.flag(settings.flipY);
    if (name == "empty")
        return read.key(settings.empty);
    if (name == "grid")
        return read.word(settings.grid, gridWords);
    if (name == "cell")
        return read.cell(settings.cell);
    if (name == "tile_size")
        return read.number(settings.tileSize, 1, largestSide);
    if (name == "default")
        settings.defaultValue = value;
    else if (name != "colors")
        appendMember(settings.unknownFields, name, value);
    return {};
}

Json entryFields(const LegendEntry &entry)
{
    Json fields = Json::object();
    if (!entry.name.isEmpty())
        fields["name"] = entry.name.toStdString();
    if (entry.value)
        fields["value"] = *entry.value;
    if (entry.object)
        fields["object"] = *entry.object;
    if (entry.min)
        fields["min"] = *entry.min;
    if (entry.max)
        fields["max"] = *entry.max;
    if (entry.merge != Merge::None)
        fields["merge"] = mergeWords[static_cast<int>(entry.merge)].toStdString();
    if (!entry.art.isEmpty())
        fields["art"] = entry.art.toStdString();
    if (entry.frame)
        fields["frame"] =
            Json::array({entry.frame->x(), entry.frame->y(), entry.frame->width(), entry.frame->height()});
    if (entry.autotile != Autotile::None)
        fields["autotile"] = autotileWords[static_cast<int>(entry.autotile)].toStdString();
    appendUnknownFields(fields, entry.unknownFields);
    return fields;
}

Json settingsFields(const LegendSettings &settings)
{
    Json fields = Json::object();
    if (settings.defaultValue != 0)
        fields["default"] = settings.defaultValue;
    if (settings.tolerance != 0)
        fields["tolerance"] = settings.tolerance;
    if (settings.scale != 1)
        fields["scale"] = settings.scale == autoScale ? Json("auto") : Json(settings.scale);
    if (settings.flipY)
        fields["flip_y"] = true;
    if (settings.empty)
        fields["empty"] = settings.empty->toString().toStdString();
    if (settings.grid != GridKind::Square)
        fields["grid"] = gridWords[static_cast<int>(settings.grid)].toStdString();
    if (settings.cell)
        fields["cell"] = Json::array({settings.cell->width(), settings.cell->height()});
    if (settings.tileSize)
        fields["tile_size"] = *settings.tileSize;
    appendUnknownFields(fields, settings.unknownFields);
    return fields;
}

Result<Legend> parseLegendJson(const QString &text, const QString &file)
{
    const Result<JsonFile> json = parseJson(text, file);
    TW_TRY(json);
    const Json &root = json->root;
    Legend legend;
    legend.path = file;
    // First, since a newer version may explain anything else that looks wrong.
    if (root.contains("version")) {
        if (const QString cause = readSettingsField(legend, "version", root.at("version")); !cause.isEmpty())
            return fail(file, json->lineOf({"version"}), cause);
    }
    if (!root.contains("colors") || !root.at("colors").is_structured())
        return fail(file, json->lineOf({"colors"}), Tr::tr("this is not a legend: it has no \"colors\" table"));
    for (const auto &[name, value] : root.items()) {
        if (const QString cause = readSettingsField(legend, name, value); !cause.isEmpty())
            return fail(file, json->lineOf({name}), cause);
    }
    TW_TRY(readJsonEntries(legend, *json));
    return legend;
}

QByteArray legendJsonText(const Legend &legend)
{
    Json root = Json::object();
    root["version"] = legendVersion;
    appendUnknownFields(root, settingsFields(legend));
    Json colors = Json::object();
    colors.get_ref<Json::object_t &>().reserve(legend.entries.size());
    for (const LegendEntry &entry : legend.entries)
        appendMember(colors, entry.key.toString().toStdString(), entryFields(entry));
    appendMember(root, "colors", std::move(colors));
    return QByteArray::fromStdString(toJsonText(root, readableStyle(2)) + '\n');
}

QString badKeyCause(const QString &key)
{
    return Tr::tr("\"%1\" is not a colour key").arg(key.left(80));
}

QString badKeyRemedy()
{
    return Tr::tr("use rrggbb, rrggbbaa, a palette index or \"transparent\"");
}

QString repeatedKeyCause(const ColorKey &key)
{
    return Tr::tr("the colour %1 has two entries").arg(key.toString());
}

} // namespace tw
