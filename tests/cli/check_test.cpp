#include "core/image/image_writer.h"
#include "tests/support/cli_process.h"

using namespace tw;
using namespace tw::test;

namespace {

QByteArray plainPng(QRgb color)
{
    QImage image(4, 4, QImage::Format_ARGB32);
    image.fill(color);
    return encodePng(image);
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesHaveNoProblems()
    {
        const Scratch files;
        files.copyFolder(sourcePath("resources/examples"), "examples");
        const CliResult result = runCli(files, {"check", "examples", "--strict"});
        QCOMPARE(result.err, "");
        QCOMPARE(result.exitCode, 0);
    }

    void tellsLevelsFromArtAndBoards()
    {
        const Scratch files;
        files.write("maps/legend.json", "{\"colors\": {\"ffffff\": {\"value\": 0, \"art\": \"art.png\"}}}");
        files.write("maps/b.board.json", "{\"version\": 1, \"backdrop\": \"backdrop.png\"}");
        for (const char *name : {"maps/art.png", "maps/backdrop.png", "maps/level.png", "other/photo.png"})
            files.write(name, plainPng(0xFF123456));
        const CliResult result = runCli(files, {"check", "."});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.err.count("123456"), 1);
        TW_VERIFY_CONTAINS(result.err, "maps/level.png: warning");
        QCOMPARE(runCli(files, {"check", ".", "--strict"}).exitCode, 1);
        TW_VERIFY_CONTAINS(runCli(files, {"check", "maps/art.png"}).err, "maps/art.png: warning");
        TW_VERIFY_CONTAINS(runCli(files, {"check", "other", "-c", "maps/legend.json"}).err, "photo.png: warning");
    }

    void reportsEachProblemOnceWithItsLine()
    {
        const Scratch files;
        files.write("legend.json", "{\n\"colors\" 1}");
        files.write("a.png", plainPng(0xFF000000));
        files.write("b.png", plainPng(0xFF000000));
        files.write("data/Elements/p/g/e.png", plainPng(0xFF000000));
        files.write("data/Tiles/t.tile.txt", "# CANVAS\nsize: (4, 4)\n# ELEMENTS\nelement: id:\"p\\g\\gone\"\n");
        files.write("data/Scripts/s.script.txt", "set_type = tile script\nbiuld_tile\n");
        const CliResult result = runCli(files, {"check", ".", "missing.png"});
        QCOMPARE(result.exitCode, 1);
        for (const char *place :
             {"legend.json:2: error", "t.tile.txt:4: error", "s.script.txt:2: error", "missing.png: error"})
            QVERIFY2(result.err.count(place) == 1, qPrintable(result.err));
        QVERIFY(!files.exists("data/Tiles/t.png"));
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
