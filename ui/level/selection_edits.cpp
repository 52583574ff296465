#include "ui/level/selection_edits.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "ui/document/workspace.h"

namespace tw {

bool SelectionEdits::isFloating() const
{
    return m_floating && m_shownRevision == m_document.revision() && m_shownSelection == m_document.state().selection;
}

SelectionEdits::Floating SelectionEdits::lifted(bool copy) const
{
    if (isFloating())
        return {copy ? m_document.level() : m_floating->under, m_floating->clip};
    return m_document.workspace().jobs().wait(Tr::tr("Finding the cells"), [&] {
        Floating floating{m_document.level(), Clip::of(m_document.level().cells, m_document.selection())};
        if (!copy)
            floating.under.cells.paint(m_document.selection(), emptySample(floating.under.info, m_document.legend()));
        return floating;
    });
}

void SelectionEdits::show(const QString &title, Floating floating, const Transform &change)
{
    CellImage level = floating.under;
    CellSet covered = m_document.workspace().jobs().wait(title, [&] {
        floating.clip = change(floating.clip);
        floating.clip.pasteInto(level.cells);
        return floating.clip.covered();
    });
    m_document.show(level);
    m_document.select(std::move(covered));
    m_floating = std::move(floating);
    m_shownRevision = m_document.revision();
    m_shownSelection = m_document.state().selection;
}

void SelectionEdits::beginMove(bool copy)
{
    m_beforeMove = m_document.state();
    m_floatingBeforeMove = isFloating() ? m_floating : std::nullopt;
    m_moving = lifted(copy);
}

void SelectionEdits::moveBy(QPoint from, QPoint to)
{
    show(Tr::tr("Move Selection"), m_moving, [&](const Clip &clip) { return clip.moved(m_document.grid(), from, to); });
}

void SelectionEdits::endMove()
{
    m_document.commit(Tr::tr("Move Selection"), std::exchange(m_beforeMove, {}));
    m_moving = {};
}

void SelectionEdits::cancelMove()
{
    if (m_floatingBeforeMove)
        show(Tr::tr("Move Selection"), *m_floatingBeforeMove, std::identity());
    else
        m_document.restore(m_beforeMove);
    m_beforeMove = {};
    m_moving = {};
}

void SelectionEdits::transform(const QString &text, const Transform &change)
{
    const LevelState before = m_document.state();
    Floating floating = lifted(false);
    if (floating.clip.isEmpty())
        return;
    show(text, std::move(floating), change);
    m_document.commit(text, before);
}

void SelectionEdits::paste(const Cutting &cutting, QPoint middle)
{
    const LevelState before = m_document.state();
    CellImage under = before.level;
    const std::optional<Clip> clip = m_document.workspace().jobs().wait(
        Tr::tr("Pasting"), [&] { return cutting.samplesFor(under.info, m_document.legend()); });
    if (!clip) {
        m_document.notices().show({"paste", Notice::Tone::Warning,
                                   Tr::tr("The pasted image has too many colours for this level's palette.")});
        return;
    }
    const QPoint wanted = clip->corner + middle - clip->middle();
    const QSize room = (under.size() - clip->cells.size()).expandedTo({0, 0});
    const QPoint corner(std::clamp(wanted.x(), 0, room.width()), std::clamp(wanted.y(), 0, room.height()));
    show(Tr::tr("Pasting"), {under, *clip}, [&](const Clip &pasted) {
        return pasted.moved(m_document.grid(), pasted.middle(), middle + corner - wanted);
    });
    m_document.commit(Tr::tr("Paste"), before);
    if (!under.cells.rect().contains(QRect({}, clip->cells.size())))
        m_document.workspace().announce(
            Tr::tr("The pasted cells overhang the level. Move them, or undo and resize it."));
}

void SelectionEdits::clear(const QString &text)
{
    m_document.edit(text, lifted(false).under);
    m_floating.reset();
}

Cutting SelectionEdits::selected() const
{
    return {m_document.level().info, lifted(true).clip};
}

} // namespace tw
