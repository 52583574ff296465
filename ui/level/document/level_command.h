#pragma once

#include "ui/level/document/level_document.h"

namespace tw {

/// An edit that the document already shows. It keeps only the chunks that differ, unless the size or palette changed.
class LevelCommand : public QUndoCommand {
public:
    LevelCommand(LevelDocument &document, const QString &text, const LevelState &before);

    void undo() override { apply(m_patch.reversed(), m_before); }
    void redo() override;

    /// The memory that this step keeps alive.
    [[nodiscard]] qsizetype bytes() const;

private:
    struct Side {
        std::optional<CellImage> level;
        Selection selection;
    };

    void apply(const RasterPatch &patch, const Side &side);

    LevelDocument &m_document;
    RasterPatch m_patch;
    int m_scale;
    Side m_before;
    Side m_after;
    bool m_alreadyShown = true;
};

} // namespace tw
