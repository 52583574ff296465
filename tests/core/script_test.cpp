#include "core/base/random.h"
#include "core/image/image_reader.h"
#include "core/script/completion.h"
#include "core/script/run_config.h"
#include "core/script/script_runner.h"
#include "core/tile/file/tile_file.h"
#include "tests/support/tile_pack.h"

using namespace tw;
using namespace tw::test;

class ScriptTest : public QObject {
    Q_OBJECT

    static constexpr auto benchTile = "data/Workbench/deep/a.tile.txt";
    std::unique_ptr<Scratch> m_scratch;
    QStringList m_log;

    void script(const QString &name, const QString &lines, const QString &type = "tile") const
    {
        m_scratch->write("data/Scripts/" + name + ".script.txt",
                         ("// first\nset_type = " + type + " script\n" + lines).toUtf8());
    }

    /// Gives the messages.
    QString run(const QString &name, RunOptions options = {}, bool cancelled = false)
    {
        Progress progress;
        if (cancelled)
            progress.cancel();
        options.log = [&](const QString &line) { m_log << line; };
        QStringList messages;
        for (const Diagnostic &each :
             runScripts(loadScripts(m_scratch->path("data"), {{name}}), options, progress).diagnostics)
            messages << each.toString();
        return messages.join('\n');
    }

    QString runLines(const QString &lines, const RunOptions &options = {})
    {
        script("s", lines);
        return run("s", options);
    }

    [[nodiscard]] QStringList elementIds() const
    {
        QStringList ids;
        for (const Element &element : readTile(m_scratch->path(benchTile)).tile.elements)
            ids << element.id.toString().replace('\\', '/');
        return ids;
    }

    [[nodiscard]] QRgb builtPixel(const QString &name, QPoint point) const
    {
        return readPicture(m_scratch->path("data/Workbench/" + name)).value().pixel(point);
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_log.clear();
        writeTilePack(*m_scratch);
        m_scratch->write(benchTile, sampleTile());
        m_scratch->write("data/Tiles/Vale/wood/sub/b.tile.txt", sampleTile());
    }

    void setsAField_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char *line, const char *from, const char *to) {
            QTest::newRow(line) << QByteArray(from) << QByteArray(to);
        };
        row("set_version = 1.10", "version: 1.0", "version: 1.10");
        row("set_canvas_size = (640, 480)", "(200, 200)", "(640, 480)");
        row("set_element_offset = (-31, -74)", "(0, 0)", "(-31, -74)");
        row("set_ground_identifier = \"Fen\\mud\\wet\"", "Vale\\grass\\plain", "Fen\\mud\\wet");
        row("set_ground_identifier = pack:\"Fen 2\"", "Vale\\grass", "Fen 2\\grass");
        row("set_ground_identifier = group:\"flat.snow\"", "grass", "flat.snow");
        row("set_ground_identifier = name:\"rough\"", "plain", "rough");
        row("set_ground_identifier = group:\"grass\"->group:\"snow\"", "grass", "snow");
        row("set_ground_identifier = group:\"sand\"->group:\"snow\"", "grass", "grass");
        row("SET_GROUND_POSITION=(7,8)", "(20, 20)\r\nrender", "(7, 8)\r\nrender");
        row("set_ground_render = false", "render: true", "render: false");
        row("set_ground_render = true", "render: true", "render: true");
        row("set_border_identifier = \"Fen/bold/rim\"", "Vale\\thin\\frame", "Fen\\bold\\rim");
        row("set_border_identifier = pack:\"Fen\"", "Vale\\thin", "Fen\\thin");
        row("set_border_identifier = group:\"bold\"", "thin", "bold");
        row("set_border_identifier = name:\"rim\"", "frame", "rim");
        row("set_border_identifier = group:\"thin\"->group:\"bold\"", "thin", "bold");
        row("set_border_identifier = Group : \"THIN\" -> name:\"rim\"", "frame", "rim");
        row("set_border_position = (9, 3)", "(20, 20)\r\n\r\n", "(9, 3)\r\n\r\n");
        row("set_render_mask = false", "active: true", "active: false");
        row("set_render_mask = true", "active: true", "active: true");
    }

    void setsAField()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QCOMPARE(runLines(QString(QTest::currentDataTag()) + "\nsave_tile"), "");
        QCOMPARE(m_scratch->read(benchTile), sampleTile().replace(from, to));
    }

    void changesElements_data()
    {
        QTest::addColumn<QString>("ids");
        const auto set = [](const char *argument, const QString &ids) {
            QTest::addRow("set_elements_identifier = %s", argument) << ids;
        };
        const QString others = " Vale/firs/fir_1 Vale/stones/stone_0";
        set("\"A\\b\\c\"", "A/b/c A/b/c A/b/c");
        set("pack:\"A->B\"", "A->B/firs/fir_0 A->B/firs/fir_1 A->B/stones/stone_0");
        set("group:\"g\"", "Vale/g/fir_0 Vale/g/fir_1 Vale/g/stone_0");
        set("name:\"n\"", "Vale/firs/n Vale/firs/n Vale/stones/n");
        set("\"Vale\\firs\\fir_0\"->\"A\\b\\c\"", "A/b/c" + others);
        set("\"vale/FIRS/fir_0\"->pack:\"A\"", "A/firs/fir_0" + others);
        set("\"Vale\\firs\\fir_0\"->group:\"g\"", "Vale/g/fir_0" + others);
        set("\"Vale\\firs\\fir_0\"->name:\"n\"", "Vale/firs/n" + others);
        set("group:\"firs\"->group:\"frosted\"", "Vale/frosted/fir_0 Vale/frosted/fir_1 Vale/stones/stone_0");
        set("pack:\"\"", "firs/fir_0 firs/fir_1 stones/stone_0");
        QTest::newRow("remove_elements") << "";
        QTest::newRow("remove_elements = \"Vale\\firs\\fir_0\"") << others.trimmed();
        QTest::newRow("remove_elements = pack:\"Vale\"") << "";
        QTest::newRow("remove_elements = group:\"firs\"") << "Vale/stones/stone_0";
        QTest::newRow("remove_elements = name:\"fir_0\"") << others.trimmed();
    }

    void changesElements()
    {
        QFETCH(QString, ids);
        QCOMPARE(runLines(QString(QTest::currentDataTag()) + "\nsave_tile"), "");
        QCOMPARE(elementIds().join(' '), ids);
    }

    void addsAPackToAnIdentifierWithoutOne()
    {
        m_scratch->write(benchTile, sampleTile().replace("Vale\\firs", "firs"));
        QCOMPARE(runLines("set_elements_identifier = group:\"firs\"->pack:\"Vale\"\nsave_tile"), "");
        QCOMPARE(m_scratch->read(benchTile), sampleTile());
    }

    void addsAMissingKeyEvenAtItsDefault()
    {
        m_scratch->write(benchTile, "# CANVAS\nsize: (5, 5)\n");
        QCOMPARE(runLines("set_element_offset = (0, 0)\nset_render_mask = true\nset_border_identifier = name:\"x\"\n"
                          "save_tile"),
                 "");
        QCOMPARE(m_scratch->read(benchTile),
                 "# CANVAS\nsize: (5, 5)\nelement_offset: (0, 0)\n\n# RENDER MASK\n\nactive: true\n");
    }

    void givesASizeToATileThatHasNone()
    {
        for (const char *text : {"# CANVAS\n", "# CANVAS\nsize: (0, 4)\n"}) {
            m_scratch->write(benchTile, text);
            TW_VERIFY_CONTAINS(runLines("set_version = 2\nsave_tile\nset_canvas_size = (4, 4)"), "canvas size");
            QCOMPARE(m_scratch->read(benchTile), text);
            QCOMPARE(runLines("set_canvas_size = (4, 4)\nsave_tile\nbuild_tile"), "");
            QCOMPARE(m_scratch->read(benchTile), "# CANVAS\nsize: (4, 4)\n");
        }
    }

    void gatherReplacesANameInAnotherCase()
    {
        m_scratch->write("data/Workbench/Wood/SUB/B.tile.txt", "old");
        script("o", "gather = \"Vale\\wood\" \"wood\"", "operational");
        QCOMPARE(run("o"), "");
        QCOMPARE(m_scratch->read("data/Workbench/Wood/SUB/B.tile.txt"), sampleTile());
        QCOMPARE(QDir(m_scratch->path("data/Workbench/Wood")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"SUB"});
    }

    void buildsWithoutSaving()
    {
        QCOMPARE(runLines("set_ground_identifier = group:\"snow\"\nbuild_tile\nremove_elements"), "");
        QCOMPARE(builtPixel("deep/a.png", {30, 30}), snowColor);
        QCOMPARE(builtPixel("deep/a.png", {60, 60}), firColor);
        QCOMPARE(m_scratch->read(benchTile), sampleTile());
    }

    void resamplesWithinGroups()
    {
        const QByteArray start = sampleTile() + QByteArray("element: id:\"Vale\\frosted\\fir_0\"\r\n").repeated(30);
        const auto resampled = [&](const QString &argument, quint64 seed, int jobs = 1) {
            m_scratch->write(benchTile, start);
            runLines("resample_elements" + argument + "\nsave_tile", {.seed = seed, .jobs = jobs});
            return QString(m_scratch->read(benchTile));
        };
        m_scratch->write("data/Workbench/0.tile.txt", start);
        const QString first = resampled("", 1);
        QCOMPARE(resampled("", 1, 2), first);
        QVERIFY(resampled("", 2) != first);
        QVERIFY(first.contains("frosted\\fir_3"));
        QCOMPARE(QString(first).remove(QRegularExpression("_\\d")), QString(start).remove(QRegularExpression("_\\d")));
        for (const char *argument : {" = \"Vale\\frosted\"", " = group:\"frosted\"", " = \"Vale\\frosted\\fir_0\""}) {
            const QString text = resampled(argument, 1);
            QVERIFY(text.startsWith(sampleTile()) && text != start);
        }
    }

    void gathersAndExecutes()
    {
        m_scratch->write("data/Workbench/cold wood/keep.txt", "kept");
        m_scratch->write("data/Workbench/cold wood/sub/b.tile.txt", "replaced");
        script("all", "gather = \"vale\\Wood\" \"cold wood\"\nexecute_script = cold.script.txt", "operational");
        script("cold", "set_elements_identifier = group:\"firs\"->group:\"frosted\"\nexecute_script = Finish");
        script("finish", "save_tile\nbuild_tile");

        QCOMPARE(run("all", {.dryRun = true}), "");
        QCOMPARE(m_log.filter("+element: id:\"Vale\\frosted\\fir_0\"").size(), 2);
        QCOMPARE(m_log.filter("would build").size(), 2);
        QCOMPARE(m_scratch->read("data/Workbench/cold wood/sub/b.tile.txt"), "replaced");
        QVERIFY(!m_scratch->exists("data/Workbench/deep/a.png"));

        QCOMPARE(run("all"), "");
        QCOMPARE(m_scratch->read("data/Workbench/cold wood/sub/b.tile.txt"), sampleTile().replace("firs", "frosted"));
        QCOMPARE(builtPixel("cold wood/sub/b.png", {60, 60}), frostColor);
        QCOMPARE(m_scratch->read("data/Workbench/cold wood/keep.txt"), "kept");
        QCOMPARE(m_scratch->read("data/Tiles/Vale/wood/sub/b.tile.txt"), sampleTile());
    }

    void aMistakeChangesNothing_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("biuld_tile") << "did you mean \"build_tile\"";
        QTest::newRow("set_canvas_size (1, 1)") << "set_canvas_size = (";
        QTest::newRow("set_canvas_size = (0, 1)") << "greater than zero";
        QTest::newRow("set_element_offset = (0, 2000000)") << "limit";
        QTest::newRow("save_tile = now") << "no argument";
        QTest::newRow("remove_elements =") << "argument";
        QTest::newRow("remove_elements = kind:\"x\"") << "pack:";
        QTest::newRow("set_elements_identifier = group:\"..\"") << "outside";
        QTest::newRow("set_elements_identifier = name:\"a\\b\"") << "one part";
        QTest::newRow("set_type = tile script") << "second set_type";
        QTest::newRow("gather = \"Vale\" \"b\"") << "operational script";
        QTest::newRow("execute_script = nope") << "nope.script.txt";
        QTest::newRow("execute_script = Scripts\\s") << "path";
        QTest::newRow("execute_script = s") << "cycle";
        QTest::newRow("execute_script = once") << "operational";
    }

    void aMistakeChangesNothing()
    {
        QFETCH(QString, words);
        script("once", "", "operational");
        const QString messages = runLines(QString("remove_elements\nsave_tile\n") + QTest::currentDataTag());
        TW_VERIFY_CONTAINS(messages, "s.script.txt:5: error");
        TW_VERIFY_CONTAINS(messages, words);
        QCOMPARE(m_scratch->read(benchTile), sampleTile());
    }

    void checksOperationalScripts()
    {
        script("o", "build_tile\ngather = \"Vale\\wod\" \"x\"\ngather = \"Vale\" \"..\\Tiles\"\ngather = \"Vale\"",
               "operational");
        const QString messages = run("o");
        for (const char *part : {":3: error", ":4: error", "did you mean \"wood\"", ":5: error", ":6: error"})
            TW_VERIFY_CONTAINS(messages, part);
        QCOMPARE(checkScriptFile(m_scratch->path("data/Scripts/o.script.txt")).size(), 4U);
    }

    void skipsAScriptWithoutAType()
    {
        m_scratch->write("data/Scripts/bare.script.txt", "remove_elements\nsave_tile\n");
        TW_VERIFY_CONTAINS(run("bare"), "warning: the script has no set_type");
        QCOMPARE(m_scratch->read(benchTile), sampleTile());
    }

    void limitsDepthAndLength()
    {
        for (int i = 0; i < 65; ++i)
            script(QString("d%1").arg(i), QString("execute_script = d%1").arg(i + 1));
        script("d65", "");
        QCOMPARE(run("d1"), "");
        TW_VERIFY_CONTAINS(run("d0"), "limit of 64");
        TW_VERIFY_CONTAINS(runLines("execute_script = d30\nexecute_script = d1"), "limit of 64");
        for (int i = 30; i < 65; ++i)
            script(QString("d%1").arg(i), QString("execute_script = d%1\n").arg(i + 1).repeated(2));
        TW_VERIFY_CONTAINS(run("d30"), "limit of 1,000,000");
    }

    void aFailingTileKeepsEarlierSavesAndOthersGoOn()
    {
        const QByteArray broken = sampleTile().replace("fir_1", "gone");
        m_scratch->write("data/Workbench/0.tile.txt", broken);
        const QString messages = runLines("set_version = 2\nsave_tile\nbuild_tile\nset_version = 3\nsave_tile");
        TW_VERIFY_CONTAINS(messages, "0.tile.txt:25: error");
        TW_VERIFY_CONTAINS(messages, "s.script.txt:5");
        QCOMPARE(m_scratch->read("data/Workbench/0.tile.txt"), QByteArray(broken).replace("1.0", "2"));
        QCOMPARE(m_scratch->read(benchTile), sampleTile().replace("1.0", "3"));
    }

    void neverWritesThroughALinkOrAfterACancel()
    {
        script("s", "remove_elements\nsave_tile");
        QCOMPARE(run("s", {}, true), "");
        QCOMPARE(m_scratch->read(benchTile), sampleTile());
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(m_scratch->path("data/Tiles/Vale"), m_scratch->path("data/Workbench/linked")));
        TW_VERIFY_CONTAINS(run("s"), "link");
        QCOMPARE(m_scratch->read("data/Tiles/Vale/wood/sub/b.tile.txt"), sampleTile());
#endif
    }

    void readsTheConfigFile()
    {
        script("a", "");
        script("b c", "");
        const RunRequest request{.configFolders = {m_scratch->path("none"), m_scratch->path("tool")}};
        TW_VERIFY_CONTAINS(loadRun(request).diagnostics.at(0).toString(), "config.txt");
        m_scratch->write("tool/Config.txt", "user data folder :\t\"..\\DATA\\\"\r\rRun Scripts:b c.script.txt, a,");
        QCOMPARE(loadRun(request).entries, (QStringList{"b c.script.txt", "a.script.txt"}));
        QCOMPARE(loadRun({{"a"}, {}, {}, request.configFolders}).entries, QStringList{"a.script.txt"});
        m_scratch->write("tool/Config.txt", "Run Scripts: a\nUser Data Folder: nowhere");
        // Where case is ignored, the file is found under the first spelling that is tried.
        const QString found = m_scratch->exists("tool/config.txt") ? "config.txt" : "Config.txt";
        TW_VERIFY_CONTAINS(loadRun(request).diagnostics.at(0).toString(), found + ":2: error");
    }

    void completesCommandsAndIdentifiers()
    {
        script("export", "");
        const ScriptVocabulary words = ScriptVocabulary::of(*AssetLibraries().forTile(m_scratch->path(benchTile)));
        const auto choices = [&](const QString &line) { return completeScriptLine(line, words).choices.join('|'); };
        QCOMPARE(choices("  set_ground_p"), "set_ground_position = ");
        QCOMPARE(choices("set_type = op"), "operational script");
        QCOMPARE(choices("set_ground_identifier = group:\""), "grass\"|snow\"");
        QCOMPARE(choices("set_elements_identifier = name:\"x\" -> gr"), "group:\"");
        QCOMPARE(choices("remove_elements = \"STONE"), "Vale\\stones\\stone_0\"");
        QCOMPARE(choices("gather = \"sub"), "Vale\\wood\\sub\"");
        QCOMPARE(choices("execute_script = ex"), "export.script.txt");
        QCOMPARE(choices("save_tile") + choices("// set") + choices("remove_elements = \"a\""), "");
    }

    void everySlipIsAStepOrAMessage()
    {
        Random random(5);
        const QString slips = "\"(),:=->\\ 9";
        for (int round = 0; round < 3000; ++round) {
            const ScriptCommand &command = scriptCommands()[1 + random.below(std::ssize(scriptCommands()) - 1)];
            QString line = QString("%1 = %2").arg(command.name, command.example);
            line.replace(1 + random.below(line.size()), random.below(9), slips.mid(random.below(slips.size() + 1), 1));
            const Script parsed = parseScript("set_type = tile script\n" + line, {});
            QCOMPARE(parsed.steps.size() + parsed.diagnostics.size(), 1U);
        }
    }
};

QTEST_GUILESS_MAIN(ScriptTest)
#include "script_test.moc"
