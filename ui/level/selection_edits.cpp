#include "ui/level/selection_edits.h"

#include "core/base/tr.h"
#include "ui/document/workspace.h"

namespace tw {

bool SelectionEdits::isFloating() const
{
    return m_floating && m_shownRevision == m_document.revision() && m_shownSelection == m_document.state().selection &&
           m_floating->clips.contains(m_document.cellLayer());
}

SelectionEdits::Lift SelectionEdits::lift(bool copy) const
{
    if (isFloating())
        return [floating = Floating{copy ? m_document.level() : m_floating->under, m_floating->clips}] {
            return floating;
        };
    Level level = m_document.level();
    std::map<LayerId, Sample> erased;
    erased[m_document.cellLayer()] =
        copy ? 0 : m_document.erasedSample(m_document.cellLayer(), level.image(m_document.cellLayer()).info);
    return [level, erased, copy, selection = m_document.state().selection] {
        Floating floating{level};
        for (const auto &[layer, sample] : erased) {
            floating.clips[layer] = Clip::of(level.image(layer).cells, *selection);
            if (!copy)
                floating.under.image(layer).cells.paint(*selection, sample);
        }
        return floating;
    };
}

SelectionEdits::Placed SelectionEdits::place(Floating floating, const Transform &change, LevelState state)
{
    state.level = floating.under;
    for (auto &[layer, clip] : floating.clips) {
        clip = change(clip);
        clip.pasteInto(state.level.image(layer).cells);
    }
    state.selection = std::make_shared<const CellSet>(floating.clips.begin()->second.covered());
    return {std::move(floating), std::move(state)};
}

void SelectionEdits::keepFloating(Floating floating)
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
    if (!CellWork::isMuch(m_document.selection().bounds().size()))
        m_move.lifted = m_move.lift();
}

void SelectionEdits::moveBy(QPoint from, QPoint to)
{
    Gesture<LevelState> &gesture = m_document.gesture();
    if (!gesture.isOpen())
        return;
    m_move.step = [grid = m_document.cellGrid(), from, to](const Clip &clip) { return clip.moved(grid, from, to); };
    if (!m_move.lifted) {
        m_document.select(CellSet(gesture.settled().selection->bounds().translated(to - from)));
        return;
    }
    Placed placed = place(*m_move.lifted, m_move.step, gesture.settled());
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
        text, true, [move, state = m_document.state()] { return place(move.lift(), move.step, state); },
        [this, text](Placed placed) {
            if (!m_document.gesture().isOpen())
                apply(text, std::move(placed));
        });
}

void SelectionEdits::cancelMove()
{
    m_document.gesture().rollBack();
    if (std::optional<Floating> before = std::exchange(m_move, {}).floatingBefore)
        keepFloating(std::move(*before));
}

void SelectionEdits::transform(const QString &text, const Transform &change)
{
    if (m_document.selection().isEmpty())
        return;
    const Lift lifted = lift(false);
    apply(text, m_document.workspace().jobs().wait(text, [&] { return place(lifted(), change, m_document.state()); }));
}

void SelectionEdits::paste(const Cutting &cutting, QPoint middle)
{
    Jobs &jobs = m_document.workspace().jobs();
    const LayerId layer = m_document.cellLayer();
    Level under = m_document.level();
    const std::optional<Clip> clip =
        jobs.wait(Tr::tr("Pasting"), [&] { return cutting.samplesFor(under.image(layer).info, m_document.legend()); });
    if (!clip) {
        m_document.notices().show({"paste", Notice::Tone::Warning,
                                   Tr::tr("The pasted image has too many colours for this level's palette.")});
        return;
    }
    const Grid grid = m_document.cellGrid();
    const QPoint wanted = clip->corner + middle - clip->middle();
    const QSize room = (grid.size - clip->cells.size()).expandedTo({0, 0});
    const QPoint corner(std::clamp(wanted.x(), 0, room.width()), std::clamp(wanted.y(), 0, room.height()));
    const auto step = [&](const Clip &pasted) { return pasted.moved(grid, pasted.middle(), middle + corner - wanted); };
    apply(Tr::tr("Paste"),
          jobs.wait(Tr::tr("Pasting"), [&] { return place({under, {{layer, *clip}}}, step, m_document.state()); }));
    if (!QRect({}, grid.size).contains(QRect({}, clip->cells.size())))
        m_document.workspace().announce(
            Tr::tr("The pasted cells overhang the level. Move them, or undo and resize it."));
}

void SelectionEdits::clear(const QString &text)
{
    m_document.edit(text, m_document.workspace().jobs().wait(text, lift(false)).under);
    m_floating.reset();
}

Cutting SelectionEdits::selected() const
{
    const Floating floating = m_document.workspace().jobs().wait(Tr::tr("Finding the cells"), lift(true));
    return {m_document.cells().info, floating.clips.at(m_document.cellLayer())};
}

} // namespace tw
