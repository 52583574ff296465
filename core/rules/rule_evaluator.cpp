#include "core/rules/rule_evaluator.h"

#include "core/rules/rule_dice.h"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>

namespace tw {
namespace {

/// A word holds a strip of a row and the cells that patterns see at each side of it.
constexpr int stripMargin = largestPattern / 2;
constexpr int stripCells = 64 - 2 * stripMargin;
constexpr quint64 everyBit = ~quint64{0};

/// From bit `first` up to, but not including, `last`.
constexpr quint64 bitsBetween(int first, int last)
{
    return first >= last ? 0 : (everyBit >> (64 - (last - first))) << first;
}

QPoint mirroredBy(int turn, QPoint point)
{
    return {(turn & 1) != 0 ? -point.x() : point.x(), (turn & 2) != 0 ? -point.y() : point.y()};
}

} // namespace

RuleSheet RuleSheet::of(const QImage &picture, const SheetCut &cut)
{
    const QSize pitch = cut.size + QSize(cut.spacing, cut.spacing);
    const auto fitting = [&](int length, int step) { return std::max(0, (length - cut.margin + cut.spacing) / step); };
    const int columns = fitting(picture.width(), pitch.width());
    const int rows = fitting(picture.height(), pitch.height());
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    RuleSheet sheet{std::max(1, columns), {}};
    for (int piece = 0; piece < columns * rows; ++piece) {
        bool opaque = true;
        for (int y = 0; opaque && y < cut.size.height(); ++y) {
            const auto *row =
                reinterpret_cast<const QRgb *>(pixels.constScanLine(cut.margin + piece / columns * pitch.height() + y));
            const int left = cut.margin + piece % columns * pitch.width();
            opaque =
                std::all_of(row + left, row + left + cut.size.width(), [](QRgb each) { return qAlpha(each) == 255; });
        }
        sheet.opaque.push_back(opaque);
    }
    return sheet;
}

/// An area and its surroundings as bits: for each strip of each row, a word for each plane.
class RuleEvaluator::Planes {
public:
    Planes(const RuleEvaluator &evaluator, const Raster &cells, const ImageInfo &image, const QRect &wanted)
        : area(wanted),
          strips((area.width() + stripCells - 1) / stripCells),
          open(static_cast<size_t>(strips) * area.height()),
          m_reach(evaluator.m_reach),
          m_depth(static_cast<int>(evaluator.m_planeOfWord.size()) + 1),
          m_words(static_cast<size_t>(strips) * m_depth * (area.height() + 2 * m_reach))
    {
        for (size_t word = 0; word < open.size(); ++word) {
            const int left = static_cast<int>(word % strips) * stripCells;
            open[word] = bitsBetween(0, std::min(stripCells, area.width() - left));
        }
        const QRect seen = area.adjusted(-m_reach, -m_reach, m_reach, m_reach) & cells.rect();
        std::unordered_map<Sample, std::vector<int>> known;
        for (int y = seen.top(); y <= seen.bottom(); ++y) {
            mark(y, seen.left(), seen.right() + 1, m_depth - 1);
            cells.forEachRun(y, seen.left(), seen.right() + 1, [&](Sample sample, int left, int right) {
                const auto [planes, isNew] = known.try_emplace(sample);
                if (isNew)
                    planes->second =
                        evaluator.planesOf(evaluator.m_matcher->valueOf(evaluator.m_matcher->match(image, sample)));
                for (const int plane : planes->second)
                    mark(y, left, right, plane);
            });
        }
    }

    /// Those of the `candidates` in a strip that pass every test.
    [[nodiscard]] quint64 passing(const std::vector<Test> &tests, int y, int strip, quint64 candidates) const
    {
        for (auto test = tests.begin(); test != tests.end() && candidates != 0; ++test) {
            const quint64 *words = &m_words[indexOf(y + test->offset.y(), strip)];
            const quint64 inside = words[m_depth - 1];
            const quint64 passes = ((words[test->plane] ^ test->negation) & inside) | (test->outside & ~inside);
            candidates &= passes >> (stripMargin + test->offset.x());
        }
        return candidates;
    }

    const QRect area;
    const int strips;
    std::vector<quint64> open; ///< The cells that later rules may still dress.

private:
    [[nodiscard]] size_t indexOf(int y, int strip) const
    {
        return (static_cast<size_t>(y - area.top() + m_reach) * strips + strip) * m_depth;
    }

    void mark(int y, int left, int right, int plane)
    {
        const int first = left - area.left() + stripMargin;
        const int last = right - area.left() + stripMargin;
        for (int strip = std::max(0, first - 2 * stripMargin) / stripCells; strip < strips && strip * stripCells < last;
             ++strip) {
            const int origin = strip * stripCells;
            m_words[indexOf(y, strip) + plane] |= bitsBetween(std::max(first - origin, 0), std::min(last - origin, 64));
        }
    }

    int m_reach;
    int m_depth; ///< The last plane holds the cells that are inside the level.
    std::vector<quint64> m_words;
};

RuleEvaluator::RuleEvaluator(std::shared_ptr<const RuleSet> rules, RuleSheet sheet,
                             std::shared_ptr<const Matcher> matcher, const RuleUse &use)
    : m_rules(std::move(rules)), m_sheet(std::move(sheet)), m_matcher(std::move(matcher)), m_seed(use.seed)
{
    planeOf(RuleToken::anything.toString());
    for (int index = 0; index < std::ssize(m_rules->rules); ++index) {
        const Rule &rule = m_rules->rules[index];
        if (!m_rules->applies(rule, use.groups))
            continue;
        for (const RuleToken &token : rule.when.tokens) {
            if (!token.isIgnored())
                planeOf(token.word);
        }
        Prepared &prepared = m_prepared.emplace_back(Prepared{index, {}, {}});
        for (int turn = 0; turn < 4; ++turn) {
            if (rule.tries(turn))
                prepared.turns.push_back(prepareTurn(rule, turn));
        }
        for (const RuleStamp &stamp : rule.put)
            prepared.choices.push_back(prepareChoice(rule, stamp, use.cell));
        m_reach = std::max(m_reach, rule.when.trimmed().radius());
    }
}

int RuleEvaluator::planeOf(const QString &word)
{
    if (const auto known = m_planeOfWord.constFind(word); known != m_planeOfWord.constEnd())
        return *known;
    const int plane = static_cast<int>(m_planeOfWord.size());
    m_planeOfWord.insert(word, plane);
    if (word == RuleToken::anything)
        return plane;
    for (const Json &value : m_rules->sets.value(word.toStdString(), Json::array({word.toStdString()})))
        m_planesOfValue[ruleWordOf(value)].push_back(plane);
    return plane;
}

std::vector<int> RuleEvaluator::planesOf(const Json &value) const
{
    std::vector<int> planes = m_planesOfValue.value(ruleWordOf(value));
    if (value != m_matcher->legend().defaultValue)
        planes.push_back(0);
    return planes;
}

RuleEvaluator::Turn RuleEvaluator::prepareTurn(const Rule &rule, int turn) const
{
    const std::vector<int> outside = rule.outside ? planesOf(*rule.outside) : std::vector<int>();
    Turn prepared{turn, {}};
    for (int index = 0; index < std::ssize(rule.when.tokens); ++index) {
        const RuleToken &token = rule.when.tokens[index];
        if (token.isIgnored())
            continue;
        const int plane = m_planeOfWord[token.word];
        const bool passesOutside = rule.outside && (std::ranges::count(outside, plane) > 0) != token.negated;
        prepared.tests.push_back({plane, mirroredBy(turn, rule.when.offsetOf(index)), token.negated ? everyBit : 0,
                                  passesOutside ? everyBit : 0});
    }
    // The nearest cells rule out the most.
    std::ranges::stable_sort(prepared.tests, {}, [](const Test &test) { return test.offset.manhattanLength(); });
    return prepared;
}

RuleEvaluator::Choice RuleEvaluator::prepareChoice(const Rule &rule, const RuleStamp &stamp, QSize cell)
{
    const auto placeOf = [&](int piece) { return QPoint(piece % m_sheet.columns, piece / m_sheet.columns); };
    const auto isOnSheet = [&](int piece) { return piece < m_sheet.count(); };
    QRect bounds;
    for (const int piece : stamp) {
        if (isOnSheet(piece))
            bounds |= QRect(placeOf(piece), QSize(1, 1));
    }
    const auto pixels = [](int step, double pivot, int steps, int size) {
        return static_cast<int>(std::clamp((step - pivot * (steps - 1)) * size, -1e8, 1e8));
    };
    Choice choice{{}, rule.stop};
    for (const int piece : stamp) {
        if (!isOnSheet(piece))
            continue;
        const QPoint step = placeOf(piece) - bounds.topLeft();
        const QPoint offset = rule.offset + QPoint(pixels(step.x(), rule.pivot.x(), bounds.width(), cell.width()),
                                                   pixels(step.y(), rule.pivot.y(), bounds.height(), cell.height()));
        choice.pieces.emplace_back(piece, offset);
        choice.closes = choice.closes || (m_sheet.opaque[piece] && rule.opacity >= 1 && !rule.isDisplaced());
        for (const QPoint jitter : {rule.leastJitter, rule.mostJitter}) {
            for (const QPoint end : {offset + jitter, mirroredBy(static_cast<int>(rule.mirror), offset + jitter)})
                m_displacement = {std::max(m_displacement.left(), -end.x()), std::max(m_displacement.top(), -end.y()),
                                  std::max(m_displacement.right(), end.x()),
                                  std::max(m_displacement.bottom(), end.y())};
        }
    }
    return choice;
}

bool RuleEvaluator::allows(const Rule &rule, QPoint cell) const
{
    const int x = cell.x() + (rule.checker == RuleChecker::X ? cell.y() / rule.every.y() % 2 : -rule.shift.x());
    const int y = cell.y() + (rule.checker == RuleChecker::Y ? cell.x() / rule.every.x() % 2 : -rule.shift.y());
    if (x % rule.every.x() != 0 || y % rule.every.y() != 0)
        return false;
    if (rule.chance < 1 && ruleRoll(m_seed + rule.id, cell, 100) >= rule.chance * 100)
        return false;
    return !rule.noise || ruleNoise(m_seed + rule.noise->seed, cell, rule.noise->scale, rule.noise->octaves) >= 0;
}

bool RuleEvaluator::put(const Prepared &prepared, int turn, QPoint cell, std::vector<RuleTile> &tiles) const
{
    const Rule &rule = m_rules->rules[prepared.index];
    const qint64 key = m_seed + rule.id;
    const int choices = static_cast<int>(prepared.choices.size());
    const Choice &choice =
        prepared.choices[choices > 1 ? ruleRoll(rule.sameChoice ? key : key + turn, cell, choices) : 0];
    QPoint jitter = rule.leastJitter;
    if (const QPoint spread = rule.mostJitter - rule.leastJitter; !spread.isNull())
        jitter += QPoint(ruleRoll(key + turn, cell, spread.x() + 1), ruleRoll(key + 1, cell, spread.y() + 1));
    for (const auto &[piece, offset] : choice.pieces)
        tiles.push_back({cell, mirroredBy(turn, offset + jitter), piece, turn, prepared.index});
    return choice.closes;
}

void RuleEvaluator::apply(const Prepared &prepared, Planes &planes, std::vector<RuleTile> &tiles) const
{
    const Rule &rule = m_rules->rules[prepared.index];
    const bool isChoosy = rule.every != QPoint(1, 1) || rule.chance < 1 || rule.noise;
    auto open = planes.open.begin();
    for (int y = planes.area.top(); y <= planes.area.bottom(); ++y) {
        for (int strip = 0; strip < planes.strips; ++strip, ++open) {
            std::array<quint64, 4> fits{};
            quint64 any = 0;
            for (const Turn &each : prepared.turns) {
                fits[each.turn] = planes.passing(each.tests, y, strip, rule.stop ? *open & ~any : *open);
                any |= fits[each.turn];
            }
            for (; any != 0; any &= any - 1) {
                const int column = std::countr_zero(any);
                const quint64 bit = quint64{1} << column;
                const QPoint cell(planes.area.left() + strip * stripCells + column, y);
                if (isChoosy && !allows(rule, cell))
                    continue;
                for (const Turn &each : prepared.turns) {
                    if ((fits[each.turn] & bit) != 0 && put(prepared, each.turn, cell, tiles))
                        *open &= ~bit;
                }
            }
        }
    }
}

std::vector<RuleTile> RuleEvaluator::tilesOf(const Raster &cells, const ImageInfo &image, const QRect &area) const
{
    std::vector<RuleTile> tiles;
    if (!area.intersects(cells.rect()) || m_prepared.empty())
        return tiles;
    Planes planes(*this, cells, image, area & cells.rect());
    tiles.reserve(static_cast<size_t>(planes.area.width()) * planes.area.height());
    for (const Prepared &prepared : m_prepared) {
        const auto first = std::ssize(tiles);
        apply(prepared, planes, tiles);
        std::reverse(tiles.begin() + first, tiles.end());
    }
    std::ranges::reverse(tiles);
    return tiles;
}

} // namespace tw
