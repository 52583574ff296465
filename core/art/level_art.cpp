#include "core/art/level_art.h"

#include "core/art/autotile.h"

#include <algorithm>

namespace tw {
namespace {

/// A photograph opened as a level has millions of colours.
constexpr size_t mostLooksKept = 100'000;

} // namespace

LevelArt::LevelArt(std::shared_ptr<const Matcher> matcher, ImageInfo image, LegendArtPtr art)
    : m_matcher(std::move(matcher)), m_image(std::move(image)), m_art(std::move(art))
{
}

bool LevelArt::Look::shows(int entry) const
{
    return ground.entry == entry || std::ranges::find(objects, entry, &Paint::entry) != objects.end();
}

QRgb LevelArt::colorOf(int entry, QRgb pixel) const
{
    const ColorKey &key = m_matcher->legend().entries[entry].key;
    if (key.isIndex())
        return key.bits < m_image.palette.size() ? m_image.palette[key.bits] : 0;
    return key.color(pixel);
}

LevelArt::Look LevelArt::lookOf(Sample sample) const
{
    const Match match = m_matcher->match(m_image, sample);
    const auto hasArt = [this](int entry) { return entry >= 0 && m_art->entries[entry].variations > 0; };
    Look look{sample, {-1, match.color}, {}};
    for (const int entry : match.entries) {
        const Paint paint{entry, colorOf(entry, match.color)};
        if (m_matcher->legend().entries[entry].object)
            look.objects.push_back(paint);
        else if (look.ground.entry < 0 || (hasArt(entry) && !hasArt(look.ground.entry)))
            look.ground = paint;
    }
    if (!look.objects.empty() && !hasArt(look.ground.entry))
        look.ground = groundUnderObjects(match);
    return look;
}

LevelArt::Paint LevelArt::groundUnderObjects(const Match &match) const
{
    const Json value = m_matcher->valueOf(match);
    const std::vector<LegendEntry> &entries = m_matcher->legend().entries;
    for (int entry = 0; entry < std::ssize(entries); ++entry)
        if (!entries[entry].object && m_matcher->valueOf({{entry}, match.color}) == value)
            return {entry, colorOf(entry, match.color)};
    return {};
}

void LevelArt::readLooks(const Raster &cells, int y, int left, LookRow &row)
{
    std::ranges::fill(row, nullptr);
    if (y < 0 || y >= cells.height())
        return;
    const int first = left - 1;
    const int end = std::min(cells.width(), first + static_cast<int>(row.size()));
    cells.forEachRun(y, std::max(first, 0), end, [&](Sample sample, int from, int to) {
        auto known = m_looks.find(sample);
        if (known == m_looks.end())
            known = m_looks.emplace(sample, lookOf(sample)).first;
        std::fill(row.begin() + (from - first), row.begin() + (to - first), &known->second);
    });
}

int LevelArt::pieceFor(int entry, QPoint cell, const std::array<LookRow, 3> &rows, size_t column) const
{
    if (entry < 0 || m_art->entries[entry].variations == 0)
        return -1;
    const EntryPieces &art = m_art->entries[entry];
    if (art.autotile == Autotile::None)
        return art.pieceAt(cell);

    constexpr std::array<std::array<unsigned, 3>, 3> around{
        {{NorthWest, North, NorthEast}, {West, 0, East}, {SouthWest, South, SouthEast}}};
    unsigned shared = 0;
    for (size_t y = 0; y < 3; ++y)
        for (size_t x = 0; x < 3; ++x)
            if (const Look *other = rows[y][column + x - 1]; !other || other->shows(entry))
                shared |= around[y][x];
    return art.pieceAt(cell, shared);
}

void LevelArt::forEach(const Raster &cells, const QRect &area, ArtPass pass,
                       const std::function<void(const Placement &)> &visit)
{
    if (area.isEmpty())
        return;
    if (m_looks.size() > mostLooksKept)
        m_looks.clear();
    std::array<LookRow, 3> rows;
    rows.fill(LookRow(area.width() + 2));
    readLooks(cells, area.top() - 1, area.left(), rows[1]);
    readLooks(cells, area.top(), area.left(), rows[2]);

    const auto visitCell = [&](QPoint cell) {
        const size_t column = cell.x() - area.left() + 1;
        const Look &look = *rows[1][column];
        for (const Paint &paint : pass == ArtPass::Ground ? std::span(&look.ground, 1) : std::span(look.objects))
            visit({cell, look.sample, paint.entry, pieceFor(paint.entry, cell, rows, column), paint.color});
    };
    // A row of flat hexes is two rows in the picture: the even columns, and half a cell lower the odd ones.
    const int halves = m_matcher->legend().grid == GridKind::HexFlat ? 2 : 1;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        readLooks(cells, y + 1, area.left(), rows[2]);
        for (int half = 0; half < halves; ++half)
            for (int x = area.left() + (area.left() + half) % halves; x <= area.right(); x += halves)
                visitCell({x, y});
    }
}

QRectF LevelArt::withOverhang(const QRectF &area) const
{
    const QSizeF overhang = QSizeF((m_art->largestPiece - m_art->cell).expandedTo({0, 0})) / 2;
    return area.adjusted(-overhang.width(), -overhang.height(), overhang.width(), overhang.height())
        .adjusted(-1, -1, 1, 1);
}

QRectF LevelArt::reachOf(const QRect &changed, QSize levelSize) const
{
    return withOverhang(grid(levelSize).boundsOf(changed.adjusted(-1, -1, 1, 1)));
}

QRect LevelArt::cellsShowingIn(const QRectF &area, QSize levelSize) const
{
    return grid(levelSize).cellsIn(withOverhang(area));
}

} // namespace tw
