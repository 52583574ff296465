#include "core/base/random.h"
#include "core/level/raster_operations.h"
#include "tests/support/ui/level_driver.h"
#include "ui/level/level_command.h"

#include <QElapsedTimer>

using namespace tw;
using namespace tw::test;

namespace {

/// Patches of terrain 8 cells wide, with an object in one cell of 2,000.
Level terrain(int side)
{
    Level level = Level::blank({side, side}, alphaChannel);
    level.cells = Raster::fromRows(level.size(), [](int y, std::span<Sample> row) {
        for (quint64 x = 0; x < row.size(); ++x) {
            const quint64 patch = mixBits((x / 8 << 32) + y / 8);
            row[x] = colorOfLetter(mixBits((x << 32) + y + 1) % 2000 == 0 ? 'r' : ".#b"[patch % 3]);
        }
    });
    return level;
}

void openLevel(LevelDriver &user, const Level &level, const QByteArray &legend = LevelDriver::standardLegend())
{
    user.files.write("legend.json", legend);
    QVERIFY(user.open(writeLevel(user.files, "a.png", level)));
}

/// From the event to the repainted canvas and live text.
template <typename Step>
double millisecondsFor(Step step)
{
    QElapsedTimer timer;
    timer.start();
    step();
    QCoreApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct Latency {
    double median;
    double worst; ///< The 99th percentile.
};

/// A spiral over the middle of the view, in steps of about a cell at 100%.
Latency timeStroke(LevelDriver &user, const char *what)
{
    const QPointF middle = user.canvas().visibleArea().center();
    const double pixel = 1 / user.canvas().camera().zoom();
    std::vector<double> times;
    user.press(middle);
    double angle = 0;
    for (int step = 0; step < 600; ++step) {
        const double radius = 20 + step * 0.4;
        angle += 17 / radius;
        times.push_back(
            millisecondsFor([&] { user.hover(middle + QPointF(std::cos(angle), std::sin(angle)) * radius * pixel); }));
    }
    user.release();
    std::ranges::sort(times);
    const Latency latency{times[times.size() / 2], times[times.size() * 99 / 100]};
    qInfo("%s: median %.2f ms, 99th percentile %.2f ms", what, latency.median, latency.worst);
    return latency;
}

qsizetype lastStepBytes(const LevelDriver &user)
{
    const QUndoStack &history = user.level().undoStack();
    return dynamic_cast<const LevelCommand &>(*history.command(history.index() - 1)).bytes();
}

} // namespace

class LevelBenchmark : public QObject {
    Q_OBJECT

private slots:
    void brushLatency()
    {
        std::map<int, Latency> bySide;
        for (const int side : {64, 4096}) {
            LevelDriver user;
            openLevel(user, terrain(side));
            const QByteArray name = QString("%1x%1").arg(side).toUtf8();
            user.keys("3");
            QVERIFY(timeStroke(user, name + ", fitted, objects").worst < 16);
            user.type("Ctrl+Z 2 Ctrl+1");
            bySide[side] = timeStroke(user, name + ", 100%");
            QVERIFY(bySide[side].worst < 16);
        }
        qInfo("median on 4096x4096 over that on 64x64: %.2f", bySide[4096].median / bySide[64].median);
        QVERIFY(bySide[4096].median <= 2 * bySide[64].median);
    }

    void brushLatencyWithAThirdOfTheLevelMerged()
    {
        for (const QByteArray merge : {"rows", "columns", "rects"}) {
            LevelDriver user;
            openLevel(user, terrain(4096),
                      LevelDriver::standardLegend().replace(
                          "\"value\": 1", "\"value\": 1, \"object\": {}, \"merge\": \"" + merge + '"'));
            user.keys("Ctrl+1");
            QVERIFY(timeStroke(user, "4096x4096, merging " + merge).worst < 16);
        }
    }

    void shapeLatency()
    {
        LevelDriver user;
        openLevel(user, terrain(4096));
        for (const QString keys : {"L", "O", "Shift+U U", "M"}) {
            user.type("Ctrl+Z " + keys);
            QVERIFY(timeStroke(user, "4096x4096, fitted, keys " + keys.toUtf8()).worst < 16);
        }
    }

    void floodFill()
    {
        Level scattered = terrain(4096);
        scattered.cells =
            mapped(scattered.cells, [](Sample each) { return each == colorOfLetter('r') ? each : colorOfLetter('.'); });
        for (const Level &level : {Level::blank({4096, 4096}, colorOfLetter('.')), scattered}) {
            LevelDriver user;
            openLevel(user, level);
            user.keys("F");
            const double time = millisecondsFor([&] { user.press(user.centreOf({2048, 2048})); });
            user.release();
            const qint64 filled = user.level().analysis().census.cellsByEntry()[1];
            qInfo("flood fill of %lld cells: %.1f ms; undo step: %lld kB", filled, time,
                  qint64{lastStepBytes(user)} / 1000);
            QVERIFY(filled > 16'000'000);
            QVERIFY(time < 100);
        }
    }

    void undoMemoryFollowsTheCellsTouched()
    {
        std::map<int, qsizetype> bytes;
        for (const int side : {256, 4096}) {
            LevelDriver user;
            openLevel(user, terrain(side));
            user.type("Ctrl+1 3");
            user.canvas().centerOn(user.centreOf({100, 100}));
            user.dragCells({90, 100}, {110, 100});
            bytes[side] = lastStepBytes(user);
            qInfo("undo step for 21 cells of %dx%d: %lld bytes", side, side, qint64{bytes[side]});
        }
        QCOMPARE(bytes[4096], bytes[256]);
    }
};

TW_UI_TEST_MAIN(LevelBenchmark)
#include "level_benchmark.moc"
