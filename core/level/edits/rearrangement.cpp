#include "core/level/edits/rearrangement.h"

#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/objects/object_geometry.h"

#include <QHash>

#include <algorithm>

namespace tw {
namespace {

using RearrangementKind = Rearrangement::Kind;

/// See PickedPiece::turn.
int pieceTurnAfter(int turn, RearrangementKind kind)
{
    const int transposed = ((turn & 4) ^ 4) | (turn & 1) << 1 | (turn & 2) >> 1;
    switch (kind) {
    case RearrangementKind::FlipAcross:
        return turn ^ 1;
    case RearrangementKind::FlipDown:
        return turn ^ 2;
    case RearrangementKind::TurnRight:
        return transposed ^ 1;
    case RearrangementKind::TurnLeft:
        return transposed ^ 2;
    case RearrangementKind::Move:
        break;
    }
    return turn;
}

} // namespace

Raster Rearrangement::ofPieces(const Raster &cells, ImageInfo &image, const Matcher &matcher) const
{
    if (std::ranges::none_of(matcher.legend().entries, &LegendEntry::flips))
        return cells;
    const auto turned = [&](Sample sample) {
        const Match match = matcher.match(image, sample);
        for (const int entry : match.entries) {
            if (!matcher.legend().entries[entry].flips || matcher.legend().entries[entry].key.isIndex())
                continue;
            const auto turn = static_cast<QRgb>(pieceTurnAfter(matcher.pieceOf(entry, match).turn, kind));
            return sampleForColor(image, matcher.legend(), (match.color | alphaChannel) - (turn << 24));
        }
        return sample;
    };
    QHash<Sample, Sample> known;
    return mapped(cells, [&](Sample sample) {
        const auto found = known.constFind(sample);
        return found != known.cend() ? *found : *known.insert(sample, turned(sample));
    });
}

Clip Rearrangement::ofCells(const Clip &clip, const Grid &grid, ImageInfo &image, const Matcher &matcher) const
{
    if (kind == Kind::Move)
        return clip.moved(grid, from, to);
    const bool isFlip = kind == Kind::FlipAcross || kind == Kind::FlipDown;
    Clip result = isFlip ? clip.flipped(grid, kind == Kind::FlipAcross ? Qt::Horizontal : Qt::Vertical)
                         : clip.rotated(grid, kind == Kind::TurnRight);
    // No flip stands for the sixth of a turn that hexes make.
    if (isFlip || grid.sides() == 4)
        result.cells = ofPieces(result.cells, image, matcher);
    return result;
}

void Rearrangement::applyTo(LevelObject &object, const ObjectType *type, const Grid &grid, const QRect &before,
                            const QRect &after) const
{
    if (kind == Kind::Move) {
        moveObject(object, type, grid, grid.centre(to) - grid.centre(from));
        return;
    }
    const QPointF middle = grid.boundsOf(before).center();
    if (kind == Kind::FlipAcross || kind == Kind::FlipDown)
        flipObject(object, type, grid, middle, kind == Kind::FlipAcross ? Qt::Horizontal : Qt::Vertical);
    else
        turnObject(object, type, grid, middle, (kind == Kind::TurnRight ? 360.0 : -360.0) / grid.sides());
    moveObject(object, type, grid, grid.boundsOf(after).center() - middle);
}

} // namespace tw
