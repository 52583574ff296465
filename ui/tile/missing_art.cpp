#include "ui/tile/missing_art.h"

#include <algorithm>

namespace tw {
namespace {

SpritePtr drawMissingArt()
{
    constexpr int side = 64;
    QImage picture(side, side, QImage::Format_ARGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool inked =
                std::min({x, y, side - 1 - x, side - 1 - y, std::abs(x - y), std::abs(side - 1 - x - y)}) < 2;
            picture.setPixel(x, y, inked ? 0xFFD0207A : 0xB0FFE0F0);
        }
    }
    return std::make_shared<Sprite>(picture);
}

} // namespace

const SpritePtr &missingArtSprite()
{
    static const SpritePtr sprite = drawMissingArt();
    return sprite;
}

} // namespace tw
