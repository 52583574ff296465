#pragma once

#include "core/art/legend_art.h"
#include "core/grid/grid.h"
#include "core/legend/matcher.h"
#include "core/level/cells/raster.h"

#include <unordered_map>

namespace tw {

enum class ArtPass { Ground, Objects };

/// One thing drawn on a cell.
struct Placement {
    QPoint cell;
    Sample sample = 0;
    int entry = -1; ///< -1 if no entry applies.
    int piece = -1; ///< -1 for the cell's shape in `color`.
    QRgb color = 0;
};

/// Decides what each cell of a level shows. For one thread at a time.
class LevelArt {
public:
    /// `art` is that of the matcher's legend.
    LevelArt(std::shared_ptr<const Matcher> matcher, ImageInfo image, LegendArtPtr art);

    [[nodiscard]] const LegendArtPtr &art() const { return m_art; }
    [[nodiscard]] Grid grid(QSize levelSize) const { return {m_matcher->legend().grid, m_art->cell, levelSize}; }

    /// Visits the cells of `area` back to front. The ground pass has one placement for every cell.
    void forEach(const Raster &cells, const QRect &area, ArtPass pass,
                 const std::function<void(const Placement &)> &visit);

    /// What an entry without art is drawn in, given the colour of the cell's pixel.
    [[nodiscard]] QRgb colorOf(int entry, QRgb pixel) const;

    /// The part of the picture that may change when these cells do.
    [[nodiscard]] QRectF reachOf(const QRect &changed, QSize levelSize) const;
    /// The cells whose art may show in this part of the picture.
    [[nodiscard]] QRect cellsShowingIn(const QRectF &area, QSize levelSize) const;

private:
    struct Paint {
        int entry = -1;
        QRgb color = 0;
    };
    struct Look {
        Sample sample = 0;
        Paint ground;
        std::vector<Paint> objects;

        [[nodiscard]] bool shows(int entry) const;
    };
    /// With one more cell at each end; null outside the level.
    using LookRow = std::vector<const Look *>;

    [[nodiscard]] Look lookOf(Sample sample) const;
    [[nodiscard]] Paint groundUnderObjects(const Match &match) const;
    void readLooks(const Raster &cells, int y, int left, LookRow &row);
    [[nodiscard]] int pieceFor(int entry, QPoint cell, const std::array<LookRow, 3> &rows, size_t column) const;
    [[nodiscard]] QRectF withOverhang(const QRectF &area) const;

    std::shared_ptr<const Matcher> m_matcher;
    ImageInfo m_image;
    LegendArtPtr m_art;
    std::unordered_map<Sample, Look> m_looks;
};

} // namespace tw
