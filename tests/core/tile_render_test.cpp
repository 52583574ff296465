#include "core/base/files/paths.h"
#include "core/image/resample.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/scatter.h"
#include "core/tile/tile_edits.h"
#include "core/tile/tile_renderer.h"
#include "core/tile/variation.h"
#include "tests/support/tile_pack.h"

#include <cmath>

using namespace tw;
using namespace tw::test;

namespace {

using Exact = std::array<double, 4>;

Exact exactAt(const QImage &picture, const PlacedSprite &placed, QPoint point)
{
    point -= placed.topLeft;
    if (!picture.rect().contains(point))
        return {};
    const QColor color = picture.pixelColor(placed.flipped ? picture.width() - 1 - point.x() : point.x(), point.y());
    const auto light = [&](double value) {
        return (value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4)) * color.alphaF();
    };
    return {light(color.redF()), light(color.greenF()), light(color.blueF()), color.alphaF()};
}

Exact mix(const Exact &first, double firstShare, const Exact &second, double secondShare)
{
    Exact sum;
    for (size_t i = 0; i < sum.size(); ++i)
        sum[i] = first[i] * firstShare + second[i] * secondShare;
    return sum;
}

bool isClose(QRgb pixel, const Exact &exact)
{
    if (qAlpha(pixel) == 0)
        return pixel == 0 && exact[3] * 255 < 0.51;
    const auto agrees = [&](int level, double light) {
        const double value = light / exact[3];
        return std::abs(level - 255 * (value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055)) <
               0.7;
    };
    return std::abs(qAlpha(pixel) - exact[3] * 255) < 0.51 && agrees(qRed(pixel), exact[0]) &&
           agrees(qGreen(pixel), exact[1]) && agrees(qBlue(pixel), exact[2]);
}

QImage randomPicture(Random &random)
{
    QImage picture(random.between(5, 40), random.between(1, 9), QImage::Format_ARGB32);
    int alpha = 0;
    for (int i = 0; i < picture.width() * picture.height(); ++i) {
        if (random.below(4) == 0)
            alpha = std::array{0, 255, random.below(256)}[random.below(3)];
        picture.setPixel(i % picture.width(), i / picture.width(), alpha << 24 | random.below(1 << 24));
    }
    return picture;
}

} // namespace

class TileRenderTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Tile m_sample = parseTile({sampleTile()}, {}).tile;

    [[nodiscard]] AssetLibraryPtr library() const { return AssetLibraries().forTile(m_scratch.path("data/Tiles/a")); }
    [[nodiscard]] QImage picture(const Tile &tile) const { return renderTile(tile, {}, library()).picture; }

private slots:
    void initTestCase() { writeTilePack(m_scratch); }

    void compositesAsTheFormulaSays()
    {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            std::vector<QImage> pictures;
            const auto place = [&](bool flipped) {
                pictures.push_back(randomPicture(random));
                return PlacedSprite{std::make_shared<Sprite>(pictures.back()),
                                    {random.between(-9, 20), random.between(-3, 3)},
                                    flipped};
            };
            Composition scene{{0, 0, 36, 6}, place(false), random.coin(), random.coin(), {}, place(false)};
            for (int i = round % 2 == 0 ? 6 : 60; i > 0; --i)
                scene.sprites.push_back(place(random.coin()));
            const QImage whole = composite(scene, scene.canvas);
            for (int i = 0; i < 36 * 6; ++i) {
                const QPoint point(i % 36, i / 36);
                Exact elements{};
                for (size_t k = 0; k < scene.sprites.size(); ++k) {
                    const Exact above = exactAt(pictures[k + 2], scene.sprites[k], point);
                    elements = mix(above, 1, elements, 1 - above[3]);
                }
                const Exact base = exactAt(pictures[0], scene.base, point);
                const Exact overlay = exactAt(pictures[1], scene.overlay, point);
                const Exact cut =
                    mix(elements, scene.baseIsMask ? base[3] : 1, base, scene.drawsBase ? 1 - elements[3] : 0);
                QVERIFY(isClose(whole.pixel(point), mix(overlay, 1, cut, 1 - overlay[3])));
            }
            const QRect part(random.below(20), random.below(3), 15, 3);
            QCOMPARE(composite(scene, part), whole.copy(part));
        }
    }

    void anchorsAtTheBottomCentre()
    {
        Tile tile = m_sample;
        tile.elementOffset = {3, -4};
        const QImage drawn = picture(tile);
        QCOMPARE(drawn.pixel(53, 36), firColor);
        QCOMPARE(drawn.pixel(72, 75), firColor);
        for (const QPoint outside : {QPoint(52, 36), QPoint(53, 35), QPoint(73, 75), QPoint(72, 76)})
            QCOMPARE(drawn.pixel(outside), grassColor);
    }

    void ordersByLayerThenDepthThenFile()
    {
        const Identifier fir{"Vale", "firs", "fir_0"};
        Tile tile = m_sample;
        tile.elements = {{fir, Layer::Air, {0, -50}},
                         {fir, Layer::Main, {0, 100}},
                         {{"Vale", "stones", "stone_0"}, Layer::Main, {0, 110}},
                         {fir, Layer::Main, {9, 100}, false, -1},
                         {fir, Layer::Ground, {0, 0}, false, 2},
                         {fir, Layer::Ground, {0, 500}, false, 1}};
        QCOMPARE(TileArt(library()).drawingOrder(tile), (std::vector{5, 4, 2, 1, 3, 0}));
    }

    void masksElementsButNotTheBorder()
    {
        Tile tile = m_sample;
        tile.elements[0].position = {20, 80};
        tile.borderPosition = {5, 5};
        QCOMPARE(picture(tile).pixel(15, 60), 0U);
        QCOMPARE(picture(tile).pixel(5, 60), 0xFF000000);
        tile.groundRendered = false;
        QCOMPARE(picture(tile).pixel(25, 60), firColor);
        QCOMPARE(picture(tile).pixel(35, 60), 0U);
        tile.ground = {};
        QCOMPARE(picture(tile).pixel(15, 60), firColor);
    }

    void findsArtInAnyLetterCase()
    {
        const ParsedTile shouted = parseTile({QString(sampleTile()).toUpper().replace('\\', '/')}, {});
        QCOMPARE(picture(shouted.tile), picture(m_sample));
    }

    void reportsMissingArtAndWhatItDependsOn()
    {
        const QString path = m_scratch.write("data/Tiles/b.tile.txt", sampleTile().replace("fir_1", "fir_9"));
        const RenderedTile rendered = renderTileFile(path, AssetLibraries());
        QVERIFY(rendered.picture.isNull());
        QCOMPARE(rendered.outcome.diagnostics.size(), 1U);
        QCOMPARE(rendered.outcome.diagnostics[0].line, 25);
        TW_VERIFY_CONTAINS(rendered.outcome.diagnostics[0].cause, "\"Vale\\firs\\fir_9\"");
        TW_VERIFY_CONTAINS(rendered.outcome.diagnostics[0].cause, "fir_9.png");
        QVERIFY(checkTileFile(path, AssetLibraries()) == rendered.outcome.diagnostics);
        for (const char *name : {"Tiles/b.tile.txt", "Elements/Vale/firs/fir_9.png", "Elements/Vale/firs/meta.txt",
                                 "Grounds/Vale/grass/plain.png"})
            QVERIFY2(rendered.outcome.dependencies.contains(m_scratch.path(QString("data/") + name)), name);
    }

    void resamplesWithoutADarkFringe()
    {
        QImage dot = plainPicture({9, 9}, 0);
        dot.setPixel(4, 4, 0xFFFFC080);
        for (const int side : {2, 7, 31}) {
            const QImage scaled = resampled(dot, {side, side});
            QVERIFY(qAlpha(scaled.pixel(side / 2, side / 2)) > 0);
            for (int i = 0; i < side * side; ++i) {
                const QRgb pixel = scaled.pixel(i % side, i / side);
                QVERIFY(pixel == 0 || (pixel & RGB_MASK) == 0xFFC080);
            }
        }
        QImage halves = plainPicture({2, 1}, 0xFF000000);
        halves.setPixel(0, 0, 0xFFFFFFFF);
        QCOMPARE(resampled(halves, {1, 1}).pixel(0, 0), qRgb(188, 188, 188));
    }

    void cacheKeepsItsBudgetAndForgetsChangedFiles()
    {
        SpriteCache cache(10'000);
        for (int i = 0; i < 4; ++i)
            TW_VERIFY_OK(cache.sprite(m_scratch.path(QString("data/Elements/Vale/firs/fir_%1.png").arg(i))));
        QVERIFY(cache.byteCount() > 5000 && cache.byteCount() <= 10'000);
        const QString path = writePicture(m_scratch, "one.png", plainPicture({1, 1}, firColor));
        const SpritePtr first = *cache.sprite(path);
        writePicture(m_scratch, "one.png", plainPicture({2, 1}, firColor));
        QCOMPARE(*cache.sprite(path), first);
        cache.drop({m_scratch.path("data/../one.png")});
        QCOMPARE((*cache.sprite(path))->size(), QSize(2, 1));
        writePicture(m_scratch, "one.png", plainPicture({30, 3}, firColor));
        cache.dropChanged();
        QCOMPARE((*cache.sprite(path))->size(), QSize(30, 3));
    }

    void scattersEvenlyOnTheGround()
    {
        TileArt art(library());
        Tile tile = m_sample;
        tile.elementOffset = {30, 0};
        const ScatterSettings settings{
            {{"Vale", "firs", "fir_2"}, {"Vale", "stones", "stone_0"}}, Layer::Main, 150, 25};
        Random random(4);
        Random same(4);
        const std::vector<Element> added = scatter(tile, art, settings, {100, 100}, random);
        QVERIFY(added.size() > 15);
        QVERIFY(added == scatter(tile, art, settings, {100, 100}, same));
        for (const Element &element : added) {
            QVERIFY(QRect(20, 20, 160, 160).contains(art.foot(element) + tile.elementOffset));
            for (const Element &other : tile.elements)
                QVERIFY(QLineF(art.foot(element), art.foot(other)).length() >= 25);
            tile.elements.push_back(element);
        }
    }

    void findsNeighboursFromTheGroundsShape()
    {
        QImage hexagon = plainPicture({200, 160}, 0);
        for (int y = 0; y < 160; ++y) {
            const int inset = qRound(std::abs(y - 79.5) * 50 / 80);
            std::fill_n(reinterpret_cast<QRgb *>(hexagon.scanLine(y)) + inset, 200 - 2 * inset, grassColor);
        }
        const Sprite flat(hexagon);
        const Sprite pointy(hexagon.transformed(QTransform().rotate(90)));
        const Sprite square(plainPicture({30, 20}, grassColor));
        QCOMPARE(neighbourOffsets(&flat, {}).at(2), QPoint(150, -80));
        QCOMPARE(neighbourOffsets(&pointy, {}).at(1), QPoint(80, -150));
        QCOMPARE(neighbourOffsets(&square, {}).back(), QPoint(30, 20));
        QCOMPARE(neighbourOffsets(nullptr, {8, 9}).front(), QPoint(-8, -9));
    }

    void variationsStayInTheirGroupsAndNearby()
    {
        TileArt art(library());
        const VariationSettings settings{.jitter = 60};
        QSet<QByteArray> distinct;
        for (int number = 0; number < 20; ++number) {
            const Tile varied = makeVariation(m_sample, art, settings, number);
            QVERIFY(varied == makeVariation(m_sample, art, settings, number));
            distinct << tileBytes(varied);
            for (size_t i = 0; i < varied.elements.size(); ++i) {
                QCOMPARE(varied.elements[i].id.group, m_sample.elements[i].id.group);
                QVERIFY(QLineF(varied.elements[i].position, m_sample.elements[i].position).length() <= 60);
                QVERIFY(QRect(20, 20, 160, 160).contains(art.foot(varied.elements[i])));
            }
        }
        QCOMPARE(distinct.size(), 20);
        QCOMPARE(nextMember(*library(), {AssetKind::Element, {"Vale", "firs", "FIR_3"}}).name, "fir_0");
    }

    void variationsNeverRepeatATileAndKeepChosenElements()
    {
        TileArt art(library());
        const Progress progress;
        // Only the first fir varies, and it has four pictures.
        const VariationSettings settings{.count = 2, .jitter = 0, .flip = false, .kept = {1, 2}};
        const QString path = m_scratch.write("v/wood_0.tile.txt", sampleTile());
        m_scratch.write("v/wood_2.png", {});
        QStringList names;
        QSet<QString> firs;
        for (int run = 0; run < 3; ++run) {
            for (const Variation &each : planVariations(m_sample, path, art, settings, progress)) {
                QVERIFY(each.tile.elements[1] == m_sample.elements[1]);
                m_scratch.write("v/" + documentStem(each.path) + ".tile.txt", tileBytes(each.tile));
                names << documentStem(each.path);
                firs << each.tile.elements[0].id.name;
            }
        }
        QCOMPARE(names, QStringList({"wood_1", "wood_3", "wood_4"}));
        QCOMPARE(firs, QSet<QString>({"fir_1", "fir_2", "fir_3"}));
    }
};

QTEST_GUILESS_MAIN(TileRenderTest)
#include "tile_render_test.moc"
