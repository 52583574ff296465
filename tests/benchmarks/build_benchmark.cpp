#include "core/project/build/build.h"
#include "core/project/project_contents.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/large_pack.h"
#include "tests/support/project_fixtures.h"

#include <QElapsedTimer>

using namespace tw;
using namespace tw::test;

namespace {

Project projectIn(const Scratch &files)
{
    Diagnostics warnings;
    return valueOrFail(readProject(files.path("tilewright.json"), warnings));
}

BuildReport timedBuild(const char *title, const Scratch &files, const BuildOptions &options = {})
{
    // The cache does not trust a file that changed a moment ago.
    QTest::qSleep(50);
    QElapsedTimer timer;
    timer.start();
    Progress progress;
    BuildReport report = buildProject(projectIn(files), options, progress);
    qInfo("%s: %lld ms, %lld files written", title, timer.elapsed(), static_cast<qint64>(report.written.size()));
    return report;
}

} // namespace

class BuildBenchmark : public QObject {
    Q_OBJECT

private slots:
    void aPackOf1260Tiles()
    {
        constexpr int tiles = 1260;
        constexpr int sprites = 630;
        constexpr int elements = 20;
        const Scratch files;
        writeLargePack(files, sprites);
        for (int tile = 0; tile < tiles; ++tile)
            files.write(QString("data/Tiles/%1/%2.tile.txt").arg(tile / 10).arg(tile),
                        crowdedTile(elements, tile, sprites));
        files.write("tilewright.json", R"({"tiles": ["data/Tiles"], "targets": [{"of": "tiles", "to": "out/"}]})");
        const BuildReport full = timedBuild("all tiles", files);
        QCOMPARE(full.written.size(), tiles);
        QCOMPARE(timedBuild("nothing changed", files).written.size(), 0);

        const QString sprite = full.dependencies.filter("/Elements/").filter(".png").first();
        writePicture(files, "data" + sprite.section("/data", -1), noisePicture({336, 416}, 1));
        const qsizetype redone = timedBuild("one sprite changed", files).written.size();
        QVERIFY(redone > 0 && redone <= qsizetype{elements} * tiles / sprites);
    }

    void aThousandLevels()
    {
        const GameFolder game(QByteArray(jsonForEachLevel) + R"(, {"of": "levels", "format": "tmj", "to": "maps/"})");
        for (int level = 3; level < 1000; ++level)
            game.draw(QString("levels/m%1.png").arg(level), randomRows({64, 64}, "..#", level));
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(listProject(projectIn(game)).levels.size(), 1000);
        qInfo("listing the project: %lld ms", timer.elapsed());
        QVERIFY(timedBuild("all levels", game).written.size() > 2000);
        QCOMPARE(timedBuild("all levels again, with --force", game, {.force = true}).written.size(), 0);
        QCOMPARE(timedBuild("nothing changed", game).written.size(), 0);
        game.draw("levels/m7.png", {"#"});
        QCOMPARE(timedBuild("one level changed", game).written.size(), 2);
    }
};

QTEST_GUILESS_MAIN(BuildBenchmark)
#include "build_benchmark.moc"
