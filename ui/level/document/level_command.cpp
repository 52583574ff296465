#include "ui/level/document/level_command.h"

namespace tw {

LevelCommand::LevelCommand(LevelDocument &document, const QString &text, const LevelState &before)
    : QUndoCommand(text), m_document(document), m_scale(document.level().scale)
{
    const LevelState &after = document.state();
    if (before.level.info == after.level.info && before.level.scale == m_scale &&
        before.level.pixels == after.level.pixels) {
        m_patch = before.level.cells.patchTo(after.level.cells);
    } else {
        m_before.level = before.level;
        m_after.level = after.level;
    }
    if (before.selection != after.selection) {
        m_before.selection = before.selection;
        m_after.selection = after.selection;
    }
}

void LevelCommand::redo()
{
    if (!std::exchange(m_alreadyShown, false))
        apply(m_patch, m_after);
}

void LevelCommand::apply(const RasterPatch &patch, const Side &side)
{
    // Another tab may have changed the legend's scale since; the image's size in pixels is still this step's.
    CellImage level = side.level ? *side.level : *m_document.level().rescaled(m_scale, {});
    level.cells.apply(patch);
    m_document.show(m_document.legend().scale == autoScale ? level : m_document.atLegendScale(level));
    if (side.selection)
        m_document.setSelection(side.selection);
}

qsizetype LevelCommand::bytes() const
{
    return m_before.level ? m_before.level->cells.bytes() + m_after.level->cells.bytes() : m_patch.bytes();
}

} // namespace tw
