#include "core/legend/forms/legend_php.h"

#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_json.h"
#include "core/legend/forms/php_data.h"
#include "core/legend/legend_fields.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

/// GD's alpha has 7 bits and counts transparency, so each of its keys covers two of ours.
std::vector<ColorKey> keysOfPhp(const QString &text, int version)
{
    static const QRegularExpression gdKey("^#?([0-7]?[0-9a-fA-F]{7})$");
    if (const QRegularExpressionMatch match = gdKey.match(text); match.hasMatch()) {
        const QRgb gd = match.captured(1).toUInt(nullptr, 16);
        const QRgb even = (gd & ~alphaChannel) | (2U * (127 - qAlpha(gd)) << 24);
        return {{ColorKey::Kind::Rgba, even}, {ColorKey::Kind::Rgba, even | 0x01000000}};
    }
    const std::optional<ColorKey> key = ColorKey::parse(text, version);
    if (!key || (key->kind == ColorKey::Kind::Rgba && !key->isPattern()))
        return {};
    return {*key};
}

QString gdKeyText(const ColorKey &key)
{
    if (key.kind != ColorKey::Kind::Rgba)
        return key.toString();
    const QRgb gd = (key.bits & ~alphaChannel) | ((127U - qAlpha(key.bits) / 2) << 24);
    return QString::number(gd, 16).rightJustified(6, '0');
}

std::string standardKey(const LegendFields &reader, const PhpValue &field, const PhpValue &owner)
{
    return reader.standardName(field.key, [&](const std::string &other) { return owner.find(other) != nullptr; });
}

LegendEntry entryOfPhp(LegendFields &reader, const PhpValue &fields, const QString &file, Diagnostics &warnings)
{
    LegendEntry entry;
    entry.name = QString::fromStdString(fields.comment).simplified();
    entry.value = 0;
    if (!fields.isArray)
        warnings.push_back(warning(file, fields.line,
                                   Tr::tr("the entry for %1 must hold named fields, such as a \"value\"")
                                       .arg(QString::fromStdString(fields.key))));
    for (const PhpValue &field : fields.items) {
        const std::string name = standardKey(reader, field, fields);
        const bool isObject = name == "object" && field.isArray;
        if (!isObject && (name == "value" || name == "object") && field.isFalsy())
            continue;
        const QString cause =
            reader.readEntryField(entry, name, isObject ? field.toJsonObject() : field.toJson(), field.line);
        if (!cause.isEmpty())
            warnings.push_back(warning(file, field.line, cause));
    }
    return entry;
}

void readPhpEntries(Legend &legend, LegendFields &reader, const PhpValue &colors, Diagnostics &warnings)
{
    QHash<ColorKey, size_t> positions;
    for (const PhpValue &item : colors.items) {
        const QString keyText = QString::fromStdString(item.key);
        const std::vector<ColorKey> keys = keysOfPhp(keyText, legend.version);
        if (keys.empty()) {
            warnings.push_back(reader.badKey(keyText, item.line));
            warnings.back().severity = Severity::Warning;
            continue;
        }
        if (item.repeated || positions.contains(keys[0]))
            warnings.push_back(
                warning(legend.path, item.line, repeatedKeyCause(keys[0]), Tr::tr("the later one is used")));
        LegendEntry entry = entryOfPhp(reader, item, legend.path, warnings);
        for (const ColorKey &key : keys) {
            entry.key = key;
            if (!positions.contains(key)) {
                positions.insert(key, legend.entries.size());
                legend.entries.emplace_back();
            }
            legend.entries[positions[key]] = entry;
        }
    }
}

QString phpLiteral(const Json &value)
{
    if (value.is_string()) {
        // A line end between single quotes would change with the file's line ends.
        QString text = displayText(value).replace('\\', "\\\\");
        if (!text.contains('\n') && !text.contains('\r') && !text.contains(QChar(0)))
            return '\'' + text.replace('\'', "\\'") + '\'';
        text.replace('"', "\\\"").replace('$', "\\$").replace('\n', "\\n").replace('\r', "\\r");
        return '"' + text.replace(QChar(0), "\\x00") + '"';
    }
    if (!value.is_structured())
        return displayText(value);
    QStringList items;
    for (const auto &[name, item] : value.items())
        items << (value.is_object() ? phpLiteral(name) + " => " : QString()) + phpLiteral(item);
    return "array(" + items.join(", ") + ')';
}

/// Whether a value comes back the same from PHP, which has one kind of array.
bool survivesPhp(const Json &value)
{
    if (!value.is_structured())
        return true;
    bool looksLikeList = value.is_object();
    size_t index = 0;
    for (const auto &[name, item] : value.items()) {
        looksLikeList = looksLikeList && name == std::to_string(index++);
        if (!survivesPhp(item))
            return false;
    }
    return !looksLikeList;
}

/// The names of an entry's fields that img2level would ignore or change.
QStringList fieldsLostInPhp(const LegendEntry &entry, const Json &value)
{
    QStringList lost;
    const PhpValue asPhp{.scalar = value.is_structured() ? Json(!value.empty()) : value};
    if ((asPhp.isFalsy() && value != 0) || !survivesPhp(value))
        lost << "value";
    if (entry.object && !std::all_of(entry.object->begin(), entry.object->end(), survivesPhp))
        lost << "object";
    const Json fields = entryFields(entry);
    for (const auto &[name, field] : fields.items()) {
        if (name != "name" && name != "value" && name != "object")
            lost << QString::fromStdString(name);
    }
    return lost;
}

QString phpEntryLine(const LegendEntry &entry, const Json &value)
{
    Json fields = Json::object();
    fields["value"] = value;
    if (entry.object)
        fields["object"] = *entry.object;
    const QString name = entry.name.simplified().replace("?>", "? >");
    return "    '" + gdKeyText(entry.key) + "' => " + phpLiteral(fields) + ',' +
           (name.isEmpty() ? QString() : " // " + name) + '\n';
}

/// Whether the other alpha that shares this entry's GD key means the same.
bool hasEqualTwin(const Legend &legend, const LegendEntry &entry)
{
    const int twin = legend.indexOf({ColorKey::Kind::Rgba, entry.key.bits ^ 0x01000000});
    return twin >= 0 && legend.entries[twin].value == entry.value && legend.entries[twin].object == entry.object;
}

} // namespace

Result<Legend> parseLegendPhp(const QString &text, const QString &file, Diagnostics &warnings)
{
    const Result<PhpValue> config = parsePhpConfig(text, file);
    TW_TRY(config);
    Legend legend;
    legend.path = file;
    LegendFields reader(legend, warnings);
    const auto nameOf = [&](const PhpValue &field) { return standardKey(reader, field, *config); };
    const auto warnOf = [&](const PhpValue &field, const QString &cause) {
        if (!cause.isEmpty())
            warnings.push_back(warning(file, field.line, cause));
    };
    const auto colors = std::ranges::find(config->items, "colors", nameOf);
    if (colors == config->items.end() || !colors->isArray)
        return fail(file, config->line, Tr::tr("this is not a legend: it has no \"colors\" table"));
    if (const auto version = std::ranges::find(config->items, "version", nameOf); version != config->items.end())
        warnOf(*version, reader.readVersion(version->toJson()));
    for (const PhpValue &field : config->items) {
        if (&field != &*colors)
            warnOf(field, reader.readSetting(nameOf(field), field.toJson(), field.line));
    }
    readPhpEntries(legend, reader, *colors, warnings);
    reader.finish();
    return legend;
}

QByteArray legendPhpText(const Legend &legend, const QString &file, Diagnostics &warnings)
{
    const Json settings = settingsFields(legend);
    for (const auto &[name, value] : settings.items())
        warnings.push_back(warning(
            file, Tr::tr("img2level has no \"%1\" setting, so it is left out").arg(QString::fromStdString(name))));
    QString text = "<?php\n$config = array(\n  'colors' => array(\n";
    QSet<QString> written;
    for (const LegendEntry &entry : legend.entries) {
        const QString key = entry.key.toString();
        if (entry.key.needsVersion2() || (!entry.key.isExactColor() && !entry.key.isIndex())) {
            warnings.push_back(warning(file, Tr::tr("img2level has no key like %1, so it is left out").arg(key)));
            continue;
        }
        if (entry.key.kind == ColorKey::Kind::Rgba && !hasEqualTwin(legend, entry))
            warnings.push_back(warning(file, Tr::tr("img2level cannot tell %1 from the next alpha value").arg(key)));
        if (const QStringList lost = fieldsLostInPhp(entry, legend.valueOf(entry)); !lost.isEmpty())
            warnings.push_back(
                warning(file, Tr::tr("img2level cannot keep these fields of %1: %2").arg(key, lost.join(", "))));
        if (!written.contains(gdKeyText(entry.key)))
            text += phpEntryLine(entry, legend.valueOf(entry));
        written.insert(gdKeyText(entry.key));
    }
    return (text + "  ),\n);\n").toUtf8();
}

} // namespace tw
