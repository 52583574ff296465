#include "tests/support/rule_fixtures.h"

#include "core/legend/forms/legend_json.h"

namespace tw::test {

MatchedCells numberedCells(QSize size, const std::function<int(QPoint)> &valueAt)
{
    static const auto matcher = std::make_shared<const Matcher>(
        parseLegendJson(R"({"version": 2, "colors": {"0000??": {"value": "$b"}}})", "legend.json").value());
    CellImage image = CellImage::blank(size, 0);
    image.cells = Raster::fromRows(size, [&](int y, std::span<Sample> row) {
        for (int x = 0; x < size.width(); ++x)
            row[x] = qRgb(0, 0, valueAt({x, y}));
    });
    return {"values.png", image, matcher};
}

int numberAt(const MatchedCells &layer, QPoint cell)
{
    return qBlue(layer.image.colorAt(cell));
}

RuleSet randomRules(Random &random, int count)
{
    RuleSet set{.path = "a.rules.json", .look = {.art = "tiles.png", .sheet = SheetCut{{8, 8}}}};
    set.sets["solid"] = {1, 2};
    set.optionalGroups << "snow";
    const QStringList words{"0", "1", "3", "*", "solid"};
    const auto sometimes = [&] { return random.below(5) == 0; };
    const auto point = [&](int low, int high) { return QPoint{random.between(low, high), random.between(low, high)}; };
    for (int index = 0; index < count; ++index) {
        Rule rule{.id = index + 1, .when = RulePattern().resized(2 * random.below(5) + 1)};
        for (int token = random.between(1, 5); token > 0; --token)
            rule.when.tokens[random.below(std::ssize(rule.when.tokens))] = {words[random.below(5)], random.coin()};
        for (int choice = random.between(1, 3); choice > 0; --choice) {
            const int piece = random.below(16);
            rule.put.push_back(sometimes() ? RuleStamp{piece, piece + 7} : RuleStamp{piece});
        }
        rule.stop = random.coin();
        rule.mirror = static_cast<RuleMirror>(random.below(4));
        if (random.coin())
            rule.outside.emplace(random.below(3));
        if (sometimes()) {
            rule.name = "a \"name\", // é";
            rule.group = random.coin() ? "snow" : "rock";
            rule.opacity = 0.5;
        }
        if (sometimes())
            rule.chance = random.below(100) / 100.0;
        if (sometimes()) {
            rule.every = point(1, 3);
            rule.shift = point(-2, 2);
            rule.checker = static_cast<RuleChecker>(random.below(3));
        }
        if (sometimes())
            rule.noise = RuleNoise{0.25, random.between(1, 3), random.below(9999)};
        if (sometimes()) {
            rule.offset = point(-9, 9);
            rule.leastJitter = point(-4, 0);
            rule.mostJitter = point(0, 4);
            rule.pivot = QPointF(point(0, 2)) / 2;
        }
        set.rules.push_back(std::move(rule));
    }
    return set;
}

} // namespace tw::test
