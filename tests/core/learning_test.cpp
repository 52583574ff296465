#include "core/legend/forms/legend_json.h"
#include "core/rules/learning.h"
#include "core/rules/rule_evaluator.h"
#include "core/rules/rule_file.h"
#include "tests/support/json_comparing.h"
#include "tests/support/rule_fixtures.h"
#include "tests/support/scratch.h"

#include <set>

using namespace tw;
using namespace tw::test;

namespace {

/// A piece and its turn; -1 for none.
using Laying = std::function<PickedPiece(const MatchedCells &, QPoint)>;
constexpr PickedPiece bare{-1, 0};

MatchedCells blotches(QSize size, quint64 seed, int values = 2)
{
    Random random(seed);
    return numberedCells(size, [&](QPoint) { return random.below(100) < 62 ? 1 + random.below(values - 1) : 0; });
}

MatchedCells sketch(const QStringList &rows)
{
    return numberedCells(QSize(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())),
                         [&](QPoint cell) { return rows[cell.y()][cell.x()] == '#' ? 1 : 0; });
}

bool isSolid(const MatchedCells &layer, QPoint cell)
{
    return !layer.image.cells.rect().contains(cell) || numberAt(layer, cell) != 0;
}

PickedPiece blobPiece(const MatchedCells &layer, QPoint cell)
{
    const std::array<QPoint, 8> around{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    const auto solid = [&](int index) { return isSolid(layer, cell + around[index % 8]); };
    int shape = 0;
    for (int index = 0; index < 8; ++index)
        shape |= solid(index) && (index % 2 == 0 || (solid(index - 1) && solid(index + 1))) ? 1 << index : 0;
    return isSolid(layer, cell) ? PickedPiece{shape, 0} : bare;
}

LearnedRules learnFrom(const MatchedCells &source, const Laying &lay)
{
    static const auto matcher = std::make_shared<const Matcher>(parseLegendJson(R"({"version": 2, "colors": {
        "000001-000100": {"value": "$rgb", "art": "art/tiles.png", "sheet": {"size": [8, 8]}, "flips": true}}})",
                                                                                "legend.json")
                                                                    .value());
    MatchedCells tiles{"tiles.png", source.image, matcher};
    tiles.image.cells = Raster::fromRows(source.image.size(), [&](int y, std::span<Sample> row) {
        for (int x = 0; x < std::ssize(row); ++x) {
            const PickedPiece laid = lay(source, {x, y});
            row[x] = laid.number < 0 ? 0 : static_cast<Sample>(255 - laid.turn) << 24 | (laid.number + 1);
        }
    });
    Progress progress;
    return learnRules({{source, tiles}}, "rules/a.rules.json", progress).value();
}

std::map<std::pair<int, int>, PickedPiece> dressed(const RuleSet &rules, const MatchedCells &layer)
{
    const RuleEvaluator evaluator(std::make_shared<RuleSet>(rules), {16, std::vector<bool>(256)}, layer.matcher, {});
    std::map<std::pair<int, int>, PickedPiece> pieces;
    for (const RuleTile &tile : evaluator.tilesOf(layer.image.cells, layer.image.info, layer.image.cells.rect()))
        pieces[{tile.cell.x(), tile.cell.y()}] = {tile.piece, tile.turn};
    return pieces;
}

int mistakes(const RuleSet &rules, const MatchedCells &layer, const Laying &lay)
{
    const auto pieces = dressed(rules, layer);
    int count = 0;
    for (int y = 0; y < layer.image.size().height(); ++y) {
        for (int x = 0; x < layer.image.size().width(); ++x)
            count += (pieces.contains({x, y}) ? pieces.at({x, y}) : bare) == lay(layer, {x, y}) ? 0 : 1;
    }
    return count;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void allBlobShapesGiveRulesForAnyLevel()
    {
        for (const quint64 seed : {1, 2, 3}) {
            const LearnedRules learned = learnFrom(blotches({50, 50}, seed), blobPiece);
            QCOMPARE(learned.rules.rules.size(), 47U);
            QCOMPARE(learned.reproduced, 2500);
            QCOMPARE(learned.rules.look.art, "../art/tiles.png");
            QCOMPARE(mistakes(learned.rules, blotches({70, 70}, seed + 10), blobPiece), 0);
        }
    }

    void neighboursThatNeverMatterAreIgnored()
    {
        const Laying grassOnTop = [](const MatchedCells &layer, QPoint cell) {
            return isSolid(layer, cell) ? PickedPiece{isSolid(layer, cell - QPoint(0, 1)) ? 1 : 2, 0} : bare;
        };
        const RuleSet rules = learnFrom(blotches({30, 30}, 1), grassOnTop).rules;
        QCOMPARE(rules.rules.size(), 2U);
        for (const Rule &rule : rules.rules) {
            QCOMPARE(std::ranges::count_if(rule.when.tokens, &RuleToken::isIgnored), 7);
            QCOMPARE(*rule.outside, Json(1));
        }
    }

    void severalPiecesBecomeChoicesAndBareCellsAChance()
    {
        Random random(5);
        const LearnedRules learned = learnFrom(blotches({60, 60}, 1), [&](const MatchedCells &layer, QPoint cell) {
            if (isSolid(layer, cell))
                return PickedPiece{random.between(1, 3), 0};
            return isSolid(layer, cell + QPoint(0, 1)) && random.coin() ? PickedPiece{9, 0} : bare;
        });
        QCOMPARE(learned.reproduced, learned.cells);
        QVERIFY2(learned.rules.rules.size() <= 3, ruleFileText(learned.rules));
        const MatchedCells other = blotches({40, 40}, 2);
        std::set<int> used;
        for (const auto &[cell, piece] : dressed(learned.rules, other)) {
            used.insert(piece.number);
            QCOMPARE(piece.number == 9, !isSolid(other, {cell.first, cell.second}));
        }
        QVERIFY(used == std::set<int>({1, 2, 3, 9}));
    }

    void anUnseenNeighbourhoodGetsTheMostSimilar()
    {
        const RuleSet rules = learnFrom(sketch({".....", ".###.", ".###.", ".###.", "....."}), blobPiece).rules;
        QCOMPARE(mistakes(rules, sketch({"......", ".####.", ".####.", "......"}), blobPiece), 0);
        const MatchedCells notched = sketch({".....", "..##.", ".###.", ".###.", "....."});
        QCOMPARE(dressed(rules, notched).size(), 8U);
        QCOMPARE(dressed(rules, notched).at({2, 2}).number, 255);
    }

    void mirroredPiecesBecomeMirroredRules()
    {
        const Laying walls = [](const MatchedCells &layer, QPoint cell) {
            if (!isSolid(layer, cell))
                return bare;
            if (!isSolid(layer, cell - QPoint(1, 0)))
                return PickedPiece{4, 0};
            return isSolid(layer, cell + QPoint(1, 0)) ? PickedPiece{5, 0} : PickedPiece{4, 1};
        };
        QCOMPARE(mistakes(learnFrom(blotches({40, 40}, 1), walls).rules, blotches({30, 30}, 2), walls), 0);
    }

    void severalValuesMayJoin()
    {
        const Laying byValue = [](const MatchedCells &layer, QPoint cell) {
            const int top = isSolid(layer, cell - QPoint(0, 1)) ? 0 : 10;
            return isSolid(layer, cell) ? PickedPiece{numberAt(layer, cell) + top, 0} : bare;
        };
        const LearnedRules learned = learnFrom(blotches({40, 40}, 1, 3), byValue);
        QCOMPARE(learned.reproduced, learned.cells);
        QVERIFY2(learned.rules.rules.size() <= 8, qPrintable(learned.summary()));
        QCOMPARE(mistakes(learned.rules, blotches({30, 30}, 2, 3), byValue), 0);
    }

    void aTiledCornerIsEnough()
    {
        const LearnedRules learned = learnFrom(blotches({70, 70}, 1), [](const MatchedCells &layer, QPoint cell) {
            return cell.x() < 60 && cell.y() < 60 ? blobPiece(layer, cell) : bare;
        });
        QCOMPARE(learned.cells, 3600);
        QCOMPARE(mistakes(learned.rules, blotches({30, 30}, 2), blobPiece), 0);
    }

    void refusesALayerWithoutASheet()
    {
        Progress progress;
        const MatchedCells plain = blotches({4, 4}, 1);
        TW_VERIFY_CONTAINS(failureOf(learnRules({{plain, plain}}, "a", progress)), "no pieces of a sheet");
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
