#include "core/base/json/json.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/example_stack.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/project_fixtures.h"

#include <QPainter>
#include <QRegularExpression>

#include <map>

using namespace tw;
using namespace tw::test;

namespace {

QString captured(const QString &text, const QString &pattern)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

/// The numbers in `KEY = Kind(...)`.
QList<double> numbersOf(const QString &section, const QString &key)
{
    QList<double> numbers;
    for (const QString &number : captured(section, '\n' + key + R"( = \w+\((.*)\))").split(',', Qt::SkipEmptyParts))
        numbers << number.toDouble();
    return numbers;
}

QPointF pointOf(const QString &section, const QString &key)
{
    const QList<double> numbers = numbersOf(section, key);
    return {numbers.value(0), numbers.value(1)};
}

/// The section of a scene or a resource whose heading holds `part`.
QString sectionOf(const QString &file, const QString &part)
{
    for (const QString &section : file.split("\n[")) {
        if (section.section('\n', 0, 0).contains(part))
            return section;
    }
    return {};
}

/// As Godot's TileMapLayer::map_to_local().
QPointF centreInGodot(QPointF cell, const QString &tileSet)
{
    const QPointF size = pointOf(tileSet, "tile_size");
    const double overlap = tileSet.contains("tile_shape = 3") ? 0.75 : 0.5;
    const auto half = [](double line) { return static_cast<int>(line) % 2 / 2.0; };
    if (tileSet.contains("tile_layout = 5"))
        cell = {(cell.x() - cell.y()) / 2, (cell.x() + cell.y()) * overlap};
    else if (tileSet.contains("tile_offset_axis = 1"))
        cell = {cell.x() * overlap, cell.y() + half(cell.x())};
    else if (tileSet.contains("tile_shape"))
        cell = {cell.x() + half(cell.y()), cell.y() * overlap};
    return {(cell.x() + 0.5) * size.x(), (cell.y() + 0.5) * size.y()};
}

void drawTileMapLayer(QPainter &painter, const Scratch &files, const QString &node, const QString &tileSet)
{
    const QList<double> bytes = numbersOf(node, "tile_map_data");
    std::multimap<std::pair<double, double>, QList<int>> cells;
    for (qsizetype at = 2; at < bytes.size(); at += 12) {
        QList<int> cell;
        for (qsizetype word = at; word < at + 12; word += 2)
            cell << static_cast<int>(bytes[word] + 256 * bytes[word + 1]);
        const QPointF centre = centreInGodot(QPoint(cell[0], cell[1]), tileSet);
        const bool sortsByY = node.contains("y_sort_enabled = true");
        cells.emplace(sortsByY ? std::pair(centre.y(), centre.x()) : std::pair(centre.x(), centre.y()), cell);
    }
    for (const auto &[order, cell] : cells) {
        const QString source = sectionOf(tileSet, QString("id=\"source_%1\"").arg(cell[2]));
        const QString tile = QString("%1:%2/0").arg(cell[3]).arg(cell[4]);
        QVERIFY(source.contains('\n' + tile + " = 0"));
        const QPoint size = pointOf(source, "texture_region_size").toPoint();
        QImage art = pictureIn(files, "out/" + captured(tileSet, QString("path=\"(.*)\" id=\"%1\"").arg(cell[2])))
                         .copy(cell[3] * size.x(), cell[4] * size.y(), size.x(), size.y());
        if ((cell[5] & 16384) != 0)
            art = art.transformed(QTransform(0, 1, 1, 0, 0, 0));
        painter.drawImage(pointOf(node, "position") + centreInGodot(QPoint(cell[0], cell[1]), tileSet) -
                              QPointF(size) / 2 - pointOf(source, tile + "/texture_origin"),
                          art.mirrored((cell[5] & 4096) != 0, (cell[5] & 8192) != 0));
    }
}

/// The tile layers and objects of `out/l.tscn`, by the rules that Godot documents.
QImage drawnAsGodotWould(const Scratch &files, QSize size)
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    const QString scene = files.read("out/l.tscn");
    QPointF object;
    for (const QString &node : scene.split("\n[node")) {
        const QString file =
            captured(scene, QString("path=\"(.*)\" id=\"%1\"").arg(captured(node, "ExtResource\\(\"(.*)\"")));
        if (node.contains("\"TileMapLayer\"")) {
            drawTileMapLayer(painter, files, node, files.read("out/" + file));
        } else if (const QList<double> region = numbersOf(node, "region_rect"); !region.isEmpty()) {
            painter.drawImage(object + pointOf(node, "position"), pictureIn(files, "out/" + file),
                              QRectF(region[0], region[1], region[2], region[3]));
        } else {
            object = pointOf(node, "position");
        }
    }
    return picture;
}

QImage exportedPicture(const Scratch &files, const QString &command)
{
    const CliResult result = runCli(files, (command + " -t picture.png").split(' '));
    return result.exitCode == 0 ? pictureIn(files, "picture.png") : QImage();
}

qsizetype pagesOf(const Scratch &files, const QString &command)
{
    const CliResult result = runCli(files, (command + " --format pdf").split(' '));
    return QString::fromLatin1(result.out).count(QRegularExpression(R"(/Type /Page\b)"));
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void godotShowsTheArtView_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char *grid : {"square", "hex-flat", "hex-pointy", "isometric", "staggered"})
            QTest::newRow(grid) << grid;
    }

    void godotShowsTheArtView()
    {
        QFETCH(QString, grid);
        const Scratch files;
        writeStack(files, grid);
        const QImage wanted = exportedPicture(files, "level l.level.json --layers ground,moss,doors");
        QCOMPARE(runCli(files, {"level", "l.level.json", "--layers", "ground,moss,doors", "-t", "out/l.tscn"}).err, "");
        QCOMPARE(largestDifference(drawnAsGodotWould(files, wanted.size()), wanted), 0);
    }

    void godotGetsLayersObjectsAndCollision()
    {
        const GameFolder game;
        game.write("legend.json", R"({"version": 2, "cell": [8, 8], "colors": {"ffffff": {"value": 0},
            "000000": {"name": "Wall", "value": 1, "role": "solid"}, "ff0000": {"value": 2, "role": "platform"},
            "ffff00": {"object": {"type": "crate", "says": "a \u0022b\u0022\u005C\n", "größe": 2.0}, "role": "solid"}},
            "types": {"door": {"scene": "scenes/door.tscn"}}})");
        game.write("a.level.json", R"({"properties": {"music": "drips"}, "layers": [
            {"name": "sky", "picture": "levels/wall.png", "repeat": "x", "parallax": [0.5, 1]},
            {"name": "a/b", "image": "levels/l10.png", "opacity": 0.5},
            {"name": "a:b", "visible": false, "objects": [{"id": 4, "type": "door", "x": 1, "y": 0, "height": 2}]}]})");
        TW_VERIFY_CONTAINS(runCli(game, {"level", "a.level.json", "-t", "out/a.tscn", "--strict"}).err,
                           "note: Godot takes no");
        const QString scene = game.read("out/a.tscn");
        for (const char *part :
             {"metadata/music = \"drips\"", "scroll_scale = Vector2(0.5, 1)", "modulate = Color(1, 1, 1, 0.5)",
              "name=\"a_b 2\" parent=\".\" type=\"Node2D\"]\nvisible = false", "path=\"../scenes/door.tscn\"",
              "metadata/says = \"a \\\"b\\\"\\\\\\n\"" /* NOLINT(modernize-raw-string-literal): moc cannot read it raw.
                                                        */
              ,
              "metadata/fields = {\"größe\": 2.0}", "polygon = PackedVector2Array(-4, -4, 4, -4, 4, 4, -4, 4)"})
            TW_VERIFY_CONTAINS(scene, QString::fromUtf8(part));
        const QString door = sectionOf(scene, "groups=[\"door\"] instance=");
        QCOMPARE(pointOf(door, "position"), QPointF(12, 8));
        const QString tiles = game.read("out/a-tiles.tres");
        QCOMPARE(tiles.count("polygon_0/one_way = true"), 1);
        TW_VERIFY_CONTAINS(tiles, "custom_data_1 = \"Wall\"");
        TW_VERIFY_CONTAINS(tiles, "custom_data_layer_0/name = \"value\"\ncustom_data_layer_0/type = 2");

        game.write("hexes.json", R"({"grid": "hex-flat", "cell": [18, 16], "colors": {"??????": {}}})");
        TW_VERIFY_CONTAINS(runCli(game, {"level", "levels/l1.png", "-c", "hexes.json", "-t", "b.tscn"}).err,
                           "three quarters");
    }

    void anInvisibleWallCollidesAndAMissingSceneIsNamed()
    {
        const Scratch files;
        files.write("legend.json", R"({"version": 2, "types": {"bat": {"scene": "bats.tscn"}}, "colors": {
            "000000": {"role": "solid", "draw": false}, "ff0000": {"object": {"type": "bat"}}}})");
        writeLevel(files, "l.png", levelOf({" #r"}));
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.png", "-t", "l.tscn"}).err,
                           "note: the scene of \"bat\" is not at");
        QCOMPARE(numbersOf(sectionOf(files.read("l.tscn"), "TileMapLayer"), "tile_map_data").value(2), 1);
        TW_VERIFY_CONTAINS(files.read("l-tiles.tres"), "polygon_0/points");
    }

    void phaserGetsNoFieldThatASpriteHas()
    {
        const Scratch files;
        files.write("legend.json", R"({"colors": {"ff0000": {"object": {"type": "bat", "frame": 3, "hp": 2}}}})");
        writeLevel(files, "l.png", levelOf({"r"}));
        const CliResult result = runCli(files, {"level", "l.png", "--for", "phaser", "--strict", "-t", "l.tmj"});
        TW_VERIFY_CONTAINS(result.err, "end in _: frame\n");
        TW_VERIFY_CONTAINS(files.read("l.tmj"), "\"frame_\"");
        TW_VERIFY_CONTAINS(files.read("l.tmj"), "\"hp\"");
    }

    void luaSplitsListsThatOneFunctionCannotHold()
    {
        const Scratch files;
        files.write("legend.json", R"({"colors": {"ff0000": {"object": {"type": "bat"}}}})");
        for (const int side : {10, 100}) {
            writeLevel(files, "l.png", CellImage::blank({side, side}, colorOfLetter('r')));
            QCOMPARE(runCli(files, {"level", "l.png", "-t", "l.lua"}).exitCode, 0);
            const QStringList parts = QString(files.read("l.lua")).split("function() return");
            QCOMPARE(parts.size() > 1, side > 10);
            QCOMPARE(parts.join("").count("type = \"bat\""), side * side);
            for (const QString &part : parts)
                QCOMPARE_LT(part.count('='), 65'536 / 2);
        }
    }

    void godotLevelsShareOneTileSet()
    {
        const GameFolder game(R"({"of": "levels", "format": "godot", "to": "game/"})");
        game.draw("levels/odd.png", {"g#"});
        runCli(game, {"build"});
        QCOMPARE(game.contentOf("game").keys(),
                 QStringList({"l1.tscn", "l10.tscn", "l2.tscn", "legend-tiles.png", "legend-tiles.tres",
                              "odd-tiles.png", "odd-tiles.tres", "odd.tscn"}));
        TW_VERIFY_CONTAINS(game.read("game/odd-tiles.tres"), "legend-tiles.png");
    }

    void zoomRepeatsPixelsAndMarksLeaveMostOfThem()
    {
        const Scratch files;
        writeStack(files, "hex-flat");
        const QImage plain = exportedPicture(files, "level l.level.json");
        const QImage zoomed = exportedPicture(files, "level l.level.json --zoom 4");
        QCOMPARE(largestDifference(zoomed, plain.scaled(plain.size() * 4)), 0);
        QCOMPARE(exportedPicture(files, "level l.level.json --zoom 0.5").size(), plain.size() / 2);
        for (const QString flags : {"--grid-lines", "--coordinates", "--labels type"}) {
            const QImage marked = exportedPicture(files, "level l.level.json --zoom 4 " + flags);
            QCOMPARE(marked.size(), zoomed.size());
            int changed = 0;
            for (int at = 0; at < zoomed.width() * zoomed.height(); ++at) {
                const QPoint place(at % zoomed.width(), at / zoomed.width());
                changed += marked.pixel(place) != zoomed.pixel(place) ? 1 : 0;
            }
            QVERIFY2(changed > 0 && changed < zoomed.width() * zoomed.height() / 2, qPrintable(flags));
        }
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.level.json", "--zoom", "1000", "-t", "a.png"}).err, "limit");
        TW_VERIFY_CONTAINS(runCli(files, {"level", "l.level.json", "--zoom", "2"}).err, "note: --zoom changes nothing");
    }

    void aPdfHasAsManyPagesAsItTakes()
    {
        const GameFolder game(
            R"({"of": "levels", "format": "pdf", "to": "print/", "only": "l1", "cell_mm": 5, "coordinates": true})");
        QCOMPARE(pagesOf(game, "level levels/l1.png"), 1);
        // Two cells fit across a page and three down it, and the first page is the map.
        QCOMPARE(pagesOf(game, "level levels/l1.png --cell-mm 90"), 3);
        QCOMPARE(pagesOf(game, "level levels/l1.png --cell-mm 68"), 1);
        QCOMPARE(pagesOf(game, "level levels/l1.png --cell-mm 68 --paper letter"), 3);
        game.draw("points.png", {".........", ".r..g..b.", "........."});
        QCOMPARE(pagesOf(game, "board points.png --cell-mm 100 --labels"), 3);
        game.draw("wide.png", {QString(500, '#')});
        TW_VERIFY_CONTAINS(runCli(game, {"level", "wide.png", "--cell-mm", "900", "-t", "a.pdf"}).err, "limit of 1000");

        QCOMPARE(runCli(game, {"build"}).err, "");
        QVERIFY(!game.read("print/l1.pdf").contains("CreationDate"));
        QCOMPARE(runCli(game, {"build", "--check"}).err, "");
    }

    void theWorldPutsEachLevelInItsPlace()
    {
        const GameFolder game(R"({"of": "world", "to": "game/w.png"}, {"of": "world", "to": "game/w.world"})",
                              R"("world": {"l1": [-4, 0], "l2": [0, 1]},)");
        game.write("game/l2.tmj", "{\"mine\": true}");
        TW_VERIFY_CONTAINS(runCli(game, {"build"}).err, "l2.tmj: error");
        QVERIFY(QFile::remove(game.path("game/l2.tmj")));
        QCOMPARE(runCli(game, {"build"}).err, "");
        const QImage whole = pictureIn(game, "game/w.png");
        QCOMPARE(whole.size(), QSize(16, 6));
        QCOMPARE(largestDifference(whole.copy(8, 2, 8, 4), exportedPicture(game, "level levels/l2.png")), 0);
        const Json maps = Json::parse(game.read("game/w.world").toStdString())["maps"];
        QCOMPARE(displayText(maps[0]), R"({"fileName":"l1.tmj","x":-8,"y":0,"width":8,"height":4})");
        QVERIFY(QFile::remove(game.path("game/w.world")));
        QCOMPARE(runCli(game, {"build"}).err, "");
        game.setTargets(R"({"of": "world", "to": "game/w.png"})");
        TW_VERIFY_CONTAINS(runCli(game, {"build"}).err, "the world has no levels");
    }
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "engines_test.moc"
