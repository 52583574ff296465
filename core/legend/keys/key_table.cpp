#include "core/legend/keys/key_table.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace tw {
namespace {

const QStringList mergeWords{"none", "rows", "columns", "rects"};

QString readScaleKey(LegendSettings &settings, const KeyReader &read)
{
    if (displayText(read.value).toLower() != "auto")
        return read.number(settings.scale, 1, limits::imageSide);
    settings.scale = autoScale;
    return {};
}

QString readObjectKey(LegendEntry &entry, const KeyReader &read)
{
    if (!read.value.is_object())
        return Tr::tr("\"object\" must hold named fields, such as a \"type\"");
    entry.object = read.value;
    return {};
}

} // namespace

const KeyTable<LegendSettings> &settingKeys()
{
    using Own = LegendSettings;
    static const KeyTable<Own> keys{
        {"default", 1,
         [](Own &own, const KeyReader &read) {
             own.defaultValue = read.value;
             return QString();
         },
         [](const Own &own) { return keyIf(own.defaultValue != 0, own.defaultValue); }},
        {"tolerance", 1, [](Own &own, const KeyReader &read) { return read.number(own.tolerance, 0, 255); },
         [](const Own &own) { return keyIf(own.tolerance != 0, own.tolerance); }},
        {"scale", 1, readScaleKey,
         [](const Own &own) { return keyIf(own.scale != 1, own.scale == autoScale ? Json("auto") : Json(own.scale)); }},
        {"flip_y", 1, [](Own &own, const KeyReader &read) { return read.flag(own.flipY); },
         [](const Own &own) { return keyIf(own.flipY, true); }},
        {"empty", 1, [](Own &own, const KeyReader &read) { return read.key(own.empty); },
         [](const Own &own) { return textKey(own.empty ? own.empty->toString() : QString()); },
         [](const Own &own) { return own.empty && own.empty->needsVersion2(); }},
        {"rules", 2, [](Own &own, const KeyReader &read) { return read.text(own.rules); },
         [](const Own &own) { return textKey(own.rules); }},
        {"play", 2, [](Own &own, const KeyReader &read) { return readPlaySettings(own.play.emplace(), read); },
         [](const Own &own) { return keyIf(own.play.has_value(), own.play ? playSettingsJson(*own.play) : Json()); }},
        {"types", 2, [](Own &own, const KeyReader &read) { return readObjectTypes(own.types, read); },
         [](const Own &own) { return keyIf(!own.types.empty(), objectTypesJson(own.types)); }},
    };
    return keys;
}

const KeyTable<LegendEntry> &entryKeys()
{
    using Own = LegendEntry;
    static const KeyTable<Own> keys{
        {"name", 1, [](Own &own, const KeyReader &read) { return read.text(own.name); },
         [](const Own &own) { return textKey(own.name); }},
        {"value", 1,
         [](Own &own, const KeyReader &read) {
             own.value = read.value;
             return QString();
         },
         [](const Own &own) { return own.value; }},
        {"object", 1, readObjectKey, [](const Own &own) { return own.object; }},
        {"min", 1, [](Own &own, const KeyReader &read) { return read.number(own.min, 0); },
         [](const Own &own) { return numberKey(own.min); }},
        {"max", 1, [](Own &own, const KeyReader &read) { return read.number(own.max, 0); },
         [](const Own &own) { return numberKey(own.max); }},
        {"merge", 1, [](Own &own, const KeyReader &read) { return read.word(own.merge, mergeWords); },
         [](const Own &own) { return wordKey(own.merge, mergeWords); }},
    };
    return keys;
}

QString readMembers(const KeyReader &read, Json &unknown,
                    const std::function<std::optional<QString>(const KeyReader &)> &readMember, JsonPath *failed)
{
    if (!read.value.is_object())
        return Tr::tr("\"%1\" must hold named values, in braces").arg(read.name);
    for (const auto &[name, value] : read.value.items()) {
        const QString written = QString::fromStdString(name);
        const QString lower = written.toLower();
        const bool hasTwin = lower != written && read.value.contains(lower.toStdString());
        const std::optional<QString> cause = readMember({hasTwin ? written : lower, value, read.version});
        if (!cause) {
            appendMember(unknown, name, value);
        } else if (!cause->isEmpty()) {
            if (failed)
                failed->push_back(name);
            return *cause;
        }
    }
    return {};
}

void appendMembers(Json &fields, const Json &more)
{
    for (const auto &[name, value] : more.items())
        appendMember(fields, name, value);
}

} // namespace tw
