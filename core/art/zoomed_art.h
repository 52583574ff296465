#pragma once

#include "core/art/legend_art.h"

namespace tw {

/// Art is kept at the canvas's own steps of zoom (1, 3/4, 1/2, 3/8...), and reduced from there for any other zoom.
int zoomStepFor(double zoom);
double scaleOfZoomStep(int step);

/// Pieces to make at one step of zoom, on any thread, and then the result.
struct ArtOrder {
    LegendArtPtr art;
    GridStyle grid;
    int step = 0;
    std::vector<int> pieces;
    std::vector<SpritePtr> sprites; ///< Null for a piece that could not be read.

    void fill(const Progress &progress);
};

/// Supplies a canvas with art and never keeps it waiting: what is not ready is stood in for, and goes on order.
class ZoomedArt {
public:
    ZoomedArt(LegendArtPtr art, const GridStyle &grid) : m_art(std::move(art)), m_grid(grid) {}

    void beginFrame(int step);
    /// Valid until the next frame or delivery. Null while there is nothing to show.
    const Sprite *sprite(int piece);

    [[nodiscard]] bool isComplete() const { return m_wanted.empty(); }
    /// A short job's worth of what frames have missed.
    [[nodiscard]] ArtOrder nextOrder() const;
    void deliver(const ArtOrder &order);

private:
    struct Held {
        SpritePtr sprite;
        quint64 frame = 0; ///< When it was last drawn; 0 if it has not been looked up.
    };

    /// So that the first stroke with an entry, or a new autotile frame, needs no stand-in.
    void orderAllIfLight();
    SpritePtr find(int piece);

    LegendArtPtr m_art;
    GridStyle m_grid;
    int m_step = -1;
    quint64 m_frame = 0;
    std::vector<Held> m_held;
    std::vector<int> m_wanted;
};

} // namespace tw
