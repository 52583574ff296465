#include "core/art/autotile.h"

#include <array>

namespace tw {
namespace {

constexpr int unusedFrame = -1;

// The neighbours that each frame of Godot's "3x3 minimal" template is drawn for.
// clang-format off
constexpr std::array<int, 48> blobNeighbours{
    4, 6, 14, 12, 143,  46,  78,  31,  38, 111,         110,  76,
    5, 7, 15, 13,  39, 127, 239,  77,  55,  95, unusedFrame, 207,
    1, 3, 11,  9,  23, 191, 223, 141,  63, 255,         175, 205,
    0, 2, 10,  8,  79,  27, 139,  47,  19, 155,         159, 137};
// clang-format on

/// A corner matters only between two shared sides, which leaves 47 shapes of the 256.
constexpr unsigned withoutLooseCorners(unsigned shared)
{
    const unsigned sides = shared & 15;
    const unsigned nextSides = (sides >> 1) | ((sides & North) << 3);
    return sides | (shared & ((sides & nextSides) << 4));
}

constexpr std::array<uchar, 256> blobFrames = [] {
    std::array<uchar, 256> frames{};
    for (unsigned shared = 0; shared < frames.size(); ++shared)
        for (size_t frame = 0; frame < blobNeighbours.size(); ++frame)
            if (blobNeighbours[frame] == static_cast<int>(withoutLooseCorners(shared)))
                frames[shared] = static_cast<uchar>(frame);
    return frames;
}();

} // namespace

QSize sheetLayout(Autotile autotile)
{
    if (autotile == Autotile::None)
        return {1, 1};
    return {autotile == Autotile::Edges ? 4 : 12, 4};
}

int autotileFrame(Autotile autotile, unsigned shared)
{
    if (autotile == Autotile::None)
        return 0;
    return autotile == Autotile::Edges ? static_cast<int>(shared & 15) : blobFrames[shared];
}

} // namespace tw
