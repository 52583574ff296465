#include "ui/level/selection_edits.h"

#include "core/base/tr.h"
#include "core/level/level_samples.h"
#include "ui/document/workspace.h"

namespace tw {

bool SelectionEdits::isFloating() const
{
    return m_floating && m_shownRevision == m_document.revision() && m_shownSelection == m_document.state().selection;
}

SelectionEdits::Floating SelectionEdits::lifted(bool copy) const
{
    if (isFloating())
        return {copy ? m_document.level() : m_floating->under, m_floating->clip, m_floating->corner};
    const CellSet cells = m_document.selection().clipped(m_document.level().cells.rect());
    Floating floating{m_document.level(), Clip::of(m_document.level().cells, cells), cells.bounds().topLeft()};
    if (!copy)
        floating.under.cells.paint(cells, emptySample(floating.under.info, m_document.legend()));
    return floating;
}

void SelectionEdits::show(const Floating &floating)
{
    Level level = floating.under;
    floating.clip.pasteInto(level.cells, floating.corner);
    m_document.show(level);
    m_document.select(floating.clip.mask.translated(floating.corner));
    m_floating = floating;
    m_shownRevision = m_document.revision();
    m_shownSelection = m_document.state().selection;
}

void SelectionEdits::beginMove(bool copy)
{
    m_beforeMove = m_document.state();
    m_floatingBeforeMove = isFloating() ? m_floating : std::nullopt;
    m_moving = lifted(copy);
}

void SelectionEdits::moveBy(QPoint offsetFromStart)
{
    show({m_moving.under, m_moving.clip, m_moving.corner + offsetFromStart});
}

void SelectionEdits::endMove()
{
    m_document.commit(Tr::tr("Move Selection"), std::exchange(m_beforeMove, {}));
    m_moving = {};
}

void SelectionEdits::cancelMove()
{
    if (m_floatingBeforeMove)
        show(*m_floatingBeforeMove);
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
    const QSize size = floating.clip.cells.size();
    floating.clip = m_document.workspace().jobs().wait(text, [&] { return change(floating.clip); });
    const QSize shrunk = size - floating.clip.cells.size();
    floating.corner += QPoint(shrunk.width() / 2, shrunk.height() / 2);
    show(floating);
    m_document.commit(text, before);
}

void SelectionEdits::paste(const Cutting &cutting, QPoint middle)
{
    const LevelState before = m_document.state();
    Level under = before.level;
    const std::optional<Clip> clip = cutting.samplesFor(under.info, m_document.legend());
    if (!clip) {
        m_document.notices().show({"paste", Notice::Tone::Warning,
                                   Tr::tr("The pasted image has too many colours for this level's palette.")});
        return;
    }
    const QSize size = clip->cells.size();
    const QSize room = (under.size() - size).expandedTo({0, 0});
    show({under, *clip,
          QPoint(std::clamp(middle.x() - (size.width() - 1) / 2, 0, room.width()),
                 std::clamp(middle.y() - (size.height() - 1) / 2, 0, room.height()))});
    m_document.commit(Tr::tr("Paste"), before);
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
