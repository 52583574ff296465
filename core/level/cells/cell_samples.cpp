#include "core/level/cells/cell_samples.h"

#include <QColor>

#include <algorithm>

namespace tw {
namespace {

bool isClaimedIndex(const Legend &legend, size_t index)
{
    return legend.indexOf(ColorKey::ofIndex(static_cast<int>(index))) >= 0;
}

template <typename Test>
std::optional<Sample> freeIndexWhere(const ImageInfo &image, const Legend &legend, Test test)
{
    for (size_t index = 0; index < image.palette.size(); ++index) {
        if (test(image.palette[index]) && !isClaimedIndex(legend, index))
            return static_cast<Sample>(index);
    }
    return {};
}

} // namespace

Sample sampleForColor(ImageInfo &image, const Legend &legend, QRgb color)
{
    if (!image.isIndexed())
        return image.colorKey && color == (*image.colorKey | alphaChannel) ? color & ~alphaChannel : color;
    if (const auto index = freeIndexWhere(image, legend, [color](QRgb each) { return each == color; }))
        return *index;
    while (isClaimedIndex(legend, image.palette.size()))
        image.palette.push_back(placeholderColor(static_cast<int>(image.palette.size())));
    image.palette.push_back(color);
    image.hasAlpha = image.hasAlpha || qAlpha(color) < 255;
    return static_cast<Sample>(image.palette.size() - 1);
}

std::optional<Sample> sampleForKey(ImageInfo &image, const Legend &legend, const ColorKey &key, QRgb fill)
{
    if (key.isIndex()) {
        if (image.isDeepGrey())
            return legend.isVersion2() ? key.bits : std::min(key.bits, 255U) * 257;
        if (!image.isIndexed() || key.bits > 255)
            return {};
        while (image.palette.size() <= key.bits)
            image.palette.push_back(placeholderColor(static_cast<int>(image.palette.size())));
        return key.bits;
    }
    if (key.kind == ColorKey::Kind::Transparent) {
        // The file's own way of being transparent keeps its format.
        if (const auto index = freeIndexWhere(image, legend, [](QRgb each) { return qAlpha(each) == 0; }))
            return index;
        if (image.colorKey && legend.indexOf(ColorKey::ofColor(*image.colorKey | alphaChannel)) < 0)
            return *image.colorKey & ~alphaChannel;
    }
    return sampleForColor(image, legend, key.color(fill));
}

std::optional<Sample> sampleForPiece(ImageInfo &image, const Matcher &matcher, int entry, PickedPiece piece, QRgb fill)
{
    const LegendEntry &owner = matcher.legend().entries[entry];
    const Json index = owner.sheet ? owner.sheet->index : Json(0);
    const Variable variable = index.is_null() ? Variable::Place : variableOf(index, true);
    ColorKey key = keyWithVariable(owner.key, variable, piece.number, fill);
    if (owner.flips && piece.turn != 0 && key.kind == ColorKey::Kind::Rgb)
        key = {ColorKey::Kind::Rgba, key.bits - (static_cast<QRgb>(piece.turn) << 24)};
    const std::optional<Sample> sample = sampleForKey(image, matcher.legend(), key);
    if (!sample)
        return {};
    const Match match = matcher.match(image, *sample);
    const bool picks =
        std::ranges::count(match.entries, entry) > 0 && matcher.pieceOf(entry, match).number == piece.number;
    return picks ? sample : std::nullopt;
}

Sample emptySample(ImageInfo &image, const Legend &legend)
{
    if (const std::optional<Sample> sample = sampleForKey(image, legend, legend.emptyKey()))
        return *sample;
    return *sampleForKey(image, legend, ColorKey());
}

QRgb placeholderColor(int index)
{
    // Steps of about the golden angle keep hues apart.
    return QColor::fromHsv(index * 137 % 360, 150 + index % 3 * 40, 235 - index % 4 * 30).rgb();
}

} // namespace tw
