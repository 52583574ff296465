#pragma once

#include "core/art/art_cache.h"
#include "core/base/progress.h"
#include "core/grid/grid_kind.h"

#include <QDeadlineTimer>

namespace tw {

/// Art is kept at the canvas's own steps of zoom (1, 3/4, 1/2, 3/8...), and reduced from there for any other zoom.
int zoomStepFor(double zoom);
double scaleOfZoomStep(int step);

/// Pieces to make at one step of zoom, on any thread, and then the result.
struct ArtOrder {
    struct Item {
        ArtPiece piece;
        int turn = 0;
        SpritePtr sprite; ///< Null for a piece that could not be read.
    };

    std::shared_ptr<ArtCache> cache;
    GridStyle grid;
    int step = 0;
    std::vector<Item> items;

    /// Makes as many as a short job has time for, and drops the others.
    void fill(const Progress &progress);
};

/// Supplies a canvas with art and never keeps it waiting: what is not ready is stood in for, and goes on order.
class ZoomedArt {
public:
    ZoomedArt(std::shared_ptr<ArtCache> cache, const GridStyle &grid) : m_cache(std::move(cache)), m_grid(grid) {}

    void beginFrame(int step);
    /// At its scaledArtSize() for the frame's step. Valid until the next frame or delivery. Null while there is
    /// nothing to show.
    const Sprite *sprite(const ArtPiece &piece, int turn);
    [[nodiscard]] const GridStyle &grid() const { return m_grid; }
    /// False if sprite() would have to look for it, and this frame has spent its time on others.
    [[nodiscard]] bool isAtHand(const ArtPiece &piece, int turn) const;

    [[nodiscard]] bool isComplete() const { return m_wanted.isEmpty(); }
    /// What frames have missed.
    [[nodiscard]] ArtOrder nextOrder() const;
    void deliver(const ArtOrder &order);

private:
    struct Held {
        SpritePtr sprite;
        quint64 frame = 0; ///< When it was last drawn; 0 if it has not been looked up.
    };
    struct Wish {
        ArtOrder::Item item;
        quint64 frame = 0;
    };

    [[nodiscard]] SpriteKey keyOf(const ArtPiece &piece, int step, int turn) const;
    SpritePtr find(const ArtPiece &piece, int turn);

    std::shared_ptr<ArtCache> m_cache;
    GridStyle m_grid;
    int m_step = -1;
    quint64 m_frame = 0;
    QDeadlineTimer m_spareTime; ///< Of this frame, for cutting small pieces on the spot.
    int m_lookups = 0;          ///< In this frame.
    qint64 m_heldBytes = 0;
    QHash<SpriteKey, Held> m_held;
    QHash<SpriteKey, Wish> m_wanted;
};

} // namespace tw
