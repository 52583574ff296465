#include "core/image/image_writer.h"
#include "tests/support/cli_process.h"
#include "tests/support/play_fixtures.h"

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

    void learnedRulesAreCheckedAloneAndWithTheirLevel()
    {
        const Scratch files;
        files.copyFolder(sourcePath("resources/examples/cavern"), "cave");
        const QStringList learn{"learn", "cave/cavern.level.json", "--source", "ground", "--tiles", "tiles", "-t"};
        TW_VERIFY_CONTAINS(runCli(files, learn + QStringList{"cave/plants.rules.json"}).err, "--force");
        TW_VERIFY_CONTAINS(runCli(files, learn + QStringList{"cave/art/rock.png", "--force"}).err, "one of the inputs");
        TW_VERIFY_CONTAINS(runCli(files, learn + QStringList{"cave/plants.rules.json", "--force"}).out, "442 of");
        QCOMPARE(runCli(files, {"check", "cave", "--strict"}).err, "");
        files.write("cave/plants.rules.json",
                    files.read("cave/plants.rules.json").replace("1 1 1", "1 stone 1").replace("[12]", "[99]"));
        TW_VERIFY_CONTAINS(runCli(files, {"check", "cave/plants.rules.json"}).err, "warning: piece 99");
        TW_VERIFY_CONTAINS(runCli(files, {"check", "cave"}).err, "plants.rules.json:8: error: \"stone\"");
    }

    void playCheckAndBuildGiveTheSameVerdict()
    {
        const Scratch files;
        files.write("legend.json", playLegend(topDown()).toUtf8());
        files.write("tilewright.json",
                    R"({"levels": ["*.png"], "targets": [{"of": "levels", "format": "json", "to": "out/"}]})");
        writeLevel(files, "a.png", playCells({"S.G#o"}));
        const CliResult played = runCli(files, {"play", "a.png"});
        QCOMPARE(
            played.out,
            R"({"completable":true,"route":[[0,0],[1,0],[2,0]],"unreachable":[{"role":"pickup","x":4,"y":0}],"traps":[]})"
            "\n");
        QCOMPARE(played.exitCode, 0);
        for (const QStringList &command : QList<QStringList>{{"play", "a.png"}, {"check", "a.png"}, {"build"}}) {
            const CliResult strict = runCli(files, command + QStringList{"--strict"});
            TW_VERIFY_CONTAINS(strict.err, "a.png: warning: no way was found to the pickup at (4, 0)");
            QCOMPARE(strict.exitCode, 1);
            QCOMPARE(strict.out.contains("completable"), false);
        }
        QCOMPARE(runCli(files, {"play", "a.png", "-t", "a.png"}).exitCode, 1);
        QCOMPARE(runCli(files, {"play", "a.png", "-t", "view.png"}).exitCode, 0);
        const QImage view(files.path("view.png"));
        QCOMPARE(view.size(), QSize(80, 16));
        QVERIFY(qBlue(view.pixel(24, 8)) < 100); // The yellow route.
        QVERIFY(qBlue(view.pixel(24, 2)) > 150);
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
