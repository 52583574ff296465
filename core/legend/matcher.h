#pragma once

#include "core/image/image.h"
#include "core/legend/legend.h"

#include <QHash>

namespace tw {

/// The entries that a pixel takes.
struct Match {
    std::vector<int> entries; ///< Indices, in file order. Only patterns come several at a time.
    QRgb color = 0;
    bool unknown = false; ///< No entry applies and the pixel is not fully transparent.
};

/// Looks pixels up in its own copy of a legend. Safe to share between threads.
class Matcher {
public:
    explicit Matcher(Legend legend);

    [[nodiscard]] const Legend &legend() const { return m_legend; }

    [[nodiscard]] Match match(const ImageInfo &image, Sample sample) const;
    /// For a colour that has no palette index.
    [[nodiscard]] Match match(QRgb color) const;

    /// The first value among the entries, else the legend's default.
    [[nodiscard]] Json valueOf(const Match &match) const;
    /// The object of one entry that has one, with a pattern's channel numbers filled in.
    [[nodiscard]] Json objectOf(int entry, QRgb color) const;

    /// The `rrggbb` entry with the smallest largest channel difference, if that is at most `within`; else -1.
    [[nodiscard]] int nearestEntry(QRgb color, int within = 255) const;

private:
    [[nodiscard]] int exactEntry(QRgb color, bool keyedOut) const;
    [[nodiscard]] Match matchColor(QRgb color, bool keyedOut) const;

    Legend m_legend;
    QHash<ColorKey, int> m_exact;
    std::vector<int> m_patterns;
    std::vector<std::pair<QRgb, int>> m_opaqueColors;
};

/// Replaces the strings "$r", "$g", "$b" and "$a", at any depth, by that channel's number.
Json withChannels(Json value, QRgb color);
/// 0xFF in each channel that withChannels() would read.
QRgb channelsRead(const Json &value);
/// Where the channel that "$r", "$g", "$b" or "$a" names sits in a QRgb; -1 for any other value.
int channelShift(const Json &value);

} // namespace tw
