#pragma once

#include "core/legend/matcher.h"

// Some games keep a meaning in each channel of a pixel. Their colours, such as 010000 and 020000, all look black.
namespace tw {

/// The channels that tell an entry with `??` from others: those that its key fixes, else those that it reads. 0 for any
/// other entry.
QRgb channelGroupOf(const Matcher &matcher, int entry);
/// Whether entries fall into more than one such group.
bool hasChannelGroups(const Matcher &matcher);
QString channelGroupName(QRgb channels);
/// A letter for each channel.
QString channelLetters(QRgb channels);
/// A colour that tells an entry from those near it in the legend.
QRgb tellingColor(int entry);

} // namespace tw
