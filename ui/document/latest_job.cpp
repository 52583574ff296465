#include "ui/document/latest_job.h"

#include <utility>

namespace tw {

void LatestJob::cancel()
{
    m_next.reset();
    m_wanted = false;
    if (m_running)
        m_running->cancel();
}

void LatestJob::request(const QString &title, Jobs::Task task)
{
    cancel();
    m_next.emplace(title, std::move(task));
    if (!m_running)
        startNext();
}

void LatestJob::startNext()
{
    auto [title, task] = *std::exchange(m_next, std::nullopt);
    task.finish = [this, finish = std::move(task.finish)](bool ranToEnd) {
        m_running = nullptr;
        if (std::exchange(m_wanted, false))
            finish(ranToEnd);
        else if (m_next)
            startNext();
    };
    m_wanted = true;
    m_running = m_jobs.launch(this, title, std::move(task));
}

} // namespace tw
