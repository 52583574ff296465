#include "core/image/image_reader.h"
#include "tests/support/cli_process.h"
#include "tests/support/tile_pack.h"

using namespace tw;
using namespace tw::test;

class TileCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    [[nodiscard]] CliResult cli(const QString &arguments) const { return runCli(*m_scratch, arguments.split(' ')); }
    [[nodiscard]] QImage picture(const QString &name) const
    {
        return readPicture(m_scratch->path(name)).value_or(plainPicture({99, 99}, 0));
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        writeTilePack(*m_scratch);
        m_scratch->write("data/Tiles/a.tile.txt", sampleTile());
        m_scratch->write("data/Tiles/deep/b.v2.TILE.txt", sampleTile());
    }

    void writesBesideEachTileOrMirrorsTheTree()
    {
        QCOMPARE(cli("tile data/Tiles").err, "");
        QCOMPARE(picture("data/Tiles/a.png").pixel(60, 60), firColor);
        QCOMPARE(cli("tile data/Tiles -t out/ --jobs 1").exitCode, 0);
        QCOMPARE(m_scratch->read("out/deep/b.v2.png"), m_scratch->read("data/Tiles/a.png"));
    }

    void resizesAndDropsTheBorder()
    {
        QCOMPARE(cli("tile data/Tiles/a.tile.txt --no-border -t bare.png").exitCode, 0);
        QCOMPARE(picture("bare.png").pixel(20, 20), grassColor);
        QCOMPARE(cli("tile data/Tiles/a.tile.txt --resize 0.333 -t small.png").exitCode, 0);
        QCOMPARE(picture("small.png").size(), QSize(67, 67));
        QCOMPARE(cli("tile data/Tiles/a.tile.txt --resize 0.0001 -t small.png").exitCode, 0);
        QCOMPARE(picture("small.png").size(), QSize(1, 1));
        TW_VERIFY_CONTAINS(cli("tile data/Tiles/a.tile.txt --resize 1e9 -t small.png").err, "limit");
    }

    void refusesWrongUsage()
    {
        for (const char *flags : {"--resize 0.5", "--no-border", "--resize 0 -t o/", "--resize x -t o/", "-t one.png"})
            QCOMPARE(cli(QString("tile data/Tiles ") + flags).exitCode, 2);
        QVERIFY(!m_scratch->exists("data/Tiles/a.png"));
    }

    void neverReplacesAnInputOrAnotherResult()
    {
        TW_VERIFY_CONTAINS(cli("tile data/Tiles/a.tile.txt -t data/Elements/Vale/firs/fir_0.png").err, "inputs");
        QCOMPARE(picture("data/Elements/Vale/firs/fir_0.png").size(), QSize(20, 40));
        TW_VERIFY_CONTAINS(cli("tile data/Tiles --resize 0.5 -t data/Tiles").err, "own PNG");
        QVERIFY(!m_scratch->exists("data/Tiles/a.png"));
        m_scratch->write("data/Workbench/a.tile.txt", sampleTile());
        TW_VERIFY_CONTAINS(cli("tile data/Tiles data/Workbench -t out/").err, "already the target");
    }

    void reportsABadTileAndDoesTheOthers()
    {
        m_scratch->write("data/Tiles/a.tile.txt", sampleTile() + "glow: 1\n");
        const CliResult strict = cli("tile data/Tiles --strict");
        QCOMPARE(strict.exitCode, 1);
        TW_VERIFY_CONTAINS(strict.err, "a.tile.txt:27: warning");
        QVERIFY(!m_scratch->exists("data/Tiles/a.png") && m_scratch->exists("data/Tiles/deep/b.v2.png"));
        QCOMPARE(cli("tile data/Tiles").exitCode, 0);
    }

    void needsDataForATileElsewhere()
    {
        m_scratch->write("c.tile.txt", sampleTile());
        TW_VERIFY_CONTAINS(cli("tile c.tile.txt").err, "--data");
        QCOMPARE(cli("tile c.tile.txt --data data").exitCode, 0);
    }

    void watchesSprites()
    {
        QProcess process;
        startCli(process, *m_scratch, {"tile", "data/Tiles", "--watch"});
        const auto stop = qScopeGuard([&] {
            process.kill();
            process.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(picture("data/Tiles/a.png").pixel(60, 60), firColor, 30'000);
        writePicture(*m_scratch, "data/Elements/Vale/firs/fir_0.png", plainPicture({20, 40}, snowColor));
        QTRY_COMPARE_WITH_TIMEOUT(picture("data/Tiles/a.png").pixel(60, 60), snowColor, 30'000);
    }

    void runsTheConfiguredScripts()
    {
        QCOMPARE(cli("run").exitCode, 1);
        m_scratch->write("config.txt", "User Data Folder: data\r\nRun Scripts: fetch, export.script.txt\r\n");
        m_scratch->write("data/Scripts/fetch.script.txt", "set_type = operational script\ngather = \"deep\" \"x\"");
        m_scratch->write("data/Scripts/export.script.txt", "set_type = tile script\nbuild_tile");
        TW_VERIFY_CONTAINS(cli("run --dry-run").out, "b.v2.png");
        QVERIFY(!m_scratch->exists("data/Workbench/x"));
        const CliResult done = cli("run");
        QCOMPARE(done.err, "");
        QVERIFY(done.out.endsWith("...done!\n"));
        QCOMPARE(picture("data/Workbench/x/b.v2.png").pixel(60, 60), firColor);

        m_scratch->write("data/Workbench/bad.tile.txt", "");
        const CliResult failed = cli("run export");
        QCOMPARE(failed.exitCode, 1);
        QVERIFY(!failed.out.contains("done"));
        QCOMPARE(cli("run --seed x").exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(TileCliTest)
#include "tile_test.moc"
