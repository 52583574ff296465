#pragma once

#include "core/image/image.h"
#include "core/legend/legend.h"
#include "core/legend/nearest_color.h"
#include "core/legend/variables.h"

#include <QHash>

namespace tw {

/// The entries that a pixel takes.
struct Match {
    std::vector<int> entries; ///< Indices, in file order. Only patterns and ranges come several at a time.
    QRgb color = 0;
    bool unknown = false; ///< No entry applies and the pixel is not fully transparent.
    int index = -1;       ///< The palette index or grey sample, as the legend sees it.

    [[nodiscard]] PixelValue pixel() const { return {color, index}; }
};

/// The piece of an entry's sheet that a pixel picks, and how it is turned.
struct PickedPiece {
    int number = 0;
    int turn = 0; ///< 4 swaps x and y, then 1 mirrors left to right and 2 top to bottom.

    bool operator==(const PickedPiece &) const = default;
};

/// Looks pixels up in its own copy of a legend. Safe to share between threads.
class Matcher {
public:
    explicit Matcher(Legend legend);

    [[nodiscard]] const Legend &legend() const { return m_legend; }
    /// As Legend::isVersion2(), at no cost.
    [[nodiscard]] bool isVersion2() const { return m_version2; }

    [[nodiscard]] Match match(const ImageInfo &image, Sample sample) const;
    /// For a colour that has no palette index.
    [[nodiscard]] Match match(QRgb color) const;
    /// The entry with this key, else what a pixel painted with it would take.
    [[nodiscard]] Match matchKey(const ColorKey &key) const;

    /// The first value among the entries, with its flips, else the legend's default.
    [[nodiscard]] Json valueOf(const Match &match) const;
    /// The object of one entry that has one, with a pattern's variables and its type's defaults filled in.
    [[nodiscard]] Json objectOf(int entry, QRgb color, int index = -1) const;
    [[nodiscard]] PickedPiece pieceOf(int entry, const Match &match) const;

    /// The parts of a pixel that objectOf() reads for an entry, and those that it, valueOf() or pieceOf() reads.
    [[nodiscard]] PixelUse objectUse(int entry) const { return m_uses[entry].first; }
    [[nodiscard]] PixelUse wholeUse(int entry) const { return m_uses[entry].second; }

    /// The `rrggbb` entry with the smallest largest channel difference, if that is at most `within`; else -1.
    [[nodiscard]] int nearestEntry(QRgb color, int within = 255) const { return m_opaqueColors.find(color, within); }

private:
    struct Range {
        quint32 first = 0;
        quint32 last = 0;
        quint32 reach = 0; ///< The highest `last` of this range and those before it.
        int entry = 0;
    };

    [[nodiscard]] int exactEntry(QRgb color, bool keyedOut) const;
    [[nodiscard]] bool takesAlpha(int entry, QRgb color) const;
    [[nodiscard]] std::vector<int> patternsOf(PixelValue pixel) const;
    [[nodiscard]] Match matchColor(PixelValue pixel, bool keyedOut) const;

    Legend m_legend;
    bool m_version2;
    QHash<ColorKey, int> m_byKey;
    std::vector<ColorKey> m_patternShapes; ///< Each kind and set of `??` channels in use: at most 22.
    std::vector<Range> m_ranges;           ///< Sorted. Indices lie below opaque colours, so one list holds both.
    NearestColor m_opaqueColors;
    std::vector<std::pair<PixelUse, PixelUse>> m_uses;
};

/// The flags that engines know from Tiled, for a PickedPiece::turn.
constexpr quint32 flipFlags(int turn)
{
    return ((turn & 1) != 0 ? 1U << 31 : 0) | ((turn & 2) != 0 ? 1U << 30 : 0) | ((turn & 4) != 0 ? 1U << 29 : 0);
}

} // namespace tw
