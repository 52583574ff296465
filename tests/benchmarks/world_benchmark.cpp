#include "core/base/random.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/timing.h"
#include "tests/support/ui/driver.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"

#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

namespace {

/// Levels of 64x64 with the example's art, placed 25 to a row.
void writeWorld(const Scratch &files, int count)
{
    files.copyFolder(sourcePath("resources/examples/platformer/art"), "art");
    files.write("legend.json", R"({"cell": [32, 32], "colors": {"ffffff": {"value": 0},
        "000000": {"value": 1, "art": "art/earth.png", "autotile": "blob"},
        "0000ff": {"value": 2, "art": "art/water.png", "autotile": "edges"}}})");
    Project project{.path = files.path("tilewright.json"), .legend = "legend.json", .levels = {"levels/*.png"}};
    Random random(count);
    for (int index = 0; index < count; ++index) {
        QStringList rows(64);
        for (QString &row : rows) {
            while (row.size() < 64)
                row += QString(8, QChar("..##b"[random.between(0, 4)]));
        }
        const QString name = QString("level%1").arg(index);
        writeLevel(files, "levels/" + name + ".png", levelOf(rows));
        project.place(name, QPoint(index % 25, index / 25) * 64);
    }
    files.write("tilewright.json", projectFileText(project));
}

} // namespace

class WorldBenchmark : public QObject {
    Q_OBJECT

private slots:
    void openingAThousandLevels()
    {
        Driver user;
        writeWorld(user.files, 1000);
        const auto *tree = user.window().findChild<QTreeWidget *>("projectItems");
        PauseMeter pauses;
        const double listed = millisecondsFor([&] {
            user.window().open({user.files.root()});
            while (tree->topLevelItemCount() == 0)
                QTest::qWait(1);
        });
        QCOMPARE(tree->topLevelItem(0)->childCount(), 1000);
        const double drawn = millisecondsFor([&] { user.settle(); });
        QVERIFY(user.document<ProjectDocument>().index().summaries().of(user.files.path("levels/level999.png")));
        qInfo("a project of 1,000 levels: listed in %.0f ms, all thumbnails %.0f ms later, longest pause %.0f ms",
              listed, drawn, pauses.takeLongest());
        QVERIFY(listed < 1000);
    }

    void panningFiveHundredLevels()
    {
        Driver user;
        writeWorld(user.files, 500);
        user.window().open({user.files.root()});
        user.settle();
        for (const int closer : {1, 3, 10, 60}) {
            user.canvas().fit();
            user.canvas().setZoom(user.canvas().camera().zoom() * closer);
            user.settle();
            const Latency pan = measureFrames(
                QString("panning 500 levels, %1 times closer than fitted").arg(closer), 200, [&](int step) {
                    user.canvas().panBy(QPointF(7, 4) * (step < 100 ? 1 : -1) * std::min(closer, 3) / 3);
                });
            QVERIFY(pan.worst < 16);
        }
    }
};

TW_UI_TEST_MAIN(WorldBenchmark)
#include "world_benchmark.moc"
