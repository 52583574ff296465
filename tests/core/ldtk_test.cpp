#include "core/base/files/file_io.h"
#include "core/base/json/json_writer.h"
#include "core/formats/formats.h"
#include "core/formats/import/importers.h"
#include "core/formats/loaded_world.h"
#include "core/legend/field_text.h"
#include "core/level/file/load_level.h"
#include "core/level/level_check.h"
#include "core/rules/rule_file.h"
#include "tests/support/art_world.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/rule_fixtures.h"

#include <QDir>

#include <set>

using namespace tw;
using namespace tw::test;

namespace {

QString linesOf(const Diagnostics &diagnostics)
{
    QStringList lines;
    for (const Diagnostic &each : diagnostics)
        lines << each.toString();
    return lines.join('\n');
}

QByteArray sampleText(const QString &name)
{
    return valueOrFail(readFile(sourcePath("tests/data/fuzz/ldtk/" + name + ".ldtk")));
}

/// Messages come back one a line.
struct LdtkWorld : ArtWorld {
    LdtkWorld() { writePicture(files, "a.png", noisePicture({16, 8}, 1)); }

    QString importFile(const QString &name)
    {
        QDir(files.path("new")).removeRecursively();
        const Importer *importer = importerOf(files.path(name));
        return importer
                   ? linesOf(importProject(*importer, files.path(name), files.path("new"), {}, progress).diagnostics)
                   : "no importer";
    }
    QString importText(const QByteArray &text)
    {
        files.write("game.ldtk", text);
        return importFile("game.ldtk");
    }
    /// All there is to say of the sample, one of whose fields is called `x`.
    [[nodiscard]] QString renamedNote() const
    {
        return note(files.path("game.ldtk"), "an object has keys of these names itself, so the fields end in _: x")
            .toString();
    }
    QString exportAs(const QString &level, const QString &target)
    {
        const ExportRequest request{.target = files.path(target), .caches = caches};
        return linesOf(
            exportLevel(load(level), *chooseFormat(levelFormats(), "ldtk", {}), request, progress).diagnostics);
    }
    Json gameJson(const QString &level) { return Json::parse(levelJson(load(level)).toStdString()); }
    QImage picture(const QString &level, const QStringList &layers = {})
    {
        return wholePicture(resolve(load(level)), layers);
    }
    [[nodiscard]] Json json(const QString &name) const { return Json::parse(files.read(name).toStdString()); }
};

QString compact(const Json &value)
{
    return QString::fromStdString(toJsonText(value)).replace('"', '\'');
}

QString layerNames(const LoadedLevel &level)
{
    QStringList names;
    for (const LevelLayer &layer : level.level.layers)
        names << layer.name;
    return names.join(',');
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void importsLayersEntitiesAndTheWorld()
    {
        LdtkWorld world;
        QCOMPARE(world.importText(sampleText("current")), world.renamedNote());
        QCOMPARE(layerNames(world.load("new/Hall.level.json")), "Walls,Deco,Deco 2,Things");
        QCOMPARE(layerNames(world.load("new/Cave.level.json")), "backdrop,background,Walls,Things");
        const Json hall = world.gameJson("new/Hall.level.json");
        QCOMPARE(compact({hall["data"], hall["layers"], hall["properties"]}),
                 "[[[1,2]],{'Deco':[[1,0]],'Deco 2':[[2147483650,0]]},{'biome':'Ice'}]");
        const Json door = hall["objects"][0];
        QCOMPARE(compact({door["type"], door["x"], door["y"], door["height"], door["to"], door["x_"]}),
                 "['Door',0,0,2,{'ref':1,'level':'Cave'},[[1,0]]]");
        QCOMPARE(compact(world.json("new/tilewright.json")["world"]), "{'Hall':[0,0],'Cave':[2,-1]}");
        QCOMPARE(linesOf(levelDiagnostics(world.load("new/Hall.level.json"))), "");
        // Its biome gives the hall a rule that the cave lacks.
        const QImage sheet = pictureIn(world.files, "a.png");
        QCOMPARE(largestDifference(world.picture("new/Hall.level.json", {"Walls"}), sheet), 0);
        QCOMPARE(largestDifference(world.picture("new/Cave.level.json", {"Walls"}), sheet.copy(0, 0, 8, 8)), 0);
    }

    void unsetItemsOfArraysAreNoFault()
    {
        LdtkWorld world;
        Json project = Json::parse(sampleText("current").toStdString());
        Json &fields = project["levels"][0]["layerInstances"][0]["entityInstances"][0]["fieldInstances"];
        const auto add = [&](const char *name, const char *type, const char *value) {
            project["defs"]["entities"][0]["fieldDefs"].push_back(
                {{"identifier", name}, {"__type", type}, {"isArray", true}});
            fields.push_back({{"__identifier", name}, {"__type", type}, {"__value", Json::parse(value)}});
        };
        add("loot", "Array<Int>", "[null, 3]");
        add("doors", "Array<EntityRef>", "[null]");
        add("patrol", "Array<Point>", R"([null, {"cx": 1, "cy": 0}])");
        QCOMPARE(world.importText(QByteArray::fromStdString(project.dump())), world.renamedNote());
        QCOMPARE(linesOf(levelDiagnostics(world.load("new/Hall.level.json"))), "");
        const auto arrays = [&] {
            const Json door = world.gameJson("new/Hall.level.json")["objects"][0];
            return compact({door["loot"], door["doors"], door["patrol"]});
        };
        QCOMPARE(arrays(), "[[null,3],[null],[[1,0]]]");
        const TypedField numbers{.kind = FieldKind::Int, .list = true};
        const Json loot = Json::parse("[null, 3]");
        QCOMPARE(compact(parseFieldText(numbers, fieldText(numbers, loot)).value_or(Json())), "[null,3]");
        QVERIFY(!parseFieldText(numbers, "three\n3"));
        world.exportAs("new/Hall.level.json", "out/Hall.ldtk");
        QCOMPARE(world.importFile("out/Hall.ldtk"), "");
        QCOMPARE(arrays(), "[[null,3],[null],[[1,0]]]");
    }

    void importsAnOlderVersion()
    {
        LdtkWorld world;
        QCOMPARE(world.importText(sampleText("older")), "");
        QCOMPARE(compact(world.gameJson("new/One.level.json")["data"]), "[[1,0]]");
        QCOMPARE(largestDifference(world.picture("new/One.level.json", {"Walls"}), pictureIn(world.files, "a.png")), 0);
    }

    void importsSeparateLevelFilesAndSeveralWorlds()
    {
        LdtkWorld world;
        Json project = Json::parse(sampleText("current").toStdString());
        for (Json &level : project["levels"]) {
            const std::string file = "game/" + level["identifier"].get<std::string>() + ".ldtkl";
            world.files.write(QString::fromStdString(file), QByteArray::fromStdString(level.dump()));
            level = {{"externalRelPath", file}, {"layerInstances", nullptr}};
        }
        for (const Json &level : std::exchange(project["levels"], Json::array()))
            project["worlds"].push_back({{"worldLayout", "Free"}, {"levels", Json::array({level})}});
        TW_VERIFY_CONTAINS(world.importText(QByteArray::fromStdString(project.dump())), "the worlds become one");
        QCOMPARE(compact(world.json("new/tilewright.json")["world"]), "{'Hall':[0,0],'Cave':[2,9]}");
    }

    void keepsSavedTilesThatTheRulesDoNotGive()
    {
        LdtkWorld world;
        TW_VERIFY_CONTAINS(
            world.importText(sampleText("current").replace("\"intGridCsv\": [1, 2]", "\"intGridCsv\": [0, 0]")),
            "in 2 tile");
        QCOMPARE(largestDifference(world.picture("new/Hall.level.json", {"Walls as saved"}),
                                   pictureIn(world.files, "a.png")),
                 0);
    }

    void refusesWithNothingWritten_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing sheet") << QByteArray("a.png") << QByteArray("gone.png") << "gone.png";
        QTest::newRow("too few cells") << QByteArray("[1, 2], \"auto") << QByteArray("[1], \"auto")
                                       << "game.ldtk:20: error";
        QTest::newRow("huge") << QByteArray("\"__cWid\": 2, \"__cHei\": 1")
                              << QByteArray("\"__cWid\": 90000, \"__cHei\": 1") << "limit";
        QTest::newRow("unknown layer") << QByteArray("\"layerDefUid\": 4") << QByteArray("\"layerDefUid\": 77")
                                       << "no definition";
    }
    void refusesWithNothingWritten()
    {
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, message);
        LdtkWorld world;
        TW_VERIFY_CONTAINS(world.importText(sampleText("current").replace(good, bad)), message);
        QVERIFY(!world.files.exists("new"));
    }

    void anyRulesSurviveExportAndImport()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            LdtkWorld world;
            Random random(seed);
            writePicture(world.files, "tiles.png", noisePicture({48, 32}, seed));
            RuleSet rules = randomRules(random, 12);
            for (Rule &rule : rules.rules)
                rule.sameChoice = seed % 2 == 0;
            world.files.write("a.rules.json", ruleFileText(rules));
            world.files.write("legend.json", R"({"version": 2, "blend": "srgb", "cell": [8, 8], "rules": "a.rules.json",
                "colors": {"0000??": {"value": "$b", "draw": false}}})");
            writeLevel(world.files, "cave.png", numberedCells({12, 9}, [&](QPoint) { return random.below(4); }).image);
            world.files.write("cave.level.json",
                              R"({"version": 1, "layers": [{"name": "ground", "image": "cave.png", "seed": 5},
                {"name": "moss", "source": "ground", "rules": "a.rules.json", "seed": -3, "groups": ["snow"], "offset": [2, 1], "opacity": 0.5}]})");
            QCOMPARE(world.exportAs("cave.level.json", "out/cave.ldtk"), "");
            QCOMPARE(world.importFile("out/cave.ldtk"), "");
            QVERIFY(world.load("new/cave.level.json").level.layerNamed("moss")->as<RulesLayer>());
            QCOMPARE(compact(world.gameJson("new/cave.level.json")), compact(world.gameJson("cave.level.json")));
            QCOMPARE(largestDifference(world.picture("new/cave.level.json"), world.picture("cave.level.json")), 0);

            std::set<qint64> uids;
            const Json project = world.json("out/cave.ldtk");
            for (const Json &layer : project["defs"]["layers"]) {
                for (const Json &group : layer["autoRuleGroups"]) {
                    for (const Json &rule : group["rules"])
                        QVERIFY(uids.insert(rule["uid"].get<qint64>()).second && rule["uid"] < project["nextUid"]);
                }
            }
        }
    }

    void aWorldHasItsLevelsInPlaceAndTheirReferences()
    {
        LdtkWorld world;
        QCOMPARE(world.importText(sampleText("current")), world.renamedNote());
        const LoadedWorld both{world.files.path("new/tilewright.json"),
                               {{"Hall", {0, 0, 2, 1}}, {"Cave", {2, 0, 1, 1}}},
                               {world.load("new/Hall.level.json"), world.load("new/Cave.level.json")}};
        const ExportFormat &format = *chooseFormat(formatsOf(ExportSubject::World), "ldtk", {});
        QCOMPARE(
            linesOf(exportWorld(both, format, {.target = world.files.path("out/w.ldtk")}, world.progress).diagnostics),
            "");
        const Json levels = world.json("out/w.ldtk")["levels"];
        QCOMPARE(compact({levels[1]["worldX"], levels[1]["__neighbours"][0]["dir"]}), "[16,'w']");
        QCOMPARE(levels[0]["layerInstances"].size(), levels[1]["layerInstances"].size());
        const QImage cave = world.picture("new/Cave.level.json");
        QCOMPARE(world.importFile("out/w.ldtk"), "");
        QCOMPARE(compact(world.gameJson("new/Hall.level.json")["objects"][0]["to"]), "{'ref':1,'level':'Cave'}");
        QCOMPARE(largestDifference(world.picture("new/Cave.level.json"), cave), 0);
    }

    void aStackWithAnyArtComesBack()
    {
        LdtkWorld world;
        writePicture(world.files, "tree.png", noisePicture({12, 20}, 2));
        writePicture(world.files, "sky.png", noisePicture({11, 13}, 3));
        world.files.write("legend.json",
                          R"({"version": 2, "blend": "srgb", "cell": [8, 8], "background": "203040", "colors": {
            "000000": {"value": 1, "art": "a.png", "frame": [0, 0, 8, 8]}, "00ff00": {"value": 2, "art": "tree.png", "anchor": "bottom"},
            "ff0000": {"object": {"type": "coin"}, "art": "a.png", "frame": [9, 1, 4, 4]}},
            "types": {"level": {"fields": {"music": {"type": "file"}}}, "bat": {"art": "a.png", "size": [2, 1], "fields": {
              "hp": {"type": "int", "default": 3}, "wood": {"type": "enum", "values": ["oak", "ash"]}, "tint": {"type": "color"},
              "patrol": {"type": "points"}, "mate": {"type": "ref"}, "says": {"type": "text"}}}}})");
        writeLevel(world.files, "cave.png", levelOf({"     ", "r  g ", "#####"}));
        writeLevel(world.files, "back.png", levelOf({"#    ", "     ", "     "}));
        world.files.write("cave.level.json", R"({"version": 1, "properties": {"music": "a.ogg"}, "layers": [
            {"name": "sky", "picture": "sky.png", "repeat": "x", "offset": [3, 2]}, {"name": "ground", "image": "cave.png"},
            {"name": "front", "image": "back.png"}, {"name": "things", "objects": [
              {"id": 4, "type": "bat", "x": 1, "y": 0, "width": 2, "wood": "ash", "tint": "ff8000", "patrol": [[1, 0], [3, 1]], "says": "a\nb"},
              {"id": 9, "type": "bat", "x": 2.5, "y": 1, "width": 2, "mate": {"ref": 4}}]}]})");
        QCOMPARE(world.exportAs("cave.level.json", "out/cave.ldtk"), "");
        QCOMPARE(world.importFile("out/cave.ldtk"), "");
        QCOMPARE(largestDifference(world.picture("new/cave.level.json"), world.picture("cave.level.json")), 0);
        const Json before = world.gameJson("cave.level.json");
        const Json after = world.gameJson("new/cave.level.json");
        QCOMPARE(compact({after["data"], after["layers"]["front"], after["properties"]}),
                 compact({before["data"], before["layers"]["front"], before["properties"]}));
        for (const char *key : {"type", "x", "width", "hp", "wood", "tint", "patrol", "says"})
            QCOMPARE(compact(after["objects"][1][key]), compact(before["objects"][1][key]));
        QCOMPARE(compact(after["objects"][2]["mate"]["ref"]), compact(after["objects"][1]["id"]));
    }

    void typesAndValuesThatLdtkLacksComeBack()
    {
        LdtkWorld world;
        world.files.write("legend.json", R"({"cell": [8, 8], "colors": {
            "ff0000": {"object": {"type": "big-coin", "drops": [1, 2], "key": 1}, "art": "a.png", "frame": [0, 0, 8, 8]},
            "00ff00": {"object": {"type": "big-coin", "drops": [], "key": "red"}, "art": "a.png", "frame": [8, 0, 8, 8]},
            "0000ff": {"object": {"type": "монета", "says": "12"}}}})");
        writeLevel(world.files, "cave.png", levelOf({"rgb"}));
        TW_VERIFY_CONTAINS(world.exportAs("cave.png", "out/cave.ldtk"), "монета");
        QCOMPARE(world.importFile("out/cave.ldtk"), "");
        const Json before = world.gameJson("cave.png")["objects"];
        Json after = world.gameJson("new/cave.level.json")["objects"];
        for (Json &object : after) {
            object.erase("id");
            object.erase("layer");
            object.erase("look");
        }
        QCOMPARE(nlohmann::json(after).dump(), nlohmann::json(before).dump());
    }

    void tellsWhatLdtkCannotHold()
    {
        LdtkWorld world;
        world.files.write("a.rules.json",
                          R"({"art": "a.png", "sheet": {"size": [8, 8]}, "sets": {"a": [1, 2], "b": [2, 3]},
            "rules": [{"when": ["a"], "put": [0]}, {"when": ["b"], "put": [1]}]})");
        world.files.write(
            "legend.json",
            R"({"version": 2, "rules": "a.rules.json", "colors": {"000000": {"value": 1}, "ff0000": {"value": 2},
            "00ff00": {"value": 3, "object": {"type": "bat", "имя": "x", "a__b": 1}}}})");
        writeLevel(world.files, "cave.png", levelOf({"#rg"}));
        const QString messages = world.exportAs("cave.png", "out/cave.ldtk");
        for (const char *part : {"became plain tiles: ground", "\"имя\" -> field", "\"a__b\" -> a_b"})
            TW_VERIFY_CONTAINS(messages, part);
        QCOMPARE(world.importFile("out/cave.ldtk"), "");
        QCOMPARE(largestDifference(world.picture("new/cave.level.json"), world.picture("cave.png")), 0);
    }
};

QTEST_GUILESS_MAIN(LdtkTest)
#include "ldtk_test.moc"
