#include "core/project/overview/surveyor.h"

#include "core/art/board_picture.h"
#include "core/art/level_picture.h"
#include "core/board/board_conversion.h"
#include "core/board/board_file.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"
#include "core/level/file/layered_level.h"
#include "core/level/file/level_file.h"
#include "core/level/file/load_level.h"
#include "core/project/level_checks.h"
#include "core/project/outcomes.h"
#include "core/tile/tile_renderer.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int thumbnailSide = 112;
constexpr double mostCellsWithArt = 300'000;
constexpr qsizetype largestKeptLevelBytes = 8 << 20;

QImage thumbnailOf(const QImage &picture)
{
    if (picture.isNull())
        return {};
    return picture.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QImage swatchesOf(const Legend &legend)
{
    constexpr int columns = 4;
    QImage swatches(columns, columns - 1, QImage::Format_ARGB32);
    swatches.fill(Qt::transparent);
    const int count = std::min(static_cast<int>(legend.entries.size()), swatches.width() * swatches.height());
    for (int index = 0; index < count; ++index)
        swatches.setPixel(index % columns, index / columns, legend.entries[index].key.color());
    return swatches.scaledToWidth(thumbnailSide);
}

} // namespace

Surveyor::Surveyor(const ProjectItems &items, ArtCaches caches)
    : m_caches(std::move(caches)), m_libraries({}, m_caches.tileSprites)
{
    ProjectContents contents;
    for (const ProjectItem &item : items) {
        if (item.kind == ProjectItem::Kind::Level)
            contents.levels.push_back({item.name, item.path});
    }
    m_objects = std::make_shared<const ProjectObjects>(contents, QString());
}

Result<LoadedLevel> Surveyor::load(const ProjectItem &level, Outcome &outcome)
{
    LevelSources sources;
    if (!level.legend.isEmpty())
        sources.findLegend = [&level](const QString &) -> Result<QString> { return level.legend; };
    sources.legend = [&](const QString &path) {
        outcome.dependencies << path;
        if (!m_legends.contains(path)) {
            Diagnostics ofLegend;
            m_legends.emplace(path, readLegend(path, ofLegend).map([](const Legend &legend) {
                return std::make_shared<const Matcher>(legend);
            }));
        }
        return m_legends.at(path);
    };
    Result<Level> stack = readLevelStack(level.path);
    TW_TRY(stack);
    outcome.dependencies << filesNamedBy(*stack).all();
    return loadLevel(std::move(*stack), level.path, sources, outcome.diagnostics);
}

ItemSummary Surveyor::summarize(const ProjectItem &item, const std::optional<LoadedLevel> &open, Progress &progress)
{
    ItemSummary summary;
    if (item.kind == ProjectItem::Kind::Board) {
        summarizeBoard(item.path, summary, progress);
    } else if (item.kind == ProjectItem::Kind::Legend) {
        summarizeLegend(item.path, summary, progress);
    } else if (item.kind == ProjectItem::Kind::Tile) {
        const RenderedTile tile = renderTileFile(item.path, m_libraries);
        summary = {thumbnailOf(tile.picture), tile.outcome};
    } else if (const Result<LoadedLevel> level = open ? *open : load(item, summary.outcome)) {
        summarizeLevel(*level, summary, progress);
    } else {
        summary.outcome.diagnostics.push_back(level.error());
    }
    return summary;
}

LegendArtPtr Surveyor::artOf(const Legend &legend, Progress &progress)
{
    if (const auto known = m_art.find(legend.path); known != m_art.end() && hasSameArt(known->second.first, legend))
        return known->second.second;
    LegendArtPtr art = loadLegendArt(legend, m_caches, progress);
    m_art[legend.path] = {legend, art};
    return art;
}

void Surveyor::summarizeLevel(const LoadedLevel &level, ItemSummary &summary, Progress &progress)
{
    LevelArt art{.layers = loadLayerArt(level, m_caches, progress), .cache = m_caches.pieces};
    art.legends[{}] = artOf(level.matcher->legend(), progress);
    for (const auto &[path, matcher] : level.ownLegends)
        art.legends[path] = artOf(matcher->legend(), progress);
    const Outcome references = m_objects->checkReferences(level);
    summary.acrossLevels = references.diagnostics;
    append(summary.outcome, checkLevel(level, nullptr, progress));
    append(summary.outcome, references);
    summary.outcome.dependencies << art.layers->outcome.dependencies << level.matcher->legend().path;

    const auto resolved = std::make_shared<const ResolvedLevel>(level, std::move(art));
    summary.grid = resolved->grid();
    const QSizeF whole = resolved->grid().pictureRect().size();
    // A power of two, since all levels then share a few sizes of each sprite.
    const double scale = std::exp2(std::floor(std::log2(thumbnailSide / std::max(whole.width(), whole.height()))));
    summary.thumbnail = overviewOfLevel(*resolved, scale, QRectF({}, whole * scale).toAlignedRect());
    qsizetype bytes = 0;
    for (const LayerId id : level.level.cellLayers())
        bytes += level.level.image(id).cells.bytes() + level.level.image(id).pixels.bytes();
    if (bytes <= largestKeptLevelBytes)
        summary.level = resolved;
}

void Surveyor::summarizeBoard(const QString &path, ItemSummary &summary, Progress &progress)
{
    summary.outcome.diagnostics = checkBoard(path);
    Diagnostics checkedAlready;
    const Result<ConvertedBoard> converted =
        readBoard(path, checkedAlready).and_then([&](const Board &board) { return convertBoard(board, progress); });
    if (!converted)
        return;
    const Board &board = converted->board;
    summary.outcome.dependencies = board.files();
    const QImage backdrop = board.backdrop.isEmpty() ? QImage() : readPicture(board.backdrop).value_or(QImage());
    const LegendArtPtr art = artOf(converted->legend.value_or(Legend()), progress);
    summary.thumbnail =
        thumbnailOf(renderBoard(converted->result, board.options.anchor, *art, backdrop, progress).value_or(QImage()));
}

void Surveyor::summarizeLegend(const QString &path, ItemSummary &summary, Progress &progress)
{
    const Result<Legend> legend = readLegend(path, summary.outcome.diagnostics);
    if (!legend) {
        summary.outcome.diagnostics.push_back(legend.error());
        return;
    }
    const LegendArtPtr art = artOf(*legend, progress);
    append(summary.outcome.diagnostics, art->outcome.diagnostics);
    summary.outcome.dependencies = art->outcome.dependencies;
    summary.thumbnail = swatchesOf(*legend);
}

QImage overviewOfLevel(const ResolvedLevel &level, double scale, const QRect &area)
{
    const Grid &grid = level.grid();
    const double cells = area.width() / scale / grid.cell.width() * area.height() / scale / grid.cell.height();
    if (cells <= mostCellsWithArt) {
        if (const Result<QImage> art = renderLevel(level, area, {.scale = scale}))
            return art->convertedTo(QImage::Format_ARGB32_Premultiplied);
    }
    const CellImage &image = level.source().level.mainImage();
    QImage colors(area.size(), QImage::Format_ARGB32);
    for (int y = 0; y < colors.height(); ++y) {
        for (int x = 0; x < colors.width(); ++x) {
            const QPoint cell = grid.cellAt((area.topLeft() + QPointF(x + 0.5, y + 0.5)) / scale);
            colors.setPixel(x, y, grid.contains(cell) ? image.colorAt(cell) : 0);
        }
    }
    return colors.convertedTo(QImage::Format_ARGB32_Premultiplied);
}

} // namespace tw
