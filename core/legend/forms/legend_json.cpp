#include "core/legend/forms/legend_json.h"

#include "core/base/json/json_comments.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"
#include "core/legend/legend_fields.h"

#include <QSet>

namespace tw {
namespace {

std::string standardJsonName(const LegendFields &fields, const std::string &name, const Json &owner)
{
    return fields.standardName(name, [&](const std::string &other) { return owner.contains(other); });
}

/// How an object spells a field; empty if it has none.
std::string spellingOf(const LegendFields &fields, const Json &owner, const std::string &field)
{
    for (const auto &[name, value] : owner.items()) {
        if (standardJsonName(fields, name, owner) == field)
            return name;
    }
    return {};
}

Status readJsonEntries(Legend &legend, LegendFields &reader, const JsonFile &json, const std::string &table)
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
        const std::optional<ColorKey> key = ColorKey::parse(QString::fromStdString(keyText), legend.version);
        if (!key)
            return fail(reader.badKey(QString::fromStdString(keyText), line));
        if (seen.contains(*key))
            return fail(legend.path, line, repeatedKeyCause(*key));
        if (!fields.is_object())
            return fail(legend.path, line,
                        Tr::tr("the entry for %1 must hold named fields, such as a \"value\"").arg(key->toString()));
        seen.insert(*key);
        LegendEntry entry{.key = *key, .comments = std::move(commentsByKey[keyText])};
        for (const auto &[name, value] : fields.items()) {
            const int fieldLine = json.lineOf({table, keyText, name});
            const QString cause =
                reader.readEntryField(entry, standardJsonName(reader, name, fields), value, fieldLine);
            if (!cause.isEmpty())
                return fail(legend.path, fieldLine, cause);
        }
        legend.entries.push_back(std::move(entry));
    }
    return {};
}

Status readJsonSettings(Legend &legend, LegendFields &reader, const JsonFile &json)
{
    for (const auto &[name, value] : json.root.items()) {
        const std::string standard = standardJsonName(reader, name, json.root);
        JsonPath path{name};
        // Types take many lines, so a refusal needs the path to its own.
        const QString cause = standard == "types" && legend.version > 1
                                  ? readObjectTypes(legend.types, {"types", value}, &path)
                                  : reader.readSetting(standard, value, json.lineOf(path));
        if (!cause.isEmpty())
            return fail(legend.path, json.lineOf(path), cause);
    }
    return {};
}

/// A legend that becomes version 2 would read the user's own fields of these names as ours.
void setOwnFieldsAside(Json &unknown, const QStringList &newKeys)
{
    Json kept = Json::object();
    for (const auto &[name, value] : unknown.items()) {
        std::string free = name;
        if (newKeys.contains(QString::fromStdString(name), Qt::CaseInsensitive)) {
            while (unknown.contains(free))
                free += '_';
        }
        appendMember(kept, free, value);
    }
    unknown = std::move(kept);
}

Legend raisedToVersion2(Legend legend)
{
    legend.version = 2;
    setOwnFieldsAside(legend.unknownFields, newSettingKeys());
    for (LegendEntry &entry : legend.entries)
        setOwnFieldsAside(entry.unknownFields, newEntryKeys());
    return legend;
}

} // namespace

Json entryFields(const LegendEntry &entry)
{
    Json fields = Json::object();
    writeKeys(entryKeys(), entry, fields);
    writeKeys(artKeys(), entry, fields);
    writeKeys(roleKeys(), entry.role, fields);
    appendMembers(fields, entry.unknownFields);
    return fields;
}

Json settingsFields(const LegendSettings &settings)
{
    Json own = Json::object();
    writeKeys(settingKeys(), settings, own);
    // The long ones go last.
    Json fields = Json::object();
    Json last = Json::object();
    for (const auto &[name, value] : own.items())
        appendMember(newSettingKeys().contains(QString::fromStdString(name)) ? last : fields, name, value);
    writeKeys(artSettingKeys(), settings, fields);
    appendMembers(fields, last);
    appendMembers(fields, settings.unknownFields);
    return fields;
}

Result<Legend> parseLegendJson(const QString &text, const QString &file, Diagnostics *warnings)
{
    const Result<JsonFile> json = parseJson(text, file);
    TW_TRY(json);
    const Json &root = json->root;
    Diagnostics unwanted;
    Legend legend;
    legend.path = file;
    LegendFields reader(legend, warnings ? *warnings : unwanted);
    // First, since a newer version may explain anything else that looks wrong.
    if (const std::string version = spellingOf(reader, root, "version"); !version.empty()) {
        if (const QString cause = reader.readVersion(root.at(version)); !cause.isEmpty())
            return fail(file, json->lineOf({version}), cause);
    }
    const std::string table = spellingOf(reader, root, "colors");
    if (table.empty() || !root.at(table).is_structured())
        return fail(file, json->lineOf({table}), Tr::tr("this is not a legend: it has no \"colors\" table"));
    TW_TRY(readJsonSettings(legend, reader, *json));
    TW_TRY(readJsonEntries(legend, reader, *json, table));
    reader.finish();
    return legend;
}

QByteArray legendJsonText(const Legend &legend)
{
    if (legend.version < 2 && legend.isVersion2())
        return legendJsonText(raisedToVersion2(legend));
    Json root = Json::object();
    root["version"] = legend.version;
    appendMembers(root, settingsFields(legend));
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

} // namespace tw
