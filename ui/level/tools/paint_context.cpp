#include "ui/level/tools/paint_context.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/edits/layer_edits.h"
#include "ui/document/workspace.h"
#include <QFileInfo>
#include <algorithm>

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
    const auto *cells = layer.as<CellLayer>();
    if (cells != nullptr && isReadOnly(*cells)) {
        document.notices().show({"paint", Notice::Tone::Information,
                                 Tr::tr("The layer \"%1\" is read-only. Paint it in %2, or duplicate it here.")
                                     .arg(layer.name, QFileInfo(cells->imagePath).fileName())});
        return false;
    }
    if (cells != nullptr && layer.visible && !layer.locked)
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

std::optional<Cutting> PaintContext::brushAsStamp() const
{
    if (options.stamp || options.picked || legend.chosen() == nullptr)
        return options.stamp ? options.stamp : options.picked;
    ImageInfo info = document.cells().info;
    const std::optional<Sample> sample =
        sampleForKey(info, document.legend(), legend.keyToPaint(), legend.patternFill());
    if (!sample)
        return {};
    return Cutting{info, {Raster({1, 1}, *sample), CellSet(QRect(0, 0, 1, 1))}};
}

Ink PaintContext::inkFor(CellImage &image, QPoint origin) const
{
    const LegendEntry *entry = legend.chosen();
    if (const std::optional<Cutting> &stamp = options.stamp ? options.stamp : options.picked) {
        const std::optional<Clip> clip = stamp->samplesFor(image.info, document.legend());
        if (!clip)
            return {};
        // The same until the level changes, so that the brush shows what a click would paint.
        return options.scatters ? scatteringInk(*clip, static_cast<quint32>(document.revision()) * 7919)
                                : tilingInk(*clip, origin);
    }
    if (entry == nullptr)
        return {};
    if (entry->key.wildcards != 0)
        return channelInk(legend.document()->matcher(), legend.chosenIndex(), legend.patternFill());
    const std::optional<Sample> sample = sampleForKey(image.info, document.legend(), legend.keyToPaint());
    return sample ? plainInk(*sample) : Ink();
}

Ink PaintContext::eraserFor(CellImage &image) const
{
    const Sample erased = document.erasedSample(document.cellLayer(), image.info);
    const LegendEntry *entry = legend.chosen();
    return entry != nullptr && entry->key.wildcards != 0 && !options.stamp
               ? channelEraser(legend.document()->matcher(), legend.chosenIndex(), erased)
               : plainInk(erased);
}

void PaintContext::explainLackOfInk() const
{
    if (options.stamp)
        document.notices().show(
            {"paint", Notice::Tone::Warning, Tr::tr("The stamp has too many colours for this layer's palette.")});
    else if (legend.chosen() == nullptr)
        document.notices().show({"paint", Notice::Tone::Information, Tr::tr("Add a legend entry to paint with.")});
    else
        document.notices().show(
            {"paint", Notice::Tone::Warning,
             Tr::tr("%1 stands for a palette index that this image cannot have. Give it a colour as its key.")
                 .arg(legend.chosen()->label())});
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
    const LegendEntry &picked = document.legend().entries[entry];
    const Match match = legend.document()->matcher()->match(document.cells().info, document.cells().cells.at(cell));
    if (picked.key.isRange())
        legend.setRangePlace(variableValue(Variable::Place, picked.key, match.pixel()));
    else if (picked.key.isPattern())
        legend.setPatternFill(color);
    legend.choose(entry);
    options.picked = Cutting::of(document.cells(), CellSet(QRect(cell, cell)));
}

} // namespace tw
