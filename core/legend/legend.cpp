#include "core/legend/legend.h"

#include "core/base/files/paths.h"
#include "core/legend/keys/key_table.h"

#include <QFileInfo>

#include <algorithm>
#include <limits>

namespace tw {

QString LegendEntry::label() const
{
    if (!name.isEmpty())
        return name;
    if (object && object->contains("type") && object->at("type").is_string())
        return displayText(object->at("type"));
    return key.toString();
}

int Legend::indexOf(const ColorKey &key) const
{
    const auto found = std::ranges::find(entries, key, &LegendEntry::key);
    return found == entries.end() ? -1 : static_cast<int>(found - entries.begin());
}

ColorKey Legend::emptyKey() const
{
    if (empty)
        return *empty;
    const auto found = std::ranges::find_if(entries, [&](const LegendEntry &entry) {
        return !entry.key.isPattern() && !entry.object && valueOf(entry) == defaultValue;
    });
    return found == entries.end() ? ColorKey() : found->key;
}

QString Legend::artPath(const EntryArt &entry) const
{
    return entry.art.isEmpty() ? QString() : resolveBeside(path, entry.art);
}

QString Legend::rulesPath() const
{
    return resolveBeside(path, rules);
}

const ObjectType *Legend::type(QStringView name) const
{
    const auto found = std::ranges::find_if(types, [name](const ObjectType &each) { return each.name == name; });
    return found == types.end() ? nullptr : &*found;
}

const ObjectType *Legend::typeOf(const Json &object) const
{
    const auto name = object.find("type");
    return types.empty() || name == object.end() || !name->is_string() ? nullptr : type(displayText(*name));
}

bool Legend::isVersion2() const
{
    return version > 1 || usesVersion2(settingKeys(), *this) || usesVersion2(artSettingKeys(), *this) ||
           std::ranges::any_of(entries, [](const LegendEntry &entry) {
               return entry.key.needsVersion2() || usesVersion2(entryKeys(), entry) || usesVersion2(artKeys(), entry) ||
                      usesVersion2(roleKeys(), entry.role);
           });
}

qint64 Legend::nextValue() const
{
    qint64 next = 0;
    for (const LegendEntry &entry : entries) {
        const Json &value = valueOf(entry);
        if (value.is_number_integer() && value.get<qint64>() < std::numeric_limits<int>::max())
            next = std::max(next, value.get<qint64>() + 1);
        else if (entry.key.isRange() && !entry.key.isIndex() && value == "$rgb")
            next = std::max(next, qint64{*entry.key.last & ~alphaChannel} + 1);
    }
    return next;
}

Legend Legend::movedTo(const QString &newPath) const
{
    Legend moved = *this;
    moved.path = newPath;
    if (QFileInfo(path).absolutePath() == QFileInfo(newPath).absolutePath())
        return moved;
    const auto move = [&](QString &stored) { stored = relativeTo(newPath, resolveBeside(path, stored)); };
    move(moved.rules);
    for (LegendEntry &entry : moved.entries)
        move(entry.art);
    for (ObjectType &each : moved.types) {
        move(each.art);
        if (!each.scene.contains("://"))
            move(each.scene);
    }
    return moved;
}

void LegendOverrides::applyTo(LegendSettings &settings) const
{
    settings.scale = scale.value_or(settings.scale);
    settings.tolerance = tolerance.value_or(settings.tolerance);
    settings.flipY = flipY.value_or(settings.flipY);
    if (tileSize)
        settings.tileSize = tileSize;
}

} // namespace tw
