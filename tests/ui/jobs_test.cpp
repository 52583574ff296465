#include "tests/support/ui/level_driver.h"
#include "ui/document/history_cap.h"
#include "ui/document/latest_job.h"
#include "ui/document/property_command.h"

#include <QDockWidget>
#include <QPushButton>
#include <QStatusBar>
#include <QThread>
#include <QToolButton>
#include <QUndoView>

using namespace tw;
using namespace tw::test;

namespace {

/// Claims a size without taking it, and counts its copies.
struct Heavy {
    std::shared_ptr<int> value;

    [[nodiscard]] qsizetype bytes() const { return HistoryCap::usualBytes / 7; }
    bool operator==(const Heavy &) const = default;
};

template <typename Value>
Value exhaustMemory(Progress & /*progress*/)
{
    throw std::bad_alloc();
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestRequestIsDelivered()
    {
        Jobs jobs;
        LatestJob latest(jobs);
        std::atomic<int> begun = 0;
        QList<int> delivered;
        for (int number = 1; number <= 5; ++number) {
            const auto work = [&begun, number](const Progress &progress) {
                ++begun;
                while (number < 5 && !progress.isCancelled())
                    QThread::msleep(1);
                return number;
            };
            latest.start({}, work, [&](int result) { delivered << result; });
        }
        QTRY_VERIFY(!latest.isPending());
        QCOMPARE(delivered, QList{5});
        QCOMPARE(begun.load(), 2);

        latest.start({}, [](Progress &) { return 6; }, [&](int result) { delivered << result; });
        latest.cancel();
        QTRY_VERIFY(jobs.running().empty());
        QCOMPARE(delivered, QList{5});
    }

    void aJobThatRunsOutOfMemoryCompletes()
    {
        Driver user;
        Jobs &jobs = user.workspace().jobs();
        LatestJob latest(jobs);
        QStringList ends;
        latest.start({}, exhaustMemory<int>, [&](int) { ends << "done"; }, [&] { ends << "failed"; });
        user.settle();
        QVERIFY(!latest.isPending());
        jobs.start(this, {}, exhaustMemory<Status>, [&](const Status &status) { ends << status.error().cause; });
        user.settle();
        QCOMPARE(ends, QStringList({"failed", "there is not enough memory"}));
        TW_VERIFY_CONTAINS(user.notices(), "not enough memory");
    }

    void runningOutOfMemoryFailsOneCommand()
    {
        LevelDriver user({"..", ".."});
        Jobs &jobs = user.workspace().jobs();
        TW_VERIFY_CONTAINS(failureOf(jobs.wait({}, exhaustMemory<Status>)), "not enough memory");
        user.window().commands().add({"greedy", "Greedy"}, [&] { jobs.wait({}, exhaustMemory<int>); });
        user.choose("greedy");
        TW_VERIFY_CONTAINS(user.notices(), "not enough memory");
        user.type("2");
        user.clickCell({0, 0});
        QCOMPARE(user.rows(), QStringList({"#.", ".."}));
    }

    void runningOutOfMemoryRollsAGestureBack()
    {
        struct GreedyTool : Tool {
            int cancels = 0;

            [[nodiscard]] QString hint() const override { return {}; }
            void press(const PointerEvent & /*event*/) override { throw std::bad_alloc(); }
            void cancel() override { ++cancels; }
        } tool;
        LevelDriver user({".."});
        user.canvas().setTool(&tool);
        user.clickCell({0, 0});
        QCOMPARE(tool.cancels, 1);
        TW_VERIFY_CONTAINS(user.notices(), "not enough memory");
    }

    void historyIsCappedOldestFirst()
    {
        LevelDriver user({".."});
        QUndoStack &history = user.document().undoStack();
        Heavy now{std::make_shared<int>(0)};
        const std::weak_ptr<int> oldest = now.value;
        for (int step = 1; step <= 10; ++step)
            pushEdit(history, "Step", now, {std::make_shared<int>(step)}, [&now](const Heavy &value) { now = value; });
        QVERIFY(oldest.expired());
        user.settle();
        user.window().findChild<QDockWidget *>("history")->toggleViewAction()->trigger();
        const auto *list = user.find<QUndoView>();
        QVERIFY(list->isRowHidden(6) && !list->isRowHidden(7));
        user.editor()->setFocus();
        for (int step = 0; step < 5; ++step)
            user.keys("Ctrl+Z");
        QCOMPARE(*now.value, 7);
        QVERIFY(!user.command("edit.undo")->isEnabled());
        QVERIFY(!history.isClean());
        user.type("Ctrl+Y Ctrl+Y Ctrl+Y");
        QCOMPARE(*now.value, 10);
    }

    void anActionSaysWhenItIsEnabled()
    {
        Driver user;
        bool ready = false;
        int runs = 0;
        user.window().addAction(
            user.window().commands().add({"probe", "Probe", {}, {{"F9"}}}, [&] { ++runs; }, [&] { return ready; }));
        user.keys("F9");
        ready = true;
        user.keys("F9");
        QCOMPARE(runs, 1);
    }

    void notesAreListedButNotCounted()
    {
        LevelDriver user({".."});
        user.workspace().report("Checked", {note("a.png", "just so"), warning("a.png", "take care")});
        TW_VERIFY_CONTAINS(user.notices(), "1 problem");
        QCOMPARE(user.problems(), "take care\njust so");
        QCOMPARE(Notice::of("n", note({}, "just so")).tone, Notice::Tone::Information);
    }

    void aLongWaitCanBeCancelled()
    {
        Driver user;
        QTimer presser;
        connect(&presser, &QTimer::timeout, this, [] {
            if (const QWidget *dialog = QApplication::activeModalWidget())
                QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
        });
        presser.start(20);
        const Status result = user.workspace().jobs().wait("Working", [](const Progress &progress) {
            for (const QDeadlineTimer giveUp(60'000); !progress.isCancelled() && !giveUp.hasExpired();)
                QThread::msleep(1);
            return progress.check();
        });
        TW_VERIFY_CONTAINS(failureOf(result), "cancelled");
    }

    void noJobIsDeliveredDuringAWait()
    {
        Jobs jobs;
        bool delivered = false;
        std::atomic<bool> looped = false;
        jobs.start(this, {}, [](Progress &) { return 0; }, [&](int) { delivered = true; });
        QVERIFY(jobs.running().front().future.result());
        QTimer::singleShot(0, this, [&] { looped = true; });
        jobs.wait({}, [&] {
            while (!looped)
                QThread::msleep(1);
        });
        QVERIFY(!delivered);
        QTRY_VERIFY(delivered);
    }

    void aGestureEndsOnlyOnceItsToolHasFinishedWaiting()
    {
        struct WaitingTool : Tool {
            std::function<void()> wait;
            QStringList calls;

            [[nodiscard]] QString hint() const override { return {}; }
            void press(const PointerEvent & /*event*/) override
            {
                wait();
                calls << "press";
            }
            void release(const PointerEvent & /*event*/) override { calls << "release"; }
        } tool;
        Driver user;
        QVERIFY(user.open(writeLevel(user.files, "a.png", levelOf({"#."}))));
        // As a progress dialog does.
        tool.wait = [&] { user.canvas().clearFocus(); };
        user.canvas().setTool(&tool);
        user.press({8, 8});
        QCOMPARE(tool.calls, QStringList({"press", "release"}));
        QVERIFY(!user.canvas().isInGesture());
        user.release();
    }

    void theStatusBarCancelsABackgroundJob()
    {
        Driver user;
        const auto job = user.workspace().jobs().start(
            this, "Working",
            [](const Progress &progress) {
                while (!progress.isCancelled())
                    QThread::msleep(1);
                return true;
            },
            [](bool) {});
        const QList<QToolButton *> buttons = user.window().statusBar()->findChildren<QToolButton *>();
        QToolButton *cancel = *std::ranges::find(buttons, "Cancel", &QToolButton::text);
        QTRY_VERIFY(cancel->isVisible());
        QTest::mouseClick(cancel, Qt::LeftButton);
        QVERIFY(job->isCancelled());
    }
};

TW_UI_TEST_MAIN(JobsTest)
#include "jobs_test.moc"
