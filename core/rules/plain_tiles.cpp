#include "core/rules/plain_tiles.h"

#include "core/base/tr.h"
#include "core/level/cells/sparse_raster.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tw {
namespace {

constexpr qint64 mostPlainTileColors = 0xFFFFFF;

LegendEntry plainTileEntry(const RuleSet &rules, QPoint offset, qint64 first, int pieces)
{
    LegendEntry entry;
    static_cast<EntryArt &>(entry) = rules.look;
    entry.key = *ColorKey::parse(QString::asprintf("%06llx-%06llx", first, first + pieces - 1));
    entry.name = offset.isNull() ? Tr::tr("Tiles") : Tr::tr("Tiles moved by %1, %2").arg(offset.x()).arg(offset.y());
    entry.value.emplace("$rgb");
    entry.sheet->index = nullptr;
    entry.flips = true;
    entry.anchor = ArtAnchor::TopLeft;
    entry.offset = offset;
    return entry;
}

QPoint cellOfPixel(QPoint pixel, QSize cell)
{
    return {static_cast<int>(std::floor(1.0 * pixel.x() / cell.width())),
            static_cast<int>(std::floor(1.0 * pixel.y() / cell.height()))};
}

} // namespace

Result<PlainTiles> plainTilesOf(const RuleEvaluator &evaluator, const CellImage &source, QSize cell, int pieces,
                                const QString &legendPath, int mostPlanes)
{
    const RuleSet rules = evaluator.rules().movedTo(legendPath);
    pieces = std::max(2, pieces);
    PlainTiles plain;
    plain.legend.version = 2;
    plain.legend.path = legendPath;
    plain.legend.cell = cell;
    plain.legend.entries.push_back(plainTileEntry(rules, {}, 1, pieces));
    std::map<std::pair<int, int>, qint64> firstColors{{{0, 0}, 1}};

    const QRect level = source.cells.rect();
    const auto indexOf = [&](QPoint at) { return static_cast<size_t>(at.y()) * level.width() + at.x(); };
    std::vector<quint16> heights(indexOf(level.bottomRight()) + 1);
    std::vector<SparseSamples> samples;
    for (const RuleTile &tile : evaluator.tilesOf(source.cells, source.info, level)) {
        const QSize size = rules.look.sheet->size;
        const QRect covered =
            level & QRect(tile.cell + cellOfPixel(tile.offset, cell),
                          tile.cell + cellOfPixel(tile.offset + QPoint(size.width() - 1, size.height() - 1), cell));
        if (covered.isEmpty())
            continue;
        const QPoint step = covered.topLeft() - tile.cell;
        const QPoint offset = tile.offset - QPoint(step.x() * cell.width(), step.y() * cell.height());
        const auto [first, isNew] =
            firstColors.try_emplace({offset.x(), offset.y()}, std::ssize(firstColors) * pieces + 1);
        const auto forEachCovered = [&](const auto &visit) {
            for (int y = covered.top(); y <= covered.bottom(); ++y)
                std::ranges::for_each(std::span(heights).subspan(indexOf({covered.left(), y}), covered.width()), visit);
        };
        size_t plane = 0;
        forEachCovered([&](quint16 height) { plane = std::max<size_t>(plane, height); });
        const double opacity = rules.rules[tile.rule].opacity;
        while (plane < plain.planes.size() && plain.planes[plane].opacity != opacity)
            ++plane;
        if (static_cast<int>(plane) >= mostPlanes || first->second + pieces > mostPlainTileColors)
            return fail(evaluator.rules().path,
                        Tr::tr("these tiles overlap so much that they would pass the limit on layers"));
        if (isNew)
            plain.legend.entries.push_back(plainTileEntry(rules, offset, first->second, pieces));
        if (plane == plain.planes.size()) {
            plain.planes.push_back({CellImage::blank(level.size(), 0), opacity});
            samples.emplace_back();
        }
        forEachCovered([&](quint16 &height) { height = static_cast<quint16>(plane + 1); });
        samples[plane].emplace_back(indexOf(covered.topLeft()), static_cast<Sample>(255 - tile.turn) << 24 |
                                                                    static_cast<Sample>(first->second + tile.piece));
    }
    for (size_t plane = 0; plane < samples.size(); ++plane)
        plain.planes[plane].image.cells = rasterOfSamples(level.size(), std::move(samples[plane]));
    if (plain.planes.empty())
        plain.planes.push_back({CellImage::blank(level.size(), 0)});
    return plain;
}

} // namespace tw
