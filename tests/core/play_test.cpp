#include "core/base/random.h"
#include "core/play/game.h"
#include "core/play/jumps.h"
#include "core/play/role_guess.h"
#include "tests/support/play_fixtures.h"

using namespace tw;
using namespace tw::test;

namespace {

using Cells = std::vector<QPoint>;

bool can(const QStringList &rows, const QString &play = platformer())
{
    return searchCourse(courseOf(rows, play))->completable();
}

QStringList mirrored(QStringList rows)
{
    for (QString &row : rows)
        std::ranges::reverse(row);
    return rows;
}

QStringList ledge(int height)
{
    QStringList rows{"...G"};
    rows << QStringList(height, "..##") << "####";
    rows[height][0] = 'S';
    return rows;
}

QStringList gap(int width)
{
    return {"S." + QString(width + 6, '.') + 'G', "##" + QString(width, '.') + "#######"};
}

/// A random course with portals, of which the last two lead to each other.
LoadedLevel randomLevel(Random &random, const QString &play)
{
    const QSize size(random.between(6, 16), random.below(12) == 0 ? 80 : random.between(5, 12));
    const QString inks = QString(size.height() > 40 ? 400 : 40, '.') + "############--HH^=okKjJ";
    QStringList rows(size.height(), QString(size.width(), '.'));
    for (QString &row : rows)
        std::ranges::generate(row, [&] { return inks[random.below(inks.size())]; });
    rows.back().replace('.', '#');
    rows[random.below(size.height())].back() = 'G';
    rows[random.below(size.height() / 2)].front() = 'S';
    LoadedLevel level = playLevelOf(rows, play);
    for (int id = 1, portals = 3 * random.below(2); id <= portals; ++id)
        addPad(level, id, {random.below(size.width()), random.below(size.height())}, {.id = id == 2 ? 3 : 2});
    return level;
}

QString randomPlay(Random &random)
{
    if (random.below(4) == 0)
        return topDown(random.coin());
    const int height = random.between(1, 4);
    const int distance = random.between(2, 6);
    return platformer(height, distance, random.below(5) == 0 ? 2 : 1);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void ledgesAndGapsAreExact()
    {
        for (const auto &[height, distance] :
             {std::pair(0, 0), {1, 2}, {3, 4}, {4, 6}, {6, 3}, {12, 1}, {1, 20}, {32, 32}}) {
            const QString play = platformer(height, distance);
            for (const int more : {0, 1}) {
                for (const QStringList &rows : {ledge(height + more), gap(distance + more)}) {
                    QVERIFY2(can(rows, play) == (more == 0), qPrintable(play + rows.join('\n')));
                    QCOMPARE(can(mirrored(rows), play), more == 0);
                }
            }
        }
    }

    void rolesDoWhatTheySay()
    {
        const auto tower = [](const QString &column, const QString &floor = "###") {
            QStringList rows{"..G"};
            for (const QChar cell : column)
                rows << QString(".%1#").arg(cell);
            rows.back()[0] = 'S';
            return rows << floor;
        };
        QVERIFY(!can(tower("......")));
        QVERIFY(can(tower("HHHHHH")));
        QVERIFY(can(tower("..-.-.")));
        QVERIFY(can(tower("......", "#=#")));
        QVERIFY(!can(tower(".......", "#=#")));
        QVERIFY(can({"S..", "#-#", "..G", "###"}));
        QVERIFY(can({"S..", "#H#", "#H#", "..G", "###"}));
        QVERIFY(can({"S.^.G", "#####"}));
        QVERIFY(!can({"#####", "S.^.G", "#####"}));
        QVERIFY(can({"#####", "kS.KG", "#####"}));
        QVERIFY(!can({"#####", "jS.KG", "#####"}));
        const QStringList tunnel = QStringList(6, "..#..") << "S...G" << "#####";
        QVERIFY(can(tunnel));
        QVERIFY(!can(tunnel, platformer(3, 4, 2)));
    }

    void shortHopsAndSteeringGetThrough()
    {
        QVERIFY(can({"^^^^^^^", ".......", "S.....G", "###.###"}));
        QVERIFY(can({"S....", "####.", ".....", ".....", ".....", "G....", "###^^"}));
    }

    void findsTrapsAndWhatIsOutOfReach()
    {
        const QStringList rows = QStringList{"......o"} << QStringList(5, ".......") << "S.....G"
                                                        << QStringList(3, "##..###") << "##o.###" << "#######";
        const Course course = courseOf(rows, platformer());
        const Verdict verdict = *searchCourse(course);
        QCOMPARE(verdict.traps, (Cells{{2, 10}, {3, 10}}));
        TW_VERIFY_CONTAINS(verdictJson(verdict),
                           R"("unreachable":[{"role":"pickup","x":6,"y":0}],"traps":[[2,10],[3,10]]})");
        const Diagnostics warnings = verdictWarnings(course, verdict);
        QCOMPARE(warnings.size(), 2);
        TW_VERIFY_CONTAINS(warnings[0].cause, "pickup at (6, 0)");
        QCOMPARE(warnings[1].place, QPoint(2, 10));
        QCOMPARE(searchCourse(courseOf(rows, platformer(5)))->traps, Cells());
    }

    void namesTheNearestCellToAnUnreachedGoal()
    {
        const Diagnostics warnings = playWarnings(playLevelOf({"S.#..", "...#G", "..#.."}, topDown()));
        QCOMPARE(warnings.size(), 1);
        TW_VERIFY_CONTAINS(warnings[0].cause, "goal at (4, 1); the player gets nearest at (2, 1)");
        QVERIFY(playWarnings(playLevelOf({"S.#.."}, topDown())).empty());
        TW_VERIFY_CONTAINS(courseOf({"S.#.."}, topDown()).checkEnds().error().cause, "no goal");
    }

    void topDownRoutesAreShortest()
    {
        QCOMPARE(searchCourse(courseOf({"j#k..", "K#.#.", "..S#J", "####G"}, topDown()))->route.size(), 20);
        QCOMPARE(searchCourse(courseOf({"S.", ".G"}, topDown(true)))->route.size(), 2);
        QVERIFY(!can({"S#", "#G"}, topDown(true)));
        QVERIFY(can({"#S", "G#"}, topDown() + R"(, "grid": "hex-pointy")"));
        QVERIFY(!can({"S#", "#G"}, topDown() + R"(, "grid": "hex-pointy")"));
    }

    void portalsLeadOneWay()
    {
        for (const QString &play : {topDown(), platformer()}) {
            LoadedLevel level = playLevelOf({"#########", ".S.#..#.G", "#########"}, play);
            addPad(level, 1, {0, 1}, {.id = 3});
            addPad(level, 2, {2, 1}, {.id = 4});
            addPad(level, 3, {4, 1}, {.id = 99});
            addPad(level, 4, {7, 1}, {.id = 2});
            const Verdict verdict = *searchCourse(*readCourse(level));
            QCOMPARE(verdict.route, (Cells{{1, 1}, {2, 1}, {7, 1}, {8, 1}}));
            QCOMPARE(verdict.traps, (Cells{{4, 1}, {5, 1}}));
            addPad(level, 5, {5, 1}, {.id = 1, .level = "lake"});
            QCOMPARE(searchCourse(*readCourse(level))->traps, Cells());
        }
    }

    void placedObjectsAreTakenAsTheyAreMeant()
    {
        const auto courseWith = [](const LevelObject &object) {
            LoadedLevel level = playLevelOf({"....", "...G", "####"}, platformer());
            level.level.insertLayer(
                1, {.name = "o", .content = ObjectLayer{{std::make_shared<const LevelObject>(object)}}});
            return readCourse(level).value();
        };
        for (const QRectF &box : {QRectF(0, 1, 1, 1), QRectF(0, 1.0625, 1, 1), QRectF(0.5, 2, 0, 0)})
            QCOMPARE(courseWith({.type = "spawn", .box = box}).start, QPoint(0, 1));
        LevelObject wall{.type = "rock", .box = QRectF(2, 0, 0, 0)};
        wall.shape = ObjectShape::Polygon;
        wall.points = QPolygonF({QPointF(0, 0), QPointF(1, 2), QPointF(-1, 2)});
        const Course walled = courseWith(wall);
        QVERIFY(walled.at({1, 1}).solid && walled.at({2, 1}).solid && !walled.at({0, 1}).solid);
    }

    void givesUpPastItsLimits()
    {
        for (const QString &play : {topDown(), platformer()}) {
            const Course course = courseOf({"S" + QString(3000, '.') + "G", QString(3002, '#')}, play);
            TW_VERIFY_CONTAINS(searchCourse(course, {.work = 100}).error().cause, "gave up");
            TW_VERIFY_CONTAINS(searchCourse(course, {.bytes = 100}).error().cause, "memory limit");
            Progress cancelled;
            cancelled.cancel();
            QVERIFY(!searchCourse(course, {.progress = &cancelled}));
        }
    }

    void foundInputsReachTheGoalAndRandomOnesStayWithinReach()
    {
        int completed = 0;
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const auto course = std::make_shared<const Course>(*readCourse(randomLevel(random, randomPlay(random))));
            const Verdict verdict = *searchCourse(*course);
            Game game(course, *course->start);
            for (const PlayerInput input : verdict.inputs)
                game.step(input);
            QVERIFY2((game.player().stance.motion == Motion::Won) == verdict.completable(), QByteArray::number(seed));
            QVERIFY(verdict.completable() || verdict.inputs.empty());
            completed += verdict.completable() ? 1 : 0;

            game.restart();
            PlayerInput input;
            for (int tick = 0; tick < 1500; ++tick) {
                if (!game.isPlatformer() || random.below(8) == 0)
                    input = {static_cast<Steer>(random.below(3)), random.coin(), random.below(4) == 0, random.coin(),
                             static_cast<qint8>(random.below(8))};
                game.step(input);
                const Motion motion = game.player().stance.motion;
                const QRect cells = game.cells() & QRect({}, course->size);
                if (motion != Motion::Dead && motion != Motion::Arriving && !cells.isEmpty())
                    QVERIFY2(verdict.reached[course->indexOf(cells.topLeft())] &&
                                 verdict.reached[course->indexOf(cells.bottomRight())],
                             QByteArray::number(seed));
                QVERIFY(motion != Motion::Won || verdict.completable());
                if (game.player().stance.isOver())
                    game.restart();
            }
        }
        QVERIFY2(completed > 20 && completed < 110, QByteArray::number(completed));
    }

    void showsTheJumpsFromACell()
    {
        const Course course = courseOf({"...........", "#....#....."}, platformer());
        const std::optional<Jumps> jumps = jumpsFrom(Platformer(course), {0, 1});
        QCOMPARE(jumps->landings, (Cells{{0, 0}, {5, 0}}));
        QCOMPARE(static_cast<int>(jumps->arcs[1].back().x()), 5);
        QVERIFY(!jumpsFrom(Platformer(course), {8, 0}));
    }

    void guessesRolesFromNames()
    {
        QCOMPARE(guessRole("Spikes").kind, Role::Hazard);
        QCOMPARE(guessRole("playerStart").kind, Role::Start);
        QCOMPARE(guessRole("Back wall").kind, Role::None);
        QCOMPARE(guessRole("Monkey").kind, Role::None);
        QCOMPARE(guessRole("gold_key"), (PlayRole{Role::Key, "gold"}));
        const Legend legend =
            withGuessedRoles(legendOf(R"({"colors": {"ffffff": {"name": "Sky"}, "000000": {"name": "Wall"}}})"));
        QCOMPARE(legend.play->movement, Movement::Platformer);
        QCOMPARE(legend.entries[1].role.kind, Role::Solid);
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"
