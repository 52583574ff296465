#include "ui/level/tools/paint_context.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "ui/document/workspace.h"

namespace tw {

QPoint PaintContext::cellAt(const PointerEvent &event) const
{
    const Grid &grid = document.grid();
    const QPoint cell = grid.cellAt(event.position);
    const int reach = std::max({grid.size.width(), grid.size.height(), 64});
    return {std::clamp(cell.x(), -reach, grid.size.width() + reach),
            std::clamp(cell.y(), -reach, grid.size.height() + reach)};
}

std::optional<Sample> PaintContext::chosenSample(CellImage &level) const
{
    const LegendEntry *entry = legend.chosen();
    const std::optional<Sample> sample =
        entry != nullptr ? sampleForKey(level.info, document.legend(), entry->key, legend.patternFill()) : std::nullopt;
    if (sample)
        document.notices().close("paint");
    else if (entry == nullptr)
        document.notices().show({"paint", Notice::Tone::Information, Tr::tr("Add a legend entry to paint with.")});
    else
        document.notices().show(
            {"paint", Notice::Tone::Warning,
             Tr::tr("%1 stands for a palette index that this image cannot have. Give it a colour as its key.")
                 .arg(entry->label())});
    return sample;
}

CellSet PaintContext::cellsLike(QPoint cell, const CellSet &within) const
{
    const Raster &cells = document.level().cells;
    if (!cells.rect().contains(cell) || (!within.isEmpty() && !within.contains(cell)))
        return {};
    return document.workspace().jobs().wait(Tr::tr("Finding the cells"), [&] {
        Meanings meanings(document.analysis().matcher, document.level().info);
        const Sample start = cells.at(cell);
        const Meaning *meaning = &meanings.of(start);
        const auto isAlike = [&](Sample sample) {
            return sample == start || (!meaning->unknown && &meanings.of(sample) == meaning);
        };
        if (options.contiguous)
            return floodCells(cells, document.grid(), cell, isAlike, within);
        CellSet all = cellsWhere(cells, cells.rect(), isAlike);
        return within.isEmpty() ? std::move(all) : all.intersected(within);
    });
}

void PaintContext::pick(QPoint cell)
{
    if (!document.grid().contains(cell))
        return;
    const QRgb color = document.level().colorAt(cell);
    const Meaning &meaning = document.analysis().meanings.of(document.level().cells.at(cell));
    if (meaning.entries.empty()) {
        document.workspace().announce(
            Tr::tr("The legend has no entry for %1").arg(ColorKey::ofColor(color).toString()));
        return;
    }
    const int entry = meaning.entries[0];
    if (document.legend().entries[entry].key.isPattern())
        legend.setPatternFill(color);
    legend.choose(entry);
}

} // namespace tw
