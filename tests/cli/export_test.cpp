#include "core/base/json/json_writer.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/example_stack.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/tiled_drawing.h"

#include <QDir>
#include <QXmlStreamReader>

using namespace tw;
using namespace tw::test;

namespace {

Json jsonIn(const Scratch &files, const QString &name)
{
    return Json::parse(files.read(name).toStdString());
}

QString textOf(const Json &value)
{
    return QString::fromStdString(toJsonText(value)).replace('"', '\'');
}

Json namedItem(const Json &items, const char *key, const char *name)
{
    for (const Json &item : items)
        if (item[key] == name)
            return item;
    return {};
}

/// Of a Tiled object or tile.
QString propertiesOf(const Json &owner)
{
    Json all = Json::object();
    for (const Json &property : owner.value("properties", Json::array()))
        all[property["name"].get<std::string>()] = property["value"];
    return textOf(all);
}

void writeObjectLevel(const Scratch &files)
{
    files.write("legend.json", R"({"cell": [10, 10], "flip_y": true, "colors": {
        "ffffff": {"value": 0}, "000000": {"name": "Wall <&> \u00221\u0022\nü", "value": 7},
        "0000ff": {"value": "a,\u0022b\u0022"},
        "ff0000": {"value": -1, "object": {"type": "big bat", "hp": 3, "fast": true, "drops": [1], "x": 9, "pace": 0.5}},
        "00ff00": {"value": 0, "object": {"type": "plank"}, "merge": "rows"}}})");
    writeLevel(files, "cave.png", levelOf({".ggg", "#br."}));
}

void writeBoard(const Scratch &files)
{
    writeLevel(files, "points.png", levelOf({"........", ".r....g.", "........", "...b....", ".r....r.", "........"}));
    writePicture(files, "backdrop.png", plainPicture({8, 6}, 0xFF102030));
    writePicture(files, "gold.png", plainPicture({2, 2}, 0xFFF0C000));
    files.write("legend.json",
                R"({"colors": {"ff0000": {"object": {"type": "step"}}, "0000ff": {"object": {"type": "inn"}},
        "00ff00": {"object": {"type": "bonus", "coins": 5}, "art": "gold.png"}}})");
}

} // namespace

#define VERIFY_CLEAN_RUN(...)                                                                                          \
    do {                                                                                                               \
        const CliResult ran = runCli(files, __VA_ARGS__);                                                              \
        QCOMPARE(ran.err, QString());                                                                                  \
        QCOMPARE(ran.exitCode, 0);                                                                                     \
    } while (false)

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void tiledDrawsWhatWeDraw_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("square") << R"("cell": [12, 10])";
        QTest::newRow("flat") << R"("grid": "hex-flat", "cell": [24, 20])";
        QTest::newRow("pointy") << R"("grid": "hex-pointy", "cell": [12, 10])";
    }

    void tiledDrawsWhatWeDraw()
    {
        TW_SKIP_ON_WINDOWS("tmxrasterizer");
        QFETCH(QString, settings);
        const Scratch files;
        writePicture(files, "blob.png", noisePicture({144, 40}, 1));
        writePicture(files, "rocks/0.png", noisePicture({15, 19}, 2));
        writePicture(files, "rocks/1.png", noisePicture({6, 5}, 3));
        writePicture(files, "tree.png", noisePicture({13, 24}, 4));
        files.write("legend.json", QString(R"({%1, "colors": {"ffffff": {"value": 0},
            "000000": {"value": 1, "art": "blob.png", "autotile": "blob"}, "0000ff": {"value": 2, "art": "rocks"},
            "00ff00": {"value": 1, "object": {"type": "tree"}, "art": "tree.png"},
            "ff0000": {"value": 5, "object": {"type": "foe"}}}})")
                                       .arg(settings)
                                       .toUtf8());
        writeLevel(files, "l.png", levelOf(randomRows({9, 7}, ".. ####bbgr", 7)));
        VERIFY_CLEAN_RUN({"level", "l.png", "-t", "ours.png"});
        for (const char *map : {"out/a <b> & ü.tmj", "out/a <b> & ü.tmx"}) {
            VERIFY_CLEAN_RUN({"level", "l.png", "-t", map});
            QCOMPARE(largestDifference(drawnByTiled(files, map), pictureIn(files, "ours.png")), 0);
        }
    }

    void tiledDrawsAStack_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char *grid : {"square", "isometric", "staggered", "staggered-columns", "hex-flat"})
            QTest::newRow(grid) << grid;
    }

    void tiledDrawsAStack()
    {
        TW_SKIP_ON_WINDOWS("tmxrasterizer");
        QFETCH(QString, grid);
        const Scratch files;
        writeStack(files, grid);
        VERIFY_CLEAN_RUN({"level", "l.level.json", "-t", "ours.png"});
        VERIFY_CLEAN_RUN({"level", "l.level.json", "--extrude", "1", "-t", "out/m.tmx"});
        const QImage ours = pictureIn(files, "ours.png");
        QCOMPARE_LE(largestDifference(drawnByTiled(files, "out/m.tmx").copy(ours.rect()), ours), 2);
    }

    void tiledGetsLayersAndTypedFields()
    {
        const Scratch files;
        writeStack(files, "square");
        VERIFY_CLEAN_RUN({"level", "l.level.json", "-t", "out/m.tmj"});
        const Json map = jsonIn(files, "out/m.tmj");
        QCOMPARE(propertiesOf(map), "{'music':'drips'}");
        const Json back = namedItem(map["layers"], "name", "back");
        QCOMPARE(textOf({back["opacity"], back["offsetx"], back["parallaxx"]}), "[0.5,2,0.25]");
        const Json things = namedItem(map["layers"], "name", "things")["objects"];
        const Json door = namedItem(things, "type", "door");
        QVERIFY(door.contains("gid"));
        QCOMPARE(textOf(namedItem(door["properties"], "name", "opens")), "{'name':'opens','type':'object','value':7}");
        const Json patrol = namedItem(things, "name", "patrol");
        QCOMPARE(textOf(namedItem(door["properties"], "name", "patrol")["value"]), textOf(patrol["id"]));
        QCOMPARE(textOf(patrol["polyline"]), "[{'x':0,'y':0},{'x':24,'y':8}]");

        VERIFY_CLEAN_RUN({"level", "l.level.json", "--layers", "things", "-t", "out/m.tmj"});
        QCOMPARE(jsonIn(files, "out/m.tmj")["layers"].size(), 1U);
    }

    void unknownColoursShareATile()
    {
        const Scratch files;
        files.write("legend.json", R"({"colors": {"000000": {"value": 1}}})");
        writePicture(files, "photo.png", noisePicture({40, 40}, 1));
        QCOMPARE(runCli(files, {"level", "photo.png", "-t", "m.tmj"}).exitCode, 0);
        QCOMPARE(jsonIn(files, "m.tmj")["tilesets"][0]["tiles"].size(), 2U);
        writePicture(files, "wall.png", plainPicture({4, 4}, 0xFF102030));
        files.write("legend.json", R"({"colors": {"000000": {"value": 1, "art": "wall.png"}}})");
        QCOMPARE(runCli(files, {"level", "photo.png", "-t", "m.ldtk"}).exitCode, 0);
        QCOMPARE(pictureIn(files, "m-ldtk.png").size(), QSize(8, 4));
    }

    void levelsShareTheirTilesets()
    {
        TW_SKIP_ON_WINDOWS("tmxrasterizer");
        const Scratch files;
        writeStack(files, "square");
        files.write("m.level.json", R"({"version": 1, "layers": [{"name": "ground", "image": "back.png"}]})");
        VERIFY_CLEAN_RUN({"level", "-d", ".", "--format", "tmx", "--shared-tiles", "-t", "out/"});
        QCOMPARE(QDir(files.path("out")).entryList({"m*"}).join(' '), "m.tmx");
        for (const QString name : {"l", "m"}) {
            VERIFY_CLEAN_RUN({"level", name + ".level.json", "-t", "out/ours.png"});
            const QImage ours = pictureIn(files, "out/ours.png");
            QCOMPARE_LE(largestDifference(drawnByTiled(files, "out/" + name + ".tmx").copy(ours.rect()), ours), 2);
        }
    }

    void phaserGetsNoOffsetsAndExtrudedTiles()
    {
        const Scratch files;
        writeStack(files, "hex-flat");
        QCOMPARE(runCli(files, {"level", "l.level.json", "--for", "phaser", "--strict", "-t", "m.tmj"}).exitCode, 0);
        const Json tilesets = jsonIn(files, "m.tmj")["tilesets"];
        QVERIFY(!tilesets.empty());
        for (const Json &tileset : tilesets) {
            QVERIFY(!tileset.contains("tileoffset"));
            QCOMPARE(textOf({tileset["margin"], tileset["spacing"]}), "[0,2]");
            const QImage sheet = pictureIn(files, displayText(tileset["image"]));
            const int width = tileset["tilewidth"].get<int>();
            QCOMPARE(sheet.width(), tileset["columns"].get<int>() * (width + 2) - 2);
            if (sheet.width() > width)
                QCOMPARE(sheet.copy(width, 0, 1, sheet.height()), sheet.copy(width - 1, 0, 1, sheet.height()));
        }
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.level.json", "--for", "phaser", "-t", "m.tmx"}).err,
                           "only as JSON");
        writeStack(files, "isometric");
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.level.json", "--for", "phaser", "-t", "m.tmj"}).err,
                           "warning: Phaser 3 puts objects");
    }

    void pygameGetsNoReservedNames()
    {
        const Scratch files;
        writeBoard(files);
        VERIFY_CLEAN_RUN({"board", "points.png", "--route", "loop", "--for", "pygame", "-t", "b.tmx"});
        TW_VERIFY_CONTAINS(QString(files.read("b.tmx")), R"(<property name="closed_")");
        writeStack(files, "square");
        VERIFY_CLEAN_RUN({"level", "l.level.json", "--for", "pygame", "-t", "m.tmj"});
        const Json zone =
            namedItem(namedItem(jsonIn(files, "m.tmj")["layers"], "name", "things")["objects"], "name", "a\n\"b\"");
        TW_VERIFY_CONTAINS(propertiesOf(zone), "'name_':");
    }

    void luaKeepsTextAsText()
    {
        const Scratch files;
        writeStack(files, "square");
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.level.json", "-t", "m.lua"}).err, "note: STI draws a layer");
        const QString text = files.read("m.lua");
        QVERIFY(text.startsWith("return {"));
        TW_VERIFY_CONTAINS(text, "[\"name\"] = \"a\\010\\\"b\\\"\"");
        TW_VERIFY_CONTAINS(text, R"(["opens"] = { id = 7, })");
    }

    void tiledDrawsTheExamples()
    {
        TW_SKIP_ON_WINDOWS("tmxrasterizer");
        const Scratch files;
        // As tmxrasterizer does, mix soft edges in sRGB and, by naming the meadow's layer, leave its background out.
        files.copyFolder(sourcePath("resources/examples/platformer"), "platformer");
        files.write(
            "platformer/legend.json",
            files.read("platformer/legend.json").replace(R"("version": 2,)", R"("version": 2, "blend": "srgb",)"));
        for (const QStringList &level : {QStringList{sourcePath("resources/examples/island/island.level.json")},
                                         {"platformer/meadow.png", "--layers", "ground"}}) {
            for (const char *target : {"ours.png", "map.tmj"})
                VERIFY_CLEAN_RUN(QStringList{"level", "-t", target} + level);
            QCOMPARE_LE(largestDifference(drawnByTiled(files, "map.tmj"), pictureIn(files, "ours.png")), 3);
        }
    }

    void tiledKeepsValuesAndObjects()
    {
        const Scratch files;
        writeObjectLevel(files);
        VERIFY_CLEAN_RUN({"level", "cave.png", "-t", "cave.tmj"});
        const Json map = jsonIn(files, "cave.tmj");
        QCOMPARE(textOf(namedItem(map["layers"], "name", "ground")["data"]), "[1,1,1,1,2,3,6,1]");
        QCOMPARE(textOf(map["tilesets"][0]["image"]), "'cave-tiles.png'");
        QCOMPARE(propertiesOf(map["tilesets"][0]["tiles"][5]), "{'value':-1}");

        const Json objects = namedItem(map["layers"], "name", "objects")["objects"];
        QCOMPARE(objects.size(), 2U);
        const Json bat = namedItem(objects, "type", "big bat");
        QCOMPARE(propertiesOf(bat), "{'hp':3,'fast':true,'drops':'[1]','pace':0.5}");
        QCOMPARE(textOf({bat["x"], bat["y"], bat["gid"]}), "[20,20,4]");
        const Json plank = namedItem(objects, "type", "plank");
        QCOMPARE(textOf({plank["x"], plank["y"], plank["width"], plank["height"]}), "[10,0,30,10]");
        QCOMPARE(textOf({plank["id"], map["nextobjectid"]}), "[5,6]");
    }

    void tmxKeepsTextAsText()
    {
        const Scratch files;
        writeObjectLevel(files);
        VERIFY_CLEAN_RUN({"level", "cave.png", "-t", "cave.TMX"});
        QStringList values;
        QXmlStreamReader xml(files.read("cave.TMX"));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"property")
                values.append(xml.attributes().value("value").toString());
        QVERIFY(!xml.hasError());
        QVERIFY(values.contains("Wall <&> \"1\"\nü"));
        QVERIFY(values.contains("true"));
    }

    void csvQuotesTextAndFollowsFlipY()
    {
        const Scratch files;
        writeObjectLevel(files);
        QCOMPARE(runCli(files, {"level", "cave.png", "--format", "CSV"}).out, "7,\"a,\"\"b\"\"\",-1,0\n0,0,0,0\n");
    }

    void ldtkRemapsWhatItCannotHold()
    {
        const Scratch files;
        writeObjectLevel(files);
        QCOMPARE(runCli(files, {"level", "cave.png", "-t", "cave.ldtk", "--strict"}).exitCode, 1);
        QVERIFY(!files.exists("cave.ldtk"));
        TW_VERIFY_CONTAINS(runCli(files, {"level", "cave.png", "-t", "cave.ldtk"}).err, "-> 8, -1 -> 9");

        const Json project = jsonIn(files, "cave.ldtk");
        const Json layers = project["levels"][0]["layerInstances"];
        QCOMPARE(textOf(namedItem(layers, "__type", "IntGrid")["intGridCsv"]), "[0,0,0,0,7,8,9,0]");
        QCOMPARE(namedItem(project["defs"]["layers"], "type", "IntGrid")["intGridValues"].size(), 3U);

        const Json entities = namedItem(layers, "__type", "Entities")["entityInstances"];
        const Json plank = namedItem(entities, "__identifier", "plank");
        QCOMPARE(textOf({plank["px"], plank["width"], plank["fieldInstances"]}), "[[10,0],30,[]]");
        const Json bat = namedItem(entities, "__identifier", "big_bat");
        QCOMPARE(textOf(bat["defUid"]), textOf(namedItem(project["defs"]["entities"], "identifier", "big_bat")["uid"]));
        QStringList fields;
        for (const Json &field : bat["fieldInstances"])
            fields.append(textOf(field["__type"]) + textOf(field["__value"]));
        QCOMPARE(fields.join(' '), "'String''big bat' 'Int'3 'Bool'true 'String''[1]' 'Float'0.5");
    }

    void aFolderGivesAFilePerLevel()
    {
        const Scratch files;
        writeObjectLevel(files);
        writeLevel(files, "hall.png", levelOf({"#."}));
        VERIFY_CLEAN_RUN({"level", "-d", ".", "--format", "tmx", "-t", "out/"});
        QCOMPARE(QDir(files.path("out")).entryList(QDir::Files).join(' '),
                 "cave-tiles.png cave.tmx hall-tiles.png hall.tmx");
        QCOMPARE(runCli(files, {"level", "-d", ".", "--format", "csv"}).exitCode, 2);
        QCOMPARE(runCli(files, {"level", "cave.png", "--format", "tmj"}).exitCode, 2);
        QCOMPARE(runCli(files, {"level", "cave.png", "--format", "svg"}).exitCode, 2);
    }

    void tilesetsBesideTheLevelsAreNotLevels()
    {
        const Scratch files;
        files.write("legend.json", R"({"colors": {"000000": {"value": 1}}})");
        for (const char *name : {"a.png", "roof-tiles.png"})
            writeLevel(files, name, levelOf({"#"}));
        const QByteArray levels = runCli(files, {"level", "-d", "."}).out;
        QCOMPARE(levels.count("data"), 2);
        for (int run = 0; run < 2; ++run)
            QCOMPARE(runCli(files, {"level", "-d", ".", "-t", ".", "--format", "tmj", "--strict"}).exitCode, 0);
        QVERIFY(!files.exists("a-tiles.tmj"));
        QCOMPARE(runCli(files, {"level", "-d", "."}).out, levels);
    }

    void anArtErrorNamesItsLine()
    {
        const Scratch files;
        files.write("legend.json", "{\"colors\": {\n\"#FFFFFF\": {\n\"art\": \"gone.png\"}}}");
        writeLevel(files, "l.png", levelOf({"."}));
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.png", "-t", "out.png"}).err, "legend.json:3: error");
    }

    void artIsNeverReplacedAndMissingArtWritesNothing()
    {
        const Scratch files;
        writePicture(files, "m-tiles.png", plainPicture({4, 4}, 0xFF123456));
        const QByteArray art = files.read("m-tiles.png");
        files.write("legend.json", R"({"colors": {"000000": {"art": "m-tiles.png"}}})");
        writeLevel(files, "l.png", levelOf({"##"}));
        for (const char *target : {"m-tiles.png", "m.tmj"})
            TW_VERIFY_CONTAINS(runCli(files, {"level", "l.png", "-t", target}).err, "one of the inputs");
        QCOMPARE(files.read("m-tiles.png"), art);

        QVERIFY(QFile::remove(files.path("m-tiles.png")));
        QCOMPARE(runCli(files, {"level", "l.png", "-t", "n.tmj"}).exitCode, 1);
        QCOMPARE(QDir(files.root()).entryList(QDir::Files).join(' '), "l.png legend.json");
        VERIFY_CLEAN_RUN({"level", "l.png", "-t", "n.csv"});
    }

    void aBoardInTiledIsPointsAndAPolyline()
    {
        const Scratch files;
        writeBoard(files);
        VERIFY_CLEAN_RUN({"board", "points.png", "-c", "legend.json", "--backdrop", "backdrop.png", "--route", "loop",
                          "--off-path", "inn", "-t", "out/b.tmj"});
        const Json layers = jsonIn(files, "out/b.tmj")["layers"];
        QCOMPARE(textOf(layers[0]["image"]), "'../backdrop.png'");
        const Json route = namedItem(layers, "name", "route")["objects"][0];
        QCOMPARE(textOf({route["x"], route["y"]}), "[1,1]");
        QCOMPARE(textOf(route["polyline"]), "[{'x':0,'y':0},{'x':5,'y':0},{'x':5,'y':3},{'x':0,'y':3},{'x':0,'y':0}]");
        const Json bonus = namedItem(layers, "name", "path")["objects"][1];
        QCOMPARE(textOf({bonus["x"], bonus["y"], bonus["type"], bonus["point"]}), "[6,1,'bonus',true]");
        QCOMPARE(propertiesOf(bonus), "{'coins':5}");
        QCOMPARE(namedItem(layers, "name", "others")["objects"].size(), 1U);
        TW_SKIP_ON_WINDOWS("tmxrasterizer");
        QCOMPARE(drawnByTiled(files, "out/b.tmj").size(), QSize(8, 6));
    }

    void aBoardsArtIsAnchoredAsItsSquaresAre()
    {
        const Scratch files;
        writeBoard(files);
        for (const auto &[anchor, corner] : {std::pair("top-left", QPoint(6, 1)), std::pair("center", QPoint(5, 0))}) {
            VERIFY_CLEAN_RUN({"board", "points.png", "-c", "legend.json", "--backdrop", "backdrop.png", "--anchor",
                              anchor, "-t", "b.png"});
            const QImage picture = pictureIn(files, "b.png");
            QCOMPARE(picture.copy({corner, QSize(2, 2)}), pictureIn(files, "gold.png"));
            QCOMPARE(picture.pixel(0, 0), 0xFF102030);
            QCOMPARE(picture.pixel(3, 3), colorOfLetter('b'));
        }
    }

    void anAtlasHoldsEveryTileOverSeveralSheets()
    {
        const Scratch files;
        const QString tiles = sourcePath("resources/examples/tiles/Tiles/Meadow");
        VERIFY_CLEAN_RUN({"tile", tiles, "--resize", "0.125", "-t", "each/"});
        VERIFY_CLEAN_RUN({"tile", tiles, "--resize", "0.125", "--atlas", "out/s.png", "--atlas-size", "240"});
        QCOMPARE(QDir(files.path("out")).entryList(QDir::Files).join(' '), "s-1.json s-1.png s.json s.png");
        QCOMPARE(textOf(jsonIn(files, "out/s.json")["meta"]["related_multi_packs"]), "['s-1.json']");

        const auto rectOf = [](const Json &box) {
            return QRect(box["x"].get<int>(), box["y"].get<int>(), box["w"].get<int>(), box["h"].get<int>());
        };
        int count = 0;
        for (const char *name : {"out/s.json", "out/s-1.json"}) {
            const Json index = jsonIn(files, name);
            const QImage sheet = pictureIn(files, "out/" + displayText(index["meta"]["image"]));
            QCOMPARE(textOf(index["meta"]["size"]), textOf({{"w", sheet.width()}, {"h", sheet.height()}}));
            QVERIFY(sheet.width() <= 240 && sheet.height() <= 240);
            for (const auto &[key, frame] : index["frames"].items()) {
                const QRect whole(-rectOf(frame["spriteSourceSize"]).topLeft(), QSize(64, 64));
                QCOMPARE(sheet.copy(rectOf(frame["frame"])).copy(whole),
                         pictureIn(files, "each/" + QString::fromStdString(key)));
                ++count;
            }
        }
        QCOMPARE(count, 22);
    }

    void phaserGetsOneIndexOfExtrudedSheets()
    {
        const Scratch files;
        const QString tiles = sourcePath("resources/examples/tiles/Tiles/Meadow/flat.sea.green");
        VERIFY_CLEAN_RUN(
            {"tile", tiles, "--resize", "0.125", "--atlas", "out/s.png", "--atlas-size", "70", "--for", "phaser"});
        QCOMPARE(QDir(files.path("out")).entryList(QDir::Files).join(' '), "s-1.png s-2.png s.json s.png");
        const Json last = jsonIn(files, "out/s.json")["textures"][2];
        const Json frame = last["frames"][0];
        QCOMPARE(textOf({last["image"], frame["filename"], frame["frame"]["x"]}), "['s-2.png','sea_2.png',1]");
        const QImage sheet = pictureIn(files, "out/s-2.png");
        QCOMPARE(sheet.width(), frame["frame"]["w"].get<int>() + 2);
        QCOMPARE(sheet.copy(0, 0, sheet.width(), 1), sheet.copy(0, 1, sheet.width(), 1));
    }

    void anAtlasIsWholeOrNotWritten()
    {
        const Scratch files;
        files.write("a/t.tile.txt", "# CANVAS\nsize: (8, 8)\n");
        files.write("b/t.tile.txt", "# CANVAS\nsize: (8, 8)\n");
        files.write("c/bad.tile.txt", "# CANVAS\nsize: (0, 8)\n");
        TW_VERIFY_CONTAINS(runCli(files, {"tile", "a", "b", "--atlas", "s.png"}).err, "also gives the frame");
        QCOMPARE(runCli(files, {"tile", "a", "c", "--atlas", "s.png"}).exitCode, 1);
        const QString forest = sourcePath("resources/examples/tiles/Tiles/Meadow/flat.forest.green");
        TW_VERIFY_CONTAINS(runCli(files, {"tile", forest, "--atlas", "s.png", "--atlas-size", "99"}).err,
                           "atlas size is 99");
        QVERIFY(!files.exists("s.png") && !files.exists("s.json"));
        QCOMPARE(runCli(files, {"tile", "a", "--atlas", "s.json"}).exitCode, 2);
        VERIFY_CLEAN_RUN({"tile", "a", "--atlas", "s.png"});
        QVERIFY(!files.exists("a/t.png"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
