#pragma once

#include "ui/document/jobs.h"

namespace tw {

/// Background work of which only the newest result matters. A new request cancels the one that runs and starts when
/// that has ended, so there is never more than one at work. Keep it as a member of what `done` refers to.
class LatestJob : public QObject {
public:
    explicit LatestJob(Jobs &jobs) : m_jobs(jobs) {}

    /// As Jobs::start(). Unless a newer request or cancel() overtakes it, exactly one of `done` and `failed` is called.
    template <typename Work, typename Done>
    void start(const QString &title, Work work, Done done, std::function<void()> failed = {})
    {
        request(title, Jobs::task(std::move(work), std::move(done), std::move(failed)));
    }

    /// Drops the request: neither `done` nor `failed` is called.
    void cancel();
    /// Whether a result is still to come. It is false inside `done` and `failed`.
    [[nodiscard]] bool isPending() const { return m_wanted || m_next.has_value(); }

private:
    void request(const QString &title, Jobs::Task task);
    void startNext();

    Jobs &m_jobs;
    std::shared_ptr<Progress> m_running;
    bool m_wanted = false; ///< Whether the running job's result is still the newest.
    std::optional<std::pair<QString, Jobs::Task>> m_next;
};

} // namespace tw
