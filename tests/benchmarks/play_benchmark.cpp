#include "core/base/random.h"
#include "core/play/verdict.h"
#include "tests/support/play_fixtures.h"
#include "tests/support/timing.h"
#include "tests/support/ui/level_driver.h"

using namespace tw;
using namespace tw::test;

namespace {

/// Floors with gaps, spikes and blocks, joined by ladders.
QStringList floors(QSize size)
{
    Random random(1);
    QStringList rows(size.height(), QString(size.width(), '.'));
    for (int y = size.height() - 1; y > 0; y -= 6) {
        for (int x = 0; x < size.width(); ++x) {
            rows[y][x] = x % 11 < 8 || y + 1 == size.height() ? '#' : '.';
            rows[y - 1][x] = QString("#^o")[random.below(3)];
            if (x % 11 != 4)
                rows[y - 1][x] = '.';
        }
    }
    for (int y = 1; y + 1 < size.height(); ++y) {
        for (int x = 1; x < size.width(); x += 44)
            rows[y][x] = 'H';
    }
    rows[size.height() - 2][0] = 'S';
    rows[0][1] = 'G';
    return rows;
}

/// Single blocks all over open air, where every jump has many places to land. The start is at the top.
QStringList scattered(QSize size, int oneIn)
{
    Random random(1);
    QStringList rows(size.height(), QString(size.width(), '.'));
    for (QString &row : rows)
        std::ranges::generate(row, [&] { return random.below(oneIn) == 0 ? '#' : '.'; });
    rows.front().front() = 'S';
    rows[1].fill('-');
    rows.back().back() = 'G';
    return rows;
}

} // namespace

class PlayBenchmark : public QObject {
    Q_OBJECT

private slots:
    void search()
    {
        const QSize size(1024, 1024);
        for (const auto &[name, rows] : {std::pair("floors", floors(size)),
                                         {"a block in 8 cells", scattered(size, 8)},
                                         {"a block in 50 cells", scattered(size, 50)}}) {
            const LoadedLevel level = playLevelOf(rows, platformer());
            QElapsedTimer clock;
            clock.start();
            const Result<Verdict> verdict = searchCourse(*readCourse(level));
            QVERIFY(verdict);
            qInfo("1024x1024, %s: %lld ms, %lld%% reached", name, clock.elapsed(),
                  qint64{100} * std::ranges::count(verdict->reached, true) / (1024 * 1024));
        }
    }

    void overlay()
    {
        LevelDriver user;
        user.files.write("legend.json", playLegend(platformer()).toUtf8());
        writeLevel(user.files, "a.png", playCells(floors({256, 64})));
        QVERIFY(user.open("a.png"));
        measureFrames("256x64, from a click to the new overlay", 100, [&](int step) {
            user.clickCell({10 + step, 30});
            user.settle();
        });
        user.press(user.centreOf({10, 20}));
        measureFrames("256x64, a stroke while the search runs", 200,
                      [&](int step) { user.hover(user.centreOf({10 + step, 20})); });
        user.release();
    }
};

TW_UI_TEST_MAIN(PlayBenchmark)
#include "play_benchmark.moc"
