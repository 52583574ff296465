#include "core/art/autotile.h"

#include <algorithm>
#include <span>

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

// The same for other layouts, clockwise from north as 1, 2, 4... which is how their authors number them.
// clang-format off
constexpr std::array<int, 47> gameMakerNeighbours{
    255, 127, 253, 125, 247, 119, 245, 117,
    223,  95, 221,  93, 215,  87, 213,  85,
     31,  29,  23,  21, 124, 116,  92,  84,
    241, 209, 113,  81, 199,  71, 197,  69,
     17,  68,  28,  20, 112,  80, 193,  65,
      7,   5,  16,   4,   1,  64,   0};
constexpr std::array<int, 49> sevenBySevenNeighbours{
     0,   4,  92, 124, 116,  80,   0,
    16,  20,  87, 223, 241,  21,  64,
    29, 117,  85,  71, 221, 125, 112,
    31, 253, 113,  28, 127, 247, 209,
    23, 199, 213,  95, 255, 245,  81,
     5,  84,  93, 119, 215, 193,  17,
     0,   1,   7, 197,  69,  68,  65};
// clang-format on

int clockwiseNumber(unsigned joined)
{
    unsigned number = 0;
    for (int side = 0; side < 4; ++side)
        number |= (joined >> side & 1) << 2 * side | (joined >> (4 + side) & 1) << (2 * side + 1);
    return static_cast<int>(number);
}

bool hasBlobShapes(Autotile autotile)
{
    return autotile == Autotile::Blob || autotile == Autotile::Quarters;
}

} // namespace

QSize sheetLayout(Autotile autotile)
{
    switch (autotile) {
    case Autotile::None:
        break;
    case Autotile::Edges:
    case Autotile::Corners:
        return {4, 4};
    case Autotile::Blob:
        return {12, 4};
    case Autotile::Quarters:
        return {2, 3};
    case Autotile::Hex:
        return {8, 8};
    }
    return {1, 1};
}

int autotileFrameCount(Autotile autotile)
{
    const QSize layout = sheetLayout(hasBlobShapes(autotile) ? Autotile::Blob : autotile);
    return layout.width() * layout.height();
}

int autotileFrame(Autotile autotile, unsigned joined)
{
    if (hasBlobShapes(autotile))
        return blobFrames[joined];
    return static_cast<int>(joined) & (autotileFrameCount(autotile) - 1);
}

std::optional<unsigned> neighboursOfFrame(Autotile autotile, int frame)
{
    const int joined = hasBlobShapes(autotile) ? blobNeighbours[frame] : frame;
    return joined == unusedFrame ? std::nullopt : std::optional(static_cast<unsigned>(joined));
}

int typicalFrame(Autotile autotile)
{
    if (autotile == Autotile::Hex)
        return 1 + 8;
    return autotileFrame(autotile, autotile == Autotile::Corners ? 15 : 0);
}

std::array<QPoint, 4> quartersOfFrame(int frame)
{
    const unsigned joined = neighboursOfFrame(Autotile::Quarters, frame).value_or(0);
    constexpr std::array<unsigned, 4> corners{NorthWest, NorthEast, SouthWest, SouthEast};
    std::array<QPoint, 4> quarters;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int right = quarter % 2;
        const int low = quarter / 2;
        const bool beside = (joined & (right == 1 ? East : West)) != 0;
        const bool aboveOrBelow = (joined & (low == 1 ? South : North)) != 0;
        if (beside && aboveOrBelow && (joined & corners[quarter]) == 0)
            quarters[quarter] = {2 + right, low};
        else
            quarters[quarter] = {beside ? 2 - right : 3 * right, 2 + (aboveOrBelow ? 2 - low : 3 * low)};
    }
    return quarters;
}

std::vector<int> blobOrder(BlobLayout layout)
{
    const bool isGameMaker = layout == BlobLayout::GameMaker;
    const std::span<const int> sheet =
        isGameMaker ? std::span<const int>(gameMakerNeighbours) : std::span<const int>(sevenBySevenNeighbours);
    std::vector<int> order;
    order.reserve(blobNeighbours.size());
    for (const int joined : blobNeighbours) {
        const int number = joined == unusedFrame ? 0 : clockwiseNumber(joined);
        // GameMaker's tile sets start with an empty piece, which its template of 47 leaves out.
        order.push_back(static_cast<int>(std::ranges::find(sheet, number) - sheet.begin()) + (isGameMaker ? 1 : 0));
    }
    return order;
}

} // namespace tw
