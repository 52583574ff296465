#include "core/art/view/layer_pieces.h"

#include "core/art/autotile.h"
#include "core/art/rule_art.h"

#include <algorithm>

namespace tw {
namespace {

/// A photograph opened as a level has millions of colours.
constexpr size_t mostLooksKept = 100'000;

} // namespace

LayerPieces::LayerPieces(const ResolvedLayer &layer) : m_layer(layer)
{
    for (int entry = 0; entry < std::ssize(layer.art->entries); ++entry) {
        const Autotile autotile = layer.art->entries[entry].autotile;
        if (autotile == Autotile::None || !hasArt(entry))
            continue;
        m_autotiled.push_back(entry);
        const LegendEntry &keys = layer.legend().entries[entry];
        if (autotile == Autotile::Corners && !keys.object && keys.draw)
            m_corners.push_back(paintOf(entry, {}));
    }
    m_outside.kinship.assign(m_autotiled.size(), Kinship::Joins);
}

QRgb LayerPieces::colorOf(int entry, QRgb pixel) const
{
    const ColorKey &key = m_layer.legend().entries[entry].key;
    const std::vector<QRgb> &palette = m_layer.image->info.palette;
    if (key.isRange() && qAlpha(pixel) != 0)
        return pixel | alphaChannel;
    if (key.isIndex())
        return key.bits < palette.size() ? palette[key.bits] : 0;
    return key.color(pixel);
}

LayerPieces::Paint LayerPieces::paintOf(int entry, const Match &match) const
{
    const Legend &legend = m_layer.legend();
    const LegendEntry &own = legend.entries[entry];
    const PickedPiece picked = m_layer.matcher->pieceOf(entry, match);
    Paint paint{entry, &own, nullptr, colorOf(entry, match.color), 0, picked.turn};
    const ObjectType *type = own.object && own.art.isEmpty() ? legend.typeOf(*own.object) : nullptr;
    if (hasArt(entry)) {
        paint.pieces = &m_layer.art->entries[entry];
        paint.frame = paint.pieces->isNumbered ? picked.number : 0;
        if (const auto found = std::ranges::find(m_autotiled, entry); found != m_autotiled.end())
            paint.autotile = static_cast<int>(found - m_autotiled.begin());
    } else if (type && m_layer.art->types[type - legend.types.data()].variations > 0) {
        paint.keys = type;
        paint.pieces = &m_layer.art->types[type - legend.types.data()];
        paint.frame = typicalFrame(paint.pieces->autotile);
    }
    return !own.draw || (type && !type->draw) ? Paint{entry, &own} : paint;
}

int LayerPieces::groundUnderObjects(const Match &match) const
{
    const Json value = m_layer.matcher->valueOf(match);
    const std::vector<LegendEntry> &entries = m_layer.legend().entries;
    for (int entry = 0; entry < std::ssize(entries); ++entry)
        if (!entries[entry].object && (!entries[entry].key.isRange() || entries[entry].value == value) &&
            m_layer.matcher->valueOf({{entry}, match.color, false, match.index}) == value)
            return entry;
    return -1;
}

/// Adds what lies under an entry, and then the entry. `shown` lists all that are on the stack, drawn or not.
void LayerPieces::stackOn(std::vector<Paint> &stack, std::vector<int> &shown, int entry, const Match &match) const
{
    if (std::ranges::find(shown, entry) != shown.end())
        return;
    shown.push_back(entry);
    const LegendEntry &own = m_layer.legend().entries[entry];
    const ObjectType *type = own.object ? m_layer.legend().typeOf(*own.object) : nullptr;
    if (const std::optional<ColorKey> &under = own.under || !type ? own.under : type->under) {
        const Match below = m_layer.matcher->matchKey(*under);
        // A piece may lie over another piece of its own sheet.
        if (!below.entries.empty() && below.entries.front() == entry && hasArt(entry) && own.key.isPattern())
            stack.push_back(paintOf(entry, below));
        else if (!below.entries.empty() && shown.size() < 16)
            stackOn(stack, shown, below.entries.front(), below);
    }
    const Paint paint = paintOf(entry, match);
    const bool isDrawn = paint.pieces ? paint.pieces->autotile != Autotile::Corners : qAlpha(paint.color) > 0;
    if (isDrawn && !own.object)
        stack.push_back(paint);
}

LayerPieces::Look LayerPieces::makeLook(Sample sample) const
{
    Match match = m_layer.matcher->match(m_layer.image->info, sample);
    const std::vector<LegendEntry> &entries = m_layer.legend().entries;
    Look look;
    for (const int entry : match.entries) {
        if (entries[entry].object)
            look.objects.push_back(paintOf(entry, match));
        else if (look.entry < 0 || (hasArt(entry) && !hasArt(look.entry)))
            look.entry = entry;
    }
    std::vector<int> shown;
    for (const Paint &object : look.objects)
        stackOn(look.ground, shown, object.entry, match);
    // What an object names as lying under it takes the place of the ground of its value.
    if (!look.objects.empty() && !hasArt(look.entry)) {
        const auto under = std::ranges::find_if(shown, [&](int entry) { return !entries[entry].object; });
        look.entry = under != shown.end() ? *under : groundUnderObjects(match);
    }
    if (look.entry >= 0)
        stackOn(look.ground, shown, look.entry, match);
    else if (match.entries.empty() && qAlpha(match.color) > 0)
        look.ground.push_back({.color = match.color});

    if (m_autotiled.empty())
        return look;
    if (std::ranges::any_of(match.entries, [&](int entry) { return entries[entry].flips; }))
        match.color |= alphaChannel;
    const Json value = m_layer.matcher->valueOf(match);
    for (const int entry : m_autotiled) {
        const Json &joins = entries[entry].joins;
        if (std::ranges::find(shown, entry) != shown.end())
            look.kinship.push_back(Kinship::Shows);
        else
            look.kinship.push_back(std::find(joins.begin(), joins.end(), value) != joins.end() ? Kinship::Joins
                                                                                               : Kinship::None);
    }
    return look;
}

const LayerPieces::Look &LayerPieces::lookOf(Sample sample)
{
    auto &recent = m_recent[(sample * 0x9E3779B1U) >> 26];
    if (recent.first != sample || !recent.second) {
        auto known = m_looks.find(sample);
        if (known == m_looks.end())
            known = m_looks.emplace(sample, makeLook(sample)).first;
        recent = {sample, &known->second};
    }
    return *recent.second;
}

/// With `reach` more cells at each end.
void LayerPieces::readLooks(const Span &span, int reach, std::vector<const Look *> &row)
{
    const Raster &cells = m_layer.image->cells;
    const int first = span.left - reach;
    row.assign(span.right + reach - first, &m_outside);
    if (span.y < 0 || span.y >= cells.height())
        return;
    cells.forEachRun(span.y, std::max(first, 0), std::min(cells.width(), span.right + reach),
                     [&](Sample sample, int from, int to) {
                         std::fill(row.begin() + (from - first), row.begin() + (to - first), &lookOf(sample));
                     });
}

/// Calls `visit(cell, look, around)`, where `around()` gives the cell's surroundings.
template <typename Visit>
void LayerPieces::forEachCell(const CellSet &cells, const Visit &visit)
{
    const Grid &grid = m_layer.grid;
    const int reach = m_autotiled.empty() ? 0 : grid.surroundingsReach();
    std::array<std::array<QPoint, 8>, 2> stepsByParity{grid.surroundings({0, 0}), grid.surroundings({1, 1})};
    for (QPoint &step : stepsByParity[1])
        step -= QPoint(1, 1);
    const bool pushesColumns = grid.style.pushedLines() == PushedLines::Columns;

    std::vector<std::vector<const Look *>> rows(2 * reach + 1);
    Span previous;
    const CellSet inside = cells.clipped(m_layer.image->cells.rect());
    for (const Span &span : inside.spans()) {
        bool follows = Span{span.y - 1, span.left, span.right} == std::exchange(previous, span);
        if (m_looks.size() > mostLooksKept) {
            m_looks.clear();
            m_recent = {};
            follows = false;
        }
        std::rotate(rows.begin(), rows.begin() + 1, rows.end());
        for (int row = follows ? 2 * reach : 0; row <= 2 * reach; ++row)
            readLooks({span.y + row - reach, span.left, span.right}, reach, rows[row]);
        for (int x = span.left; x < span.right; ++x) {
            const int column = x - span.left + reach;
            visit(QPoint(x, span.y), *rows[reach][column], [&] {
                const std::array<QPoint, 8> &steps = stepsByParity[(pushesColumns ? x : span.y) & 1];
                Around around;
                for (size_t side = 0; side < around.size(); ++side)
                    around[side] = rows[reach + steps[side].y()][column + steps[side].x()];
                return around;
            });
        }
    }
}

int LayerPieces::frameOf(const Paint &paint, QPoint cell, const Around &around) const
{
    unsigned joined = 0;
    for (size_t side = 0; side < around.size(); ++side)
        joined |= static_cast<unsigned>(around[side]->kinship[paint.autotile] != Kinship::None) << side;
    const Autotile autotile = paint.pieces->autotile;
    if (autotile == Autotile::Corners)
        return typicalFrame(autotile);
    if (autotile != Autotile::Hex)
        return autotileFrame(autotile, joined);
    // A hex's neighbours are among the surroundings of its pixel.
    const std::array<QPoint, 8> places = m_layer.grid.surroundings(cell);
    int frame = 0;
    for (int side = 0; const QPoint next : m_layer.grid.neighbours(cell))
        frame |= static_cast<int>(joined >> (std::ranges::find(places, next) - places.begin()) & 1) << side++;
    return frame;
}

void LayerPieces::add(const Paint &paint, QPoint cell, int frame, PlacedPieces &placed) const
{
    if (!paint.pieces) {
        placed.push_back({.cell = cell, .color = paint.color, .entry = paint.entry});
        return;
    }
    const int index = paint.pieces->pieceAt(cell, frame);
    if (index < 0 || m_layer.art->pieces[index].isMissing())
        return;
    const ArtPiece &piece = m_layer.art->pieces[index];
    // Filled in place: building it on the stack and copying it took a sixth of a Tiled export.
    PlacedPiece &made = placed.emplace_back();
    made.cell = cell;
    made.piece = &piece;
    made.entry = paint.entry;
    made.turn = static_cast<quint8>(paint.turn);
    const QSize size = turnedSize(piece.size(), paint.turn);
    made.offset = size == m_layer.grid.cell ? paint.keys->offset : anchoredOffset(*paint.keys, m_layer.grid.cell, size);
}

/// A corner's piece belongs to the last of the cells around it that is in the level, so that it lies over them all.
void LayerPieces::addCorners(const Paint &paint, QPoint cell, const Look &look, const Around &around,
                             PlacedPieces &placed) const
{
    const auto [north, east, south, west, northEast, southEast, southWest, northWest] = around;
    // Clockwise from the cell's north-west corner, each with its four cells in the order of the sheet's bits.
    const std::array<std::array<const Look *, 4>, 4> corners{{{northWest, north, west, &look},
                                                              {north, northEast, &look, east},
                                                              {&look, east, south, southEast},
                                                              {west, &look, southWest, south}}};
    const std::array owns{true, east == &m_outside, east == &m_outside && south == east && southEast == east,
                          south == &m_outside && southWest == south};
    const int w = m_layer.grid.cell.width();
    const int h = m_layer.grid.cell.height();
    const bool isDiamond = m_layer.grid.style.shape() == CellShape::Diamond;
    const std::array<QPoint, 4> places = isDiamond
                                             ? std::array<QPoint, 4>{{{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}}}
                                             : std::array<QPoint, 4>{{{0, 0}, {w, 0}, {w, h}, {0, h}}};
    for (size_t corner = 0; corner < corners.size(); ++corner) {
        int frame = 0;
        bool isShown = false;
        for (int bit = 0; bit < 4 && owns[corner]; ++bit) {
            const Kinship kinship = corners[corner][bit]->kinship[paint.autotile];
            frame |= (kinship == Kinship::None ? 0 : 1) << bit;
            isShown = isShown || kinship == Kinship::Shows;
        }
        const size_t before = placed.size();
        if (isShown)
            add(paint, cell, frame, placed);
        if (placed.size() > before) {
            const QSize size = placed.back().piece->size();
            placed.back().offset = places[corner] - QPoint(size.width() / 2, size.height() / 2) + paint.keys->offset;
            placed.back().isOverlay = true;
        }
    }
}

/// They come in reading order. The pieces of one cell keep theirs.
void LayerPieces::sortForDrawing(PlacedPieces &placed, size_t first) const
{
    const Grid &grid = m_layer.grid;
    if (grid.drawsInReadingOrder())
        return;
    const PlacedPieces unsorted(placed.begin() + static_cast<std::ptrdiff_t>(first), placed.end());
    placed.resize(first);
    if (grid.isSlanted()) {
        std::vector<std::pair<qint64, const PlacedPiece *>> ranked;
        ranked.reserve(unsorted.size());
        for (const PlacedPiece &each : unsorted)
            ranked.emplace_back(grid.drawingRank(each.cell), &each);
        std::ranges::sort(ranked);
        for (const auto &[rank, piece] : ranked)
            placed.push_back(*piece);
        return;
    }
    // Only the pushed columns of each row are out of turn.
    for (auto row = unsorted.begin(); row != unsorted.end();) {
        const int y = row->cell.y();
        const auto end = std::find_if(row, unsorted.end(), [y](const PlacedPiece &each) { return each.cell.y() != y; });
        for (const int push : {0, 1})
            std::copy_if(row, end, std::back_inserter(placed),
                         [&](const PlacedPiece &each) { return grid.style.pushOf(each.cell.x()) == push; });
        row = end;
    }
}

void LayerPieces::place(const CellSet &cells, PlacedPieces &placed)
{
    const size_t first = placed.size();
    if (m_layer.kind == ResolvedLayer::Kind::Cells) {
        forEachCell(cells, [&](QPoint cell, const Look &look, const auto &around) {
            for (const Paint &paint : look.ground)
                add(paint, cell, paint.autotile < 0 ? paint.frame : frameOf(paint, cell, around()), placed);
            for (const Paint &paint : m_corners)
                addCorners(paint, cell, look, around(), placed);
        });
        sortForDrawing(placed, first);
    }
    if (m_layer.dressing)
        dress(cells.clipped(m_layer.image->cells.rect()), placed);
}

void LayerPieces::dress(const CellSet &cells, PlacedPieces &placed) const
{
    const QRect area = cells.bounds();
    if (area.isEmpty())
        return;
    const bool isWholeArea = cells.count() == qint64{area.width()} * area.height();
    const RuleArt &art = *m_layer.dressing;
    for (const RuleTile &tile : m_layer.evaluator->tilesOf(m_layer.image->cells, m_layer.image->info, area)) {
        if (tile.piece >= std::ssize(art.pieces) || !(isWholeArea || cells.contains(tile.cell)))
            continue;
        placed.push_back({.cell = tile.cell,
                          .offset = tile.offset,
                          .piece = &art.pieces[tile.piece],
                          .turn = static_cast<quint8>(tile.turn),
                          .opacity = static_cast<quint8>(qRound(255 * art.rules->rules[tile.rule].opacity)),
                          .isOverlay = true});
    }
}

void LayerPieces::placeObjects(const CellSet &cells, PlacedPieces &placed)
{
    const auto isObject = [](const LegendEntry &entry) { return entry.object.has_value(); };
    if (m_layer.kind != ResolvedLayer::Kind::Cells || std::ranges::none_of(m_layer.legend().entries, isObject))
        return;
    const size_t first = placed.size();
    forEachCell(cells, [&](QPoint cell, const Look &look, const auto &around) {
        for (const Paint &paint : look.objects) {
            const size_t before = placed.size();
            add(paint, cell, paint.autotile < 0 ? paint.frame : frameOf(paint, cell, around()), placed);
            if (placed.size() == before)
                placed.push_back({.cell = cell, .entry = paint.entry});
        }
    });
    sortForDrawing(placed, first);
}

} // namespace tw
