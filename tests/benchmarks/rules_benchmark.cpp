#include "core/rules/rule_evaluator.h"
#include "tests/support/rule_fixtures.h"

#include <QElapsedTimer>
#include <QTest>

using namespace tw;
using namespace tw::test;

namespace {

/// Of 5x5, each so particular that most cells try most of them.
RuleEvaluator twoHundredRules(const MatchedCells &layer)
{
    Random random(1);
    auto rules = std::make_shared<RuleSet>();
    for (int id = 0; id < 200; ++id) {
        Rule rule{.id = id, .when = RulePattern().resized(5), .put = {{id}}};
        rule.outside.emplace(1);
        for (RuleToken &token : rule.when.tokens) {
            if (random.below(100) < 35)
                token = {"1", random.coin()};
        }
        rules->rules.push_back(std::move(rule));
    }
    return {rules, {20, std::vector<bool>(200)}, layer.matcher, {{8, 8}}};
}

MatchedCells caves(int side)
{
    return numberedCells({side, side},
                         [&](QPoint cell) { return mixBits(cell.y() / 2 * side + cell.x() / 2) % 100 < 55; });
}

} // namespace

class RulesBenchmark : public QObject {
    Q_OBJECT

private slots:
    void wholeLevel()
    {
        const MatchedCells layer = caves(1024);
        const RuleEvaluator evaluator = twoHundredRules(layer);
        QElapsedTimer clock;
        clock.start();
        const size_t tiles = evaluator.tilesOf(layer.image.cells, layer.image.info, layer.image.cells.rect()).size();
        qInfo("200 rules on 1024x1024, one thread: %lld ms for %zu tiles", clock.elapsed(), tiles);
        QVERIFY(tiles > 0);
    }

    void strokes()
    {
        constexpr int count = 1000;
        const MatchedCells layer = caves(4096);
        const RuleEvaluator evaluator = twoHundredRules(layer);
        QElapsedTimer clock;
        clock.start();
        size_t tiles = 0;
        for (int step = 0; step < count; ++step)
            tiles += evaluator.tilesOf(layer.image.cells, layer.image.info, {4 * step, 4 * step, 32, 32}).size();
        qInfo("200 rules on 32x32 cells of 4096x4096: %.3f ms", static_cast<double>(clock.elapsed()) / count);
        QVERIFY(tiles > 0);
    }
};

QTEST_GUILESS_MAIN(RulesBenchmark)
#include "rules_benchmark.moc"
