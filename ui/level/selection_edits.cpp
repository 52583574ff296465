#include "ui/level/selection_edits.h"

#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "ui/document/workspace.h"

#include <algorithm>

namespace tw {

void SelectionEdits::setTakesAllLayers(bool all)
{
    m_takesAllLayers = all;
    m_floating.reset();
}

bool SelectionEdits::isFloating() const
{
    return m_floating && m_shownRevision == m_document.revision() && m_shownSelection == m_document.state().selection &&
           m_floating->holds(m_document.cellLayer());
}

std::vector<LayerId> SelectionEdits::layersToTake() const
{
    std::vector<LayerId> ids;
    const QSize size = m_document.cells().size();
    for (const LevelLayer &layer : m_document.level().layers) {
        const auto *cells = layer.as<CellLayer>();
        const bool fits = cells != nullptr ? cells->image.size() == size && !isReadOnly(*cells)
                                           : layer.as<ObjectLayer>() != nullptr && size == m_document.level().size();
        if (layer.id == m_document.cellLayer() || (m_takesAllLayers && fits && layer.visible && !layer.locked))
            ids.push_back(layer.id);
    }
    return ids;
}

SelectionEdits::Lift SelectionEdits::lift(bool copy) const
{
    if (isFloating())
        return [floating = *m_floating, copy] {
            FloatingCells again = floating;
            if (copy)
                again.stamp();
            return again;
        };
    return [level = m_document.loaded(), grid = m_document.cellGrid(), layers = layersToTake(), copy,
            selection = m_document.state().selection] {
        return FloatingCells::lift(level, grid, layers, *selection, copy);
    };
}

SelectionEdits::Placed SelectionEdits::place(FloatingCells floating, const Rearrangement &how, LevelState state)
{
    floating.rearrange(how);
    state.level = floating.placed();
    state.selection = std::make_shared<const CellSet>(floating.shape().covered());
    return {std::move(floating), std::move(state)};
}

void SelectionEdits::keepFloating(FloatingCells floating)
{
    m_floating = std::move(floating);
    m_shownRevision = m_document.revision();
    m_shownSelection = m_document.state().selection;
}

void SelectionEdits::apply(const QString &text, Placed placed)
{
    m_document.gesture().edit(text, placed.state);
    keepFloating(std::move(placed.floating));
}

void SelectionEdits::beginMove(bool copy)
{
    m_document.gesture().begin();
    m_move = {lift(copy), {}, isFloating() ? m_floating : std::nullopt};
    if (!CellWork::isMuch(m_document.selection().bounds().size(), std::ssize(layersToTake())))
        m_move.lifted = m_move.lift();
}

void SelectionEdits::moveBy(QPoint from, QPoint to)
{
    Gesture<LevelState> &gesture = m_document.gesture();
    if (!gesture.isOpen())
        return;
    m_move.step = Rearrangement{Rearrangement::Kind::Move, from, to};
    if (!m_move.lifted) {
        m_document.select(CellSet(gesture.settled().selection->bounds().translated(to - from)));
        return;
    }
    Placed placed = place(*m_move.lifted, *m_move.step, gesture.settled());
    gesture.preview(placed.state);
    keepFloating(std::move(placed.floating));
}

void SelectionEdits::endMove()
{
    const QString text = Tr::tr("Move Selection");
    const Move move = std::exchange(m_move, {});
    if (move.lifted || !move.step) {
        m_document.gesture().commit(text);
        return;
    }
    m_document.gesture().rollBack();
    m_work.run(
        text, true, [move, state = m_document.state()] { return place(move.lift(), *move.step, state); },
        [this, text](Placed placed) {
            if (!m_document.gesture().isOpen())
                apply(text, std::move(placed));
        });
}

void SelectionEdits::cancelMove()
{
    m_document.gesture().rollBack();
    if (std::optional<FloatingCells> before = std::exchange(m_move, {}).floatingBefore)
        keepFloating(std::move(*before));
}

void SelectionEdits::transform(const QString &text, const Rearrangement &how)
{
    if (m_document.selection().isEmpty())
        return;
    const Lift lifted = lift(false);
    apply(text, m_document.workspace().jobs().wait(text, [&] { return place(lifted(), how, m_document.state()); }));
}

void SelectionEdits::paste(const StackCutting &cutting, QPoint middle)
{
    const QString layer = m_document.level().layer(m_document.cellLayer())->name;
    const bool whole =
        m_takesAllLayers && cutting.layers.size() > 1 && m_document.cells().size() == m_document.level().size();
    const StackCutting wanted =
        whole ? cutting : StackCutting{{{.name = layer, .cells = cellsOfLayer(cutting, layer)}}};
    const Grid grid = m_document.cellGrid();
    const LoadedLevel level = m_document.loaded();
    Result<Placed> placed = m_document.workspace().jobs().wait(Tr::tr("Pasting"), [&] {
        return FloatingCells::paste(level, grid, wanted).map([&](const FloatingCells &floating) {
            const Clip &clip = floating.shape();
            const QPoint aim = clip.corner + middle - clip.middle();
            const QSize room = (grid.size - clip.cells.size()).expandedTo({0, 0});
            const QPoint corner(std::clamp(aim.x(), 0, room.width()), std::clamp(aim.y(), 0, room.height()));
            return place(floating, {Rearrangement::Kind::Move, clip.middle(), middle + corner - aim},
                         m_document.state());
        });
    });
    if (!placed) {
        m_document.notices().show(Notice::of("paste", placed.error()));
        return;
    }
    apply(Tr::tr("Paste"), std::move(*placed));
    if (!QRect({}, grid.size).contains(QRect({}, m_floating->shape().cells.size())))
        m_document.workspace().announce(
            Tr::tr("The pasted cells overhang the level. Move them, or undo and resize it."));
}

void SelectionEdits::clear(const QString &text)
{
    m_document.edit(text, m_document.workspace().jobs().wait(text, lift(false)).remainder());
    m_floating.reset();
}

StackCutting SelectionEdits::selected() const
{
    return m_document.workspace().jobs().wait(Tr::tr("Finding the cells"), lift(false)).cutting();
}

Cutting cellsOfLayer(const StackCutting &cutting, const QString &name)
{
    Cutting found;
    for (const StackCutting::Layer &layer : cutting.layers) {
        if (layer.cells && layer.name == name)
            return *layer.cells;
        found = layer.cells.value_or(found);
    }
    return found;
}

} // namespace tw
