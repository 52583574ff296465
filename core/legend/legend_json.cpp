#include "core/legend/legend_json.h"

#include "core/base/json_comments.h"
#include "core/base/limits.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"

#include <QSet>

#include <limits>

namespace tw {
namespace {

// In the order of their enumerations.
const QStringList mergeWords{"none", "rows", "columns", "rects"};
const QStringList autotileWords{"none", "edges", "blob"};
const QStringList gridWords{"square", "hex-pointy", "hex-flat"};

const QStringList knownFields{"version", "colors", "default",   "tolerance", "scale",   "flip_y", "empty",
                              "grid",    "cell",   "tile_size", "name",      "value",   "object", "min",
                              "max",     "merge",  "art",       "frame",     "autotile"};

constexpr int largestSide = limits::imageSide;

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
        field = *read; // NOLINT(bugprone-optional-value-conversion): not every Field is optional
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
        const qsizetype index = words.indexOf(displayText(value).trimmed().toLower());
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

/// Whether two words have the same letters, but for one added, dropped or replaced. "effect" is no slip for "object".
bool hasNearlySameLetters(const QString &word, QString other)
{
    int extra = 0;
    for (const QChar letter : word) {
        if (const qsizetype at = other.indexOf(letter, 0, Qt::CaseInsensitive); at >= 0)
            other.remove(at, 1);
        else
            ++extra;
    }
    return extra <= 1 && other.size() <= 1;
}

std::string standardName(const std::string &name, const Json &owner)
{
    return standardFieldName(name, [&](const std::string &other) { return owner.contains(other); });
}

/// How an object spells a field; empty if it has none.
std::string spellingOf(const Json &owner, const std::string &field)
{
    for (const auto &[name, value] : owner.items()) {
        if (standardName(name, owner) == field)
            return name;
    }
    return {};
}

Status readJsonEntries(Legend &legend, const JsonFile &json, const std::string &table, Diagnostics &warnings)
{
    const Json &colors = json.root.at(table);
    QSet<ColorKey> seen;
    std::map<std::string, JsonComments> commentsByKey;
    for (const JsonComment &comment : json.comments) {
        if (comment.path.size() == 2 && comment.path[0] == table)
            commentsByKey[comment.path[1]].push_back({{}, comment.place, comment.text});
        else
            legend.comments.push_back(comment);
    }
    legend.entries.reserve(colors.size());
    for (const auto &[keyText, fields] : colors.items()) {
        const int line = json.lineOf({table, keyText});
        const std::optional<ColorKey> key = ColorKey::parse(QString::fromStdString(keyText));
        if (!key)
            return fail(legend.path, line, badKeyCause(QString::fromStdString(keyText)), badKeyRemedy());
        if (seen.contains(*key))
            return fail(legend.path, line, repeatedKeyCause(*key));
        if (!fields.is_object())
            return fail(legend.path, line,
                        Tr::tr("the entry for %1 must hold named fields, such as a \"value\"").arg(key->toString()));
        seen.insert(*key);
        LegendEntry entry{.key = *key, .comments = std::move(commentsByKey[keyText])};
        for (const auto &[name, value] : fields.items()) {
            const int fieldLine = json.lineOf({table, keyText, name});
            if (const QString cause = readEntryField(entry, standardName(name, fields), value); !cause.isEmpty())
                return fail(legend.path, fieldLine, cause);
            warnOfMisspeltField(name, legend.path, fieldLine, warnings);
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

std::string standardFieldName(const std::string &name, const std::function<bool(const std::string &)> &isTaken)
{
    const QString lower = QString::fromStdString(name).toLower();
    return knownFields.contains(lower) && !isTaken(lower.toStdString()) ? lower.toStdString() : name;
}

void warnOfMisspeltField(const std::string &name, const QString &file, int line, Diagnostics &warnings)
{
    QStringList weighty{"value", "object", "merge", "default", "tolerance", "flip_y", "tile_size", "autotile"};
    const QString written = QString::fromStdString(name);
    if (knownFields.contains(written, Qt::CaseInsensitive))
        return;
    weighty.removeIf([&](const QString &field) { return !hasNearlySameLetters(written, field); });
    if (const QString remedy = didYouMean(written, weighty); !remedy.isEmpty())
        warnings.push_back(warning(file, line, Tr::tr("the field \"%1\" has no effect").arg(written), remedy));
}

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

Result<Legend> parseLegendJson(const QString &text, const QString &file, Diagnostics *warnings)
{
    const Result<JsonFile> json = parseJson(text, file);
    TW_TRY(json);
    const Json &root = json->root;
    Diagnostics unwanted;
    Diagnostics &noted = warnings ? *warnings : unwanted;
    Legend legend;
    legend.path = file;
    // First, since a newer version may explain anything else that looks wrong.
    if (const std::string version = spellingOf(root, "version"); !version.empty()) {
        if (const QString cause = readSettingsField(legend, "version", root.at(version)); !cause.isEmpty())
            return fail(file, json->lineOf({version}), cause);
    }
    const std::string table = spellingOf(root, "colors");
    if (table.empty() || !root.at(table).is_structured())
        return fail(file, json->lineOf({table}), Tr::tr("this is not a legend: it has no \"colors\" table"));
    for (const auto &[name, value] : root.items()) {
        if (const QString cause = readSettingsField(legend, standardName(name, root), value); !cause.isEmpty())
            return fail(file, json->lineOf({name}), cause);
        warnOfMisspeltField(name, file, json->lineOf({name}), noted);
    }
    TW_TRY(readJsonEntries(legend, *json, table, noted));
    return legend;
}

QByteArray legendJsonText(const Legend &legend)
{
    Json root = Json::object();
    root["version"] = legendVersion;
    appendUnknownFields(root, settingsFields(legend));
    Json colors = Json::object();
    colors.get_ref<Json::object_t &>().reserve(legend.entries.size());
    JsonComments comments = legend.comments;
    for (const LegendEntry &entry : legend.entries) {
        const std::string key = entry.key.toString().toStdString();
        appendMember(colors, key, entryFields(entry));
        for (const JsonComment &comment : entry.comments)
            comments.push_back({{"colors", key}, comment.place, comment.text});
    }
    appendMember(root, "colors", std::move(colors));
    return commentedJsonText(root, comments);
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
