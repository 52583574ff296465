#include "core/rules/learning.h"

#include "core/base/files/paths.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/rules/generalising.h"
#include "core/rules/rule_evaluator.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

namespace tw {
namespace {

constexpr size_t mostNeighbourhoods = 20'000;
constexpr int mostOutsideGuesses = 16;
/// A common piece is listed up to this many times among the choices, to be picked as often as it was laid.
constexpr int mostRepeats = 6;
constexpr int beyondTheEdge = -2;

/// What each sample of a layer stands for, looked up once.
template <typename Value>
class SampleTable {
public:
    SampleTable(const MatchedCells &layer, std::function<Value(const Match &)> read)
        : m_layer(layer), m_read(std::move(read))
    {
    }

    const Value &at(QPoint cell)
    {
        const Sample sample = m_layer.image.cells.at(cell);
        auto known = m_known.find(sample);
        if (known == m_known.end())
            known = m_known.emplace(sample, m_read(m_layer.matcher->match(m_layer.image.info, sample))).first;
        return known->second;
    }

private:
    const MatchedCells &m_layer;
    std::function<Value(const Match &)> m_read;
    std::unordered_map<Sample, Value> m_known;
};

class RuleLearner {
public:
    RuleLearner(const std::vector<RuleExample> &examples, const QString &path, Progress &progress)
        : m_examples(examples), m_progress(progress), m_values(1, examples.front().source.legend().defaultValue)
    {
        m_learned.rules.path = path;
        m_numberOfValue.insert(ruleWordOf(m_values.front()), 0);
    }

    Result<LearnedRules> run()
    {
        TW_TRY(chooseSheet());
        Sightings sightings;
        for (const RuleExample &example : m_examples) {
            m_areas[&example] = areaOf(example);
            TW_TRY(observe(example, sightings));
        }
        const int outside = bestOutside(sightings);
        const Result<std::vector<LearnedPattern>> patterns = generalise(withOutside(sightings, outside), m_progress);
        TW_TRY(patterns);
        for (const LearnedPattern &pattern : *patterns)
            addRule(pattern, outside);
        for (const RuleExample &example : m_examples)
            score(example);
        return std::move(m_learned);
    }

private:
    /// A piece of one of the sheets in `m_looks`, or of none.
    using Shown = std::pair<int, LaidPiece>;
    static constexpr int noSheet = -1;
    static constexpr int notFromASheet = -2;

    Shown shownBy(const MatchedCells &tiles, const Match &match)
    {
        int sheet = noSheet;
        for (const int index : match.entries) {
            const LegendEntry &entry = tiles.legend().entries[index];
            if (!entry.sheet || !entry.sheet->size.isValid() || entry.frame || entry.autotile != Autotile::None) {
                sheet = entry.art.isEmpty() ? sheet : notFromASheet;
                continue;
            }
            EntryArt look{.art = relativeTo(m_learned.rules.path, tiles.legend().artPath(entry)), .sheet = entry.sheet};
            look.sheet->index = nullptr;
            auto known = std::ranges::find(m_looks, look);
            if (known == m_looks.end())
                known = m_looks.insert(known, look);
            const PickedPiece picked = tiles.matcher->pieceOf(index, match);
            return {static_cast<int>(known - m_looks.begin()), {picked.number, picked.turn}};
        }
        return {sheet, {}};
    }

    template <typename Visit>
    void forEachShown(const MatchedCells &tiles, const Visit &visit)
    {
        SampleTable<Shown> table(tiles, [&](const Match &match) { return shownBy(tiles, match); });
        for (int y = 0; y < tiles.image.size().height(); ++y) {
            for (int x = 0; x < tiles.image.size().width(); ++x) {
                const Shown &shown = table.at({x, y});
                visit(QPoint(x, y), shown.first, shown.first == m_sheet ? shown.second : LaidPiece());
            }
        }
    }

    /// A rule file has one sheet.
    Status chooseSheet()
    {
        std::map<int, qint64> uses;
        for (const RuleExample &example : m_examples)
            forEachShown(example.tiles, [&](QPoint, int sheet, LaidPiece) { ++uses[sheet]; });
        uses.erase(noSheet);
        const auto best =
            std::max_element(uses.lower_bound(0), uses.end(), [](auto &a, auto &b) { return a.second < b.second; });
        const QString &file = m_examples.front().tiles.path;
        if (best == uses.end())
            return fail(file, Tr::tr("the layer of tiles holds no pieces of a sheet"),
                        Tr::tr("paint it with an entry that has a \"sheet\""));
        m_sheet = best->first;
        m_learned.rules.look = m_looks[m_sheet];
        uses.erase(best);
        qint64 others = 0;
        for (const auto &[sheet, count] : uses)
            others += count;
        if (others > 0)
            m_learned.warnings.push_back(
                warning(file, Tr::tr("rules take their pieces from one sheet, so %n cell(s) with other art than %1 "
                                     "were left out",
                                     nullptr, static_cast<int>(others))
                                  .arg(m_looks[m_sheet].art)));
        return {};
    }

    int numberOf(const Json &value)
    {
        const QString word = ruleWordOf(value);
        if (!m_numberOfValue.contains(word)) {
            m_numberOfValue.insert(word, static_cast<int>(m_values.size()));
            m_values.push_back(value);
        }
        return m_numberOfValue[word];
    }

    /// Someone who has tiled only a corner of a level does not mean the rest to stay bare.
    QRect areaOf(const RuleExample &example)
    {
        const MatchedCells &source = example.source;
        SampleTable<int> values(source, [&](const Match &match) { return numberOf(source.matcher->valueOf(match)); });
        QRect laid;
        forEachShown(example.tiles, [&](QPoint cell, int sheet, LaidPiece) {
            laid |= sheet == noSheet ? QRect() : QRect(cell, cell);
        });
        std::map<int, qint64> leadOfTiled;
        std::set<int> beyond;
        forEachShown(example.tiles, [&](QPoint cell, int sheet, LaidPiece) {
            if (laid.contains(cell))
                leadOfTiled[values.at(cell)] += sheet == noSheet ? -2 : 1;
            else
                beyond.insert(values.at(cell));
        });
        if (!laid.isEmpty() && std::ranges::none_of(beyond, [&](int value) { return leadOfTiled[value] > 0; }))
            return source.image.cells.rect();
        m_learned.warnings.push_back(
            note(example.tiles.path, Tr::tr("only the %1x%2 cells around the tiles are taken as the example")
                                         .arg(laid.width())
                                         .arg(laid.height())));
        return laid;
    }

    Status observe(const RuleExample &example, Sightings &sightings)
    {
        const MatchedCells &source = example.source;
        SampleTable<int> values(source, [&](const Match &match) { return numberOf(source.matcher->valueOf(match)); });
        const QRect inside = source.image.cells.rect();
        const QRect area = m_areas[&example];
        forEachShown(example.tiles, [&](QPoint cell, int, LaidPiece laid) {
            if (!area.contains(cell) || sightings.size() > mostNeighbourhoods || m_progress.isCancelled())
                return;
            Neighbourhood cells{};
            for (int place = 0; place < 9; ++place) {
                const QPoint other = cell + QPoint(place % 3 - 1, place / 3 - 1);
                cells[place] = inside.contains(other) ? values.at(other) : beyondTheEdge;
            }
            ++sightings[cells][laid];
        });
        if (sightings.size() > mostNeighbourhoods)
            return fail(source.path, Tr::tr("the example is past the limit of 20,000 different neighbourhoods"),
                        Tr::tr("the source should be the layer of plain values"));
        return m_progress.check();
    }

    static Sightings withOutside(const Sightings &sightings, int outside)
    {
        Sightings filled;
        for (const auto &[seen, laid] : sightings) {
            Neighbourhood cells = seen;
            std::ranges::replace(cells, beyondTheEdge, outside);
            for (const auto &[piece, count] : laid)
                filled[cells][piece] += count;
        }
        return filled;
    }

    /// The one with which the edges show the fewest things that the rest of the example does not.
    [[nodiscard]] int bestOutside(const Sightings &sightings) const
    {
        std::vector<std::pair<size_t, size_t>> surprises;
        for (int outside = 0; outside < std::min<qsizetype>(std::ssize(m_values), mostOutsideGuesses); ++outside) {
            std::set<std::pair<Neighbourhood, LaidPiece>> facts;
            std::set<Neighbourhood> shapes;
            for (const auto &[cells, laid] : withOutside(sightings, outside)) {
                if (laid.rbegin()->first.piece < 0)
                    continue;
                shapes.insert(withoutHiddenCorners(cells));
                for (const auto &[piece, count] : laid)
                    facts.emplace(withoutHiddenCorners(cells), piece);
            }
            surprises.emplace_back(facts.size(), facts.size() - shapes.size());
        }
        return static_cast<int>(std::ranges::min_element(surprises) - surprises.begin());
    }

    static void setChoices(Rule &rule, std::map<int, qint64> pieces)
    {
        const auto bare = static_cast<double>(pieces[-1]);
        pieces.erase(-1);
        double laid = 0;
        double rarest = std::numeric_limits<double>::max();
        for (const auto &[piece, count] : pieces) {
            laid += static_cast<double>(count);
            rarest = std::min(rarest, static_cast<double>(count));
        }
        for (const auto &[piece, count] : pieces)
            rule.put.insert(rule.put.end(),
                            std::min(mostRepeats, static_cast<int>(static_cast<double>(count) / rarest)),
                            RuleStamp{piece});
        if (bare > 0)
            rule.chance = std::clamp(std::round(100 * laid / (laid + bare)), 1.0, 99.0) / 100;
    }

    /// Such as "Rock: top, left", by the neighbours that must be unlike the cell.
    [[nodiscard]] QString nameOf(const LearnedPattern &pattern) const
    {
        const int centre = pattern.tokens[neighbourhoodCentre].value;
        const auto differs = [&](int place) { return !pattern.tokens[place].takes(centre); };
        const std::array<std::pair<int, QString>, 4> sides{
            {{1, Tr::tr("top")}, {7, Tr::tr("bottom")}, {3, Tr::tr("left")}, {5, Tr::tr("right")}}};
        QStringList parts;
        for (const auto &[place, word] : sides) {
            if (differs(place))
                parts << word;
        }
        if (differs(0) || differs(2) || differs(6) || differs(8))
            parts << Tr::tr("inner corner");
        const Legend &legend = m_examples.front().source.legend();
        const auto named = std::ranges::find_if(legend.entries, [&](const LegendEntry &entry) {
            return !entry.name.isEmpty() && !entry.object && legend.valueOf(entry) == m_values[centre];
        });
        return Tr::tr("%1: %2").arg(named == legend.entries.end() ? ruleWordOf(m_values[centre]) : named->name,
                                    parts.isEmpty() ? Tr::tr("middle") : parts.join(", "));
    }

    void addRule(const LearnedPattern &pattern, int outside)
    {
        RuleSet &set = m_learned.rules;
        Rule rule{
            .id = static_cast<int>(set.rules.size()) + 1, .name = nameOf(pattern), .when = RulePattern().resized(3)};
        for (int place = 0; place < 9; ++place) {
            const LearnedToken &token = pattern.tokens[place];
            if (token.value == 0)
                rule.when.tokens[place] = {RuleToken::anything.toString(), !token.negated};
            else if (token.value != LearnedToken::unlooked)
                rule.when.tokens[place] = {ruleWordIn(set, m_values[token.value]), token.negated};
        }
        // A rule puts a mirrored piece only where its mirrored pattern fits.
        rule.when = rule.when.mirrored(pattern.turn).trimmed();
        rule.mirror = static_cast<RuleMirror>(pattern.turn);
        if (rule.when.side > 1)
            rule.outside = std::make_optional<Json>(m_values[outside]);
        setChoices(rule, pattern.pieces);
        const auto twin = std::ranges::find_if(
            set.rules, [&](const Rule &each) { return each.when == rule.when && each.put == rule.put; });
        if (twin == set.rules.end())
            set.rules.push_back(std::move(rule));
        else
            twin->mirror = static_cast<RuleMirror>(static_cast<int>(twin->mirror) | pattern.turn);
    }

    /// Runs the rules with chance left out, to see which of them each cell gets.
    void score(const RuleExample &example)
    {
        const std::vector<Rule> &rules = m_learned.rules.rules;
        auto certain = std::make_shared<RuleSet>(m_learned.rules);
        for (Rule &rule : certain->rules) {
            rule.chance = 1;
            rule.put = {{0}};
        }
        const RuleEvaluator evaluator(certain, {1, {false}}, example.source.matcher, {});
        const CellImage &source = example.source.image;
        std::vector<const RuleTile *> row(source.size().width());
        std::vector<RuleTile> tiles;
        forEachShown(example.tiles, [&](QPoint cell, int sheet, LaidPiece laid) {
            if (cell.x() == 0) {
                tiles = evaluator.tilesOf(source.cells, source.info, {0, cell.y(), source.size().width(), 1});
                std::ranges::fill(row, nullptr);
                for (const RuleTile &tile : tiles)
                    row[tile.cell.x()] = &tile;
            }
            if (!m_areas[&example].contains(cell))
                return;
            const RuleTile *tile = row[cell.x()];
            const Rule *rule = tile ? &rules[tile->rule] : nullptr;
            const bool holds = laid.piece < 0 ? sheet == noSheet && (!rule || rule->chance < 1)
                                              : rule && tile->turn == laid.turn &&
                                                    std::ranges::count(rule->put, RuleStamp{laid.piece}) > 0;
            ++m_learned.cells;
            m_learned.reproduced += holds ? 1 : 0;
            m_learned.leftToChance += holds && rule && (rule->chance < 1 || rule->put.size() > 1) ? 1 : 0;
        });
    }

    const std::vector<RuleExample> &m_examples;
    Progress &m_progress;
    LearnedRules m_learned;
    std::map<const RuleExample *, QRect> m_areas;
    std::vector<EntryArt> m_looks;
    int m_sheet = noSheet;
    std::vector<Json> m_values; ///< By the numbers that stand for them.
    QHash<QString, int> m_numberOfValue;
};

Result<MatchedCells> cellLayerNamed(const LoadedLevel &level, const QString &name)
{
    if (const LevelLayer *layer = level.level.layerNamed(name); layer && layer->as<CellLayer>())
        return level.cellsOf(layer->id);
    QStringList names;
    for (const LevelLayer &layer : level.level.layers) {
        if (layer.as<CellLayer>())
            names << layer.name;
    }
    const QString likely = didYouMean(name, names);
    return fail(level.path, Tr::tr("there is no cell layer named \"%1\"").arg(name),
                likely.isEmpty() ? Tr::tr("its cell layers are: %1").arg(names.join(", ")) : likely);
}

} // namespace

Result<RuleExample> RuleExample::of(const LoadedLevel &level, const QString &sourceName, const QString &tilesName)
{
    const Result<MatchedCells> source = cellLayerNamed(level, sourceName);
    TW_TRY(source);
    const Result<MatchedCells> tiles = cellLayerNamed(level, tilesName);
    TW_TRY(tiles);
    if (sourceName == tilesName)
        return fail(level.path, Tr::tr("the values and the tiles must be on two different layers"));
    if (source->image.size() != tiles->image.size())
        return fail(level.path,
                    Tr::tr("the layers \"%1\" and \"%2\" do not have the same cells").arg(sourceName, tilesName));
    return RuleExample{*source, *tiles};
}

QString LearnedRules::summary() const
{
    const QString all =
        Tr::tr("%n rule(s) reproduce %1 of the example's %2 cells", nullptr, static_cast<int>(rules.rules.size()))
            .arg(reproduced)
            .arg(cells);
    return leftToChance == 0 ? all : Tr::tr("%1, %2 of them as one of several choices").arg(all).arg(leftToChance);
}

Result<LearnedRules> learnRules(const std::vector<RuleExample> &examples, const QString &path, Progress &progress)
{
    return RuleLearner(examples, path, progress).run();
}

} // namespace tw
