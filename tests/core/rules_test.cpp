#include "core/base/files/file_io.h"
#include "core/legend/forms/legend_json.h"
#include "core/rules/rule_dice.h"
#include "core/rules/rule_evaluator.h"
#include "core/rules/rule_file.h"
#include "tests/support/json_comparing.h"
#include "tests/support/rule_fixtures.h"
#include "tests/support/scratch.h"

using namespace tw;
using namespace tw::test;

namespace {

Result<RuleSet> rulesOf(const QString &rules)
{
    Diagnostics warnings;
    return parseRules(R"({"art": "tiles.png", "sheet": {"size": [8, 8]}, "rules": [)" + ('\n' + rules) + "]}", "r",
                      warnings);
}

/// Only piece 0 is opaque, unless asked otherwise.
RuleEvaluator evaluatorOf(const RuleSet &rules, const MatchedCells &layer, const QStringList &groups = {})
{
    RuleSheet sheet{6, std::vector<bool>(24)};
    sheet.opaque[0] = true;
    return {std::make_shared<RuleSet>(rules), sheet, layer.matcher, {{8, 8}, 77, groups}};
}

std::vector<RuleTile> allTiles(const RuleEvaluator &evaluator, const MatchedCells &layer)
{
    return evaluator.tilesOf(layer.image.cells, layer.image.info, layer.image.cells.rect());
}

/// "x,y:piece", with the turn and the offset where there are any.
QStringList drawn(const QString &rules, const QStringList &rows, const QStringList &groups = {})
{
    const MatchedCells layer = numberedCells(QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())),
                                             [&](QPoint cell) { return rows[cell.y()][cell.x()].digitValue(); });
    RuleSet set = rulesOf(rules).value();
    set.optionalGroups << "snow";
    QStringList all;
    for (const RuleTile &tile : allTiles(evaluatorOf(set, layer, groups), layer)) {
        all << QString::asprintf("%d,%d:%d", tile.cell.x(), tile.cell.y(), tile.piece);
        if (tile.turn != 0)
            all.last() += QString::asprintf(" t%d", tile.turn);
        if (!tile.offset.isNull())
            all.last() += QString::asprintf(" %+d%+d", tile.offset.x(), tile.offset.y());
    }
    return all;
}

/// The plain reading of a pattern, one cell at a time.
bool fitsSlowly(const Rule &rule, int turn, const MatchedCells &layer, QPoint cell)
{
    const RulePattern pattern = rule.when.mirrored(turn);
    for (int index = 0; index < std::ssize(pattern.tokens); ++index) {
        const RuleToken &token = pattern.tokens[index];
        const QPoint other = cell + pattern.offsetOf(index);
        const bool inside = layer.image.cells.rect().contains(other);
        if (token.isIgnored())
            continue;
        if (!inside && !rule.outside)
            return false;
        const int value = inside ? numberAt(layer, other) : rule.outside->get<int>();
        const bool is = token.word == "*"       ? value != 0
                        : token.word == "solid" ? value == 1 || value == 2
                                                : value == token.word.toInt();
        if (is == token.negated)
            return false;
    }
    return true;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredFileIsWrittenBackAsItWas()
    {
        const QString path = sourcePath("tests/data/rules_v1.rules.json");
        Diagnostics warnings;
        Result<RuleSet> rules = readRules(path, warnings);
        TW_VERIFY_OK(rules);
        QVERIFY(warnings.empty());
        QCOMPARE(ruleFileText(*rules), readFile(path).value());
        std::swap(rules->rules[0], rules->rules[3]);
        TW_VERIFY_CONTAINS(ruleFileText(*rules), "\"mirror\": \"x\"},\n    // Only in winter.\n    {\"id\": 9");
    }

    void anyRulesReadBack()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const RuleSet rules = randomRules(random, random.below(12));
            Diagnostics warnings;
            const Result<RuleSet> again = parseRules(ruleFileText(rules), rules.path, warnings);
            TW_VERIFY_OK(again);
            QVERIFY(*again == rules);
        }
    }

    void namesAMistakeAndItsLine_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("cause");
        QTest::newRow("even") << R"({"when": ["? ?", "? ?"], "put": [0]})" << "odd square";
        QTest::newRow("ragged") << R"({"when": ["? ? ?", "? 1", "? ? ?"], "put": [0]})" << "\"? 1\" does not fit";
        QTest::newRow("lone !") << R"({"when": ["!"], "put": [0]})" << "must be followed";
        QTest::newRow("every") << R"({"when": ["1"], "put": [0], "every": [0, 1]})" << "\"every\" must be";
        QTest::newRow("chance") << R"({"when": ["1"], "put": [0], "chance": 30})" << "from 0 to 1";
        QTest::newRow("jitter") << R"({"when": ["1"], "put": [0], "jitter": [[2, 1], [0, 0]]})" << "least x";
        QTest::newRow("piece") << R"({"when": ["1"], "put": [-1]})" << "numbers from 0";
        QTest::newRow("no put") << R"({"when": ["1"]})" << "needs both";
    }

    void namesAMistakeAndItsLine()
    {
        QFETCH(QString, rule);
        QFETCH(QString, cause);
        TW_VERIFY_CONTAINS(failureOf(rulesOf(rule)), "r:2: error");
        TW_VERIFY_CONTAINS(failureOf(rulesOf(rule)), cause);
    }

    void refusesANewerVersion()
    {
        Diagnostics warnings;
        TW_VERIFY_CONTAINS(failureOf(parseRules(R"({"rules": 1, "version": 2})", "r", warnings)), "has version 2");
    }

    void checksWordsAndPieces()
    {
        const Legend legend = parseLegendJson(R"({"colors": {"000000": {"value": "solid"}}})", "l").value();
        const RuleSet rules = rulesOf(R"({"when": ["? sollid 0", "* solid !0", "? ? ?"], "put": [3, [4, 5]]})").value();
        const Diagnostics words = rules.checkWords(legend);
        QCOMPARE(words.size(), 1U);
        TW_VERIFY_CONTAINS(words[0].toString(), "r:2: error: \"sollid\"");
        QCOMPARE(words[0].remedy, "did you mean \"solid\"?");
        QCOMPARE(rules.checkPieces(5).size(), 1U);
        const Diagnostics outside = rulesOf(R"({"when": ["0"], "put": [0], "outside": "solid"},
            {"when": ["0"], "put": [0], "outside": 9}, {"when": ["0"], "put": [0], "outside": "soild"})")
                                        ->checkWords(legend);
        QCOMPARE(outside.size(), 1U);
        TW_VERIFY_CONTAINS(outside[0].cause, "\"soild\"");
    }

    void aValueThatATokenCannotSpellGetsASet()
    {
        RuleSet rules;
        QCOMPARE(ruleWordIn(rules, 2.0), "2");
        QCOMPARE(ruleWordIn(rules, "deep water"), "deep_water");
        QCOMPARE(ruleWordIn(rules, "deep_water"), "deep_water_");
        QCOMPARE(rules.sets["deep_water"], Json::array({"deep water"}));
    }

    void diceNeverChange()
    {
        const QList<int> rolls{390, 647, 640, 549};
        for (int x = 0; x < 4; ++x)
            QCOMPARE(ruleRoll(9'876'543, {x, 4000 - x}, 1000), rolls[x]);
        QVERIFY(std::abs(ruleNoise(7'654'321, {303, 17}, 0.2, 3) + 0.230257952234) < 1e-9);
    }

    void earlierRulesAreOnTopAndCloseTheCell()
    {
        const QString last = R"(, {"when": ["*"], "put": [9]})";
        QCOMPARE(drawn(R"({"when": ["1"], "put": [1]})" + last, {"120"}), QStringList({"1,0:9", "0,0:1"}));
        QCOMPARE(drawn(R"({"when": ["1"], "put": [1], "stop": false})" + last, {"1"}), QStringList({"0,0:9", "0,0:1"}));
        QCOMPARE(drawn(R"({"when": ["1"], "put": [0], "stop": false})" + last, {"1"}), QStringList({"0,0:0"}));
        QCOMPARE(drawn(R"({"when": ["1"], "put": [0], "stop": false, "opacity": 0.9})" + last, {"1"}).size(), 2);
        QCOMPARE(drawn(R"({"when": ["1"], "put": [1], "group": "snow"})" + last, {"1"}), QStringList({"0,0:9"}));
        QCOMPARE(drawn(R"({"when": ["1"], "put": [1], "group": "snow"})" + last, {"1"}, {"snow"}),
                 QStringList({"0,0:1"}));
    }

    void aMirroredStampTurnsAboutItsPivot()
    {
        QCOMPARE(drawn(R"({"when": ["? ? ?", "0 1 ?", "? ? ?"], "put": [[1, 8]], "mirror": "x", "pivot": [0, 1],
                           "offset": [3, 0]})",
                       {"0110"}),
                 QStringList({"1,0:1 +3-8", "1,0:8 +11+0", "2,0:1 t1 -3-8", "2,0:8 t1 -11+0"}));
    }

    void everyAndChecker()
    {
        const QStringList rows{"1111", "1111"};
        QCOMPARE(drawn(R"({"when": ["1"], "put": [1], "every": [3, 2], "shift": [-1, 1]})", rows),
                 QStringList{"2,1:1"});
        QCOMPARE(drawn(R"({"when": ["1"], "put": [1], "every": [2, 1], "checker": "x"})", rows),
                 QStringList({"0,0:1", "2,0:1", "1,1:1", "3,1:1"}));
    }

    void bitsAgreeWithThePlainReading()
    {
        Random random(2);
        const MatchedCells layer = numberedCells({130, 7}, [&](QPoint) { return random.below(4); });
        size_t matches = 0;
        for (int round = 0; round < 60; ++round) {
            RuleSet set = randomRules(random, 1);
            const Rule &made = set.rules[0];
            set.rules[0] =
                Rule{.when = made.when, .put = {{1}}, .stop = false, .outside = made.outside, .mirror = made.mirror};
            std::vector<RuleTile> expected;
            for (int index = 0; index < 130 * 7 * 4; ++index) {
                const QPoint cell(index / 4 % 130, index / 4 / 130);
                if (made.tries(index % 4) && fitsSlowly(made, index % 4, layer, cell))
                    expected.push_back({cell, {}, 1, index % 4, 0});
            }
            QVERIFY(allTiles(evaluatorOf(set, layer), layer) == expected);
            matches += expected.size();
        }
        QVERIFY(matches > 10'000);
    }

    void aStrokeChangesOnlyWhatItReaches()
    {
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            MatchedCells layer = numberedCells({120, 20}, [&](QPoint) { return random.below(4); });
            const RuleEvaluator evaluator = evaluatorOf(randomRules(random, 10), layer);
            std::vector<RuleTile> patched = allTiles(evaluator, layer);
            const QRect stroke{random.below(120), random.below(20), random.between(1, 70), random.between(1, 3)};
            const MatchedCells before = layer;
            layer = numberedCells({120, 20},
                                  [&](QPoint cell) { return stroke.contains(cell) ? 1 : numberAt(before, cell); });

            const int reach = evaluator.reach();
            const QRect reached = stroke.adjusted(-reach, -reach, reach, reach);
            std::erase_if(patched, [&](const RuleTile &tile) { return reached.contains(tile.cell); });
            for (const RuleTile &tile : evaluator.tilesOf(layer.image.cells, layer.image.info, reached)) {
                QVERIFY(QRect(0, 0, 1, 1).marginsAdded(evaluator.displacement()).contains(tile.offset));
                patched.push_back(tile);
            }
            std::ranges::stable_sort(
                patched, {}, [](const RuleTile &tile) { return std::tuple(-tile.rule, tile.cell.y(), tile.cell.x()); });
            QVERIFY(patched == allTiles(evaluator, layer));
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
