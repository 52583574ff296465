#pragma once

#include <QUndoStack>

#include <vector>

namespace tw {

/// Keeps one document's history within a budget of memory, by forgetting its oldest steps; never the latest one.
/// QUndoStack cannot drop its first commands, so those stay in it, emptied and marked obsolete.
class HistoryCap : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype usualBytes = qsizetype(512) << 20;

    /// It becomes a child of `stack`.
    explicit HistoryCap(QUndoStack &stack);

    void setBudget(qsizetype bytes);
    [[nodiscard]] qsizetype heldBytes() const { return m_held; }

private:
    void trim();

    QUndoStack &m_stack;
    std::vector<std::pair<const QUndoCommand *, qsizetype>> m_sizes;
    qsizetype m_held = 0;
    qsizetype m_budget = usualBytes;
};

/// How many steps at the start of `stack` can no longer be undone.
int forgottenSteps(const QUndoStack &stack);

} // namespace tw
