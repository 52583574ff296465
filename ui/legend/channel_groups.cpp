#include "ui/legend/channel_groups.h"

#include "core/base/tr.h"
#include "core/level/edits/ink.h"

#include <QColor>
#include <QLocale>

#include <array>

namespace tw {
namespace {

QStringList namesOfChannels(QRgb channels, const QStringList &names)
{
    constexpr std::array<QRgb, 4> masks{0xFF0000, 0xFF00, 0xFF, alphaChannel};
    QStringList taken;
    for (int index = 0; index < std::ssize(masks); ++index) {
        if ((channels & masks[index]) != 0)
            taken << names[index];
    }
    return taken;
}

} // namespace

QRgb channelGroupOf(const Matcher &matcher, int entry)
{
    const QRgb own = ownChannels(matcher, entry);
    const QRgb fixed = own & ~matcher.legend().entries[entry].key.wildcards;
    return fixed != 0 ? fixed : own;
}

bool hasChannelGroups(const Matcher &matcher)
{
    QRgb seen = 0;
    for (int entry = 0; entry < std::ssize(matcher.legend().entries); ++entry) {
        const QRgb group = channelGroupOf(matcher, entry);
        if (group != 0 && seen != 0 && group != seen)
            return true;
        seen = group != 0 ? group : seen;
    }
    return false;
}

QString channelGroupName(QRgb channels)
{
    if (channels == 0)
        return Tr::tr("Whole colours");
    return QLocale().createSeparatedList(
        namesOfChannels(channels, {Tr::tr("Red"), Tr::tr("Green"), Tr::tr("Blue"), Tr::tr("Alpha")}));
}

QString channelLetters(QRgb channels)
{
    return namesOfChannels(channels, {"R", "G", "B", "A"}).join(QString());
}

QRgb tellingColor(int entry)
{
    // The first entry is mostly the floor, which should stay in the background.
    if (entry == 0)
        return qRgb(228, 230, 236);
    return QColor::fromHsv((80 + entry * 137) % 360, 110 + entry % 3 * 25, 235 - entry % 2 * 40).rgb();
}

} // namespace tw
