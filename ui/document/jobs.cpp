#include "ui/document/jobs.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProgressDialog>
#include <QScopeGuard>

#include <algorithm>

namespace tw {
namespace {

constexpr std::chrono::milliseconds unnoticedWait(20);
constexpr std::chrono::milliseconds waitBetweenRepaints(10);
constexpr qint64 waitBeforeDialogMs = 500;

bool finishesWithin(const std::future<void> &work, std::chrono::milliseconds time)
{
    return work.wait_for(time) == std::future_status::ready;
}

void waitInDialog(const std::future<void> &work, const QString &title, Progress &progress, bool cancellable)
{
    QProgressDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle("Tilewright");
    dialog.setLabel(plainLabel(title));
    dialog.setCancelButtonText(cancellable ? Tr::tr("Cancel") : QString());
    dialog.setAutoReset(false);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    while (!finishesWithin(work, waitBetweenRepaints)) {
        if (dialog.wasCanceled()) {
            progress.cancel();
        } else {
            dialog.setMaximum(permille(progress) < 0 ? 0 : 1000);
            dialog.setValue(std::max(permille(progress), 0));
        }
        // A cancelled dialog hides, and no longer shields the window from input.
        QCoreApplication::processEvents(progress.isCancelled() ? QEventLoop::ExcludeUserInputEvents
                                                               : QEventLoop::AllEvents);
    }
}

} // namespace

Jobs::~Jobs()
{
    for (const Running &job : m_running)
        job.progress->cancel();
    for (const Running &job : m_running)
        job.thread.wait();
}

std::shared_ptr<Progress> Jobs::launch(QObject *guard, const QString &title, AnyWork work, std::function<void()> done)
{
    auto progress = std::make_shared<Progress>();
    auto ended = std::make_shared<std::atomic<bool>>(false);
    std::future<void> thread = std::async(std::launch::async, [this, progress, ended, work = std::move(work)] {
        // Results travel through the future, which the thread sanitizer can follow; Qt only carries the wake-up.
        const auto announce = qScopeGuard([&] {
            *ended = true;
            QMetaObject::invokeMethod(this, "deliverEnded", Qt::QueuedConnection);
        });
        work(*progress);
    });
    const QMetaObject::Connection link = connect(guard, &QObject::destroyed, this, [progress] { progress->cancel(); });
    m_running.push_back({title, progress, guard, link, std::move(done), ended, std::move(thread)});
    emit runningChanged();
    return progress;
}

void Jobs::deliverEnded()
{
    // The work being waited for may be reading what `done` would change.
    if (isWaiting()) {
        ++m_postponed;
        return;
    }
    // One for each wake-up, since `done` may start or deliver others.
    const auto found = std::ranges::find_if(m_running, [](const Running &job) { return job.ended->load(); });
    if (found == m_running.end())
        return;
    Running job = std::move(*found);
    m_running.erase(found);
    disconnect(job.cancelWithGuard);
    emit runningChanged();
    try {
        job.thread.get();
    } catch (const std::bad_alloc &) {
        emit outOfMemory();
        return;
    }
    if (job.guard)
        job.done();
}

void Jobs::block(const QString &title, const AnyWork &work, bool cancellable)
{
    Progress progress;
    std::future<void> running = std::async(std::launch::async, [&] { work(progress); });
    if (!finishesWithin(running, unnoticedWait)) {
        ++m_waits;
        QElapsedTimer waited;
        waited.start();
        // Input stays queued at first, so that keys typed right after a quick save are not lost.
        while (waited.elapsed() < waitBeforeDialogMs && !finishesWithin(running, waitBetweenRepaints))
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        if (!finishesWithin(running, {}))
            waitInDialog(running, title, progress, cancellable);
        --m_waits;
        for (; m_postponed > 0; --m_postponed)
            QMetaObject::invokeMethod(this, "deliverEnded", Qt::QueuedConnection);
    }
    running.get();
}

int permille(const Progress &progress)
{
    const qint64 total = progress.total();
    return total > 1 ? static_cast<int>(std::min(progress.done(), total) * 1000 / total) : -1;
}

} // namespace tw
