#include "ui/document/jobs.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProgressDialog>

#include <future>

namespace tw {
namespace {

constexpr std::chrono::milliseconds unnoticedWait(50);
constexpr std::chrono::milliseconds waitBetweenRepaints(10);
constexpr qint64 waitBeforeDialogMs = 500;

bool finishesWithin(const std::future<void> &work, std::chrono::milliseconds time)
{
    return work.wait_for(time) == std::future_status::ready;
}

void waitInDialog(const std::future<void> &work, const QString &title, Progress &progress)
{
    QProgressDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle("Tilewright");
    dialog.setLabel(plainLabel(title));
    dialog.setCancelButtonText(Tr::tr("Cancel"));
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

Jobs::Jobs()
{
    // More threads than cores, so that a long batch never holds up a preview or a recovery copy.
    m_pool.setMaxThreadCount(QThread::idealThreadCount() + 4);
}

Jobs::~Jobs()
{
    for (const Running &job : m_running)
        job.progress->cancel();
    m_pool.waitForDone();
}

std::shared_ptr<Progress> Jobs::launch(QObject *guard, const QString &title, AnyWork work, std::function<void()> done)
{
    auto progress = std::make_shared<Progress>();
    const QMetaObject::Connection link = connect(guard, &QObject::destroyed, this, [progress] { progress->cancel(); });
    m_running.push_back({title, progress, guard, link, std::move(done)});
    m_pool.start([this, progress, work = std::move(work)] {
        bool completed = true;
        try {
            work(*progress);
        } catch (const std::bad_alloc &) {
            completed = false;
        }
        QMetaObject::invokeMethod(
            this, [this, progress, completed] { finish(progress, completed); }, Qt::QueuedConnection);
    });
    emit runningChanged();
    return progress;
}

void Jobs::finish(const std::shared_ptr<Progress> &progress, bool completed)
{
    const auto found = std::ranges::find(m_running, progress, &Running::progress);
    const Running job = std::move(*found);
    m_running.erase(found);
    disconnect(job.cancelWithGuard);
    emit runningChanged();
    if (!completed)
        emit outOfMemory();
    else if (job.guard)
        job.done();
}

void Jobs::block(const QString &title, const AnyWork &work)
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
            waitInDialog(running, title, progress);
        --m_waits;
    }
    running.get();
}

int permille(const Progress &progress)
{
    const qint64 total = progress.total();
    return total > 1 ? static_cast<int>(std::min(progress.done(), total) * 1000 / total) : -1;
}

} // namespace tw
