#include "core/base/files/file_io.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/level_fixtures.h"

using namespace tw;
using namespace tw::test;

namespace {

void writeGame(const Scratch &files)
{
    files.write("legend.json", R"({"colors": {"000000": {"value": 1, "art": "wall.png"}, "ffffff": {"value": 0}}})");
    writePicture(files, "wall.png", noisePicture({4, 4}, 1));
    writeLevel(files, "a.png", levelOf({"#.", ".."}));
}

} // namespace

class OverwriteTest : public QObject {
    Q_OBJECT

private slots:
    void aSourceThatWasNotReadIsNoTarget_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("level") << "b.level.json" << QByteArray(R"({"layers": [{"name": "a", "image": "b.png"}]})");
        QTest::newRow("board") << "b.board.json" << valueOrFail(readFile(sourcePath("tests/data/board_v1.board.json")));
        QTest::newRow("legend") << "b.legend.json" << QByteArray(R"({"colors": {}})");
        QTest::newRow("any name") << "ways.json" << QByteArray(R"({"colors": {}})");
        QTest::newRow("rules") << "b.rules.json" << valueOrFail(readFile(sourcePath("tests/data/rules_v1.rules.json")));
        QTest::newRow("project") << "out/tilewright.json" << QByteArray(R"({"version": 1})");
    }

    void aSourceThatWasNotReadIsNoTarget()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const Scratch files;
        writeGame(files);
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runCli(files, {"level", "a.png", "-t", name}).err, "");
        files.write(name, content);
        TW_VERIFY_CONTAINS(runCli(files, {"level", "a.png", "-t", name}).err, "error: the target is a source file");
        QCOMPARE(files.read(name), content);
    }

    void aBoardsExportMayBeNamedLikeABoard()
    {
        const Scratch files;
        writeLevel(files, "points.png", levelOf({".....", ".r.g.", "....."}));
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runCli(files, {"board", "points.png", "-t", "out/b.board.json"}).exitCode, 0);
    }

    void importLeavesTheLegendsArt()
    {
        const Scratch files;
        writeGame(files);
        const QByteArray wall = files.read("wall.png");
        files.write("a.json", R"({"data": [[1, 0]], "objects": []})");
        TW_VERIFY_CONTAINS(runCli(files, {"import", "a.json", "-c", "legend.json", "-t", "wall.png", "--force"}).err,
                           "one of the inputs");
        QCOMPARE(files.read("wall.png"), wall);
    }

    void theWordTilewrightDoesNotMakeAFileOurs()
    {
        const Scratch files;
        const QString tiles = sourcePath("resources/examples/tiles/Tiles/Meadow/flat.sea.green");
        const QByteArray credits = R"({"text": "Made with Tilewright"})";
        files.write("credits.json", credits);
        QCOMPARE(runCli(files, {"tile", tiles, "--atlas", "credits.png"}).exitCode, 1);
        QCOMPARE(files.read("credits.json"), credits);
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runCli(files, {"tile", tiles, "--atlas", "atlas.png"}).err, "");
    }

    void aMapWhoseTilesetChangesIsNamed()
    {
        const Scratch files;
        writeGame(files);
        for (const char *target : {"out/m.tmx", "out/m.tmj"})
            QCOMPARE(runCli(files, {"level", "a.png", "-t", target}).err, "");
        TW_VERIFY_CONTAINS(runCli(files, {"level", "a.png", "--extrude", "1", "-t", "out/m.tmj"}).err,
                           "m.tmx: note: the export to m.tmj changes a tileset");
    }

    void artInAnotherLetterCaseIsSuggestedAmongMany()
    {
        const Scratch files;
        writeGame(files);
        for (int number = 0; number < 300; ++number)
            files.write(QString("art/Tile%1.png").arg(number), {});
        files.write("legend.json", R"({"colors": {"000000": {"art": "art/tile7.pgn"}, "ffffff": {}}})");
        TW_VERIFY_CONTAINS(runCli(files, {"level", "a.png", "-t", "out.png"}).err, "did you mean \"Tile7.png\"");
    }
};

QTEST_GUILESS_MAIN(OverwriteTest)
#include "overwrite_test.moc"
