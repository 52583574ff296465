#include "core/base/random.h"
#include "core/level/cells/raster_operations.h"
#include "core/level/file/save_level.h"
#include "core/level/objects/object_edits.h"
#include "tests/support/timing.h"
#include "tests/support/ui/level_driver.h"
#include "ui/level/document/level_command.h"

using namespace tw;
using namespace tw::test;

namespace {

/// Patches of terrain 8 cells wide, with an object in one cell of 2,000.
CellImage terrain(int side)
{
    CellImage level = CellImage::blank({side, side}, alphaChannel);
    level.cells = Raster::fromRows(level.size(), [](int y, std::span<Sample> row) {
        for (quint64 x = 0; x < row.size(); ++x) {
            const quint64 patch = mixBits((x / 8 << 32) + y / 8);
            row[x] = colorOfLetter(mixBits((x << 32) + y + 1) % 2000 == 0 ? 'r' : ".#b"[patch % 3]);
        }
    });
    return level;
}

/// As bad as a level gets: every other cell or so is one of 100,000 unknown colours.
CellImage speckles(int side)
{
    CellImage level = CellImage::blank({side, side}, alphaChannel);
    level.cells = Raster::fromRows(level.size(), [](int y, std::span<Sample> row) {
        for (quint64 x = 0; x < row.size(); ++x) {
            const quint64 bits = mixBits((x << 32) + y);
            row[x] = bits % 2 == 0 || x == row.size() / 2 ? colorOfLetter('#') : alphaChannel | bits % 200'000;
        }
    });
    return level;
}

void openLevel(LevelDriver &user, const CellImage &level, const QByteArray &legend = LevelDriver::standardLegend())
{
    user.files.write("legend.json", legend);
    QVERIFY(user.open(writeLevel(user.files, "a.png", level)));
}

/// A spiral over the middle of the view, in steps of about a cell at 100%.
Latency timeStroke(LevelDriver &user, const char *what)
{
    const QPointF middle = user.canvas().visibleArea().center();
    const double pixel = 1 / user.canvas().camera().zoom();
    user.press(middle);
    double angle = 0;
    const Latency latency = measureFrames(what, 600, [&](int step) {
        const double radius = 20 + step * 0.4;
        angle += 17 / radius;
        user.hover(middle + QPointF(std::cos(angle), std::sin(angle)) * radius * pixel);
    });
    user.release();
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

    void brushLatencyOnEightLayersWithTenThousandObjects()
    {
        LevelDriver user;
        Level stack = Level::ofImage(terrain(1024));
        for (int layer = 1; layer < 8; ++layer) {
            CellImage sparse = terrain(1024);
            sparse.cells = mapped(sparse.cells, [](Sample each) { return each == colorOfLetter('#') ? each : 0; });
            sparse.info.hasAlpha = true;
            stack.insertLayer(layer, {.name = QString("cells %1").arg(layer), .content = CellLayer{sparse}});
        }
        const LayerId things = stack.insertLayer(8, {.name = "things", .content = ObjectLayer()});
        for (int index = 0; index < 10'000; ++index)
            addObject(stack, things,
                      {.type = "bat", .box = QRectF(QPoint(index % 100, index / 100) * 10, QSize(1, 1))});
        user.files.write("legend.json", LevelDriver::standardLegend());
        TW_VERIFY_OK(saveLevel(stack, user.files.path("a.level.json")));
        QVERIFY(user.open("a.level.json"));
        user.keys("3");
        const Latency fitted = timeStroke(user, "8 layers of 1024x1024 and 10,000 objects, fitted");
        user.type("Ctrl+Z Alt+PgUp 5 Ctrl+1");
        QVERIFY(timeStroke(user, "8 layers of 1024x1024 and 10,000 objects, 100%").worst < 16);
        QVERIFY(fitted.worst < 16);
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
        CellImage scattered = terrain(4096);
        scattered.cells =
            mapped(scattered.cells, [](Sample each) { return each == colorOfLetter('r') ? each : colorOfLetter('.'); });
        for (const CellImage &level : {CellImage::blank({4096, 4096}, colorOfLetter('.')), scattered}) {
            LevelDriver user;
            openLevel(user, level);
            user.keys("F");
            const double time = millisecondsFor([&] {
                const quint64 revision = user.level().revision();
                user.press(user.centreOf({2048, 2048}));
                while (user.level().revision() == revision)
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
            user.release();
            const qint64 filled = user.level().analysis().census(user.level().cellLayer())->cellsByEntry()[1];
            qInfo("flood fill of %lld cells: %.1f ms; undo step: %lld kB", filled, time,
                  qint64{lastStepBytes(user)} / 1000);
            QVERIFY(filled > 16'000'000);
            QVERIFY(time < 100);
        }
    }

    void pausesInWholeLevelEdits_data()
    {
        QTest::addColumn<bool>("photo");
        QTest::newRow("terrain") << false;
        QTest::newRow("photo") << true;
    }

    void pausesInWholeLevelEdits()
    {
        QFETCH(bool, photo);
        LevelDriver user;
        openLevel(user, photo ? speckles(4096) : terrain(4096));
        PauseMeter pauses;
        const auto measure = [&](const char *what, const std::function<void()> &edit) {
            const double time = millisecondsFor([&] {
                edit();
                user.settle();
            });
            qInfo("%s: %.0f ms, longest pause %.0f ms", what, time, pauses.takeLongest());
        };
        const QPoint middle(2048, 2048);
        user.type("3 F Shift+F");
        measure("fill everywhere", [&] { user.clickCell(middle); });
        measure("undo", [&] { user.keys("Ctrl+Z"); });
        user.keys("W");
        measure("wand everywhere", [&] { user.clickCell(middle); });
        measure("delete", [&] { user.keys("Del"); });
        user.type("Ctrl+Z M Ctrl+A");
        pauses.takeLongest();
        measure("move everything", [&] { user.keys("Right"); });
        measure("flip everything", [&] { user.keys("X"); });
        QCOMPARE(user.level().undoStack().count(), 2);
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
