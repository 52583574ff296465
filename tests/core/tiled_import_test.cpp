#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/base/random.h"
#include "core/base/text_file.h"
#include "core/formats/import/importers.h"
#include "core/image/image_writer.h"
#include "core/level/file/load_level.h"
#include "core/level/level_check.h"
#include "tests/support/json_comparing.h"
#include "tests/support/level_fixtures.h"

#include <QDir>
#include <QtEndian>

#include <zstd.h>

using namespace tw;
using namespace tw::test;

namespace {

const char *const sheetTag =
    "<tileset firstgid='1' name='ground' tilewidth='8' tileheight='8'><image source='ground.png'/></tileset>";

/// A folder with a sheet of 4x2 tiles, and what came of importing a map from it.
class Workshop : public Scratch {
public:
    Workshop()
    {
        QImage sheet(32, 16, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        write("ground.png", encodePng(sheet));
    }

    static QByteArray mapOf(const QString &body, const QString &keys = "width='2' height='1'")
    {
        return QString("<map tilewidth='8' tileheight='8' %1>\n%2\n%3</map>").arg(keys, sheetTag, body).toUtf8();
    }

    /// Gives the messages, one a line.
    QString import(const QByteArray &bytes, const QString &name = "town.tmx", const ImportOptions &options = {})
    {
        if (!options.force)
            QDir(path("new")).removeRecursively();
        const QString source = write(name, bytes);
        const Importer *importer = importerOf(source);
        if (importer == nullptr)
            return "no importer";
        QStringList lines;
        for (const Diagnostic &each : importProject(*importer, source, path("new"), options, progress).diagnostics)
            lines << each.toString().remove(QDir::toNativeSeparators(root() + '/'));
        return lines.join('\n');
    }

    [[nodiscard]] LoadedLevel level(const QString &name = "town") const
    {
        Diagnostics warnings;
        return loadLevel(path("new/" + name + ".level.json"), {}, warnings).value();
    }
    [[nodiscard]] Json exported(const QString &name = "town") const
    {
        return Json::parse(levelJson(level(name)).toStdString());
    }

    Progress progress;
};

QString textOf(const Json &value)
{
    return QString::fromStdString(toJsonText(value)).replace('"', '\'');
}

QString csvLayer(const QString &name, const QString &cells = "1,2", const QString &keys = {})
{
    return QString("<layer name='%1' width='2' height='1' %2><data encoding='csv'>%3</data></layer>")
        .arg(name, keys, cells);
}

QByteArray packedCells(const QList<quint32> &cells, const QString &compression)
{
    QByteArray raw(cells.size() * 4, '\0');
    qToLittleEndian<quint32>(cells.data(), cells.size(), raw.data());
    if (compression != u"zstd")
        return (compression.isEmpty() ? raw : qCompress(raw).mid(4)).toBase64();
    QByteArray packed(raw.size() + 100, '\0');
    packed.resize(static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), raw.data(), raw.size(), 1)));
    return packed.toBase64();
}

/// The same cells in each way that Tiled stores them.
QList<QByteArray> formsOf(const QList<quint32> &cells, QSize size)
{
    QStringList numbers;
    for (const quint32 cell : cells)
        numbers << QString::number(cell);
    const QString keys = QString("width='%1' height='%2'").arg(size.width()).arg(size.height());
    const auto xml = [&](const QString &data) {
        return Workshop::mapOf(QString("<layer %1>%2</layer>").arg(keys, data), keys);
    };
    const auto json = [&](const QString &data) {
        return QString("{'layers': [{'type': 'tilelayer', %3, 'width': %1, 'height': %2}], 'width': %1, 'height': %2, "
                       "'tilewidth': 8, 'tileheight': 8, "
                       "'tilesets': [{'firstgid': 1, 'image': 'ground.png', 'tilewidth': 8, 'tileheight': 8}]}")
            .arg(size.width())
            .arg(size.height())
            .arg(data)
            .replace('\'', '"')
            .toUtf8();
    };
    QList<QByteArray> forms{xml("<data encoding='csv'>\r\n" + numbers.join(",\r\n") + "</data>"),
                            xml("<data><tile gid='" + numbers.join("'/>\n<tile gid='") + "'/></data>"),
                            json("'data': [" + numbers.join(", ") + ']'),
                            json("'data': [/* by hand */" + numbers.join(".0, ") + ",]")};
    for (const QString compression : {"", "zlib", "zstd"}) {
        const QString packed = packedCells(cells, compression);
        forms << xml(QString("<data encoding='base64' compression='%1'>\n  %2\n</data>").arg(compression, packed))
              << json(QString("'encoding': 'base64', 'compression': '%1', 'data': '%2'").arg(compression, packed));
    }
    return forms << encodeText("<?xml version='1.0' encoding='UTF-16'?>" + forms[0], TextEncoding::Utf16Little)
                 << encodeText(forms[2], TextEncoding::Utf8WithBom);
}

} // namespace

class TiledImportTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTiledsOwnNumbers()
    {
        Random random(1);
        Workshop shop;
        for (int round = 0; round < 5; ++round) {
            const QSize size(random.between(1, 70), random.between(1, 6));
            QList<quint32> cells;
            Json rows = Json::array();
            for (int at = 0; at < size.width() * size.height(); ++at) {
                const quint32 number = random.below(9);
                cells << (number == 0 ? 0 : number | static_cast<quint32>(random.below(8)) << 29);
                rows[at / size.width()].push_back(cells.last());
            }
            for (const QByteArray &form : formsOf(cells, size)) {
                QCOMPARE(shop.import(form, "town.dat"), "");
                QCOMPARE(textOf(shop.exported()["data"]), textOf(rows));
            }
        }
    }

    void groupsHandDownWhatTheyHave()
    {
        Workshop shop;
        QCOMPARE(shop.import(Workshop::mapOf(
                     "<objectgroup name='a'/><group opacity='0.5' offsetx='3' parallaxy='0.5' visible='0' locked='1'>" +
                     csvLayer("a", "1,2", "opacity='0.5' offsetx='1' offsety='-2' parallaxy='0.5'") + "</group>" +
                     csvLayer("a 2"))),
                 "");
        const Level level = shop.level().level;
        const LevelLayer &inner = level.layers.at(1);
        QCOMPARE(inner.name, "a 3");
        QCOMPARE(level.mainLayer, inner.id);
        QCOMPARE(inner.opacity, 0.25);
        QCOMPARE(inner.offset, QPoint(4, -2));
        QCOMPARE(inner.parallax, QPointF(1, 0.25));
        QVERIFY(!inner.visible && inner.locked && level.layers.at(2).visible);
    }

    void oddDiamondsAreAWarning()
    {
        Workshop shop;
        QByteArray map = Workshop::mapOf(csvLayer("a"), "orientation='isometric' width='2' height='1'");
        QCOMPARE(shop.import(map), "");
        TW_VERIFY_CONTAINS(shop.import(map.replace("tileheight='8' orientation", "tileheight='5' orientation")),
                           "warning: the cell is 8x5 pixels");
    }

    void anInfiniteMapIsCroppedToItsChunks()
    {
        Workshop shop;
        QCOMPARE(shop.import(Workshop::mapOf(
                     "<layer><data encoding='csv'><chunk x='-2' y='1' width='2' height='1'>1,2</chunk>"
                     "<chunk x='0' y='2' width='1' height='1'>3</chunk></data></layer>"
                     "<objectgroup name='o'><object id='1' x='0' y='16' width='8' height='8'/></objectgroup>",
                     "infinite='1' width='30' height='20'")),
                 "town.tmx: note: the level starts at the map's cell (-2, 1)");
        QCOMPARE(textOf(shop.exported()), "{'data':[[1,2,0],[0,0,3]],'objects':[{'id':1,'x':2,'y':1,'layer':'o'}]}");
    }

    void objectsKeepTheirShapesAndTypedProperties()
    {
        Workshop shop;
        shop.write("parts/things.tsx",
                   "<tileset name='things' tilewidth='8' tileheight='8'><image source='../ground.png'/>"
                   "<tile id='1' type='chest'><properties><property name='gold' type='int' "
                   "value='1'/></properties></tile></tileset>");
        shop.write("parts/chest.tx",
                   "<template><tileset firstgid='1' source='things.tsx'/><object name='box' gid='2147483650' "
                   "width='16' height='8'>"
                   "<properties><property name='open' type='bool' value='true'/></properties></object></template>");
        QCOMPARE(shop.import(Workshop::mapOf(
                     "<objectgroup name='o'>"
                     "<object id='5' class='zone' x='4' y='8'><polyline points='0,0 8,-4'/><properties>"
                     "<property name='x' type='float' value='2'/><property name='tint' type='color' value='#80ff0000'/>"
                     "<property name='to' type='object' value='9'/><property name='from' type='object' value='0'/>"
                     "<property name='stats' type='class'><properties><property name='hp' type='int' "
                     "value='3'/></properties></property>"
                     "</properties></object>"
                     "<object id='9' template='parts/chest.tx' x='16' y='16' rotation='90'/>"
                     "<object x='8' y='8' width='8' height='4'><ellipse/></object></objectgroup>")),
                 "town.tmx: note: an object has keys of these names itself, so the fields end in _: x");
        const LoadedLevel level = shop.level();
        const QList<ObjectPtr> objects = level.level.layerNamed("o")->as<ObjectLayer>()->objects;
        QCOMPARE(textOf(objects.at(0)->fields),
                 "{'x_':2.0,'tint':'ff000080','to':{'ref':9},'from':null,'stats':{'hp':3}}");
        QCOMPARE(objects[0]->points, QPolygonF({QPointF(0, 0), QPointF(1, -0.5)}));
        QCOMPARE(level.legend().type(u"zone")->field("tint")->kind, FieldKind::Color);
        QCOMPARE(objects.at(1)->type, "chest");
        QCOMPARE(textOf(objects[1]->fields), "{'name':'box','gold':1,'open':true}");
        QCOMPARE(objects[1]->box, QRectF(3, 2, 2, 1));
        QCOMPARE(lookOf(*objects[1]).value().turn, 1);
        QCOMPARE(lookOf(*objects[1])->sheet->index, Json(1));
        QCOMPARE(objects.at(2)->id, 10);
        QCOMPARE(objects[2]->shape, ObjectShape::Ellipse);
        QVERIFY(findLevelProblems(level).empty());
    }

    void tileObjectsChangePlacesOnlyWhereTheyOverlap()
    {
        Workshop shop;
        for (const auto &[x, first] : {std::pair(4, 2), {8, 1}}) {
            shop.import(Workshop::mapOf(
                QString(
                    "<objectgroup><object id='1' gid='1' y='9'/><object id='2' gid='1' x='%1' y='8'/></objectgroup>")
                    .arg(x)));
            QCOMPARE(shop.exported()["objects"][0]["id"], Json(first));
        }
    }

    void eachKindOfLossIsOneWarning()
    {
        Workshop shop;
        const QByteArray map =
            Workshop::mapOf(csvLayer("a", "1,77", "offsetx='0.5'") + '\n' + csvLayer("b", "78,2", "offsety='1.5'"));
        const QString told = shop.import(map);
        QCOMPARE(told.count('\n'), 1);
        TW_VERIFY_CONTAINS(told, "town.tmx:3: warning: offsets are rounded to whole pixels (layer \"a\", and 1 more)");
        TW_VERIFY_CONTAINS(told, "tile 77");
        QCOMPARE(textOf(shop.exported()["data"]), "[[1,77]]");
        QVERIFY(findLevelProblems(shop.level()).empty());
        QCOMPARE(shop.import(map, "town.tmx", {.strict = true}), told);
        QVERIFY(!shop.exists("new"));
    }

    void aWorldPlacesItsMapsUnderOneLegend()
    {
        Workshop shop;
        for (const char *name : {"a/town.tmx", "b/TOWN.tmx", "part_1_2.tmx"})
            shop.write(name, Workshop::mapOf(csvLayer("a")).replace("ground.png", shop.path("ground.png").toUtf8()));
        QCOMPARE(
            shop.import(
                R"json({"maps": [{"fileName": "a/town.tmx", "x": -16, "y": 0}, {"fileName": "b/TOWN.tmx", "x": 0, "y": 8}],)json"
                R"json("patterns": [{"regexp": "part_(\\d+)_(\\d+)", "multiplierX": 16, "multiplierY": 8, "offsetX": 80}], "type": "world"})json",
                "all.world"),
            "");
        QCOMPARE(textOf(Json::parse(shop.read("new/tilewright.json").toStdString())["world"]),
                 "{'town':[-2,0],'TOWN-2':[0,1],'part_1_2':[12,2]}");
        QCOMPARE(shop.level("TOWN-2").legend().path, shop.level().legend().path);
        QCOMPARE(listFiles(shop.path("new/art"), Depth::Flat).size(), 1);
    }

    void noNameLeavesTheFolderOrClashes()
    {
        TW_SKIP_ON_WINDOWS("a file named con");
        Workshop shop;
        const QStringList names{"a", "../../up", "Wall", "wall", "c:\\x?", "end. ", QString(300, QChar(0x68EE))};
        QString layers;
        for (const QString &name : names)
            layers += csvLayer(name);
        QCOMPARE(shop.import(Workshop::mapOf(layers), "con.tmx"), "");
        QCOMPARE(shop.level("_con").level.layers.at(1).name, names[1]);
        QStringList images = listFiles(shop.path("new"), Depth::Flat, u".png").replaceInStrings(shop.path("new/"), "");
        QVERIFY(images.takeAt(5).contains("wall-2"));
        QCOMPARE(images.mid(0, 5),
                 (QStringList{"_con..._.._up.png", "_con.Wall.png", "_con.c__x_.png", "_con.end._.png", "_con.png"}));
        QCOMPARE(images.size(), 6);
    }

    void aRefusalWritesNothing_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *message, const QByteArray &map) { QTest::newRow(message) << map << message; };
        const auto packed = [](const QString &keys, int count) {
            return QString("<layer name='a' %1><data encoding='base64' compression='zlib'>%2</data></layer>")
                .arg(keys, packedCells(QList<quint32>(count), "zlib"));
        };
        row("town.tmx:3: error: the XML", Workshop::mapOf(csvLayer("a")).chopped(9));
        row("town.tmx:3: error: the layer \"a\" cannot be read: it has 3 tiles",
            Workshop::mapOf(csvLayer("a", "1,2,3")));
        row("other than tile numbers", Workshop::mapOf(csvLayer("a", "1,x")));
        row("cannot be read: a layer's data holds",
            Workshop::mapOf("<layer width='2' height='1'><data encoding='base64'>!!!</data></layer>"));
        row("its data is damaged", Workshop::mapOf(packed("width='2' height='1'", 100000)));
        row("limit of 65,536", Workshop::mapOf({}, "width='900000' height='1'"));
        row("limit of 256 MiB", Workshop::mapOf(packed("width='9000' height='9000'", 1), "width='9000' height='9000'"));
        row("layers than the limit", Workshop::mapOf(QString("<objectgroup/>").repeated(257)));
        row("limit of 64", Workshop::mapOf(QString("<group>").repeated(100000)));
        row("limit of 15728639", Workshop::mapOf(csvLayer("a", "1,99999999")));
        row("entities are not read", "<!DOCTYPE map [<!ENTITY a SYSTEM 'ground.png'>]>" + Workshop::mapOf("&a;"));
        row("gone.tsx was not found", Workshop::mapOf("<tileset firstgid='9' source='gone.tsx'/>"));
#ifdef Q_OS_LINUX
        row("did you mean \"ground.png\"", Workshop::mapOf("<imagelayer><image source='Ground.png'/></imagelayer>"));
#endif
        row("not a map", sheetTag);
        row("no importer", R"({"data": [[1]], "objects": [{"tilesets": 1}]})");
    }
    void aRefusalWritesNothing()
    {
        QFETCH(QByteArray, map);
        QFETCH(QString, message);
        Workshop shop;
        TW_VERIFY_CONTAINS(shop.import(map), message);
        QCOMPARE(QDir(shop.root()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"ground.png", "town.tmx"}));
    }

    void forceNeverWritesOverAnInput()
    {
        Workshop shop;
        const QByteArray sheet = shop.read("ground.png");
        shop.write("new/ground.png", sheet);
        const QByteArray map = Workshop::mapOf(csvLayer("a"));
        TW_VERIFY_CONTAINS(shop.import(map, "new/ground.tmx", {.force = true}), "one of the inputs");
        QCOMPARE(shop.read("new/ground.png"), sheet);
        QCOMPARE(shop.import(map, "new/town.tmx", {.force = true}), "");
        QCOMPARE(shop.import(map, "new/town.tmx", {.force = true}), "");
    }

    void aCancelWritesNothing()
    {
        Workshop shop;
        shop.progress.cancel();
        TW_VERIFY_CONTAINS(shop.import(Workshop::mapOf(csvLayer("a"))), "error");
        QVERIFY(!shop.exists("new"));
    }
};

QTEST_GUILESS_MAIN(TiledImportTest)
#include "tiled_import_test.moc"
