#include "core/art/view/planes.h"

#include "core/art/level_picture.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace tw {
namespace {

bool pixelsOverlap(const Sprite &first, const Sprite &second, QPoint secondAt)
{
    const QRect common = first.bounds() & second.bounds().translated(secondAt);
    for (int y = common.top(); y <= common.bottom(); ++y)
        for (const Sprite::Run &a : first.runs(y))
            for (const Sprite::Run &b : second.runs(y - secondAt.y()))
                if (a.x < b.x + secondAt.x() + b.length && b.x + secondAt.x() < a.x + a.length)
                    return true;
    return false;
}

/// Finds the earlier pieces that a piece is drawn over.
class Overlaps {
public:
    Overlaps(const ResolvedLayer &layer, ArtCache &cache, const PlacedPieces &pieces)
        : m_grid(layer.grid),
          m_pieces(pieces),
          m_held(cache),
          m_shape(cellShape(layer.grid, layer.grid.cell)),
          m_bucket(layer.grid.cell.expandedTo(layer.grid.cell.grownBy(layer.groundOverhang) / 4))
    {
    }

    [[nodiscard]] const Status &status() const { return m_held.status(); }

    /// Calls `raise(earlier, overlaps)` for the pieces near this one, where `overlaps()` tells whether they share a
    /// pixel. Give it each piece in turn.
    template <typename Raise>
    void add(int index, const Raise &raise)
    {
        const PlacedPiece &piece = m_pieces[index];
        const Sprite *sprite = piece.piece ? m_held.sprite(*piece.piece, piece.piece->size(), piece.turn) : &m_shape;
        m_sprites.push_back(sprite);
        if (!sprite || sprite->bounds().isEmpty())
            return;
        const QRectF box = QRectF(sprite->bounds()).translated(cornerOf(piece));
        const auto bucketOf = [](double at, int side) { return static_cast<int>(std::floor(at / side)); };
        for (int y = bucketOf(box.top(), m_bucket.height()); y <= bucketOf(box.bottom() - 1, m_bucket.height()); ++y) {
            for (int x = bucketOf(box.left(), m_bucket.width()); x <= bucketOf(box.right() - 1, m_bucket.width());
                 ++x) {
                int &last = m_lastInBucket.try_emplace(qint64{y} * (qint64{1} << 32) + x, -1).first->second;
                for (int link = last; link >= 0; link = m_links[link].second)
                    raise(m_links[link].first, [&] { return overlap(m_links[link].first, index); });
                m_links.emplace_back(index, last);
                last = static_cast<int>(m_links.size()) - 1;
            }
        }
    }

private:
    [[nodiscard]] QPointF cornerOf(const PlacedPiece &piece) const { return m_grid.corner(piece.cell) + piece.offset; }

    bool overlap(int earlier, int later)
    {
        const QPoint apart = (cornerOf(m_pieces[later]) - cornerOf(m_pieces[earlier])).toPoint();
        // Shapes of cells share the pixels on their edges, which either may have.
        if (!m_pieces[earlier].piece && !m_pieces[later].piece)
            return apart.isNull();
        const auto [known, isNew] = m_known.try_emplace({m_sprites[earlier], m_sprites[later], apart.x(), apart.y()});
        if (isNew)
            known->second = pixelsOverlap(*m_sprites[earlier], *m_sprites[later], apart);
        return known->second;
    }

    const Grid &m_grid;
    const PlacedPieces &m_pieces;
    HeldSprites m_held;
    Sprite m_shape;
    QSize m_bucket;
    std::vector<const Sprite *> m_sprites;
    std::unordered_map<qint64, int> m_lastInBucket;
    std::vector<std::pair<int, int>> m_links; ///< A piece, and the link before it in its bucket.
    std::map<std::tuple<const Sprite *, const Sprite *, int, int>, bool> m_known;
};

/// Without `overlaps`, only the pieces of one cell keep their order. Fails to assign past `most` planes.
bool assignPlanes(PlaneBand &band, const ResolvedLayer &layer, const PlaneRules &rules, Overlaps *overlaps, int most)
{
    const Grid &grid = layer.grid;
    const auto rankOf = [&](QPoint cell) {
        return rules.inReadingOrder ? qint64{cell.y()} * grid.size.width() + cell.x() : grid.drawingRank(cell);
    };
    std::vector<int> nextFree(static_cast<size_t>(band.rows) * grid.size.width());
    band.planes.resize(band.pieces.size());
    band.planeCount = 1;
    for (int index = 0; index < std::ssize(band.pieces); ++index) {
        const PlacedPiece &piece = band.pieces[index];
        int &free = nextFree[static_cast<size_t>(piece.cell.y() - band.top) * grid.size.width() + piece.cell.x()];
        const bool isUpper = (piece.isOverlay && layer.kind == ResolvedLayer::Kind::Cells) ||
                             (rules.needsUpperPlane && rules.needsUpperPlane(piece));
        int plane = std::max(free, isUpper ? 1 : 0);
        if (overlaps) {
            overlaps->add(index, [&](int earlier, const auto &sharesPixels) {
                const int needed = band.planes[earlier] + (rankOf(band.pieces[earlier].cell) >= rankOf(piece.cell));
                if (needed > plane && sharesPixels())
                    plane = needed;
            });
            if (plane >= most)
                return false;
        }
        band.planes[index] = plane;
        free = plane + 1;
        band.planeCount = std::max(band.planeCount, free);
    }
    return true;
}

/// Whether a cell might have several pieces.
bool mayStack(const ResolvedLayer &layer)
{
    const auto stacks = [](const EntryArt &keys) { return keys.under || keys.autotile == Autotile::Corners; };
    return layer.dressing || std::ranges::any_of(layer.legend().entries, stacks) ||
           std::ranges::any_of(layer.legend().types, stacks);
}

/// Whether the engine might draw overlapping pieces of different cells in another order.
bool mayDisorder(const ResolvedLayer &layer, const PlaneRules &rules)
{
    if (layer.grid.fillsBoxes() && layer.groundOverhang.isNull())
        return false;
    return mayStack(layer) || (rules.inReadingOrder && !layer.grid.drawsInReadingOrder()) ||
           (rules.needsUpperPlane && !layer.groundOverhang.isNull());
}

} // namespace

Status forEachPlaneBand(const ResolvedLayer &layer, ArtCache &cache, const PlaneRules &rules, Progress &progress,
                        const std::function<void(const PlaneBand &)> &visit)
{
    const QSize size = layer.grid.size;
    const qint64 cells = qint64{size.width()} * size.height();
    progress.addSteps(size.height());
    const bool isAtRisk = mayDisorder(layer, rules);
    if (constexpr qint64 mostOrderedCells = 1 << 22; isAtRisk && cells <= mostOrderedCells) {
        LayerPieces pieces(layer);
        PlaneBand band{0, size.height()};
        pieces.place(CellSet(QRect({}, size)), band.pieces);
        TW_TRY(progress.check());
        Overlaps overlaps(layer, cache, band.pieces);
        const auto most = static_cast<int>(std::clamp<qint64>((qint64{1} << 24) / cells, 16, 256));
        band.keepsOrder = assignPlanes(band, layer, rules, &overlaps, most);
        TW_TRY(overlaps.status());
        if (!band.keepsOrder)
            assignPlanes(band, layer, rules, nullptr, 0);
        visit(band);
        progress.advance(size.height());
        return progress.check();
    }

    // A band's pieces fit the processor's cache, and each thread keeps its memory from one band to the next.
    const int rows = std::clamp((1 << 15) / size.width(), 8, 256);
    const int bands = (size.height() + rows - 1) / rows;
    const bool isFlat = !mayStack(layer) && !rules.needsUpperPlane;
    std::atomic<int> next = 0;
    parallelFor(std::min(bands, QThread::idealThreadCount()), 0, [&](qsizetype) {
        LayerPieces pieces(layer);
        PlaneBand band{.keepsOrder = !isAtRisk};
        for (int index = next++; index < bands && !progress.isCancelled(); index = next++) {
            band.top = index * rows;
            band.rows = std::min(rows, size.height() - band.top);
            band.pieces.clear();
            pieces.place(CellSet(QRect(0, band.top, size.width(), band.rows)), band.pieces);
            if (isFlat)
                band.planes.resize(band.pieces.size());
            else
                assignPlanes(band, layer, rules, nullptr, 0);
            visit(band);
            progress.advance(band.rows);
        }
    });
    return progress.check();
}

} // namespace tw
