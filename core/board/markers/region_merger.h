#pragma once

#include "core/board/markers/marker.h"

#include <functional>

namespace tw {

/// Joins the marker pixels that touch, as rows go by. It holds only the regions that reach the current row.
class RegionMerger {
public:
    /// `finished` gets each region once the rows have passed it.
    explicit RegionMerger(std::function<void(const Marker &)> finished) : m_finished(std::move(finished)) {}

    /// Adds pixels of one colour to the current row, left to right.
    void add(int left, int count, QRgb color, int paletteIndex);
    /// After the last row, call it once more.
    void endRow();

private:
    struct Tally {
        QRgb color;
        int paletteIndex;
        qint64 count;
    };
    struct Region {
        int parent;
        QRect box;
        std::vector<Tally> tallies;
        size_t compactedSize = 0;
    };
    struct Run {
        int left;
        int right;
        int region;
    };

    int root(int region);
    int unite(int first, int second);
    static void compact(Region &region);
    static Marker summarize(Region &region);

    std::function<void(const Marker &)> m_finished;
    std::vector<Region> m_regions;
    std::vector<Run> m_above;
    std::vector<Run> m_current;
    size_t m_nextAbove = 0;
    int m_y = 0;
};

} // namespace tw
