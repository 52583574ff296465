#include "ui/level/tools/paint_context.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "ui/document/workspace.h"

namespace tw {

QPoint PaintContext::cellAt(const PointerEvent &event) const
{
    const Grid grid = document.cellGrid();
    const QPoint cell = document.cellAt(event.position);
    const int reach = std::max({grid.size.width(), grid.size.height(), 64});
    return {std::clamp(cell.x(), -reach, grid.size.width() + reach),
            std::clamp(cell.y(), -reach, grid.size.height() + reach)};
}

bool PaintContext::mayEditCells() const
{
    const LevelLayer &layer = document.activeLayer();
    if (layer.as<CellLayer>() != nullptr && layer.visible && !layer.locked)
        return true;
    Notice notice{"paint", Notice::Tone::Information,
                  Tr::tr("The layer \"%1\" has no cells. Choose one that has in the Layers panel.").arg(layer.name)};
    if (layer.as<CellLayer>() != nullptr) {
        const QString remedy = layer.locked ? Tr::tr("Unlock Layer") : Tr::tr("Show Layer");
        const auto open = [&level = document, id = layer.id, remedy] {
            Level after = level.level();
            if (LevelLayer *opened = after.layer(id)) {
                opened->locked = false;
                opened->visible = true;
                level.edit(remedy, after);
            }
        };
        notice.text = (layer.locked ? Tr::tr("The layer \"%1\" is locked.") : Tr::tr("The layer \"%1\" is hidden."))
                          .arg(layer.name);
        notice.offers = {{remedy, open}};
    }
    document.notices().show(notice);
    return false;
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

std::function<CellSet(QPoint)> PaintContext::finderOfLikeCells(const Selection &within) const
{
    return [layer = document.cellsOf(document.cellLayer()), grid = document.cellGrid(), within,
            contiguous = options.contiguous](QPoint cell) -> CellSet {
        const Raster &cells = layer.image.cells;
        if (!cells.rect().contains(cell) || (!within->isEmpty() && !within->contains(cell)))
            return {};
        Meanings meanings(layer.matcher, layer.image.info);
        const Sample start = cells.at(cell);
        const Meaning *meaning = &meanings.of(start);
        const auto isAlike = [&](Sample sample) {
            return sample == start || (!meaning->unknown && &meanings.of(sample) == meaning);
        };
        if (contiguous)
            return floodCells(cells, grid, cell, isAlike, *within);
        CellSet all = cellsWhere(cells, cells.rect(), isAlike);
        return within->isEmpty() ? std::move(all) : all.intersected(*within);
    };
}

void PaintContext::pick(QPoint cell)
{
    if (!document.cellGrid().contains(cell))
        return;
    const QRgb color = document.cells().colorAt(cell);
    const Meaning &meaning = document.meaningsOf(document.cellLayer()).of(document.cells().cells.at(cell));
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
