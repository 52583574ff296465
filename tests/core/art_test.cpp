#include "core/art/autotile.h"
#include "core/art/blit.h"
#include "core/art/level_picture.h"
#include "core/art/render_store.h"
#include "core/art/zoomed_art.h"
#include "core/base/random.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/art_world.h"
#include "tests/support/level_fixtures.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

namespace {

constexpr QRgb grass = 0xFF10A020;
constexpr QRgb gold = 0xFFF0C000;

/// One pixel for each frame, with its number as the blue channel.
QImage numberedSheet(int columns, int rows)
{
    QImage sheet(columns, rows, QImage::Format_ARGB32);
    for (int frame = 0; frame < columns * rows; ++frame)
        sheet.setPixel(frame % columns, frame / columns, qRgb(0, 0, frame));
    return sheet;
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void cutsFramesAndTakesTheCellFromTheFirstArt()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", numberedSheet(6, 3));
        const QImage picture =
            world.draw(R"({"colors": {"ffffff": {}, "000000": {"art": "sheet.png", "frame": [2, 1, 3, 2]}}})", {".#"});
        QCOMPARE(picture.size(), QSize(6, 2));
        QCOMPARE(picture.pixel(2, 1), 0xFFFFFFFF);
        QCOMPARE(picture.copy(3, 0, 3, 2), numberedSheet(6, 3).copy(2, 1, 3, 2));
    }

    void keepsTheExactColourOfTranslucentArt()
    {
        ArtWorld world;
        writePicture(world.files, "mist.png", plainPicture({2, 2}, 0x03C81E5A));
        QCOMPARE(world.draw(R"({"colors": {"000000": {"art": "mist.png"}}})", {"#"}).pixel(1, 1), 0x03C81E5AU);
        QCOMPARE(blendOver(0xFF000000, 0x80FFFFFF), 0xFF808080);
        QCOMPARE(blendOver(0x80FF0000, 0x800000FF), 0xC05500AAU);
    }

    void aSpriteBlendsAsItsPixelsDo()
    {
        QImage above = noisePicture({256, 8}, 1);
        for (int pixel = 0; pixel < 256 * 8; ++pixel)
            above.setPixel(pixel / 8, pixel % 8, (above.pixel(pixel / 8, pixel % 8) & RGB_MASK) | (pixel / 8U) << 24);
        const QImage below = noisePicture({256, 8}, 2);
        QImage picture = below;
        blit(picture, Sprite(above), {});
        for (QPoint at(1, 0); at.x() < 256; at = {at.x() + (at.y() == 7 ? 1 : 0), (at.y() + 1) % 8})
            QCOMPARE(picture.pixel(at), blendOver(below.pixel(at), above.pixel(at)));
    }

    void drawsUnknownColoursAsTheyAreAndLeavesTransparentCellsEmpty()
    {
        const QImage picture = ArtWorld().draw(R"({"colors": {"000000": {}}})", {"r "});
        QCOMPARE(picture.size(), QSize(32, 16));
        QCOMPARE(picture.pixel(15, 0), colorOfLetter('r'));
        QCOMPARE(picture.pixel(16, 0), 0U);
    }

    void objectsStandOnTheGroundOfTheirValueAndOverLaterCells()
    {
        ArtWorld world;
        writePicture(world.files, "grass.png", plainPicture({4, 4}, grass));
        writePicture(world.files, "beam.png", plainPicture({8, 2}, gold));
        const QImage picture = world.draw(R"({"colors": {
            "ffffff": {"value": 0}, "00ff00": {"value": 1, "art": "grass.png"}, "0000ff": {"value": 1},
            "ff0000": {"value": 1, "object": {}, "art": "beam.png"}}})",
                                          {"r.."});
        QCOMPARE(picture.size(), QSize(12, 4));
        QCOMPARE(picture.pixel(0, 0), grass);
        QCOMPARE(picture.pixel(0, 1), gold);
        QCOMPARE(picture.pixel(5, 2), gold);
        QCOMPARE(picture.pixel(6, 2), 0xFFFFFFFF);
    }

    void everyMatchingPatternAddsItsArt()
    {
        ArtWorld world;
        writePicture(world.files, "grass.png", plainPicture({4, 4}, grass));
        writePicture(world.files, "coin.png", plainPicture({2, 2}, gold));
        const QImage picture = world.draw(R"({"colors": {"??00??": {"object": {}, "art": "coin.png"},
            "ff????": {"value": "$r", "art": "grass.png"}}, "cell": [4, 4]})",
                                          {"r"});
        QCOMPARE(picture.pixel(0, 0), grass);
        QCOMPARE(picture.pixel(1, 1), gold);
    }

    void variationsDependOnlyOnThePosition()
    {
        const EntryPieces art{.variations = 4};
        QString chosen;
        for (int cell = 0; cell < 12; ++cell)
            chosen += QString::number(art.pieceAt({cell % 4, cell / 4}));
        QCOMPARE(chosen, "103033230100");
    }

    void aFolderGivesItsTileFilesAndNotTheirRenderedCopies()
    {
        const Scratch files;
        for (const char *name : {"a/1.PNG", "a/0.gif", "a/meta.txt", "b/0.tile.txt", "b/0.png"})
            files.write(name, "");
        QCOMPARE(artFilesIn(files.path("a")), QStringList({files.path("a/0.gif"), files.path("a/1.PNG")}));
        QCOMPARE(artFilesIn(files.path("b")), QStringList{files.path("b/0.tile.txt")});
    }

    void edgesCountTheOutsideAndGroundUnderObjectsAsShared()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", numberedSheet(4, 4));
        const QImage picture = world.draw(R"({"colors": {"ffffff": {"value": 0}, "ff0000": {"value": 1, "object": {}},
            "000000": {"value": 1, "art": "sheet.png", "autotile": "edges"}}})",
                                          {"#...", "..#r", "...."});
        QCOMPARE(qBlue(picture.pixel(0, 0)), int{North | West});
        QCOMPARE(qBlue(picture.pixel(2, 1)), int{East});
    }

    void blobFramesFollowGodotsTemplate()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", numberedSheet(12, 4));
        const QImage picture =
            world.draw(R"({"colors": {"ffffff": {}, "000000": {"art": "sheet.png", "autotile": "blob"}}})",
                       {".........", ".###..#..", ".###.###.", ".###..#..", "........."});
        const auto frameAt = [&](int x, int y) {
            return QPoint(qBlue(picture.pixel(x, y)) % 12, qBlue(picture.pixel(x, y)) / 12);
        };
        QCOMPARE(frameAt(1, 1), QPoint(8, 0));
        QCOMPARE(frameAt(2, 1), QPoint(10, 0));
        QCOMPARE(frameAt(2, 2), QPoint(9, 2));
        QCOMPARE(frameAt(3, 2), QPoint(11, 2));
        QCOMPARE(frameAt(3, 3), QPoint(11, 3));
        QCOMPARE(frameAt(6, 1), QPoint(0, 0));
        QCOMPARE(frameAt(6, 2), QPoint(2, 1));

        QSet<int> frames;
        for (unsigned shared = 0; shared < 256; ++shared)
            frames.insert(autotileFrame(Autotile::Blob, shared));
        QCOMPARE(frames.size(), 47);
        QVERIFY(!frames.contains(22));
    }

    void hexesOfAnySizeLeaveNoGaps()
    {
        for (const char *kind : {"hex-flat", "hex-pointy"}) {
            for (int size = 0; size < 36; ++size) {
                ArtWorld world;
                const QString json = QString(R"({"grid": "%1", "cell": [%2, %3], "colors": {}})")
                                         .arg(kind)
                                         .arg(9 + size % 6)
                                         .arg(9 + size / 6);
                const QImage picture = world.draw(json, QStringList(5, "rgbrg"));
                const Grid grid = world.resolve(json, QStringList(5, "rgbrg")).grid();
                for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
                    const QPoint at(pixel % picture.width(), pixel / picture.width());
                    QVERIFY2(qAlpha(picture.pixel(at)) == 255 || !grid.contains(grid.cellAt(at + QPointF(0.5, 0.5))),
                             qPrintable(json));
                }
            }
        }
    }

    void lowerFlatHexesAreInFront()
    {
        ArtWorld world;
        writePicture(world.files, "a.png", plainPicture({8, 8}, grass));
        writePicture(world.files, "b.png", plainPicture({8, 8}, gold));
        const QImage picture = world.draw(
            R"({"grid": "hex-flat", "colors": {"ffffff": {"art": "a.png"}, "000000": {"art": "b.png"}}})", {".#."});
        QCOMPARE(picture.size(), QSize(20, 12));
        QCOMPARE(picture.pixel(6, 5), gold);
        QCOMPARE(picture.pixel(13, 5), gold);
    }

    void aTileFilesCellIsItsGroundAfterTileSize()
    {
        ArtWorld world;
        world.files.copyFolder(sourcePath("resources/examples/tiles"), "pack");
        const QString json = R"({%1 "colors": {"000000": {"art": "pack/Tiles/Meadow/pointy.forest.green"}}})";
        QCOMPARE(world.artOf(json.arg(""))->cell, QSize(384, 448));
        const LegendArtPtr small = world.artOf(json.arg(R"("tile_size": 64,)"));
        QCOMPARE(small->cell, QSize(48, 56));
        QCOMPARE(small->sprite(1).value()->size(), QSize(64, 64));
        QVERIFY(small->outcome.dependencies.contains(
            world.files.path("pack/Grounds/Meadow/pointy.grass.green/ground_0.png")));
    }

    void zoomedArtStandsInUntilItsOrderIsFilled()
    {
        ArtWorld world;
        writePicture(world.files, "a.png", plainPicture({256, 256}, grass));
        const ArtPiece piece = world.artOf(R"({"colors": {"000000": {"art": "a.png"}}})")->pieces.front();
        ZoomedArt zoomed(world.caches.pieces, GridKind::Square);
        zoomed.beginFrame(zoomStepFor(0.5));
        QVERIFY(!zoomed.sprite(piece, 0));
        ArtOrder order = zoomed.nextOrder();
        order.fill(world.progress);
        zoomed.deliver(order);
        QVERIFY(zoomed.isComplete());
        QCOMPARE(zoomed.sprite(piece, 0)->size(), QSize(128, 128));

        zoomed.beginFrame(zoomStepFor(0.2));
        QCOMPARE(zoomed.sprite(piece, 0)->size(), QSize(64, 64));
        QVERIFY(!zoomed.isComplete());
    }

    void renderingsOutlastTheirCacheWithinACap()
    {
        ArtWorld world;
        world.files.copyFolder(sourcePath("resources/examples/tiles"), "pack");
        const ArtPiece piece =
            world.artOf(R"({"colors": {"000000": {"art": "pack/Tiles/Meadow/pointy.forest.green"}}})")->pieces.front();
        const auto store = std::make_shared<RenderStore>(world.files.path("store"), 40'000);
        const QImage first = ArtCache(store).sprite(piece, {64, 64}).value()->toImage();
        QVERIFY(QFile::remove(piece.file.path));
        QCOMPARE(ArtCache(store).sprite(piece, {64, 64}).value()->toImage(), first);

        qint64 bytes = 0;
        for (quint64 identity = 1; identity <= 40; ++identity)
            store->keep(identity, noisePicture({32, 32}, identity));
        for (const QFileInfo &file : QDir(world.files.path("store")).entryInfoList(QDir::Files))
            bytes += file.size();
        QVERIFY(bytes <= 40'000);
        QVERIFY(!store->find(40, {32, 32}).isNull());
    }

    void changedArtIsReadAgain()
    {
        ArtWorld world;
        const QString json = R"({"colors": {"000000": {"art": "a.png"}}})";
        writePicture(world.files, "a.png", plainPicture({2, 2}, grass));
        QCOMPARE(world.draw(json, {"#"}).pixel(0, 0), grass);
        QTest::qSleep(20);
        writePicture(world.files, "a.png", plainPicture({2, 2}, gold));
        QCOMPARE(world.draw(json, {"#"}).pixel(0, 0), gold);
    }

    void badArtIsNamed_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing") << R"("art": "shet.png")" << R"(did you mean "sheet.png")";
        QTest::newRow("empty folder") << R"("art": "notes")" << "holds no images";
        QTest::newRow("not an image") << R"("art": "notes/a.txt")" << "a.txt: error";
        QTest::newRow("frame") << R"("art": "sheet.png", "frame": [8, 0, 3, 3])" << "which is 10x8 pixels";
        QTest::newRow("autotile") << R"("art": "sheet.png", "autotile": "edges")" << "into 4x4 frames";
        QTest::newRow("tile") << R"("art": "bad.tile.txt")" << "bad.tile.txt:2: error";
    }

    void badArtIsNamed()
    {
        QFETCH(QString, fields);
        QFETCH(QString, message);
        ArtWorld world;
        writePicture(world.files, "sheet.png", numberedSheet(10, 8));
        world.files.write("notes/a.txt", "text");
        world.files.write("bad.tile.txt", "# CANVAS\nsize: big\n");
        TW_VERIFY_CONTAINS(world.troubleWith(QString(R"({"colors": {"000000": {%1}}})").arg(fields)), message);
    }

    void aPicturePastTheLimitSuggestsTileSize()
    {
        ArtWorld world;
        const QString failure = failureOf(levelPictureSize(
            world.resolve(R"({"cell": [840, 840], "colors": {}})", QStringList(200, QString(200, '.')))));
        TW_VERIFY_CONTAINS(failure, "limit");
        TW_VERIFY_CONTAINS(failure, "tile_size");
    }
};

QTEST_GUILESS_MAIN(ArtTest)
#include "art_test.moc"
