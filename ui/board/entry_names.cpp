#include "ui/board/entry_names.h"

#include "core/base/tr.h"

#include <QColor>

#include <algorithm>
#include <array>

namespace tw {
namespace {

QString everydayColorName(const QColor &color)
{
    if (color.value() < 50)
        return Tr::tr("Black");
    if (color.hsvSaturation() < 36)
        return color.value() > 225 ? Tr::tr("White") : Tr::tr("Grey");
    const std::array<std::pair<int, QString>, 9> upToHue{
        {{14, Tr::tr("Red")},
         {41, color.value() < 180 ? Tr::tr("Brown") : Tr::tr("Orange")},
         {70, Tr::tr("Yellow")},
         {165, Tr::tr("Green")},
         {195, Tr::tr("Cyan")},
         {255, Tr::tr("Blue")},
         {300, Tr::tr("Purple")},
         {345, Tr::tr("Pink")},
         {360, Tr::tr("Red")}}};
    return std::ranges::find_if(upToHue, [&color](const auto &band) { return color.hsvHue() < band.first; })->second;
}

} // namespace

QString freeColorName(const Legend &legend, QRgb color)
{
    const QString word = everydayColorName(QColor::fromRgb(color));
    QString name = word;
    for (int number = 2; std::ranges::count(legend.entries, name, &LegendEntry::name) > 0; ++number)
        name = word + ' ' + QString::number(number);
    return name;
}

void setExportedType(LegendEntry &entry, const QString &type)
{
    Json object = entry.object.value_or(Json::object());
    if (type.isEmpty())
        object.erase("type");
    else
        object["type"] = type.toStdString();
    entry.object = object.empty() ? std::nullopt : std::optional(object);
}

void nameBoardEntries(const Legend &before, Legend &after, bool regions)
{
    const bool grew = after.entries.size() > before.entries.size();
    for (size_t index = 0; index < after.entries.size(); ++index) {
        LegendEntry &entry = after.entries[index];
        const bool stayed = index < before.entries.size() && before.entries[index].key == entry.key;
        const Json type = entry.object ? entry.object->value("type", Json()) : Json();
        if (grew && !stayed && entry.name.isEmpty() && type.is_null() && before.indexOf(entry.key) < 0) {
            entry.name = freeColorName(after, entry.key.color());
            if (!regions) {
                entry.value.reset();
                setExportedType(entry, entry.name);
            }
        } else if (stayed && !regions && entry.name != before.entries[index].name &&
                   (type.is_null() || displayText(type) == before.entries[index].name)) {
            setExportedType(entry, entry.name);
        }
    }
}

} // namespace tw
