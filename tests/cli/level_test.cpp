#include "tests/support/cli_process.h"
#include "tests/support/level_fixtures.h"

#include <QFileInfo>

using namespace tw;
using namespace tw::test;

namespace {

const QByteArray wallConfig = "<?php $config = array('colors' => array(\n"
                              "'ffffff' => array('value' => 0),\n"
                              "'000000' => array('value' => 1), // Wall\n"
                              "'ff0000' => array('value' => 0, 'object' => array('type' => 'bat'))));";

} // namespace

class LevelCommandTest : public QObject {
    Q_OBJECT

private slots:
    void withNoArgumentsItActsAsImg2level()
    {
        const Scratch folder;
        folder.write("config.php", wallConfig);
        writeLevel(folder, "img.png", levelOf({"#r", "r."}));
        const CliResult result = runCli(folder, {"level"});
        QCOMPARE(result.err, "");
        QCOMPARE(result.out, "\n{\"data\":[[1,0],\n[0,0]],\n\"objects\":[{\"type\":\"bat\",\"x\":0,\"y\":1},\n"
                             "{\"type\":\"bat\",\"x\":1,\"y\":0}]}\n");
    }

    void theLegendIsLookedForInOrder()
    {
        const Scratch folder;
        writeLevel(folder, "maps/a.png", levelOf({"#"}));
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "maps/a.png"}).err, "tilewright-cli legend");
        folder.write("maps/config.php", QByteArray(wallConfig).replace("=> 1", "=> 2"));
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "maps/a.png"}).out, "[[2]]");
        folder.write("config.php", wallConfig);
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "maps/a.png"}).out, "[[1]]");
        folder.write("maps/legend.json", "{\"colors\": {\"000000\": {\"value\": 3}}}");
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "-d", "maps"}).out, "[[3]]");
    }

    void aPaletteIsALegendThatIsNeverWritten()
    {
        const Scratch folder;
        const QByteArray palette = "GIMP Palette\n255 255 255 Air\n0 0 0 Wall\n";
        folder.write("c.gpl", palette);
        writeLevel(folder, "a.png", levelOf({"#.r"}));
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "a.png", "-c", "c.gpl"}).out, "[[1,0,0]]");
        QCOMPARE(runCli(folder, {"legend", "a.png", "-c", "c.gpl", "-t", "c.gpl", "--force"}).exitCode, 1);
        QCOMPARE(folder.read("c.gpl"), palette);
        TW_VERIFY_CONTAINS(runCli(folder, {"legend", "a.png", "-t", "c.csv"}).err, "cannot be written in this form");
    }

    void aFolderBecomesAnArray()
    {
        const Scratch folder;
        folder.write("config.php", wallConfig);
        writeLevel(folder, "in/level10.png", levelOf({"#"}));
        writeLevel(folder, "in/level2.bmp", levelOf({"."}));
        writeLevel(folder, "in/.hidden.png", levelOf({"g"}));
        const CliResult plain = runCli(folder, {"level", "-d", "in"});
        QCOMPARE(plain.out, "\n[{\"data\":[[1]],\n\"objects\":[]},\n{\"data\":[[0]],\n\"objects\":[]}]\n");
        TW_VERIFY_CONTAINS(plain.err, "--sort natural");
        TW_VERIFY_CONTAINS(plain.err, "skip them: level2.bmp");
        QCOMPARE(runCli(folder, {"level", "-d", "in", "--strict"}).out, "");

        const CliResult sorted = runCli(folder, {"level", "-d", "in", "--sort", "natural", "--pretty"});
        QCOMPARE(sorted.err, "");
        QVERIFY(sorted.out.startsWith("[\n  {\n    \"data\": [\n      [0]\n    ],\n    \"objects\": []\n  },\n"));
    }

    void aBadImageStopsOnlyItsOwnFile()
    {
        const Scratch folder;
        folder.write("config.php", wallConfig);
        for (const QString name : {"in/a.png", "in/twin.png", "in/twin.bmp"})
            writeLevel(folder, name, levelOf({"#"}));
        folder.write("in/b.png", "not an image");
        const CliResult result = runCli(folder, {"level", "-d", "in", "-t", "out/"});
        QCOMPARE(result.exitCode, 1);
        TW_VERIFY_CONTAINS(result.err, "in/b.png");
        TW_VERIFY_CONTAINS(result.err, "in/twin.png: error: this and in/twin.bmp");
        QCOMPARE(QDir(folder.path("out")).entryList(QDir::Files), QStringList("a.json"));
        QCOMPARE(runCli(folder, {"level", "-d", "in"}).out, "");
    }

    void anInputIsNeverTheTarget()
    {
        const Scratch folder;
        writeLevel(folder, "a.png", levelOf({"#"}));
        QCOMPARE(runCli(folder, {"legend", "a.png", "-t", "legend.json"}).exitCode, 0);
        const QByteArray legend = folder.read("legend.json");
        QCOMPARE(runCli(folder, {"level", "a.png", "-t", "./legend.json"}).exitCode, 1);
        QCOMPARE(runCli(folder, {"legend", "a.png", "-t", "a.png", "--force"}).exitCode, 1);
        QCOMPARE(folder.read("legend.json"), legend);
    }

    void wrongUsage()
    {
        const Scratch folder;
        for (const QString arguments :
             {"level --scale 0", "level --scale big", "level --sort size", "legend", "level --tolerance 256",
              "level a.png -f b.png", "level -t a.gif", "import a.json"})
            QCOMPARE(runCli(folder, arguments.split(' ')).exitCode, 2);
    }

    void aLegendGainsColoursButIsNotReplaced()
    {
        const Scratch folder;
        folder.write("config.php", wallConfig);
        writeLevel(folder, "a.png", levelOf({"#g"}));
        QCOMPARE(runCli(folder, {"legend", "-c", "config.php", "-t", "legend.json"}).exitCode, 0);
        TW_VERIFY_CONTAINS(folder.read("legend.json"), "{\"name\": \"Wall\", \"value\": 1}");
        TW_VERIFY_CONTAINS(runCli(folder, {"legend", "a.png", "-t", "legend.json"}).err, "--force");
        QCOMPARE(runCli(folder, {"legend", "-c", "config.php", "-t", "config.php", "--force"}).exitCode, 1);
        QCOMPARE(folder.read("config.php"), wallConfig);
        QCOMPARE(runCli(folder, {"legend", "a.png", "-c", "legend.json", "-t", "legend.json"}).exitCode, 0);
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "a.png"}).out, "[[1,2]]");
    }

    void importWritesAnImageOnce()
    {
        const Scratch folder;
        folder.write("config.php", wallConfig);
        writeLevel(folder, "a.png", levelOf({"#r."}));
        runCli(folder, {"level", "a.png", "-t", "a.json"});
        const QStringList arguments{"import", "a.json", "-c", "config.php", "-t", "b.gif"};
        QCOMPARE(runCli(folder, arguments).err, "");
        QCOMPARE(lettersOf(levelIn(folder, "b.gif")), QStringList("#r."));
        QCOMPARE(runCli(folder, arguments).exitCode, 1);
        QCOMPARE(runCli(folder, arguments + QStringList("--force")).exitCode, 0);
    }

    void importTakesTheMainLayerOfAStack()
    {
        const Scratch folder;
        folder.write("legend.json",
                     R"({"version": 2, "colors": {"000000": {"value": 1}, "ff0000": {"object": {"type": "coin"}}},
            "types": {"level": {"fields": {"music": {"type": "string", "default": "a.ogg"}}}}})");
        writeLevel(folder, "a.png", levelOf({"#r"}));
        folder.write("s.level.json", R"({"layers": [{"name": "a", "image": "a.png"}, {"name": "b", "image": "a.png"},
            {"name": "c", "objects": [{"id": 1, "x": 0.5, "y": 0}]}]})");
        runCli(folder, {"level", "s.level.json", "-t", "s.json"});
        TW_VERIFY_CONTAINS(runCli(folder, {"import", "s.json", "-c", "legend.json", "-t", "b.png"}).err,
                           "s.json: warning");
        QCOMPARE(lettersOf(levelIn(folder, "b.png")), QStringList("#r"));

        // Properties that the legend gives anyway are no loss.
        runCli(folder, {"level", "a.png", "-t", "a.json"});
        QCOMPARE(runCli(folder, {"import", "a.json", "-c", "legend.json", "-t", "c.png"}).err, "");
    }

    void slipsInALevelAreNamed()
    {
        const Scratch folder;
        folder.write("legend.json", R"({"version": 2, "colors": {"000000": {"value": 1}},
            "play": {"movement": "platformer", "jumpHeight": 5, "author": "me"}})");
        writeLevel(folder, "a.png", levelOf({"#"}));
        folder.write("s.level.json", R"({"layers": [{"name": "a", "image": "a.png"},
            {"name": "b", "objects": [{"id": 7, "x": 0, "y": 0, "layer": 2}]}]})");
        const QString messages = runCli(folder, {"level", "s.level.json"}).err;
        TW_VERIFY_CONTAINS(
            messages, R"(legend.json:2: warning: the field "jumpHeight" has no effect; did you mean "jump_height"?)");
        TW_VERIFY_CONTAINS(messages, "s.level.json:2: warning: object 7: ");
        QCOMPARE(messages.count('\n'), 2);

        if (QFileInfo::exists(folder.path("A.PNG")))
            return; // Letter case does not matter on this disk.
        folder.write("s.level.json", R"({"layers": [{"name": "a", "image": "A.PNG"}]})");
        TW_VERIFY_CONTAINS(runCli(folder, {"level", "s.level.json"}).err, R"(did you mean "a.png"?)");
    }
};

QTEST_GUILESS_MAIN(LevelCommandTest)
#include "level_test.moc"
