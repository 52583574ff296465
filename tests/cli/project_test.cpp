
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/project_fixtures.h"

#include <QDir>
#include <QScopeGuard>
#include <QStringEncoder>

using namespace tw;
using namespace tw::test;

namespace {

/// Gives all that git printed, and "failed" after it if it did.
QString git(const Scratch &files, const QStringList &arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys().filter("GIT_"))
        environment.remove(name);
    environment.insert("GIT_CONFIG_GLOBAL", files.path("no such file"));
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    environment.insert("PATH", programPath({}) + QDir::listSeparator() + environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(files.root());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"} + arguments);
    const bool isDone = process.waitForFinished(60'000) && process.exitCode() == 0;
    return process.readAll() + (isDone ? "" : "failed");
}

void addManyLevels(const GameFolder &game, quint64 seed)
{
    for (int level = 0; level < 60; ++level)
        game.draw(QString("levels/m%1.png").arg(level), randomRows({48, 48}, ".#r", seed + level));
}

} // namespace

class ProjectCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aTargetGivesTheBytesOfTheCommand()
    {
        const GameFolder game(
            R"({"of": "levels", "format": "json", "to": "game\\each\\", "flip_y": true, "pretty": true},
                           {"of": "levels", "format": "json", "to": "game/all.json"},
                           {"of": "levels", "format": "tmx", "to": "game/maps/"},
                           {"of": "boards", "format": "csv", "to": "game/", "reverse": true},
                           {"of": "tiles", "format": "atlas", "to": "game/atlas/a.png", "resize": 2})",
            R"("boards": ["*.board.json"], "tiles": ["pack/Tiles"],)");
        game.draw("points.png", {".....", ".r.g."});
        game.write("b.board.json", R"({"version": 1, "point_map": "points.png"})");
        game.draw("pack/Grounds/g/a.png", {"rg", "b#"});
        game.write("pack/Tiles/t.tile.txt", "# CANVAS\nsize: (2, 2)\n# GROUND\nid: \"g/a\"\n");
        const CliResult built = runCli(game, {"build", "levels", "--strict"});
        QCOMPARE(built.err, "");
        QCOMPARE(game.read("game/each/l2.json"), runCli(game, {"level", "levels/l2.png", "--flip-y", "--pretty"}).out);
        QCOMPARE(game.read("game/all.json"), runCli(game, {"level", "-d", "levels", "--sort", "natural"}).out);
        QCOMPARE(game.read("game/b.csv"), runCli(game, {"board", "b.board.json", "--reverse", "--format", "csv"}).out);
        runCli(game, {"tile", "pack/Tiles", "--resize", "2", "--atlas", "direct/atlas/a.png"});
        runCli(game, {"level", "-d", "levels", "--format", "tmx", "--shared-tiles", "-t", "direct/maps/"});
        for (const QString folder : {"/atlas", "/maps"}) {
            QVERIFY(game.contentOf("game" + folder).size() > 1);
            QCOMPARE(game.contentOf("game" + folder), game.contentOf("direct" + folder));
        }
    }

    void checkNamesWhatIsStale()
    {
        const GameFolder game;
        TW_VERIFY_CONTAINS(runCli(game, {"build", "--check"}).err,
                           "game/levels/l10.json: error: this output is missing");
        QVERIFY(!game.exists("game") && !game.exists(".tilewright"));
        TW_VERIFY_CONTAINS(runCli(game, {"build"}).out, "Wrote 3 file");
        QCOMPARE(runCli(game, {"build", "--check"}).exitCode, 0);
        game.draw("levels/l2.png", {"g"});
        QCOMPARE(runCli(game, {"build", "--strict"}).exitCode, 1);
        const CliResult stale = runCli(game, {"build", "--check"});
        QCOMPARE(stale.exitCode, 1);
        QCOMPARE(stale.err.count("out of date"), 1);
        const CliResult checked = runCli(game, {"check", "levels"});
        QCOMPARE(checked.err.count("warning"), 1);
        TW_VERIFY_CONTAINS(checked.err, "levels/l2.png: warning");
    }

    void aKilledBuildLeavesWholeFiles()
    {
        const GameFolder game;
        addManyLevels(game, 0);
        runCli(game, {"build"});
        const QMap<QString, QByteArray> before = game.contentOf("game");
        addManyLevels(game, 100);
        QProcess killed;
        startCli(killed, game, {"build", "--jobs", "1"});
        while (game.read("game/levels/m1.json") == before["levels/m1.json"] && !killed.waitForFinished(1)) {
        }
        killed.kill();
        killed.waitForFinished();
        const QMap<QString, QByteArray> halfway = game.contentOf("game");
        QCOMPARE(runCli(game, {"build"}).exitCode, 0);
        QCOMPARE(runCli(game, {"build", "--check"}).err, "");
        const QMap<QString, QByteArray> after = game.contentOf("game");
        for (const QString &name : before.keys())
            QVERIFY2(halfway[name] == before[name] || halfway[name] == after[name], qPrintable(name));
    }

    void twoBuildsRunAtOnce()
    {
        const GameFolder game;
        addManyLevels(game, 0);
        QProcess other;
        startCli(other, game, {"build"});
        QCOMPARE(runCli(game, {"build"}).err, "");
        QVERIFY(other.state() == QProcess::NotRunning || other.waitForFinished(180'000));
        QCOMPARE(other.exitCode(), 0);
        QCOMPARE(runCli(game, {"build", "--check"}).err, "");
        QCOMPARE(game.contentOf("game").size(), 63);
    }

    void watchingFollowsNewLevelsAndTheProjectFile()
    {
        const GameFolder game;
        QProcess watch;
        const auto end = qScopeGuard([&] {
            watch.kill();
            watch.waitForFinished();
        });
        QByteArray messages;
        const auto said = [&] { return messages += watch.readAllStandardError(); };
        startCli(watch, game, {"build", "--watch"});
        QTRY_VERIFY(game.exists("game/levels/l1.json"));
        game.draw("levels/deep/new.png", {"#"});
        QTRY_VERIFY(game.exists("game/levels/new.json"));
        game.write("tilewright.json", "{\n\"levels\": ");
        QTRY_VERIFY(said().contains("tilewright.json:2: error"));
        game.setTargets(R"({"of": "levels", "to": "all.json"})");
        QTRY_VERIFY(said().contains("mended"));
        QVERIFY(QFile::remove(game.path("all.json")));
        QTRY_VERIFY(game.exists("all.json"));
    }

    void initThenBuild()
    {
        const GameFolder game;
        QCOMPARE(runCli(game, {"init"}).exitCode, 1);
        QVERIFY(QFile::remove(game.path("tilewright.json")));
        TW_VERIFY_CONTAINS(runCli(game, {"build"}).err, "tilewright-cli init");
        TW_VERIFY_CONTAINS(runCli(game, {"init"}).out, "3 level");
        runCli(game, {"build"});
        QCOMPARE(game.contentOf("export").keys(), QStringList({"l1.json", "l10.json", "l2.json"}));
    }

    void findCountsEntriesTypesAndSprites()
    {
        const GameFolder game(jsonForEachLevel, R"("tiles": ["pack/Tiles"], "boards": ["*.board.json"],)");
        game.write("levels/l1.level.json", R"({"layers": [{"name": "a", "image": "l1.png"},
            {"name": "b", "objects": [{"id": 1, "type": "coin", "x": 0, "y": 0}]}]})");
        game.draw("points.png", {".r.r.r"});
        game.write("b.board.json", R"({"point_map": "points.png", "legend": "legend.json"})");
        game.draw("pack/Grounds/g/a.png", {"r"});
        game.write("pack/Tiles/t.tile.txt", "# CANVAS\nsize: (2, 2)\n# GROUND\nid: \"g/a\"\n");
        QCOMPARE(runCli(game, {"find", "lava"}).out, "levels/l2.png\t2\nlevels/l10.png\t1\nb.board.json\t3\n");
        QCOMPARE(runCli(game, {"find", "#FF0000"}).out, runCli(game, {"find", "Lava"}).out);
        QCOMPARE(runCli(game, {"find", "coin"}).out, "levels/l10.png\t1\nlevels/l1.level.json\t3\n");
        TW_VERIFY_CONTAINS(runCli(game, {"find", "levels/wall.png"}).out, "levels/l1.level.json\t4\n");
        QCOMPARE(runCli(game, {"find", "pack/Grounds/g/a.png"}).out, "pack/Tiles/t.tile.txt\t1\n");
        QCOMPARE(runCli(game, {"find", "dragon"}).exitCode, 1);
        QVERIFY(QFile::remove(game.path("tilewright.json")));
        TW_VERIFY_CONTAINS(runCli(game, {"find", "Lava"}).out, "levels/l2.png\t2\n");
    }

    void recolorIsAllOrNothing()
    {
        const GameFolder game;
        CellImage paletted{{.size = {2, 1}, .palette = {0xFF000000, 0xFFFF0000}}, Raster({2, 1}, 1)};
        writeLevel(game, "levels/p.gif", paletted);
        game.write("levels/p.level.json", R"({"layers": [{"name": "a", "image": "p.gif"}]})");
        game.draw("levels/stray.png", {".g"});
        runCli(game, {"build"});
        const QMap<QString, QByteArray> before = game.contentOf(".");
        TW_VERIFY_CONTAINS(runCli(game, {"recolor", "ff0000", "000000"}).err, "\"Wall\"");
        TW_VERIFY_CONTAINS(runCli(game, {"recolor", "ff0000", "00ff00"}).err, "stray.png: error");
        QCOMPARE(runCli(game, {"recolor", "ff0000", "orange"}).exitCode, 2);
        QCOMPARE(runCli(game, {"recolor", "ff0000", "0000ff", "--dry-run"}).out.count('\n'), 4);
        QCOMPARE(game.contentOf("."), before);

        QCOMPARE(runCli(game, {"recolor", "Lava", "0000ff"}).err, "");
        QCOMPARE(lettersOf(levelIn(game, "levels/l2.png")), QStringList({"....", "#bb#"}));
        QCOMPARE(levelIn(game, "levels/p.gif").cells, paletted.cells);
        QCOMPARE(lettersOf(levelIn(game, "levels/p.gif")), QStringList("bb"));
        TW_VERIFY_CONTAINS(game.read("legend.json"), "// ours");
        QCOMPARE(runCli(game, {"build", "--check"}).exitCode, 0);
    }

    void gitMergesAndShowsLevels()
    {
        TW_SKIP_ON_WINDOWS("git");
        const GameFolder game;
        game.write(".gitattributes", "levels/l*.png merge=tilewright diff=tilewright\n");
        const auto commit = [&](const QStringList &rows) {
            game.draw("levels/l1.png", rows);
            const QString added = git(game, {"add", "-A"});
            return added + git(game, {"commit", "-qm", "Paint"});
        };
        QCOMPARE(git(game, {"init", "-qb", "ours"}), "");
        git(game, {"config", "merge.tilewright.driver", "tilewright-cli merge %O %A %B"});
        git(game, {"config", "diff.tilewright.textconv", "tilewright-cli level -c legend.json --pretty"});
        QCOMPARE(commit({"....", "####"}), "");
        git(game, {"checkout", "-qb", "theirs"});
        commit({"...r", "##.#"});
        git(game, {"checkout", "-q", "ours"});
        commit({"y...", "##.#"});
        QVERIFY(!git(game, {"merge", "-m", "Merge", "theirs"}).endsWith("failed"));
        QCOMPARE(lettersOf(levelIn(game, "levels/l1.png")), QStringList({"y..r", "##.#"}));
        TW_VERIFY_CONTAINS(git(game, {"diff", "HEAD^", "HEAD"}).remove(' '), "+[0,0,0,2]");

        commit({"y#.r", "##.#"});
        git(game, {"checkout", "-q", "theirs"});
        commit({".r.r", "r#.#"});
        git(game, {"checkout", "-q", "ours"});
        const QString conflict = git(game, {"merge", "theirs"});
        TW_VERIFY_CONTAINS(conflict, "(1, 0)");
        TW_VERIFY_CONTAINS(conflict, "CONFLICT");
        QCOMPARE(lettersOf(levelIn(game, "levels/l1.png")), QStringList({"y#.r", "r#.#"}));
        TW_VERIFY_CONTAINS(runCli(game, {"merge", "levels/l2.png", "levels/l1.png", "levels/l10.png"}).err, "2x2");
    }

    void recolorKeepsTheLayoutOfTheLegend()
    {
        const GameFolder game;
        const QString legend =
            "{\"colors\": {\r\n\t\"#%1\": {\"value\": 1.50, \"name\": \"ff0000\"}\r\n\r\n}, \"empty\": \"%1\"}";
        game.write("legend.json", legend.arg("FF0000").toUtf8());
        QCOMPARE(runCli(game, {"recolor", "ff0000", "1234ab"}).exitCode, 0);
        QCOMPARE(game.read("legend.json"), legend.arg("1234ab").toUtf8());

        game.write("legend.json",
                   "\xFF\xFE" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(legend.arg("1234ab"))));
        QCOMPARE(runCli(game, {"recolor", "1234ab", "ff0000"}).exitCode, 0);
        TW_VERIFY_CONTAINS(game.read("legend.json"), "\"ff0000\": {");
    }

    void noCommandDestroysASource()
    {
        const GameFolder game;
        game.draw("levels/l1-tiles.png", {"##."});
        game.draw("levels/back.png", {"....", "rrrr"});
        game.write("levels/l2.level.json",
                   R"({"layers": [{"name": "a", "image": "l2.png"}, {"name": "b", "image": "back.png"}]})");
        game.draw("pack/Grounds/g/a.png", {"r"});
        game.write("pack/Tiles/a.tile.txt", "# CANVAS\nsize: (2, 2)\n");
        game.write("pack/Tiles/b.tile.txt", "# CANVAS\nsize: (2, 2)\n# GROUND\nid: \"g/a\"\n");
        game.write("sheet.json", "{\"mine\": 1}");
        const QMap<QString, QByteArray> before = game.contentOf(".");
        for (const QString command :
             {"level -d levels -t levels --format tmj", "level levels/l1.png -t levels/l1.tmx",
              "level levels/l1.png --format json -t levels/wall.png", "level levels/l2.level.json -t levels/back.png",
              "level levels/l1.png -t tilewright.json", "level -d levels --sort name -t tilewright.json",
              "board levels/l1.png -c legend.json --format csv -t levels/wall.png",
              "tile pack/Tiles -t pack/Grounds/g/", "tile pack/Tiles --atlas sheet.png"}) {
            QVERIFY2(runCli(game, command.split(' ')).exitCode == 1, qPrintable(command));
            QVERIFY2(game.contentOf(".") == before, qPrintable(command));
        }
    }

    void aFolderKeepsItsIndices()
    {
        const GameFolder game;
        const QStringList command{"level", "-d", "levels", "--sort", "name", "--strict"};
        const QByteArray before = runCli(game, command).out;
        QCOMPARE(before.count("\"data\""), 3);
        runCli(game, {"level", "levels/l1.png", "-t", "levels/l1-export.png"});
        game.draw("levels/l1.m.png", {"#"});
        game.write("levels/l1.level.json",
                   R"({"layers": [{"name": "a", "image": "l1.png"}, {"name": "b", "picture": "l1.m.png"}]})");
        const CliResult after = runCli(game, command);
        QCOMPARE(after.out, before);
        TW_VERIFY_CONTAINS(after.err, "l1-export.png: note");
    }

    void csvIsOneLayerAndItsTextStaysText()
    {
        const GameFolder game;
        game.write(
            "words.json",
            R"({"colors": {"000000": {"value": "=1+1"}, "ff0000": {"value": "-3"}, "ffffff": {"value": "+a,b"}}})");
        game.draw("back.png", {"#r..", "rrrr"});
        game.write("a.level.json", R"({"layers": [{"name": "a", "image": "levels/l1.png"},
            {"name": "b", "image": "back.png", "legend": "words.json"}, {"name": "c", "objects": []}]})");
        const auto csv = [&](const QStringList &flags) {
            return runCli(game, QStringList{"level", "a.level.json", "--format", "csv"} + flags);
        };
        QCOMPARE(csv({}).out, "0,0,0,0\n1,1,1,1\n");
        const CliResult guarded = csv({"--layers", "b", "--strict", "--flip-y"});
        QCOMPARE(guarded.out, "-3,-3,-3,-3\n'=1+1,-3,\"'+a,b\",\"'+a,b\"\n");
        TW_VERIFY_CONTAINS(guarded.err, "note: text such as \"=1+1\"");
        QVERIFY(csv({"--layers", "b", "--verbatim"}).out.startsWith("=1+1,"));
        for (const char *layers : {"c", "a,b", "d"})
            QCOMPARE(csv({"--layers", layers}).exitCode, 1);
    }
};

QTEST_GUILESS_MAIN(ProjectCommandsTest)
#include "project_test.moc"
