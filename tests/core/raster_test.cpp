#include "core/base/random.h"
#include "core/grid/shapes.h"
#include "core/level/cells/clip.h"
#include "core/level/cells/raster_operations.h"
#include "tests/support/level_fixtures.h"

#include <QSet>

using namespace tw;
using namespace tw::test;

namespace {

const std::array<GridStyle, 10> allGrids{{GridKind::Square,
                                          GridKind::HexPointy,
                                          GridKind::HexFlat,
                                          GridKind::Isometric,
                                          GridKind::Staggered,
                                          GridKind::StaggeredColumns,
                                          {GridKind::HexPointy, Stagger::Even, 2},
                                          {GridKind::HexFlat, Stagger::Even, 9},
                                          {GridKind::Staggered, Stagger::Even},
                                          {GridKind::StaggeredColumns, Stagger::Even}}};

QRect randomRect(Random &random, int reach)
{
    return {random.between(-9, reach), random.between(-9, reach), random.between(1, reach), random.between(1, reach)};
}

Raster noise(Random &random, QSize size, int samples)
{
    return Raster::fromRows(
        size, [&](int, std::span<Sample> row) { std::ranges::generate(row, [&] { return random.below(samples); }); });
}

QStringList drawn(const CellSet &cells, QSize size)
{
    CellImage level = CellImage::blank(size, colorOfLetter('.'));
    level.cells.paint(cells, colorOfLetter('#'));
    return lettersOf(level);
}

QSet<QPoint> floodOneByOne(const Raster &raster, const Grid &grid, QPoint start)
{
    QSet<QPoint> reached{start};
    for (QList<QPoint> pending{start}; !pending.isEmpty();) {
        for (const QPoint next : grid.neighbours(pending.takeLast())) {
            if (grid.contains(next) && raster.at(next) == raster.at(start) && !reached.contains(next)) {
                reached << next;
                pending << next;
            }
        }
    }
    return reached;
}

using Places = std::map<Sample, QPoint>;

/// An uneven shape in which every cell has its own sample.
Clip numberedClip(Random &random)
{
    Sample next = 0;
    const Raster numbers = Raster::fromRows(
        {12, 12}, [&](int, std::span<Sample> row) { std::ranges::generate(row, [&] { return next++; }); });
    std::vector<Span> spans(5);
    for (Span &span : spans) {
        const int left = random.below(9);
        span = {random.below(12), left, left + random.between(1, 3)};
    }
    return Clip::of(numbers, CellSet(spans));
}

Places placesOf(const Clip &clip)
{
    Places places;
    for (const Span &span : clip.mask.spans()) {
        for (int x = span.left; x < span.right; ++x)
            places[clip.cells.at({x, span.y})] = clip.corner + QPoint(x, span.y);
    }
    return places;
}

QList<int> distancesIn(const Grid &grid, const Places &places)
{
    QList<int> distances;
    for (const auto &from : places) {
        for (const auto &to : places)
            distances << grid.distance(from.second, to.second);
    }
    return distances;
}

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void setAlgebraAgreesWithCells()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const CellSet left = CellSet(randomRect(random, 12)).united(CellSet(randomRect(random, 12)));
            const CellSet right = CellSet(randomRect(random, 12)).subtracted(CellSet(randomRect(random, 6)));
            const std::array results{left.united(right), left.intersected(right), left.subtracted(right)};
            for (int index = 0; index < 35 * 35; ++index) {
                const QPoint cell(index % 35 - 10, index / 35 - 10);
                QCOMPARE(results[0].contains(cell), left.contains(cell) || right.contains(cell));
                QCOMPARE(results[1].contains(cell), left.contains(cell) && right.contains(cell));
                QCOMPARE(results[2].contains(cell), left.contains(cell) && !right.contains(cell));
            }
        }
    }

    void paintingMatchesAPlainArrayAndPatchesUndoIt()
    {
        Random random(2);
        Raster raster = noise(random, {150, 70}, 50);
        for (int round = 0; round < 20; ++round) {
            const Raster before = raster;
            const QRect area = randomRect(random, 120);
            raster.paint(CellSet(area), 99 + round);
            for (int index = 0; index < 150 * 70; ++index) {
                const QPoint cell(index % 150, index / 150);
                QCOMPARE(raster.at(cell), area.contains(cell) ? 99 + round : before.at(cell));
            }
            const RasterPatch patch = before.patchTo(raster);
            QVERIFY(patch.bounds() == (area & raster.rect()) || patch.changes.empty());
            Raster undone = raster;
            undone.apply(patch.reversed());
            QVERIFY(undone == before);
        }
    }

    void aPatchHoldsOnlyTheChunksTouched()
    {
        const Raster before({4096, 4096}, 1);
        Raster after = before;
        after.paint(CellSet(QRect(100, 100, 3, 3)), 2);
        QCOMPARE(before.patchTo(after).changes.size(), 1U);
        QVERIFY(before.patchTo(after).bytes() < 2000);
    }

    void floodsFollowTheGrid()
    {
        Random random(3);
        for (const GridStyle &kind : allGrids) {
            const Grid grid{kind, {16, 16}, {70, 20}};
            for (int round = 0; round < 20; ++round) {
                const Raster raster = noise(random, grid.size, 2);
                const QPoint start(random.below(70), random.below(20));
                const CellSet flood = floodCells(raster, grid, start, [&](Sample s) { return s == raster.at(start); });
                const QSet<QPoint> expected = floodOneByOne(raster, grid, start);
                QCOMPARE(flood.count(), expected.size());
                QVERIFY(std::ranges::all_of(expected, [&](QPoint cell) { return flood.contains(cell); }));
            }
        }
    }

    void hitTestingAgreesWithOutlines()
    {
        Random random(4);
        for (const GridStyle &kind : allGrids) {
            for (const QSize cell : {QSize(32, 28), QSize(15, 21)}) {
                const Grid grid{kind, cell, {9, 9}};
                for (int round = 0; round < 500; ++round) {
                    const QPointF point(random.unit() * 200 - 50, random.unit() * 200 - 50);
                    const QPoint found = grid.cellAt(point);
                    QVERIFY(grid.outline(found).containsPoint(point, Qt::OddEvenFill));
                    QVERIFY(!grid.contains(found) || grid.cellsTouching(QRectF(point, point)).contains(found));
                    const QRectF place(point / 16, QSizeF(1.5, 2));
                    QVERIFY(QLineF(grid.cellsOfBox(grid.objectBox(place)).center(), place.center()).length() < 1e-9);
                    QVERIFY(QLineF(grid.pointAt(found + QPointF(0.5, 0.5)), grid.centre(found)).length() < 1);
                }
            }
        }
    }

    void neighboursShareTheirEdge()
    {
        for (const GridStyle &kind : allGrids) {
            const Grid grid{kind, {15, 21}, {9, 9}};
            for (const QPoint cell : {QPoint(2, 2), QPoint(3, 3), QPoint(-1, 0), QPoint(0, -1)}) {
                const QPolygonF corners = grid.outline(cell);
                for (int edge = 0; edge < corners.size(); ++edge) {
                    const QPolygonF other = grid.outline(grid.neighbours(cell)[edge]);
                    QVERIFY(other.contains(corners[edge]) && other.contains(corners[(edge + 1) % corners.size()]));
                }
            }
        }
    }

    void cellsAreDrawnByTheirTopAndThenTheirLeft()
    {
        for (const GridStyle &kind : allGrids) {
            const Grid grid{kind, {16, 8}, {5, 5}};
            const auto place = [&](QPoint cell) { return std::pair(grid.box(cell).top(), grid.box(cell).left()); };
            for (int pair = 0; pair < 25 * 25; ++pair) {
                const QPoint a(pair % 5, pair / 5 % 5);
                const QPoint b(pair / 25 % 5, pair / 125);
                QCOMPARE(grid.drawingRank(a) < grid.drawingRank(b), place(a) < place(b));
                QCOMPARE(grid.objectBox({a, QSizeF(1, 1)}), grid.box(a));
            }
        }
    }

    void pictureSizes()
    {
        QCOMPARE((Grid{GridKind::Isometric, {16, 8}, {4, 3}}.pictureRect()), QRectF(0, 0, 56, 28));
        QCOMPARE((Grid{GridKind::Staggered, {16, 8}, {4, 3}}.pictureRect()), QRectF(0, 0, 72, 16));
        QCOMPARE((Grid{GridKind::Square, {16, 8}, {3, 2}}.pictureRect()), QRectF(0, 0, 48, 16));
        QCOMPARE((Grid{GridKind::HexFlat, {182, 158}, {6, 5}}.pictureRect()), QRectF(0, 0, 862, 869));
        QCOMPARE((Grid{GridKind::HexPointy, {28, 32}, {3, 1}}.pictureRect()), QRectF(0, 0, 84, 32));
        QCOMPARE((Grid{GridKind::Square, {65536, 1}, {65536, 1}}.pictureWidth()), qint64{1} << 32);
    }

    void linesHaveNoGaps()
    {
        Random random(5);
        for (const GridStyle &kind : allGrids) {
            const Grid grid{kind};
            for (int round = 0; round < 200; ++round) {
                const QRect ends = randomRect(random, 20);
                const std::vector<QPoint> line = grid.line(ends.bottomLeft(), ends.topRight());
                QCOMPARE(line.back(), ends.topRight());
                for (size_t step = 1; step < line.size(); ++step)
                    QCOMPARE(grid.distance(line[step - 1], line[step]), 1);
            }
        }
    }

    void shapes()
    {
        const Grid grid;
        QCOMPARE(drawn(ellipseCells(grid, {0, 0, 7, 5}, 1), {7, 5}),
                 QStringList({"..###..", ".#...#.", "#.....#", ".#...#.", "..###.."}));
        QCOMPARE(drawn(ellipseCells(grid, {0, 0, 3, 3}, 0), {3, 3}), QStringList({".#.", "###", ".#."}));
        QCOMPARE(drawn(rectangleCells({0, 0, 4, 3}, 1), {4, 3}), QStringList({"####", "#..#", "####"}));
        QCOMPARE(rectangleCells({0, 0, 4, 3}, 5).count(), 12);
        QCOMPARE(brushCells(Grid{GridKind::HexFlat}, {3, 3}, 3).count(), 19);
        QCOMPARE(drawn(withMirrorImages({GridKind::Square, {16, 16}, {3, 2}}, CellSet(QRect(0, 0, 1, 1)),
                                        Qt::Horizontal | Qt::Vertical),
                       {3, 2}),
                 QStringList({"#.#", "#.#"}));
    }

    void clipsTurnWithTheirShape()
    {
        CellImage level = levelOf({"rg.", "b..", "..."});
        const Clip clip = Clip::of(level.cells, CellSet({{0, 0, 2}, {1, 0, 1}}));
        level = levelOf({"###", "###", "###"});
        clip.rotated({}, true).moved({}, {0, 0}, {1, 1}).pasteInto(level.cells);
        QCOMPARE(lettersOf(level), QStringList({"###", "#br", "##g"}));

        Random random(6);
        const Clip large = Clip::of(noise(random, {130, 70}, 3), CellSet(QRect(0, 0, 130, 70)));
        QVERIFY(large.rotated({}, true).rotated({}, false).cells == large.cells);
    }

    void clipsKeepTheirShapeOnEveryGrid()
    {
        Random random(7);
        for (int round = 0; round < 300; ++round) {
            const Grid grid{
                allGrids[round % allGrids.size()], {16, 16}, {random.between(12, 13), random.between(12, 13)}};
            const Clip clip = numberedClip(random);
            const QPoint to(random.between(-9, 9), random.between(-9, 9));
            const Qt::Orientation direction = random.coin() ? Qt::Horizontal : Qt::Vertical;
            const Places places = placesOf(clip);
            for (const Clip &changed : {clip.moved(grid, places.begin()->second, to), clip.flipped(grid, direction),
                                        clip.mirrored(grid, direction), clip.rotated(grid, random.coin())})
                QCOMPARE(distancesIn(grid, placesOf(changed)), distancesIn(grid, places));
            QCOMPARE(placesOf(clip.moved(grid, places.begin()->second, to)).begin()->second, to);
            QVERIFY(placesOf(clip.flipped(grid, direction).flipped(grid, direction)) == places);
            QVERIFY(clip.mirrored(grid, direction).covered().clipped(QRect({}, grid.size)).united(clip.covered()) ==
                    withMirrorImages(grid, clip.covered(), direction));
        }
    }

    void cellsTurnByOneSide()
    {
        for (const GridStyle &kind : allGrids) {
            const Grid grid{kind};
            for (const QPoint pivot : {QPoint(2, 2), QPoint(3, 3)}) {
                const auto around = grid.neighbours(pivot);
                for (int side = 0; side < grid.sides(); ++side) {
                    QCOMPARE(grid.turned(around[side], pivot, true), around[(side + 1) % grid.sides()]);
                    QCOMPARE(grid.turned(around[(side + 1) % grid.sides()], pivot, false), around[side]);
                }
            }
        }
    }

    void aScaledLevelKeepsThePixelsOfUnpaintedCells()
    {
        Result<CellImage> level = levelOf({"r.r.", ".#.#"}).rescaled(2, "a.png");
        TW_VERIFY_OK(level);
        QCOMPARE(lettersOf(*level), QStringList("##"));
        level->cells.paint(CellSet(QRect(1, 0, 1, 1)), colorOfLetter('g'));
        const CellImage wider = level->reframed({-1, 0, 3, 1}, colorOfLetter('b'));
        QCOMPARE(lettersOf(*wider.rescaled(1, "a.png")), QStringList({"bbr.gg", "bb.#gg"}));
        TW_VERIFY_CONTAINS(failureOf(wider.rescaled(4, "a.png")), "6x2");
        QCOMPARE(levelOf({"rrrrgg", "rrrrgg"}).rescaled(autoScale, "a.png")->scale, 2);
        QCOMPARE(levelOf({"rrrggg", "rrrggg"}).rescaled(autoScale, "a.png")->scale, 1);
    }
};

QTEST_GUILESS_MAIN(RasterTest)
#include "raster_test.moc"
