#include "core/art/autotile.h"
#include "core/art/level_picture.h"
#include "core/art/view/layer_pieces.h"
#include "core/base/random.h"
#include "core/legend/forms/legend_json.h"
#include "core/rules/rule_file.h"
#include "tests/support/art_world.h"
#include "tests/support/level_fixtures.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

using namespace tw;
using namespace tw::test;

namespace {

constexpr QRgb red = 0xFFFF0000;
constexpr QRgb green = 0xFF00FF00;
constexpr QRgb blue = 0xFF0000FF;

/// Each piece is one colour, with its number as the blue channel. What lies between them is red.
QImage sheetOfNumbers(QSize layout, int side, int margin = 0, int spacing = 0)
{
    const int pitch = side + spacing;
    QImage sheet = plainPicture(layout * pitch + QSize(1, 1) * (2 * margin - spacing), red);
    for (int piece = 0; piece < layout.width() * layout.height(); ++piece)
        for (int pixel = 0; pixel < side * side; ++pixel)
            sheet.setPixel(margin + piece % layout.width() * pitch + pixel % side,
                           margin + piece / layout.width() * pitch + pixel / side, qRgb(0, 0, piece));
    return sheet;
}

ResolvedLevel paintedWith(ArtWorld &world, const QByteArray &legend, const QList<QRgb> &row)
{
    QImage cells(static_cast<int>(row.size()), 1, QImage::Format_ARGB32);
    for (int x = 0; x < cells.width(); ++x)
        cells.setPixel(x, 0, row[x]);
    writePicture(world.files, "level.png", cells);
    world.files.write("legend.json", legend);
    return world.resolve(world.load("level.png"));
}

QString messagesOf(const Diagnostics &diagnostics)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics)
        lines << diagnostic.toString();
    return lines.join('\n');
}

void copyInto(QImage &picture, const QImage &part, QPoint corner)
{
    for (int y = 0; y < part.height(); ++y)
        for (int x = 0; x < part.width(); ++x)
            picture.setPixel(corner + QPoint(x, y), part.pixel(x, y));
}

} // namespace

class ArtStackTest : public QObject {
    Q_OBJECT

private slots:
    void aRangePicksPiecesAndThosePastTheEndAreNamed()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", sheetOfNumbers({3, 2}, 2, 1, 2));
        const ResolvedLevel level = paintedWith(world, R"({"version": 2, "colors": {
            "000001-000009": {"art": "sheet.png", "sheet": {"size": [2, 2], "margin": 1, "spacing": 2}}}})",
                                                {0xFF000006, 0xFF000002, 0xFF000008});
        const QImage picture = wholePicture(level);
        QCOMPARE(picture.size(), QSize(6, 2));
        QCOMPARE(picture.pixel(1, 1), qRgb(0, 0, 5));
        QCOMPARE(picture.pixel(2, 0), qRgb(0, 0, 1));
        QCOMPARE(picture.pixel(4, 0), 0U);
        TW_VERIFY_CONTAINS(messagesOf(level.missingPieces()), "legend.json:2: warning: piece 7 is past the end");
    }

    void aSheetThatDoesNotDivideIsAWarning()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", plainPicture({10, 8}, red));
        TW_VERIFY_CONTAINS(
            world.troubleWith(
                R"({"version": 2, "colors": {"000000": {"art": "sheet.png", "sheet": {"size": [4, 4]}}}})"),
            "10x8 pixels, which does not divide into pieces of 4x4");
    }

    void alphaTurnsAPiece()
    {
        ArtWorld world;
        QImage marked = plainPicture({3, 3}, blue);
        marked.setPixel(1, 0, red);
        marked.setPixel(0, 0, green);
        writePicture(world.files, "a.png", marked);
        const QImage picture =
            wholePicture(paintedWith(world, R"({"version": 2, "colors": {"000000": {"art": "a.png", "flips": true}}})",
                                     {0xFE000000, 0xFD000000, 0xFA000000}));
        QCOMPARE(picture.copy(0, 0, 3, 3), marked.mirrored(true, false));
        QCOMPARE(picture.copy(3, 0, 3, 3), marked.mirrored(false, true));
        QCOMPARE(picture.copy(6, 0, 3, 3), marked.transformed(QTransform().rotate(90)));
    }

    void anchorsKeysAndWhatLiesUnder()
    {
        ArtWorld world;
        QImage post = plainPicture({2, 6}, green);
        post.setPixel(0, 5, 0xFFFF00FF);
        writePicture(world.files, "post.png", post);
        const QImage picture = world.draw(R"({"version": 2, "cell": [4, 4], "background": "102030", "colors": {
            "ffffff": {"draw": false}, "0000ff": {}, "000000": {"art": "post.png", "anchor": "bottom-left",
            "offset": [1, 0], "color_key": "ff00ff", "under": "0000ff"}}})",
                                          {".", "#"});
        QCOMPARE(picture.pixel(1, 1), 0xFF102030);
        QCOMPARE(picture.pixel(1, 2), green);
        QCOMPARE(picture.pixel(2, 7), green);
        QCOMPARE(picture.pixel(1, 7), blue);
        QCOMPARE(picture.pixel(0, 4), blue);
    }

    void artKeysSurviveSavingAndNeedVersion2()
    {
        const QString json = R"({"version": %1, "stagger": "even", "side": 3, "background": "102030", "blend": "srgb",
            "colors": {"000000": {"order": [1, 0], "joins": [2, "sea"], "anchor": "bottom-left", "offset": [1, -2],
            "color_key": "ff00ff", "under": "ffffff", "draw": false}}})";
        const Legend legend = legendOf(json.arg(2));
        QVERIFY(legend.unknownFields.empty() && legend.entries[0].unknownFields.empty());
        QVERIFY(legendOf(legendJsonText(legend)) == legend);
        QVERIFY(static_cast<EntryArt>(legendOf(json.arg(1)).entries[0]) == EntryArt());
        QVERIFY(!legendOf(json.arg(1)).background);
        TW_VERIFY_CONTAINS(failureOf(parseLegendJson(R"({"grid": "isometric", "colors": {}})", "legend.json")),
                           "version 2");
    }

    void tileSizeScalesImagesOnlyInVersion2()
    {
        ArtWorld world;
        writePicture(world.files, "a.png", plainPicture({4, 6}, green));
        const QString json = R"({"version": %1, "tile_size": 8, "colors": {"000000": {"art": "a.png"}}})";
        QCOMPARE(world.draw(json.arg(1), {"#"}), plainPicture({4, 6}, green));
        QCOMPARE(world.draw(json.arg(2), {"#"}), plainPicture({8, 12}, green));
    }

    void animationsFollowTheTime()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", sheetOfNumbers({3, 1}, 2));
        const ResolvedLevel level = world.resolve(R"({"version": 2, "colors": {"000000": {"art": "sheet.png",
            "sheet": {"size": [2, 2], "pieces": {"0": {"animation": [[1, 100], [2, 50]]}}}}}})",
                                                  {"#"});
        for (const auto &[time, piece] : {std::pair(0, 1), std::pair(99, 1), std::pair(100, 2), std::pair(150, 1)})
            QCOMPARE(qBlue(renderLevel(level, {0, 0, 2, 2}, {.time = time})->pixel(0, 0)), piece);
    }

    void hexesJoinWhatTheyAreToldTo()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", sheetOfNumbers({8, 8}, 4));
        const ResolvedLevel level =
            world.resolve(R"({"version": 2, "grid": "hex-flat", "colors": {"ffffff": {"value": 0},
            "ff0000": {"value": 2}, "00ff00": {"value": 3}, "0000ff": {"art": "sheet.png", "autotile": "hex", "joins": [2]}}})",
                          {".....", "..b..", ".gbr.", "....."});
        PlacedPieces placed;
        LayerPieces(level.layers().front()).place(CellSet(QRect(2, 2, 1, 1)), placed);
        QCOMPARE(placed.front().piece->frame.topLeft(), QPoint(4 * (1 + 4), 0));
    }

    void cornersLieBetweenCellsInAnyOrder()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", sheetOfNumbers({8, 2}, 2));
        const QImage picture =
            world.draw(R"({"version": 2, "colors": {"000000": {"art": "sheet.png", "autotile": "corners",
            "sheet": {"size": [2, 2]}, "order": [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]}}})",
                       {"    ", " #  ", "    "});
        QCOMPARE(picture.pixel(2, 2), qRgb(0, 0, 15 - 8));
        QCOMPARE(picture.pixel(4, 4), qRgb(0, 0, 15 - 1));
        QCOMPARE(picture.pixel(5, 2), 0U);
    }

    void quartersArePickedOneByOne()
    {
        const std::array<QPoint, 4> alone{{{0, 2}, {3, 2}, {0, 5}, {3, 5}}};
        QCOMPARE(quartersOfFrame(autotileFrame(Autotile::Quarters, 0)), alone);
        const std::array<QPoint, 4> oneInnerCorner{{{2, 0}, {1, 4}, {2, 3}, {1, 3}}};
        QCOMPARE(quartersOfFrame(autotileFrame(Autotile::Quarters, 255 - NorthWest)), oneInnerCorner);
    }

    void commonBlobLayoutsHaveAPieceForEachShape()
    {
        for (const BlobLayout layout : {BlobLayout::GameMaker, BlobLayout::SevenBySeven}) {
            const std::vector<int> order = blobOrder(layout);
            QCOMPARE(QSet<int>(order.begin(), order.end()).size(), 47);
            QVERIFY(std::ranges::max(order) < 49);
        }
    }

    void layersStackWithTheirOpacityAndOffset()
    {
        ArtWorld world;
        writePicture(world.files, "sky.png", plainPicture({3, 2}, blue));
        writePicture(world.files, "sheet.png", sheetOfNumbers({2, 1}, 2));
        writePicture(world.files, "door.png", plainPicture({2, 2}, green));
        writeLevel(world.files, "a.png", levelOf({"#  ", "   "}));
        writeLevel(world.files, "b.png", levelOf({".  ", "   "}));
        const QString legend = R"({"version": 2, "cell": [4, 4], "blend": "%1", "colors": {"000000": {}, "ffffff": {}},
            "types": {"door": {"art": "door.png", "anchor": "top-left"}}})";
        world.files.write("legend.json", legend.arg("srgb").toUtf8());
        world.files.write("l.level.json", R"({"version": 1, "layers": [
            {"name": "sky", "picture": "sky.png", "repeat": "x"}, {"name": "ground", "image": "a.png"},
            {"name": "mist", "image": "b.png", "opacity": 0.5, "offset": [2, 0]},
            {"name": "off", "image": "b.png", "visible": false},
            {"name": "things", "objects": [{"id": 1, "type": "door", "x": 0.5, "y": 1},
              {"id": 2, "type": "sign", "x": 2, "y": 1, "look": {"art": "sheet.png", "sheet": {"size": [2, 2], "index": 1}}}]}]})");
        const ResolvedLevel level = world.resolve(world.load("l.level.json"));
        const QImage picture = wholePicture(level);
        QCOMPARE(picture.pixel(11, 1), blue);
        QCOMPARE(picture.pixel(11, 2), 0U);
        QCOMPARE(picture.pixel(1, 1), 0xFF000000);
        QCOMPARE(picture.pixel(2, 1), 0xFF808080);
        QCOMPARE(picture.pixel(3, 5), green);
        QCOMPARE(picture.copy(8, 4, 4, 4), plainPicture({4, 4}, qRgb(0, 0, 1)));
        QCOMPARE(wholePicture(level, {"off"}).pixel(0, 0), 0xFFFFFFFF);
        QCOMPARE(wholePicture(level, {"off"}).pixel(11, 1), 0U);

        world.files.write("legend.json", legend.arg("linear").toUtf8());
        QCOMPARE(wholePicture(world.resolve(world.load("l.level.json"))).pixel(2, 1), 0xFFBCBCBC);
    }

    void rulesLieOverCellsAndUnderObjects()
    {
        ArtWorld world;
        writePicture(world.files, "sheet.png", sheetOfNumbers({4, 1}, 4));
        writePicture(world.files, "dot.png", plainPicture({2, 2}, green));
        const QString rules = R"({"version": 1, "art": "sheet.png", "sheet": {"size": [4, 4]}, "rules": [
            {"id": 1, "when": ["%1"], "put": [%2]}]})";
        const QString path = world.files.write("r.rules.json", rules.arg(1).arg(3).toUtf8());
        const QString json =
            R"({"version": 2, "cell": [4, 4], "rules": "r.rules.json", "colors": {"ffffff": {"value": 0},
            "000000": {"value": 1}, "ff0000": {"value": 1, "object": {}, "art": "dot.png"}}})";
        const QImage picture = world.draw(json, {".r"});
        QCOMPARE(picture.pixel(0, 0), 0xFFFFFFFF);
        QCOMPARE(picture.pixel(4, 0), qRgb(0, 0, 3));
        QCOMPARE(picture.pixel(5, 1), green);

        Diagnostics warnings;
        world.caches.editedRules[QFileInfo(path).canonicalFilePath()] =
            std::make_shared<const RuleSet>(parseRules(rules.arg("rock").arg(9), path, warnings).value());
        const QString trouble = messagesOf(world.resolve(json, {".r"}).art().outcome().diagnostics);
        TW_VERIFY_CONTAINS(trouble, "rock");
        TW_VERIFY_CONTAINS(trouble, "piece 9");
    }

    void redrawingWhatAStrokeReachedEqualsDrawingAfresh_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("stagger");
        QTest::newRow("square") << "square" << "odd";
        QTest::newRow("isometric") << "isometric" << "odd";
        QTest::newRow("flat") << "hex-flat" << "even";
        QTest::newRow("pointy") << "hex-pointy" << "odd";
        QTest::newRow("staggered") << "staggered" << "even";
        QTest::newRow("staggered columns") << "staggered-columns" << "odd";
    }

    void redrawingWhatAStrokeReachedEqualsDrawingAfresh()
    {
        QFETCH(QString, grid);
        QFETCH(QString, stagger);
        ArtWorld world;
        writePicture(world.files, "tall.png", noisePicture({7, 19}, 1));
        writePicture(world.files, "sheet.png", noisePicture({72, 48}, 2));
        writeLevel(world.files, "cells.png", levelOf(randomRows({17, 19}, "...###gbr", 3)));
        world.files.write("r.rules.json", R"({"version": 1, "art": "sheet.png", "sheet": {"size": [6, 4]}, "rules": [
            {"id": 1, "when": ["? ? 1 ? ?", "? ? ? ? ?", "? ? 1 ? !1", "? ? ? ? ?", "? ? ? ? ?"], "put": [[0, 1, 12]],
             "chance": 0.4, "mirror": "xy", "pivot": [0.5, 1], "jitter": [[-3, 2], [0, 5]], "stop": false, "opacity": 0.5},
            {"id": 2, "when": ["? !* ?", "? 1 ?", "? ? ?"], "put": [5, 6], "offset": [0, -2]}]})");
        world.files.write("legend.json",
                          QString(R"({"version": 2, "grid": "%1", "stagger": "%2", "cell": [6, 4], "colors": {
            "ffffff": {"value": 0},
            "000000": {"value": 1, "art": "sheet.png", "autotile": "blob", "sheet": {"size": [6, 4]}, "joins": [2]},
            "00ff00": {"value": 2, "art": "sheet.png", "autotile": "corners", "sheet": {"size": [6, 4]}, "under": "ffffff"},
            "0000ff": {"value": 3, "art": "sheet.png", "autotile": "hex", "sheet": {"size": [6, 4]}},
            "ff0000": {"value": 1, "object": {}, "art": "tall.png", "anchor": "bottom", "offset": [2, 1]}}})")
                              .arg(grid, stagger)
                              .toUtf8());
        world.files.write("l.level.json", R"({"version": 1, "layers": [{"name": "ground", "image": "cells.png"},
            {"name": "moss", "source": "ground", "rules": "r.rules.json", "offset": [-5, 3], "seed": 4}]})");
        LoadedLevel source = world.load("l.level.json");
        const LevelArt art = world.resolve(source).art();
        QCOMPARE(messagesOf(art.outcome().diagnostics), QString());
        QImage canvas = wholePicture({source, art});

        Random random(5);
        Raster &cells = source.level.image(source.level.mainLayer).cells;
        for (int stroke = 0; stroke < 25; ++stroke) {
            const auto anyCell = [&] { return QPoint{random.below(cells.width()), random.below(cells.height())}; };
            const QRect painted = QRect(anyCell(), QSize{random.between(1, 2), random.between(1, 2)}) & cells.rect();
            cells.paint(CellSet(painted), cells.at(anyCell()));
            const ResolvedLevel level(source, art);
            const QRect reached = level.reachOf(source.level.mainLayer, painted).toAlignedRect() & canvas.rect();
            copyInto(canvas, renderLevel(level, reached).value(), reached.topLeft());
            QCOMPARE(canvas, wholePicture(level));
        }
    }
};

QTEST_GUILESS_MAIN(ArtStackTest)
#include "art_stack_test.moc"
