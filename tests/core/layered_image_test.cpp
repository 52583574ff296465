#include "core/base/random.h"
#include "core/formats/import/importers.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/level/file/load_level.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/json_comparing.h"
#include "tests/support/layered_fixtures.h"
#include "tests/support/level_fixtures.h"

#include <QDir>
#include <QPainter>

using namespace tw;
using namespace tw::test;

namespace {

using Ase = AsepriteWriter;

QImage drawing(const QStringList &rows)
{
    QImage picture(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, colorOfLetter(rows[y][x]));
    }
    return picture;
}

Ase::Cel celOf(const QStringList &rows, QPoint corner = {})
{
    return {QRect(corner, drawing(rows).size()), rgbaBytes(drawing(rows))};
}

QStringList lettersIn(Result<std::unique_ptr<ImageReader>> opened)
{
    const std::unique_ptr<ImageReader> reader = valueOrFail(std::move(opened));
    return reader ? lettersOf(valueOrFail(readCellImage(*reader, 1, "a"))) : QStringList();
}

QStringList flattened(const Ase &sprite)
{
    return lettersIn(openImage(sprite.bytes(), "a"));
}

Ase cave()
{
    Ase sprite({4, 2});
    sprite.addLayer({"draft", Ase::Hidden});
    sprite.addCel(celOf({"rr"}));
    sprite.addLayer({"walls"});
    sprite.addCel(celOf({"#..#", "####"}));
    sprite.addLayer({"things", Ase::Visible, Ase::Group});
    sprite.addLayer({.name = "walls", .depth = 1});
    sprite.addCel(celOf({"yy", " y"}, {-1, 0}));
    return sprite;
}

QStringList namesOf(const Level &level)
{
    QStringList names;
    for (const LevelLayer &layer : level.layers)
        names << layer.name;
    return names;
}

} // namespace

class LayeredImageTest : public QObject {
    Q_OBJECT

private slots:
    void anyStackFlattensAsItIsPainted()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const QSize size(random.between(1, 9), random.between(1, 9));
            QImage painted(size, QImage::Format_RGBA64_Premultiplied);
            Ase sprite(size);
            QList<std::pair<QString, QByteArray>> entries;
            QString stack;
            QPainter painter(&painted);
            for (int layer = 0, count = random.between(1, 4); layer < count; ++layer) {
                const bool isLowest = layer == 0;
                QImage picture(isLowest ? size : QSize(random.between(1, 9), random.between(1, 9)),
                               QImage::Format_ARGB32);
                for (int at = 0; at < picture.width() * picture.height(); ++at)
                    reinterpret_cast<QRgb *>(picture.bits())[at] =
                        static_cast<QRgb>(random.next()) | (isLowest ? ~RGB_MASK : 0);
                const QPoint corner = isLowest ? QPoint() : QPoint(random.between(-9, 9), random.between(-9, 9));
                const int opacity = isLowest ? 255 : random.below(256);
                const bool visible = isLowest || random.below(4) > 0;
                painter.setCompositionMode(isLowest ? QPainter::CompositionMode_Source
                                                    : QPainter::CompositionMode_SourceOver);
                painter.setOpacity(visible ? opacity / 255.0 : 0);
                painter.drawImage(corner, picture);
                sprite.addLayer({.flags = visible ? Ase::Visible : Ase::Hidden, .opacity = opacity});
                sprite.addCel(
                    {.box = QRect(corner, picture.size()), .stored = rgbaBytes(picture), .isPacked = random.coin()});
                entries.append({QString::number(layer), encodePng(picture)});
                stack.prepend(QString("<layer src='%1' x='%2' y='%3' opacity='%4' visibility='%5'/>")
                                  .arg(layer)
                                  .arg(corner.x())
                                  .arg(corner.y())
                                  .arg(opacity / 255.0)
                                  .arg(visible ? "visible" : "hidden"));
            }
            painter.end();
            entries.append({"stack.xml", QString("<image w='%1' h='%2'><stack>%3</stack></image>")
                                             .arg(size.width())
                                             .arg(size.height())
                                             .arg(stack)
                                             .toUtf8()});
            const QImage flat = valueOrFail(readImage(sprite.bytes(), "a")).toQImage();
            QVERIFY(largestDifference(flat, painted.convertToFormat(QImage::Format_ARGB32)) <= 3);
            QCOMPARE(valueOrFail(readImage(zipOf(entries), "a")).toQImage(), flat);
        }
    }

    void aGroupHasOpacityOnlyIfTheHeaderSaysSo()
    {
        Ase sprite({1, 1});
        sprite.addLayer({.kind = Ase::Group, .opacity = 51});
        for (const char *row : {"r", "b"}) {
            sprite.addLayer({.depth = 1});
            sprite.addCel(celOf({row}));
        }
        QCOMPARE(flattened(sprite), QStringList{"b"});
        sprite.headerFlags = 3;
        QCOMPARE(valueOrFail(readImage(sprite.bytes(), "a")).samples, std::vector<Sample>{0x330000FF});
    }

    void hiddenGroupsAndReferencesAreLeftOutAndCelsMayBeLifted()
    {
        Ase sprite({2, 1});
        sprite.addLayer({});
        Ase::Cel lifted = celOf({"r"});
        lifted.lift = 1;
        sprite.addCel(lifted);
        sprite.addLayer({});
        sprite.addCel(celOf({"gg"}));
        sprite.addLayer({.flags = Ase::Hidden, .kind = Ase::Group});
        sprite.addLayer({.depth = 1, .blendMode = 1});
        sprite.addCel(celOf({"bb"}));
        sprite.addLayer({.flags = Ase::Visible | Ase::Reference});
        sprite.addCel(celOf({"yy"}));
        QCOMPARE(flattened(sprite), QStringList{"rg"});
        QVERIFY(valueOrFail(readImage(sprite.bytes(), "a")).warnings.empty());
        sprite.addLayer({.name = "shade", .blendMode = 1});
        TW_VERIFY_CONTAINS(readImage(sprite.bytes(), "a").value().warnings.at(0).cause, "\"shade\" has a blend mode");
    }

    void tilesAreFlipped()
    {
        Ase sprite({8, 2});
        sprite.addTileset({2, 2}, 2, rgbaBytes(drawing({"##", "##", "rg", "by"})));
        sprite.addLayer({.kind = Ase::TileMap});
        sprite.addCel({{0, 0, 4, 1}, QByteArray::fromHex("00000000 01000080 01000040 010000a0")});
        QCOMPARE(flattened(sprite), (QStringList{"  grbybr", "  ybrgyg"}));
    }

    void anIndexedSpriteKeepsItsIndices()
    {
        Ase sprite({3, 1}, 8);
        sprite.transparentIndex = 2;
        sprite.addPalette({0xFFFF0000, 0xFFFF0000, 0xFF00FF00});
        sprite.addLayer({"sky", Ase::Visible | Ase::Background});
        sprite.addCel({{0, 0, 3, 1}, QByteArray::fromHex("020200")});
        sprite.addLayer({"top"});
        sprite.addCel({{1, 0, 2, 1}, QByteArray::fromHex("0102")});
        const Image flat = valueOrFail(readImage(sprite.bytes(), "a"));
        QCOMPARE(flat.samples, (std::vector<Sample>{2, 1, 0}));
        QCOMPARE(flat.info.palette.at(2), 0xFF00FF00);
        const auto part = openImage(sprite.bytes(), "a").value()->openPart("top").value();
        QCOMPARE(part->info().palette, (std::vector<QRgb>{0xFFFF0000, 0xFFFF0000, 0x0000FF00}));
        QVERIFY(std::ranges::equal(part->nextRow().value(), std::vector<Sample>{2, 1, 2}));
    }

    void aLayeredFileIsALevelAndGivesParts()
    {
        const Scratch files;
        const QString path = files.write("cave.dat", cave().bytes());
        files.write("legend.json", R"({"colors": {"000000": {"value": 1}}})");
        Diagnostics warnings;
        const Level level = valueOrFail(loadLevel(path, {}, warnings)).level;
        QCOMPARE(namesOf(level), (QStringList{"walls", "walls 2"}));
        QCOMPARE(lettersOf(level.mainImage()), (QStringList{"#..#", "####"}));
        QCOMPARE(lettersOf(level.image(level.layers[1].id)), (QStringList{"y   ", "y   "}));
        QCOMPARE(lettersIn(openImagePart(path, "draft")), (QStringList{"rr  ", "    "}));
        TW_VERIFY_CONTAINS(failureOf(openImagePart(path, "drafr")), "did you mean \"draft\"");
    }

    void anImportTakesTheLegendAndItsArtAlong()
    {
        const Scratch files;
        const QString path = files.write("old/cave.aseprite", cave().bytes());
        files.write("old/rock.png", encodePng(drawing({"rg"})));
        files.write("old/coins/a.png", encodePng(drawing({"y"})));
        files.write("old/moss.rules.json",
                    R"({"version": 1, "art": "rock.png", "sheet": {"size": [1, 1]}, "rules": []})");
        files.write("old/legend.json", R"({"version": 2, "rules": "moss.rules.json", "colors": {
            "000000": {"value": 7, "art": "rock.png"}, "ffff00": {"value": 2, "art": "coins"}}})");
        Progress progress;
        QVERIFY(importProject(*importerOf(path), path, files.path("new"), {}, progress).written);
        QVERIFY(QDir(files.path("old")).removeRecursively());
        Diagnostics warnings;
        const LoadedLevel level = valueOrFail(loadLevel(files.path("new/cave.level.json"), {}, warnings));
        QCOMPARE(namesOf(level.level), (QStringList{"draft", "walls", "walls 2"}));
        QVERIFY(!level.level.layers[0].visible);
        QCOMPARE(lettersOf(level.level.mainImage()), (QStringList{"#..#", "####"}));
        const Legend &legend = level.legend();
        QCOMPARE(valueOrFail(readPicture(legend.artPath(legend.entries.at(0)))), drawing({"rg"}));
        QCOMPARE(valueOrFail(readPicture(legend.artPath(legend.entries.at(1)) + "/a.png")), drawing({"y"}));
        TW_VERIFY_CONTAINS(files.read("new/" + legend.rules), "art/rock.png");
    }

    void anImportWithoutALegendNumbersTheColours()
    {
        const Scratch files;
        const QString path = files.write("cave.aseprite", cave().bytes());
        Progress progress;
        QVERIFY(importProject(*importerOf(path), path, files.path("new"), {.strict = true}, progress).written);
        Diagnostics warnings;
        const Legend legend = loadLevel(files.path("new/cave.level.json"), {}, warnings).value().legend();
        QCOMPARE(legend.entries.size(), 4U);
        QCOMPARE(legend.entries[0].key.toString(), "000000");
        QCOMPARE(legend.entries[0].value, Json(1));
    }

    void aCutFileIsNeverAPicture()
    {
        const QByteArray layers = zipOf({{"stack.xml", "<image w='1' h='1'><stack><layer src='a'/></stack></image>"},
                                         {"a", encodePng(drawing({"r"}))}});
        for (const QByteArray &bytes : {cave().bytes(), layers}) {
            TW_VERIFY_OK(readImage(bytes, "a"));
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QVERIFY(!readImage(bytes.first(size), "a"));
        }
        TW_VERIFY_CONTAINS(failureOf(readImage(QByteArray(layers).replace("w='1'", "w='2'"), "a")),
                           "stack.xml cannot be unpacked");
        TW_VERIFY_CONTAINS(failureOf(readImage(zipOf({{"a", "b"}}), "a")), "lacks stack.xml");
    }

    void whatUnpacksPastTheLimitIsRefusedAtOnce()
    {
        Ase sprite({4, 4});
        sprite.addLayer({});
        sprite.addCel({{0, 0, 9000, 9000}, "x"});
        TW_VERIFY_CONTAINS(failureOf(openImage(sprite.bytes(), "a")), "limit of 256 MiB");
        const ImageInfo info{.size = {1024, 1024}, .palette = {0, 1}, .bitDepth = 1};
        const QByteArray png =
            encodeImage(info, [](int, std::span<Sample> row) { std::ranges::fill(row, 0); }, "a").value();
        const QByteArray stack =
            "<image w='1' h='1'><stack>" + QByteArray("<layer src='a'/>").repeated(65) + "</stack></image>";
        TW_VERIFY_CONTAINS(failureOf(openImage(zipOf({{"stack.xml", stack}, {"a", png}}), "a")), "limit of 256 MiB");
        const QByteArray nested = "<image w='1' h='1'>" + QByteArray("<stack>").repeated(100'000);
        TW_VERIFY_CONTAINS(failureOf(openImage(zipOf({{"stack.xml", nested}}), "a")), "limit of 64");
    }
};

QTEST_GUILESS_MAIN(LayeredImageTest)
#include "layered_image_test.moc"
