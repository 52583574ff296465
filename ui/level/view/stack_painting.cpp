#include "ui/level/view/stack_painting.h"

#include "ui/level/document/level_document.h"
#include "ui/level/view/cell_painting.h"

#include "ui/legend/channel_groups.h"
#include <QPainter>
#include <algorithm>

namespace tw {
namespace {

bool picksFromSheet(const LegendEntry &entry)
{
    return entry.sheet && entry.key.isRange();
}

/// That of the piece, or of the last entry with `??` that has an object, or else of the first such entry.
std::optional<QRgb> tellingColorOf(const Meaning &meaning, const Legend &legend, bool byChannel)
{
    std::optional<QRgb> color;
    for (size_t index = 0; index < meaning.entries.size(); ++index) {
        const LegendEntry &entry = legend.entries[meaning.entries[index]];
        if (picksFromSheet(entry))
            color = tellingColor(meaning.pieces[index].number % 360);
        else if (byChannel && entry.key.wildcards != 0 && (!color || entry.object))
            color = tellingColor(meaning.entries[index]);
    }
    return color;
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
    const Matcher &matcher = *document.legendOf(layer).matcher();
    const bool byChannel = hasChannelGroups(matcher);
    if (!tellsChannels || (!byChannel && std::ranges::none_of(matcher.legend().entries, picksFromSheet))) {
        paintStackedColors(painter, view, document.gridOf(layer), image, empty);
        return;
    }
    Meanings &meanings = document.meaningsOf(layer);
    paintCellColors(
        painter, view, document.gridOf(layer), image.cells.rect(), [&](int y, int left, std::span<QRgb> row) {
            image.cells.forEachRun(y, left, left + static_cast<int>(row.size()), [&](Sample sample, int from, int to) {
                if (sample != empty)
                    std::fill(row.begin() + (from - left), row.begin() + (to - left),
                              tellingColorOf(meanings.of(sample), meanings.legend(), byChannel)
                                  .value_or(image.info.colorOf(sample)));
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
