#include "ui/document/history_cap.h"

#include "ui/document/undo_step.h"

namespace tw {
namespace {

qsizetype bytesHeldBy(const QUndoCommand &command)
{
    const auto *step = dynamic_cast<const UndoStep *>(&command);
    qsizetype bytes = step != nullptr ? step->bytes() : 0;
    for (int i = 0; i < command.childCount(); ++i)
        bytes += bytesHeldBy(*command.child(i));
    return bytes;
}

/// A stack hands its commands out as const only.
void forgetStep(const QUndoCommand &command)
{
    auto &own = const_cast<QUndoCommand &>(command);
    own.setObsolete(true);
    if (auto *step = dynamic_cast<UndoStep *>(&own))
        step->forget();
    for (int i = 0; i < command.childCount(); ++i)
        forgetStep(*command.child(i));
}

} // namespace

HistoryCap::HistoryCap(QUndoStack &stack) : QObject(&stack), m_stack(stack)
{
    connect(&stack, &QUndoStack::indexChanged, this, &HistoryCap::trim);
}

void HistoryCap::setBudget(qsizetype bytes)
{
    m_budget = bytes;
    trim();
}

void HistoryCap::trim()
{
    const int forgotten = forgottenSteps(m_stack);
    m_sizes.resize(m_stack.count());
    m_held = 0;
    for (int i = forgotten; i < m_stack.count(); ++i) {
        auto &[known, bytes] = m_sizes[i];
        // The latest step may have grown by a merge, or be a new one at an old address.
        if (const QUndoCommand *command = m_stack.command(i); command != known || i == m_stack.index() - 1) {
            known = command;
            bytes = bytesHeldBy(*command);
        }
        m_held += bytes;
    }
    for (int i = forgotten; m_held > m_budget && i < m_stack.index() - 1; ++i) {
        forgetStep(*m_stack.command(i));
        m_held -= m_sizes[i].second;
    }
}

int forgottenSteps(const QUndoStack &stack)
{
    int count = 0;
    while (count < stack.index() && stack.command(count)->isObsolete())
        ++count;
    return count;
}

} // namespace tw
