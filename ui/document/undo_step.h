#pragma once

#include <QUndoStack>

namespace tw {

/// An undo command that holds enough to matter to the cap on history. A plain QUndoCommand counts as small.
class UndoStep : public QUndoCommand {
public:
    using QUndoCommand::QUndoCommand;

    /// The memory that this step keeps alive, roughly. Asked once after each push or merge.
    [[nodiscard]] virtual qsizetype bytes() const = 0;
    /// Frees that memory. The step is never undone or redone afterwards.
    virtual void forget() = 0;
};

} // namespace tw
