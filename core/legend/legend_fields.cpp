#include "core/legend/legend_fields.h"

#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_json.h"
#include "core/legend/keys/key_table.h"

namespace tw {
namespace {

template <typename... Tables>
QStringList keyNamesOfVersion(int version, const Tables &...tables)
{
    QStringList names;
    const auto add = [&](const auto &table) {
        for (const auto &key : table) {
            if (key.version == version)
                names << key.name;
        }
    };
    (add(tables), ...);
    return names;
}

const QStringList &firstVersionKeys()
{
    static const QStringList names = QStringList{"version", "colors"} +
                                     keyNamesOfVersion(1, settingKeys(), artSettingKeys(), entryKeys(), artKeys());
    return names;
}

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

/// Unknown fields are allowed, so only one that is a slip away from a field that shapes the output is worth a word.
void warnIfMisspelt(Diagnostics &warnings, const QString &file, int line, const QString &written, QStringList weighty)
{
    weighty.removeIf([&](const QString &field) { return !hasNearlySameLetters(written, field); });
    if (const QString remedy = didYouMean(written, weighty); !remedy.isEmpty())
        warnings.push_back(warning(file, line, Tr::tr("the field \"%1\" has no effect").arg(written), remedy));
}

} // namespace

const QStringList &newSettingKeys()
{
    static const QStringList names = keyNamesOfVersion(2, settingKeys(), artSettingKeys());
    return names;
}

const QStringList &newEntryKeys()
{
    static const QStringList names = keyNamesOfVersion(2, entryKeys(), artKeys(), roleKeys());
    return names;
}

std::string LegendFields::standardName(const std::string &name,
                                       const std::function<bool(const std::string &)> &isTaken) const
{
    const QString lower = QString::fromStdString(name).toLower();
    const bool known = firstVersionKeys().contains(lower) ||
                       (m_legend.version > 1 && (newSettingKeys().contains(lower) || newEntryKeys().contains(lower)));
    return known && !isTaken(lower.toStdString()) ? lower.toStdString() : name;
}

QString LegendFields::readVersion(const Json &value)
{
    if (value.is_number() && value.get<double>() > legendVersion)
        return Tr::tr("this legend has version %1, and this Tilewright reads up to version %2")
            .arg(displayText(value), QString::number(legendVersion));
    return KeyReader{"version", value}.number(m_legend.version, 1, legendVersion);
}

QString LegendFields::readSetting(const std::string &name, const Json &value, int line)
{
    if (name == "version" || name == "colors")
        return {};
    const KeyReader read{QString::fromStdString(name), value, m_legend.version};
    std::optional<QString> cause = readKey(settingKeys(), m_legend, read);
    cause = cause ? cause : readKey(artSettingKeys(), m_legend, read);
    if (!cause)
        keepUnknown(m_legend.unknownFields, name, value, line, newSettingKeys());
    if (name == "play" && m_legend.play) {
        for (const auto &[key, unread] : m_legend.play->unknownFields.items())
            warnIfMisspelt(m_warnings, m_legend.path, line, QString::fromStdString(key),
                           {"jump_height", "jump_distance", "diagonal"});
    }
    return cause.value_or(QString());
}

QString LegendFields::readEntryField(LegendEntry &entry, const std::string &name, const Json &value, int line)
{
    const KeyReader read{QString::fromStdString(name), value, m_legend.version};
    static const QStringList nullable = keyNamesOfVersion(1, entryKeys(), artKeys());
    if (value.is_null() && name != "value" &&
        (nullable.contains(read.name) || (read.version > 1 && newEntryKeys().contains(read.name))))
        return {};
    std::optional<QString> cause = readKey(entryKeys(), entry, read);
    cause = cause ? cause : readKey(artKeys(), entry, read);
    cause = cause ? cause : readKey(roleKeys(), entry.role, read);
    if (!cause)
        keepUnknown(entry.unknownFields, name, value, line, newEntryKeys());
    return cause.value_or(QString());
}

void LegendFields::keepUnknown(Json &unknown, const std::string &name, const Json &value, int line,
                               const QStringList &newKeys)
{
    appendMember(unknown, name, value);
    const QString written = QString::fromStdString(name);
    if (m_legend.version < 2 && newKeys.contains(written, Qt::CaseInsensitive)) {
        m_firstUnreadLine = m_unreadKeys.isEmpty() ? line : std::min(line, m_firstUnreadLine);
        if (!m_unreadKeys.contains(written))
            m_unreadKeys << written;
    } else if (!firstVersionKeys().contains(written, Qt::CaseInsensitive)) {
        warnIfMisspelt(m_warnings, m_legend.path, line, written,
                       {"value", "object", "merge", "default", "tolerance", "flip_y", "tile_size", "autotile"});
    }
}

Diagnostic LegendFields::badKey(const QString &text, int line) const
{
    if (m_legend.version < 2 && ColorKey::parse(text))
        return error(m_legend.path, line, Tr::tr("a key like \"%1\" is new in version 2 of legends").arg(text),
                     version2Remedy());
    return error(m_legend.path, line, badKeyCause(text), badKeyRemedy());
}

void LegendFields::finish()
{
    if (!m_unreadKeys.isEmpty())
        m_warnings.push_back(
            note(m_legend.path, m_firstUnreadLine,
                 Tr::tr("only a version 2 legend reads these, so they are left alone: %1").arg(m_unreadKeys.join(", ")),
                 version2Remedy()));
}

QString repeatedKeyCause(const ColorKey &key)
{
    return Tr::tr("the colour %1 has two entries").arg(key.toString());
}

} // namespace tw
