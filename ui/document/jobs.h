#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QPointer>

#include <concepts>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <vector>

namespace tw {

/// Runs work off the UI thread. The work gets snapshots, never a document or a widget.
/// Each job has its own thread, so that a long batch never holds up a preview or a recovery copy.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Running {
        QString title;
        std::shared_ptr<Progress> progress;
        QPointer<QObject> guard;
        QMetaObject::Connection cancelWithGuard;
        std::function<void()> done;
        std::shared_ptr<std::atomic<bool>> ended;
        std::future<void> thread;
    };

    /// Cancels what is running and waits for it.
    ~Jobs() override;

    /// Starts `work(Progress &)` and later passes its result to `done` on the UI thread, after a cancel too.
    /// If `guard` is destroyed first, the work is cancelled and `done` is dropped.
    /// A job with a title shows in the status bar, with its progress and a Cancel button.
    template <typename Work, typename Done>
    std::shared_ptr<Progress> start(QObject *guard, const QString &title, Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work &, Progress &>>>();
        return launch(
            guard, title,
            [result, work = std::move(work)](Progress &progress) mutable { result->emplace(work(progress)); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    /// Returns the result of `work(Progress &)`. Meanwhile the window repaints but takes no edits, so the work may
    /// refer to the caller's variables. A long wait shows progress and can be cancelled.
    template <std::invocable<Progress &> Work>
    auto wait(const QString &title, Work work, bool cancellable = true)
    {
        std::optional<std::invoke_result_t<Work &, Progress &>> result;
        block(title, [&](Progress &progress) { result.emplace(work(progress)); }, cancellable);
        return std::move(*result);
    }

    /// The same for `work()` that cannot stop midway, so no Cancel is offered.
    template <std::invocable Work>
    auto wait(const QString &title, Work work)
    {
        if constexpr (std::is_void_v<std::invoke_result_t<Work &>>)
            block(title, [&](Progress &) { work(); }, false);
        else
            return wait(title, [&](Progress &) { return work(); }, false);
    }

    [[nodiscard]] const std::vector<Running> &running() const { return m_running; }
    [[nodiscard]] bool isWaiting() const { return m_waits > 0; }

signals:
    void runningChanged();
    void outOfMemory();

private:
    using AnyWork = std::function<void(Progress &)>;

    std::shared_ptr<Progress> launch(QObject *guard, const QString &title, AnyWork work, std::function<void()> done);
    Q_INVOKABLE void deliverEnded();
    void block(const QString &title, const AnyWork &work, bool cancellable);

    std::vector<Running> m_running;
    int m_waits = 0;
    int m_postponed = 0;
};

/// Progress in thousandths, or -1 while there is no measure of it.
int permille(const Progress &progress);

} // namespace tw
