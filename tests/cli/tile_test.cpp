#include "core/image/image_reader.h"
#include "tests/support/cli_process.h"
#include "tests/support/faults.h"
#include "tests/support/tile_pack.h"

#include <QDir>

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

    void renamingArtRewritesOnlyItsIdentifier()
    {
        const QByteArray odd = "// Vale\\firs\\fir_0\n" + sampleTile().replace("Vale\\firs\\fir_0", "vale/FIRS/Fir_0");
        m_scratch->write("data/Workbench/odd.tile.txt", odd);
        m_scratch->write("data/Scripts/a.script.txt",
                         "// fir_0\nremove_elements = name:\"fir_0\"\nremove_elements = \"X\\firs\\fir_0\"");
        const QString command = "rename Elements/Vale/firs/fir_0.png Elements/Vale/firs/spruce.png --data data";
        TW_VERIFY_CONTAINS(cli(command + " --dry-run").out,
                           QDir::toNativeSeparators("would save data/Workbench/odd.tile.txt"));
        QCOMPARE(m_scratch->read("data/Tiles/a.tile.txt"), sampleTile());
        const CliResult done = cli(command);
        TW_VERIFY_CONTAINS(done.err, "a.script.txt:2: note");
        QCOMPARE(done.err.count("a.script.txt"), 1);
        QCOMPARE(m_scratch->read("data/Tiles/a.tile.txt"), sampleTile().replace("fir_0", "spruce"));
        QCOMPARE(m_scratch->read("data/Workbench/odd.tile.txt"),
                 QByteArray(odd).replace("vale/FIRS/Fir_0", "Vale\\firs\\spruce"));

        QCOMPARE(cli("rename data/Elements/Vale/firs data/Elements/Hills/Trees").err, "");
        QCOMPARE(cli("rename Elements/Hills/Trees Elements/Hills/trees --data data").err, "");
        QCOMPARE(cli("rename Elements/Vale/stones/stone_0.png Elements/Vale/rocks/a.png --data data").err, "");
        QCOMPARE(m_scratch->read("data/Elements/Vale/rocks/meta.txt"), "bottom-offset: 15\n");
        TW_VERIFY_CONTAINS(m_scratch->read("data/Tiles/a.tile.txt"), "\"Hills\\trees\\fir_1\"");
        QCOMPARE(cli("tile data/Tiles data/Workbench").err, "");
    }

    void checkingADataFolderNotesUnusedArt()
    {
        const CliResult result = cli("check data --strict");
        QCOMPARE(result.exitCode, 0);
        TW_VERIFY_CONTAINS(result.err, "Elements/Vale/firs/fir_2.png");
        QVERIFY(!result.err.contains("firs/fir_1"));
        QCOMPARE(cli("check data/Tiles").err, "");
    }

    void aRefusedRenameChangesNothing()
    {
        const QByteArray close = sampleTile().replace("(120, 100)", "(120, 140)");
        m_scratch->write("data/Tiles/close.tile.txt", close);
        const QList<std::pair<QString, QString>> cases{
            {"Elements/Vale/firs/fir_0.png Elements/vale/firs/FIR_1.png", "exists already"},
            {"Elements/Vale/firs/gone.png Elements/Vale/firs/a.png", "does not exist"},
            {"Elements/Vale/firs/fir_0.png Grounds/Vale/firs/a.png", "cannot move between"},
            {"Elements/Vale/firs/fir_0.png Elements/Vale/firs/a", "must end in .png"},
            {"Elements/Vale/firs Elements/Vale/firs/deeper", "into itself"},
            {"Elements/Vale/firs Elements/../firs", "leads outside"},
            {"Tiles/deep Tiles/shallow", "not a picture or a folder inside"},
            {"Elements/Vale/stones/stone_0.png Elements/Vale/firs/stone.png",
             "close.tile.txt: error: the new group has another"}};
        for (const auto &[paths, cause] : cases) {
            const CliResult refused = cli("rename --data data " + paths);
            QCOMPARE(refused.exitCode, 1);
            TW_VERIFY_CONTAINS(refused.err, cause);
        }
#ifndef Q_OS_WIN
        {
            const FullDisk full;
            QCOMPARE(cli("rename --data data Elements/Vale/firs Elements/New/firs").exitCode, 1);
        }
#endif
        m_scratch->write("data/Tiles/z.tile.txt", sampleTile().replace("(60, 80)", "(sixty, 80)"));
        TW_VERIFY_CONTAINS(cli("rename --data data Elements/Vale/firs Elements/New/firs").err, "z.tile.txt:24: error");
        QVERIFY(m_scratch->exists("data/Elements/Vale/firs/fir_0.png") && !m_scratch->exists("data/Elements/New"));
        QCOMPARE(m_scratch->read("data/Tiles/close.tile.txt"), close);
    }

    void aGroupWithOtherNamesIsOneError()
    {
        for (int i = 0; i < 9; ++i)
            m_scratch->write(QString("data/Workbench/%1.tile.txt").arg(i),
                             sampleTile().replace("fir_0", i % 2 == 0 ? "fir_2" : "fir_3"));
        m_scratch->write("data/Scripts/a.script.txt",
                         "set_type = tile script\nset_elements_identifier = group:\"stones\"\nbuild_tile\n");
        const CliResult result = cli("run a --data data");
        QCOMPARE(result.err.count('\n'), 1);
        TW_VERIFY_CONTAINS(result.err, "in 9 tile");
        TW_VERIFY_CONTAINS(result.err, "resample_elements after a.script.txt:2");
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
