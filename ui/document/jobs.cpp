#include "ui/document/jobs.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>
#include <QtConcurrent/QtConcurrentRun>

#include <algorithm>

namespace tw {
namespace {

constexpr int unnoticedWaitMs = 20;
constexpr int waitBetweenRepaintsMs = 10;
constexpr qint64 waitBeforeDialogMs = 500;
/// Far more than there are cores, so that a long batch never holds up a preview or a recovery copy.
constexpr int mostJobsAtOnce = 64;

/// The future's result says whether the work had the memory to run to its end.
QFuture<bool> runInPool(QThreadPool &pool, std::function<void()> work)
{
    return QtConcurrent::run(&pool, [work = std::move(work)](QPromise<bool> &promise) {
        try {
            work();
            promise.addResult(true);
        } catch (const std::bad_alloc &) {
            promise.addResult(false);
        }
    });
}

void waitInDialog(QThreadPool &pool, const QString &title, Progress &progress, bool cancellable)
{
    QProgressDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle("Tilewright");
    dialog.setLabel(plainLabel(title));
    dialog.setCancelButtonText(cancellable ? Tr::tr("Cancel") : QString());
    dialog.setAutoReset(false);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    while (!pool.waitForDone(waitBetweenRepaintsMs)) {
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

Jobs::Jobs()
{
    m_pool.setMaxThreadCount(mostJobsAtOnce);
}

Jobs::~Jobs()
{
    for (const Running &job : m_running)
        job.progress->cancel();
    m_pool.waitForDone();
}

std::shared_ptr<Progress> Jobs::launch(QObject *guard, const QString &title, Task task)
{
    auto progress = std::make_shared<Progress>();
    const QFuture<bool> future = runInPool(m_pool, [progress, work = std::move(task.work)] { work(*progress); });
    auto *watcher = new QFutureWatcher<bool>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        deliverEnded();
    });
    watcher->setFuture(future);
    const QMetaObject::Connection link = connect(guard, &QObject::destroyed, this, [progress] { progress->cancel(); });
    m_running.push_back({title, progress, guard, link, std::move(task.finish), future});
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
    const auto found = std::ranges::find_if(m_running, [](const Running &job) { return job.future.isFinished(); });
    if (found == m_running.end())
        return;
    Running job = std::move(*found);
    m_running.erase(found);
    disconnect(job.cancelWithGuard);
    emit runningChanged();
    const bool ranToEnd = job.future.result();
    if (!ranToEnd)
        emit MemoryAlarm::instance().raised();
    if (job.guard)
        runWithinMemory([&] { job.finish(ranToEnd); });
}

bool Jobs::block(const QString &title, const std::function<void(Progress &)> &work, bool cancellable)
{
    Progress progress;
    // A future cannot be waited for with a time limit, but a pool can.
    QThreadPool pool;
    const QFuture<bool> future = runInPool(pool, [&] { work(progress); });
    if (!pool.waitForDone(unnoticedWaitMs)) {
        ++m_waits;
        QElapsedTimer waited;
        waited.start();
        // Input stays queued at first, so that keys typed right after a quick save are not lost.
        while (waited.elapsed() < waitBeforeDialogMs && !pool.waitForDone(waitBetweenRepaintsMs))
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        if (!future.isFinished())
            waitInDialog(pool, title, progress, cancellable);
        --m_waits;
        for (; m_postponed > 0; --m_postponed)
            QMetaObject::invokeMethod(this, &Jobs::deliverEnded, Qt::QueuedConnection);
    }
    return future.result();
}

int permille(const Progress &progress)
{
    const qint64 total = progress.total();
    return total > 1 ? static_cast<int>(std::min(progress.done(), total) * 1000 / total) : -1;
}

} // namespace tw
