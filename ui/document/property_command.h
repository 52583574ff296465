#pragma once

#include "ui/document/undo_step.h"

#include <QElapsedTimer>

#include <concepts>
#include <functional>
#include <optional>

namespace tw {

/// Undo for anything that can be put back by setting a value: one field, one element, or a whole small model.
/// A value that holds much tells the cap on history through a member `bytes()`.
template <std::equality_comparable Value>
class PropertyCommand : public UndoStep {
public:
    using Setter = std::function<void(const Value &)>;

    /// Edits with one non-empty `mergeKey` in quick succession, such as a spin box's steps, are one undo step.
    PropertyCommand(const QString &text, Value before, Value after, Setter set, QString mergeKey = {})
        : UndoStep(text),
          m_before(std::move(before)),
          m_after(std::move(after)),
          m_set(std::move(set)),
          m_mergeKey(std::move(mergeKey))
    {
        m_sinceEdit.start();
    }

    void undo() override { m_set(*m_before); }
    void redo() override { m_set(*m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : mergeId; }

    [[nodiscard]] qsizetype bytes() const override
    {
        if constexpr (requires { qsizetype(m_before->bytes()); })
            return m_before->bytes() + m_after->bytes();
        else
            return 2 * sizeof(Value);
    }

    void forget() override
    {
        m_before.reset();
        m_after.reset();
    }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = dynamic_cast<const PropertyCommand *>(other);
        if (next == nullptr || isObsolete() || next->m_mergeKey != m_mergeKey || m_sinceEdit.restart() > mergeWindowMs)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    static constexpr int mergeId = 1;
    static constexpr qint64 mergeWindowMs = 1500;

    std::optional<Value> m_before;
    std::optional<Value> m_after;
    Setter m_set;
    QString m_mergeKey;
    QElapsedTimer m_sinceEdit;
};

/// Sets a value as an undo step, unless nothing changes.
template <std::equality_comparable Value>
void pushEdit(QUndoStack &stack, const QString &text, Value before, std::type_identity_t<Value> after,
              typename PropertyCommand<Value>::Setter set, const QString &mergeKey = {})
{
    if (!(before == after))
        stack.push(new PropertyCommand<Value>(text, std::move(before), std::move(after), std::move(set), mergeKey));
}

} // namespace tw
