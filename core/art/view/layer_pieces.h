#pragma once

#include "core/art/view/resolved_level.h"

#include <unordered_map>

namespace tw {

/// Decides what the cells of one layer show. For one thread at a time; make one in each.
class LayerPieces {
public:
    /// The layer has pieces, and outlives this.
    explicit LayerPieces(const ResolvedLayer &layer);

    /// Appends, back to front, the stacks of these cells and then what rules put over them. A cell that shows nothing
    /// has no piece.
    void place(const CellSet &cells, PlacedPieces &placed);
    /// The same for their painted objects, which are drawn afterwards. Each has one piece, which may be blank.
    void placeObjects(const CellSet &cells, PlacedPieces &placed);

    /// The entry that stands for a cell's ground, drawn or not; -1 if there is none.
    int groundEntryOf(Sample sample) { return lookOf(sample).entry; }
    /// What an entry without art is drawn in, given the colour of the cell's pixel.
    [[nodiscard]] QRgb colorOf(int entry, QRgb pixel) const;

private:
    struct Paint {
        int entry = -1;
        const EntryArt *keys = nullptr;
        const EntryPieces *pieces = nullptr; ///< Null for the cell's shape in `color`.
        QRgb color = 0;
        int frame = 0;
        int turn = 0;
        int autotile = -1; ///< Its place in m_autotiled.
    };
    enum class Kinship : quint8 { None, Joins, Shows };
    struct Look {
        int entry = -1;
        std::vector<Paint> ground;
        std::vector<Paint> objects;
        std::vector<Kinship> kinship; ///< With each of m_autotiled.
    };
    /// A cell's surroundings, in the order of Topology::surroundings().
    using Around = std::array<const Look *, 8>;

    const Look &lookOf(Sample sample);
    [[nodiscard]] Look makeLook(Sample sample) const;
    [[nodiscard]] Paint paintOf(int entry, const Match &match) const;
    [[nodiscard]] bool hasArt(int entry) const { return entry >= 0 && m_layer.art->entries[entry].variations > 0; }
    [[nodiscard]] int groundUnderObjects(const Match &match) const;
    void stackOn(std::vector<Paint> &stack, std::vector<int> &shown, int entry, const Match &match) const;

    template <typename Visit>
    void forEachCell(const CellSet &cells, const Visit &visit);
    void readLooks(const Span &span, int reach, std::vector<const Look *> &row);
    [[nodiscard]] int frameOf(const Paint &paint, QPoint cell, const Around &around) const;
    void add(const Paint &paint, QPoint cell, int frame, PlacedPieces &placed) const;
    void addCorners(const Paint &paint, QPoint cell, const Look &look, const Around &around,
                    PlacedPieces &placed) const;
    void dress(const CellSet &cells, PlacedPieces &placed) const;
    void sortForDrawing(PlacedPieces &placed, size_t first) const;

    const ResolvedLayer &m_layer;
    std::vector<int> m_autotiled; ///< Entries.
    std::vector<Paint> m_corners; ///< Of those on the dual grid.
    Look m_outside;
    std::unordered_map<Sample, Look> m_looks;
    std::array<std::pair<Sample, const Look *>, 64> m_recent{};
};

} // namespace tw
