#pragma once

#include <QString>

#include <optional>
#include <utility>

namespace tw {

/// What a document gives its Gesture. `State` is all that an undo step restores, and is cheap to copy.
template <typename State>
class GestureSubject {
public:
    virtual ~GestureSubject() = default;

    [[nodiscard]] virtual const State &shownState() const = 0;
    /// With no undo step.
    virtual void showState(const State &state) = 0;
    /// Pushes the way from `before` to the shown state as one undo step, unless the content is the same.
    /// Quick steps with one non-empty `mergeKey` may become one.
    virtual void recordStep(const QString &text, const State &before, const QString &mergeKey) = 0;
};

/// The one way in which a document is edited: begin, show any number of previews, then commit or roll back.
/// Outside a gesture the last three do nothing, so a tool need not know that a reload has ended its gesture.
template <typename State>
class Gesture {
public:
    explicit Gesture(GestureSubject<State> &subject) : m_subject(subject) {}

    [[nodiscard]] bool isOpen() const { return m_start.has_value(); }
    /// The state that the gesture began with, or outside one the shown state. Files and exports are made from it, and
    /// so is each preview of a drag, so that nothing piles up.
    [[nodiscard]] const State &settled() const { return m_start ? *m_start : m_subject.shownState(); }

    /// Rolls back a gesture that is still open.
    void begin()
    {
        rollBack();
        m_start = m_subject.shownState();
    }

    void preview(const State &state)
    {
        if (m_start)
            m_subject.showState(state);
    }

    void commit(const QString &text, const QString &mergeKey = {})
    {
        if (const std::optional<State> start = std::exchange(m_start, std::nullopt))
            m_subject.recordStep(text, *start, mergeKey);
    }

    void rollBack()
    {
        if (const std::optional<State> start = std::exchange(m_start, std::nullopt))
            m_subject.showState(*start);
    }

    /// A whole gesture at once. Make `after` from settled().
    void edit(const QString &text, const State &after, const QString &mergeKey = {})
    {
        if (!m_start)
            begin();
        preview(after);
        commit(text, mergeKey);
    }

    /// Ends the gesture and leaves the state alone: for an undo step that is about to replace it.
    void abandon() { m_start.reset(); }

private:
    GestureSubject<State> &m_subject;
    std::optional<State> m_start;
};

} // namespace tw
