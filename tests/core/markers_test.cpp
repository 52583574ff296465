#include "core/base/random.h"
#include "core/board/markers/point_map.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "tests/support/board_fixtures.h"
#include "tests/support/scratch.h"

#include <set>

using namespace tw;
using namespace tw::test;

namespace {

/// With its markers in reading order.
Scan scanOf(const QByteArray &bytes, const ScanOptions &options = {})
{
    Progress progress;
    Scan scan = scanPointMap(bytes, "map", options, progress).value();
    std::ranges::sort(scan.markers, {}, [](const Marker &marker) { return std::pair(marker.box.y(), marker.box.x()); });
    return scan;
}

std::vector<QRect> boxesOf(const Scan &scan)
{
    std::vector<QRect> boxes;
    boxes.reserve(scan.markers.size());
    for (const Marker &marker : scan.markers)
        boxes.push_back(marker.box);
    return boxes;
}

/// Erases the red region at a place, and gives its box.
QRect eraseRegion(QImage &picture, QPoint at)
{
    if (!picture.rect().contains(at) || picture.pixel(at) != redMarker)
        return {};
    picture.setPixel(at, 0);
    QRect box(at, at);
    for (int i = 0; i < 9; ++i)
        box |= eraseRegion(picture, at + QPoint(i % 3 - 1, i / 3 - 1));
    return box;
}

/// Whether each dot has one marker within 2 pixels, and colours and types go together one to one.
bool matchesDots(const Scan &scan, const std::vector<Dot> &dots)
{
    std::set<std::pair<QRgb, QRgb>> pairs;
    std::set<QRgb> painted;
    std::set<QRgb> read;
    for (const Dot &dot : dots) {
        const auto found = std::ranges::find_if(scan.markers, [&](const Marker &marker) {
            return QRect(dot.at - QPoint(2, 2), QSize(5, 5)).contains(marker.box.topLeft());
        });
        if (found == scan.markers.end())
            return false;
        pairs.emplace(dot.color, found->color);
        painted.insert(dot.color);
        read.insert(found->color);
    }
    return scan.markers.size() == dots.size() && pairs.size() == painted.size() && pairs.size() == read.size();
}

std::vector<Dot> colorfulRing(Random &random, int step)
{
    const std::array<QRgb, 7> colors{redMarker,  greenMarker, blueMarker, 0xFF000000,
                                     0xFFFFC800, 0xFFA8A8A8,  0xFF90C8FF};
    const QPoint shift(random.below(16), random.below(16));
    std::vector<Dot> dots;
    for (const QPoint place : ringOf(8, step))
        dots.push_back({place + shift, colors[random.below(colors.size())], 8});
    return dots;
}

} // namespace

class MarkersTest : public QObject {
    Q_OBJECT

private slots:
    void regionsAgreeWithAFloodFill()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            std::vector<Dot> dots(random.between(5, 260));
            for (Dot &dot : dots)
                dot.at = {random.below(30), random.below(20)};
            QImage picture = pointMapOf({30, 20}, dots);
            const std::vector<QRect> found = boxesOf(scanOf(encodePng(picture), {.background = 0xFFFFFFFF}));
            std::vector<QRect> filled;
            filled.reserve(dots.size());
            for (const Dot &dot : dots)
                filled.push_back(eraseRegion(picture, dot.at));
            std::erase(filled, QRect());
            QVERIFY(std::ranges::is_permutation(found, filled));
        }
    }

    void comparesChannelByChannel()
    {
        const QByteArray map =
            pointMapPng({300, 9}, {{{3, 1}, 0xFFFFFFFE}, {{290, 3}, 0xFFFFFFF4}, {{9, 5}, 0xF0FFFFFF}});
        QCOMPARE(scanOf(map).markers.size(), 3U);
        QCOMPARE(scanOf(map, {.tolerance = 1}).markers.size(), 2U);
        QCOMPARE(boxesOf(scanOf(map, {.tolerance = 11})), (std::vector{QRect(9, 5, 1, 1)}));
    }

    void aSquareHasItsCommonestColor()
    {
        const Scan rimmed = scanOf(pointMapPng({30, 30}, {{{5, 5}, blueMarker, 10}, {{5, 5}, redMarker, 9}}));
        QCOMPARE(rimmed.markers.at(0).color, redMarker);
        QVERIFY(!rimmed.markers[0].secondColor);
        // A tie goes to the lowest rrggbbaa, whatever the alpha.
        const Scan tied = scanOf(pointMapPng({30, 30}, {{{5, 5}, 0x80FF0000, 4}, {{9, 9}, 0xFF0000FF, 4}}));
        QCOMPARE(boxesOf(tied), (std::vector{QRect(5, 5, 8, 8)}));
        QCOMPARE(tied.markers[0].color, 0xFF0000FF);
        QCOMPARE(tied.markers[0].secondColor, 0x80FF0000);
    }

    void pixelsAndSmallestArea()
    {
        const QByteArray map = pointMapPng({30, 30}, {{{5, 5}, redMarker, 2}, {{20, 20}}});
        QCOMPARE(scanOf(map, {.pixels = true}).markers.size(), 5U);
        QCOMPARE(boxesOf(scanOf(map, {.minArea = 4})), (std::vector{QRect(5, 5, 2, 2)}));
        QVERIFY(scanOf(map, {.minArea = 5}).markers.empty());
    }

    void findsTheBackground()
    {
        const QByteArray cornered = pointMapPng({400, 400}, {{{0, 0}, redMarker, 5}, {{20, 20}, greenMarker, 5}});
        QCOMPARE(scanOf(cornered).background, 0xFFFFFFFF);
        TW_VERIFY_CONTAINS(scanOf(cornered).warnings.at(0).cause, "corner");
        QCOMPARE(scanOf(cornered, {.pixels = true}).markers.size(), 50U);
        const Scan given = scanOf(cornered, {.background = redMarker});
        QCOMPARE(boxesOf(given), (std::vector{QRect(0, 0, 400, 400)}));
        QVERIFY(given.warnings.empty());
        // Exactly half is not more than half.
        QVERIFY(scanOf(pointMapPng({8, 4}, {{{4, 0}, redMarker, 4}})).warnings.empty());
    }

    void aTransparentBackgroundHidesAnyColor()
    {
        const Scan scan =
            scanOf(pointMapPng({30, 30}, {{{5, 5}, 0x00123456, 5}, {{20, 20}, 0xFF000000, 5}}, 0x00FFFFFF));
        QCOMPARE(boxesOf(scan), (std::vector{QRect(20, 20, 5, 5)}));
    }

    void refusesTooManySquares()
    {
        Random random(2);
        QImage noise(330, 330, QImage::Format_ARGB32);
        for (int i = 0; i < 330 * 330; ++i)
            noise.setPixel(i % 330, i / 330, static_cast<QRgb>(random.next()) | 0xFF000000);
        Progress progress;
        TW_VERIFY_CONTAINS(failureOf(scanPointMap(encodePng(noise), "noise", {.pixels = true}, progress)),
                           "limit of 100,000");
    }

    void readsCrowdedMarkersInAJpeg()
    {
        Random random(3);
        for (int round = 0; round < 24; ++round) {
            const std::vector<Dot> dots = colorfulRing(random, 16 + round % 3);
            const Scan scan = scanOf(jpegOf(pointMapOf({190, 190}, dots, round % 2 == 0 ? 0xFFF0E8D0 : 0xFF504058)));
            QVERIFY2(matchesDots(scan, dots), QByteArray::number(round));
            QVERIFY(scan.warnings.empty());
            QVERIFY(std::ranges::none_of(scan.markers,
                                         [](const Marker &marker) { return marker.secondColor.has_value(); }));
        }
    }

    void aJpegMayHaveACornerMarkerOrTouchingOnes()
    {
        const Scan scan = scanOf(jpegOf(
            pointMapOf({120, 80}, {{{0, 0}, redMarker, 12}, {{50, 30}, blueMarker, 14}, {{64, 30}, greenMarker, 14}})));
        QCOMPARE(scan.markers.size(), 2U);
        TW_VERIFY_CONTAINS(scan.warnings.at(0).cause, "corner");
        QVERIFY(scan.markers[1].secondColor);
    }

    void autoTellsACleanPngFromAFormerJpeg()
    {
        Random random(4);
        const std::vector<Dot> dots = colorfulRing(random, 20);
        const QImage blurred = readImage(jpegOf(pointMapOf({200, 200}, dots)), "a.jpg")->toQImage();
        QVERIFY(matchesDots(scanOf(encodePng(blurred), {.tolerance = autoTolerance}), dots));
        const Scan clean =
            scanOf(pointMapPng({30, 30}, {{{5, 5}, 0xFFFFFFFE}, {{9, 9}}}), {.tolerance = autoTolerance});
        QCOMPARE(clean.markers.size(), 2U);
        QCOMPARE(clean.markers[1].color, redMarker);
    }

    void tellsPointMapsFromLevels()
    {
        Progress progress;
        QVERIFY(looksLikePointMap(sourcePath("resources/examples/board/points.png"), progress));
        for (const char *other :
             {"platformer/meadow.png", "platformer/towers.png", "island/island.png", "board/backdrop.png"})
            QVERIFY2(!looksLikePointMap(sourcePath("resources/examples/") + '/' + other, progress), other);
    }
};

QTEST_GUILESS_MAIN(MarkersTest)
#include "markers_test.moc"
