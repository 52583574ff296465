#include "ui/level/view/stack_painting.h"

#include "ui/level/document/level_document.h"
#include "ui/level/view/cell_painting.h"

#include "ui/legend/channel_groups.h"
#include <QPainter>
#include <algorithm>

namespace tw {
namespace {

/// Of the entries with `??` that a cell takes, the last with an object, else the first; -1 if there is none.
int mostTellingEntry(const Meaning &meaning, const Legend &legend)
{
    int found = -1;
    for (const int entry : meaning.entries) {
        if (legend.entries[entry].key.wildcards != 0 && (found < 0 || legend.entries[entry].object))
            found = entry;
    }
    return found;
}

} // namespace

View shiftView(QPainter &painter, const View &view, QPointF offset)
{
    View shifted = view;
    shifted.toScreen.translate(offset.x(), offset.y());
    shifted.exposed.translate(-offset);
    painter.translate(offset);
    return shifted;
}

void paintLayerColors(QPainter &painter, const View &view, const LevelDocument &document, LayerId layer,
                      bool tellsChannels)
{
    const Level &level = document.level();
    const CellImage &image = level.image(layer);
    const auto coversAll = [](const LevelLayer &each) { return each.visible && each.as<ObjectLayer>() == nullptr; };
    const bool isLowest = std::none_of(level.layers.begin(), level.layers.begin() + level.indexOf(layer), coversAll);
    ImageInfo grown = image.info;
    const std::optional<Sample> empty = isLowest ? std::nullopt : std::optional(document.erasedSample(layer, grown));
    if (!tellsChannels || !hasChannelGroups(*document.legendOf(layer).matcher())) {
        paintStackedColors(painter, view, document.gridOf(layer), image, empty);
        return;
    }
    Meanings &meanings = document.meaningsOf(layer);
    paintCellColors(
        painter, view, document.gridOf(layer), image.cells.rect(), [&](int y, int left, std::span<QRgb> row) {
            image.cells.forEachRun(y, left, left + static_cast<int>(row.size()), [&](Sample sample, int from, int to) {
                const int entry = mostTellingEntry(meanings.of(sample), meanings.legend());
                if (sample != empty)
                    std::fill(row.begin() + (from - left), row.begin() + (to - left),
                              entry >= 0 ? tellingColor(entry) : image.info.colorOf(sample));
            });
        });
}

void paintStackedColors(QPainter &painter, const View &view, const Grid &grid, const CellImage &image,
                        std::optional<Sample> empty)
{
    if (!empty)
        return paintLevelColors(painter, view, grid, image);
    paintCellColors(painter, view, grid, image.cells.rect(), [&](int y, int left, std::span<QRgb> row) {
        image.cells.forEachRun(y, left, left + static_cast<int>(row.size()), [&](Sample sample, int from, int to) {
            if (sample != empty)
                std::fill(row.begin() + (from - left), row.begin() + (to - left), image.info.colorOf(sample));
        });
    });
}

} // namespace tw
