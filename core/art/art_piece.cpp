#include "core/art/art_piece.h"

#include "core/base/random.h"

#include <algorithm>

namespace tw {

quint64 ArtPiece::identity() const
{
    quint64 hash = file.version;
    const auto add = [&hash](int high, int low) {
        hash = mixBits(hash + 1 + (quint64{static_cast<quint32>(high)} << 32 | static_cast<quint32>(low)));
    };
    add(file.size.width(), file.size.height());
    add(frame.x(), frame.y());
    add(frame.width(), frame.height());
    if (colorKey)
        add(0, static_cast<int>(*colorKey));
    if (quarters)
        for (const QPoint corner : *quarters)
            add(corner.x(), corner.y());
    return hash;
}

const ArtPiece &ArtPiece::shownAt(qint64 milliseconds, int &untilNext) const
{
    if (!details || details->animation.empty())
        return *this;
    qint64 round = 0;
    for (const PieceDetails::Frame &each : details->animation)
        round += each.milliseconds;
    qint64 left = round > 0 ? milliseconds % round : 0;
    for (const PieceDetails::Frame &each : details->animation) {
        left -= each.milliseconds;
        if (left < 0) {
            untilNext = std::min(untilNext, static_cast<int>(-left));
            return each.piece;
        }
    }
    return details->animation.front().piece;
}

} // namespace tw
