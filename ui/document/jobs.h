#pragma once

#include "core/base/progress.h"
#include "ui/common/out_of_memory.h"

#include <QFuture>
#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tw {

/// Runs work off the UI thread. The work gets snapshots, never a document or a widget.
/// Where only the newest of many results matters, use a LatestJob.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Task {
        std::function<void(Progress &)> work;
        /// Called on the UI thread, with false if the work ran out of memory.
        std::function<void(bool ranToEnd)> finish;
    };

    struct Running {
        QString title;
        std::shared_ptr<Progress> progress;
        QPointer<QObject> guard;
        QMetaObject::Connection cancelWithGuard;
        std::function<void(bool)> finish;
        QFuture<bool> future;
    };

    Jobs();
    /// Cancels what is running and waits for it.
    ~Jobs() override;

    /// Starts `work(Progress &)` and later passes its result to `done` on the UI thread, after a cancel too.
    /// If memory runs out, the window says so and `failed` is called; without one, `done` gets the error if the result
    /// is a Result or Diagnostics. If `guard` is destroyed first, the work is cancelled and neither is called.
    /// A job with a title shows in the status bar, with its progress and a Cancel button.
    template <typename Work, typename Done>
    std::shared_ptr<Progress> start(QObject *guard, const QString &title, Work work, Done done,
                                    std::function<void()> failed = {})
    {
        return launch(guard, title, task(std::move(work), std::move(done), std::move(failed)));
    }

    template <typename Work, typename Done>
    static Task task(Work work, Done done, std::function<void()> failed)
    {
        using Value = std::invoke_result_t<Work &, Progress &>;
        auto result = std::make_shared<std::optional<Value>>();
        return {[result, work = std::move(work)](Progress &progress) mutable { result->emplace(work(progress)); },
                [result, done = std::move(done), failed = std::move(failed)](bool ranToEnd) mutable {
                    if (ranToEnd)
                        done(std::move(**result));
                    else if (failed)
                        failed();
                    else if (std::optional<Value> failure = asOutOfMemory<Value>())
                        done(std::move(*failure));
                }};
    }
    std::shared_ptr<Progress> launch(QObject *guard, const QString &title, Task task);

    /// Returns the result of `work(Progress &)`. Meanwhile the window repaints but takes no edits, so the work may
    /// refer to the caller's variables. A long wait shows progress and can be cancelled.
    /// It runs an event loop, so it is for top-level commands only: never a constructor, an undo or a mouse handler.
    /// If memory runs out, a Result or Diagnostics says so; otherwise std::bad_alloc ends the command.
    template <std::invocable<Progress &> Work>
    auto wait(const QString &title, Work work, bool cancellable = true)
    {
        using Value = std::invoke_result_t<Work &, Progress &>;
        std::optional<Value> result;
        if (block(title, [&](Progress &progress) { result.emplace(work(progress)); }, cancellable))
            return std::move(*result);
        if (std::optional<Value> failure = asOutOfMemory<Value>())
            return std::move(*failure);
        throw std::bad_alloc();
    }

    /// The same for `work()` that cannot stop midway, so no Cancel is offered.
    template <std::invocable Work>
    auto wait(const QString &title, Work work)
    {
        if constexpr (std::is_void_v<std::invoke_result_t<Work &>>) {
            if (!block(title, [&](Progress &) { work(); }, false))
                throw std::bad_alloc();
        } else {
            return wait(title, [&](Progress &) { return work(); }, false);
        }
    }

    [[nodiscard]] const std::vector<Running> &running() const { return m_running; }
    [[nodiscard]] bool isWaiting() const { return m_waits > 0; }

signals:
    void runningChanged();

private:
    template <typename Value>
    static std::optional<Value> asOutOfMemory()
    {
        if constexpr (std::same_as<Value, Diagnostics>)
            return Diagnostics{outOfMemoryError()};
        else if constexpr (requires { requires std::same_as<typename Value::error_type, Diagnostic>; })
            return std::optional<Value>(std::in_place, tl::unexpect, outOfMemoryError());
        else
            return std::nullopt;
    }

    void deliverEnded();
    [[nodiscard]] bool block(const QString &title, const std::function<void(Progress &)> &work, bool cancellable);

    QThreadPool m_pool;
    std::vector<Running> m_running;
    int m_waits = 0;
    int m_postponed = 0;
};

/// Progress in thousandths, or -1 while there is no measure of it.
int permille(const Progress &progress);

} // namespace tw
