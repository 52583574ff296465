#pragma once

#include "core/legend/keys/key_reader.h"
#include "core/legend/legend.h"

#include <algorithm>
#include <functional>

namespace tw {

/// What a file holds for a key; nothing where the default applies.
using KeyValue = std::optional<Json>;

/// One key of a legend file. A legend of an older version leaves it alone, as a field of the user's own.
template <typename Owner>
struct LegendKey {
    const char *name;
    int version;
    /// Returns why the value is refused, or an empty string.
    QString (*read)(Owner &, const KeyReader &);
    KeyValue (*write)(const Owner &);
    /// For an old key with new words: whether it holds one of those.
    bool (*holdsNewWord)(const Owner &) = nullptr;
};

template <typename Owner>
using KeyTable = std::vector<LegendKey<Owner>>;

/// Keys are written in the order of their rows.
const KeyTable<LegendSettings> &settingKeys();
const KeyTable<LegendSettings> &artSettingKeys();
const KeyTable<LegendEntry> &entryKeys();
/// These two serve entries and types alike.
const KeyTable<EntryArt> &artKeys();
const KeyTable<PlayRole> &roleKeys();

/// The values of `sheet`, `play` and `types`.
QString readSheet(SheetCut &sheet, const KeyReader &read);
Json sheetJson(const SheetCut &sheet);
QString readPlaySettings(PlaySettings &play, const KeyReader &read);
Json playSettingsJson(const PlaySettings &play);
/// `failed` gets the keys that lead to a refused value.
QString readObjectTypes(std::vector<ObjectType> &types, const KeyReader &read, JsonPath *failed = nullptr);
Json objectTypesJson(const std::vector<ObjectType> &types);

inline KeyValue keyIf(bool written, Json value)
{
    return written ? KeyValue(std::in_place, std::move(value)) : std::nullopt;
}

inline KeyValue textKey(const QString &text)
{
    return keyIf(!text.isEmpty(), text.toStdString());
}

inline KeyValue numberKey(std::optional<int> number)
{
    return keyIf(number.has_value(), number.value_or(0));
}

inline KeyValue pairKey(bool written, int first, int second)
{
    return keyIf(written, Json::array({first, second}));
}

/// The first word is the default.
template <typename Enumeration>
KeyValue wordKey(Enumeration value, const QStringList &words)
{
    return keyIf(static_cast<int>(value) != 0, words[static_cast<int>(value)].toStdString());
}

/// Nothing if the table has no such key in the reader's version; else what the key's `read` returns.
template <typename Owner>
std::optional<QString> readKey(const KeyTable<Owner> &table, std::type_identity_t<Owner> &owner, const KeyReader &read)
{
    for (const LegendKey<Owner> &key : table) {
        if (key.version <= read.version && read.name == QLatin1String(key.name))
            return key.read(owner, read);
    }
    return {};
}

template <typename Owner>
void writeKeys(const KeyTable<Owner> &table, const std::type_identity_t<Owner> &owner, Json &fields)
{
    for (const LegendKey<Owner> &key : table) {
        if (KeyValue value = key.write(owner))
            appendMember(fields, key.name, std::move(*value));
    }
}

template <typename Owner>
bool usesVersion2(const KeyTable<Owner> &table, const std::type_identity_t<Owner> &owner)
{
    return std::ranges::any_of(table, [&](const LegendKey<Owner> &key) {
        return key.version > 1 ? key.write(owner).has_value() : key.holdsNewWord && key.holdsNewWord(owner);
    });
}

/// Offers each member of the reader's value to `readMember`, under its name in lower case, and keeps those that it does
/// not take in `unknown`. Returns the first refusal, and appends that member's name to `failed`.
QString readMembers(const KeyReader &read, Json &unknown,
                    const std::function<std::optional<QString>(const KeyReader &)> &readMember,
                    JsonPath *failed = nullptr);
void appendMembers(Json &fields, const Json &more);

/// For a value that is an object with a table of its own and `unknownFields`.
template <typename Owner>
QString readNested(const KeyTable<Owner> &table, Owner &owner, const KeyReader &read)
{
    return readMembers(read, owner.unknownFields,
                       [&](const KeyReader &member) { return readKey(table, owner, member); });
}

template <typename Owner>
Json nestedJson(const KeyTable<Owner> &table, const Owner &owner)
{
    Json fields = Json::object();
    writeKeys(table, owner, fields);
    appendMembers(fields, owner.unknownFields);
    return fields;
}

} // namespace tw
