#include "core/base/random.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/layered_fixtures.h"
#include "tests/support/tiled_drawing.h"

#include <QDir>

#include <array>

using namespace tw;
using namespace tw::test;

namespace {

/// Each pixel is opaque, empty or the colour key.
QImage speckled(Random &random, QSize size)
{
    QImage picture(size, QImage::Format_ARGB32);
    for (int at = 0; at < size.width() * size.height(); ++at) {
        const int kind = random.below(6);
        picture.setPixel(at % size.width(), at / size.width(),
                         kind == 0   ? 0
                         : kind == 1 ? 0xFFFF00FF
                                     : static_cast<QRgb>(random.next()) | ~RGB_MASK);
    }
    return picture;
}

QString randomCells(Random &random, int count, int turns)
{
    constexpr std::array<quint32, 10> numbers{0, 0, 1, 2, 3, 4, 5, 6, 20, 23};
    QStringList cells;
    for (int cell = 0; cell < count; ++cell) {
        const quint32 number = numbers[random.below(numbers.size())];
        cells << QString::number(number == 0 ? 0
                                             : number | static_cast<quint32>(random.below(turns) * (8 / turns)) << 29);
    }
    return cells.join(',');
}

void writeRandomMap(const Scratch &files, const QString &keys, int turns)
{
    Random random(stableHash(keys.toUtf8()));
    writePicture(files, "old/sheet.png", speckled(random, {37, 33}));
    writePicture(files, "old/tree.png", speckled(random, {7, 19}));
    writePicture(files, "old/rock.png", speckled(random, {13, 5}));
    const bool isInfinite = keys.contains("infinite");
    const auto layer = [&](const char *more) {
        const QString cells =
            isInfinite ? "<chunk x='-16' y='16' width='16' height='16'>" + randomCells(random, 256, turns) + "</chunk>"
                       : randomCells(random, 20, turns);
        return QString("<layer width='5' height='4' %1><data encoding='csv'>%2</data></layer>").arg(more, cells);
    };
    QString map =
        "<map width='5' height='4' tilewidth='12' tileheight='8' " + keys +
        "><tileset firstgid='1' name='sheet' tilewidth='10' tileheight='14' margin='1' spacing='2'><tileoffset x='-1' "
        "y='2'/>"
        "<image source='sheet.png' trans='ff00ff'/><tile id='0'><animation><frame tileid='4' "
        "duration='90'/></animation></tile></tileset>"
        "<tileset firstgid='20' name='things' tilewidth='13' tileheight='19' columns='0'>"
        "<tile id='0'><image source='tree.png'/></tile><tile id='3'><image source='rock.png'/></tile></tileset>";
    map += isInfinite ? "" : "<imagelayer name='sky'><image source='tree.png' trans='ff00ff'/></imagelayer>";
    map += layer("name='floor'");
    map += "<group tintcolor='#c08040'>" + layer("name='rug'") + "</group>";
    map += "<objectgroup name='things'><object id='1' gid='20' x='16' y='24'/><object id='2' gid='2147483650' x='12' "
           "y='20'/></objectgroup>";
    files.write("old/town.tmx", QString(map + "</map>").toUtf8());
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void unsetPropertiesAndHiddenObjectsGoBackToTiled()
    {
        const Scratch files;
        files.write("m.tmx",
                    "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup name='o'>"
                    "<object id='1' type='door' visible='0'><properties><property name='tint' type='color' value=''/>"
                    "<property name='to' type='object' value='0'/></properties></object>"
                    "<object id='2' type='door'><properties><property name='tint' type='color' value='#ff102030'/>"
                    "<property name='to' type='object' value='1'/></properties></object></objectgroup></map>");
        QCOMPARE(runCli(files, {"import", "m.tmx", "-t", "new/"}).exitCode, 0);
        QCOMPARE(runCli(files, {"level", "new/m.level.json", "-t", "out/m.tmx"}).exitCode, 0);
        const QString map = files.read("out/m.tmx").replace('"', '\'');
        for (const char *part : {"'color' value=''", "'color' value='#ff102030'", "'object' value='0'",
                                 "'object' value='1'", "visible='0'"})
            TW_VERIFY_CONTAINS(map, part);
    }

    void aMapLooksAsTiledDrawsIt_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("turns");
        QTest::newRow("orthogonal") << "orientation='orthogonal'" << 8;
        QTest::newRow("infinite") << "orientation='orthogonal' infinite='1'" << 8;
        QTest::newRow("isometric") << "orientation='isometric'" << 8;
        QTest::newRow("staggered") << "orientation='staggered' staggeraxis='x' staggerindex='even'" << 4;
        QTest::newRow("hexagonal") << "orientation='hexagonal' staggeraxis='y' staggerindex='odd' hexsidelength='3'"
                                   << 4;
    }
    void aMapLooksAsTiledDrawsIt()
    {
        TW_SKIP_ON_WINDOWS("tmxrasterizer");
        QFETCH(QString, keys);
        QFETCH(int, turns);
        const Scratch files;
        writeRandomMap(files, keys, turns);
        const QImage wanted = drawnByTiled(files, "old/town.tmx");
        QCOMPARE(runCli(files, {"import", "old/town.tmx", "-t", "new/"}).exitCode, 0);
        QVERIFY(QDir(files.path("old")).removeRecursively());
        QCOMPARE(runCli(files, {"level", "new/town.level.json", "-t", "ours.png"}).err, "");
        QVERIFY(largestDifference(pictureIn(files, "ours.png"), wanted) <= 1);
        QCOMPARE(runCli(files, {"level", "new/town.level.json", "-t", "again/town.tmx"}).exitCode, 0);
        QVERIFY(largestDifference(drawnByTiled(files, "again/town.tmx"), wanted) <= 1);
        QCOMPARE(runCli(files, {"build", "new", "--strict"}).exitCode, 0);
    }

    void exitCodesTellWhatWentWrong()
    {
        const Scratch files;
        writeRandomMap(files, {}, 1);
        files.write("level.json", "{\"data\": [[0]]}");
        QCOMPARE(runCli(files, {"import", "old/town.tmx", "-t", "new/", "--strict"}).exitCode, 1);
        QVERIFY(!files.exists("new"));
        TW_VERIFY_CONTAINS(runCli(files, {"import", "old/town.tmx", "-t", "old/"}).err, "--force");
        QCOMPARE(runCli(files, {"import", "old/town.tmx", "-t", "old/", "--force"}).exitCode, 0);
        QCOMPARE(runCli(files, {"import", "level.json", "-t", "level.png"}).exitCode, 2);
        TW_VERIFY_CONTAINS(runCli(files, {"import", "level.json", "-t", "new/"}).err, "with -c");
        TW_VERIFY_CONTAINS(runCli(files, {"import", "gone.tmx", "-t", "new/"}).err, "does not exist");
    }

    void aHiddenTileObjectIsNotDrawn()
    {
        const Scratch files;
        writePicture(files, "a.png", plainPicture({1, 1}, 0xFFFF0000));
        files.write(
            "m.tmx",
            "<map width='2' height='1' tilewidth='1' tileheight='1'><tileset tilewidth='1' tileheight='1'><image "
            "source='a.png'/></tileset>"
            "<objectgroup name='on, off '><object gid='1' y='1' visible='0'/><object gid='1' x='1' "
            "y='1'/></objectgroup></map>");
        runCli(files, {"import", "m.tmx", "-t", "new/"});
        runCli(files, {"level", "new/m.level.json", "--layers", "ground,on, off ", "-t", "m.png"});
        QCOMPARE(qAlpha(pictureIn(files, "m.png").pixel(0, 0)), 0);
        QCOMPARE(pictureIn(files, "m.png").pixel(1, 0), 0xFFFF0000);
    }

    void aLayeredFileServesEveryCommand()
    {
        const Scratch files;
        AsepriteWriter sprite({2, 1});
        sprite.addLayer({"walls"});
        sprite.addCel({{0, 0, 2, 1}, rgbaBytes(plainPicture({2, 1}, 0xFF000000))});
        sprite.addLayer({.name = "items", .opacity = 128, .blendMode = 2});
        sprite.addCel({{1, 0, 1, 1}, rgbaBytes(plainPicture({1, 1}, 0xFFFFFF00))});
        files.write("levels/cave.aseprite", sprite.bytes());
        QCOMPARE(runCli(files, {"legend", "levels/cave.aseprite", "-t", "levels/legend.json"}).exitCode, 0);
        QCOMPARE(runCli(files, {"level", "levels/cave.aseprite", "--strict"}).out.replace('\n', ""),
                 "{\"data\":[[0,0]],\"objects\":[],\"layers\":{\"items\":[[0,1]]}}");
        writePicture(files, "one.png", plainPicture({1, 1}, 0xFF000000));
        files.write("legend.json", "{\"colors\": {\"000000\": {\"value\": 1, \"art\": \"levels\"}}}");
        TW_VERIFY_CONTAINS(runCli(files, {"level", "one.png", "-t", "art.png"}).err, "blend mode");
        QCOMPARE(pictureIn(files, "art.png").pixel(1, 0), 0xFF808000);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
