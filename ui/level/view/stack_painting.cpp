#include "ui/level/view/stack_painting.h"

#include "ui/level/document/level_document.h"
#include "ui/level/view/cell_painting.h"

#include <QPainter>

namespace tw {

View shiftView(QPainter &painter, const View &view, QPointF offset)
{
    View shifted = view;
    shifted.toScreen.translate(offset.x(), offset.y());
    shifted.exposed.translate(-offset);
    painter.translate(offset);
    return shifted;
}

void paintLayerColors(QPainter &painter, const View &view, const LevelDocument &document, LayerId layer)
{
    const Level &level = document.level();
    const CellImage &image = level.image(layer);
    const auto coversAll = [](const LevelLayer &each) { return each.visible && each.as<ObjectLayer>() == nullptr; };
    const bool isLowest = std::none_of(level.layers.begin(), level.layers.begin() + level.indexOf(layer), coversAll);
    ImageInfo grown = image.info;
    paintStackedColors(painter, view, document.gridOf(layer), image,
                       isLowest ? std::nullopt : std::optional(document.erasedSample(layer, grown)));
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
