#include "core/rules/generalising.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>

namespace tw {
namespace {

constexpr std::array<int, 4> sidePlaces{1, 3, 5, 7};
constexpr std::array<int, 4> cornerPlaces{0, 2, 6, 8};
constexpr unsigned sideBits = 0b010101010;
/// A neighbourhood counts as taking a rule's choices unless its own pieces would be rarer than this by luck.
constexpr double leastLuck = 0.02;

bool isHiddenCorner(const Neighbourhood &cells, int corner)
{
    const int centre = cells[neighbourhoodCentre];
    return cells[corner / 3 * 3 + 1] != centre || cells[3 + corner % 3] != centre;
}

/// A bit for each neighbour that is like the centre.
unsigned likenessOf(const Neighbourhood &cells)
{
    unsigned bits = 0;
    for (int place = 0; place < 9; ++place)
        bits |= cells[place] == cells[neighbourhoodCentre] ? 1U << place : 0;
    return bits;
}

qint64 totalOf(const std::map<int, qint64> &pieces)
{
    return std::accumulate(pieces.begin(), pieces.end(), qint64{0},
                           [](qint64 sum, const auto &each) { return sum + each.second; });
}

/// Learns the patterns of the cells that have one value.
class ValueLearner {
public:
    void add(const Neighbourhood &cells, const std::map<LaidPiece, qint64> &laid)
    {
        Case seen{cells};
        std::array<qint64, 4> turns{};
        for (const auto &[each, count] : laid) {
            seen.pieces[each.piece] += count;
            turns[each.turn & 3] += each.piece >= 0 ? count : 0;
        }
        seen.turn = static_cast<int>(std::ranges::max_element(turns) - turns.begin());
        seen.count = totalOf(seen.pieces);
        m_cases.push_back(std::move(seen));
    }

    Result<std::vector<LearnedPattern>> learn(Progress &progress)
    {
        poolVariations();
        // Those seen most show the most of their choices.
        std::ranges::stable_sort(m_cases, std::greater(),
                                 [](const Case &each) { return std::pair(each.pieces.size(), each.count); });
        const size_t seen = m_cases.size();
        imagineTheUnseen();
        std::vector<LearnedPattern> patterns;
        for (size_t index = 0; index < m_cases.size(); ++index) {
            TW_TRY(progress.check());
            progress.advance(index < seen ? 1 : 0);
            const Case &start = m_cases[index];
            const Case &model = start.nearest.empty() ? start : m_cases[start.nearest.front()];
            if (!start.covered && model.pieces.rbegin()->first >= 0)
                addPattern(start.cells, model, patterns);
        }
        addLastResort(seen, patterns);
        return patterns;
    }

private:
    struct Case {
        Neighbourhood cells;
        std::map<int, qint64> pieces;
        int turn = 0;
        qint64 count = 0;
        std::vector<size_t> nearest; ///< For one that was never seen: the seen ones that it may copy.
        bool covered = false;
    };

    /// Someone who varies a piece at random does so whatever the hidden corners hold. Without pooling, each variation
    /// would be put down to the corners that it happened to be seen with.
    void poolVariations()
    {
        std::map<Neighbourhood, std::vector<Case *>> alike;
        for (Case &each : m_cases)
            alike[withoutHiddenCorners(each.cells)].push_back(&each);
        for (const auto &[cells, group] : alike) {
            if (std::ranges::none_of(group, [](const Case *each) { return each->pieces.size() > 1; }))
                continue;
            LearnedPattern pooled{.turn = group.front()->turn};
            for (const Case *each : group) {
                for (const auto &[piece, count] : each->pieces)
                    pooled.pieces[piece] += count;
            }
            if (std::ranges::all_of(group, [&](const Case *each) { return accepts(*each, pooled, leastLuck); }))
                (*std::ranges::max_element(group, {}, &Case::count))->pieces = pooled.pieces;
        }
    }

    /// A bit for each neighbour but those that the example shows to make no difference.
    [[nodiscard]] unsigned placesThatMatter() const
    {
        unsigned matter = (1U << 9) - 1;
        size_t kinds = m_cases.size();
        const auto pieceOf = [](const auto &seen) { return seen.first; };
        for (const int place : {0, 2, 6, 8, 1, 3, 5, 7}) {
            const unsigned without = matter & ~(1U << place);
            std::map<Neighbourhood, const Case *> merged;
            const bool agree = std::ranges::all_of(m_cases, [&](const Case &each) {
                Neighbourhood cells = each.cells;
                for (int other = 0; other < 9; ++other)
                    cells[other] = (without >> other & 1) != 0 ? cells[other] : -1;
                const Case &first = *merged.try_emplace(cells, &each).first->second;
                return first.turn == each.turn && std::ranges::equal(first.pieces, each.pieces, {}, pieceOf, pieceOf);
            });
            if (agree && merged.size() < kinds) {
                matter = without;
                kinds = merged.size();
            }
        }
        return matter;
    }

    /// Adds each arrangement of like and unlike neighbours that the example lacks.
    void imagineTheUnseen()
    {
        const int centre = m_cases.front().cells[neighbourhoodCentre];
        std::map<int, qint64> others{{centre == 0 ? 1 : 0, 0}};
        const unsigned matter = placesThatMatter();
        std::vector<bool> isSeen(1 << 9);
        std::vector<unsigned> shapes;
        for (const Case &each : m_cases) {
            isSeen[likenessOf(each.cells)] = true;
            shapes.push_back(likenessOf(withoutHiddenCorners(each.cells)));
            for (const int place : sidePlaces) {
                if (each.cells[place] != centre)
                    others[each.cells[place]] += each.count;
            }
        }
        const int other = std::ranges::max_element(others, {}, [](const auto &each) { return each.second; })->first;
        for (unsigned bits = 0; bits < isSeen.size(); ++bits) {
            if (isSeen[bits] || (bits >> neighbourhoodCentre & 1) == 0)
                continue;
            Case imagined{};
            for (int place = 0; place < 9; ++place)
                imagined.cells[place] = (bits >> place & 1) != 0 ? centre : other;
            const unsigned shape = likenessOf(withoutHiddenCorners(imagined.cells));
            const auto distance = [&](unsigned each) {
                const unsigned differences = (each ^ shape) & matter;
                return 4 * std::popcount(differences & sideBits) + std::popcount(differences);
            };
            const int least = distance(std::ranges::min(shapes, {}, distance));
            for (size_t index = 0; index < shapes.size(); ++index) {
                if (distance(shapes[index]) == least)
                    imagined.nearest.push_back(index);
            }
            m_cases.push_back(std::move(imagined));
        }
    }

    [[nodiscard]] bool accepts(const Case &each, const LearnedPattern &pattern, double luck) const
    {
        if (!each.nearest.empty())
            return std::ranges::any_of(each.nearest,
                                       [&](size_t index) { return accepts(m_cases[index], pattern, luck); });
        qint64 shared = 0;
        for (const auto &[piece, count] : each.pieces) {
            const auto found = pattern.pieces.find(piece);
            if (found == pattern.pieces.end() || (piece >= 0 && each.turn != pattern.turn))
                return false;
            shared += found->second;
        }
        const double share = static_cast<double>(shared) / static_cast<double>(totalOf(pattern.pieces));
        return each.pieces.size() == pattern.pieces.size() || std::pow(share, static_cast<double>(each.count)) >= luck;
    }

    bool widen(LearnedPattern &pattern, int place, LearnedToken wider) const
    {
        LearnedPattern widened = pattern;
        widened.tokens[place] = wider;
        // Among many neighbourhoods, some lack a choice by luck alone. Together they should not.
        const double luckOfOne = leastLuck / static_cast<double>(m_cases.size());
        Case gained{.turn = pattern.turn};
        for (const Case &each : m_cases) {
            if (!widened.fits(each.cells) || pattern.fits(each.cells))
                continue;
            if (!accepts(each, pattern, luckOfOne))
                return false;
            for (const auto &[piece, count] : each.pieces)
                gained.pieces[piece] += count;
            gained.count += each.count;
        }
        const bool holds = accepts(gained, pattern, leastLuck);
        if (holds)
            pattern = widened;
        return holds;
    }

    void addPattern(const Neighbourhood &cells, const Case &model, std::vector<LearnedPattern> &patterns)
    {
        LearnedPattern pattern{{}, model.pieces, model.turn};
        std::ranges::transform(cells, pattern.tokens.begin(), [](int value) { return LearnedToken{value}; });
        std::vector<int> places(cornerPlaces.begin(), cornerPlaces.end());
        std::ranges::stable_partition(places, [&](int corner) { return isHiddenCorner(cells, corner); });
        places.insert(places.end(), sidePlaces.begin(), sidePlaces.end());
        for (const int place : places)
            widen(pattern, place, {});
        const int centre = cells[neighbourhoodCentre];
        for (const int place : places) {
            const int value = pattern.tokens[place].value;
            if (value == LearnedToken::unlooked || (value != centre && widen(pattern, place, {centre, true})))
                continue;
            const auto isOtherValue = [&](const Case &each) {
                return each.cells[place] != value && each.cells[place] != 0;
            };
            if (value != 0 && std::ranges::any_of(m_cases, isOtherValue))
                widen(pattern, place, {0, true});
        }
        pattern.pieces.clear();
        for (Case &each : m_cases) {
            if (each.covered || !pattern.fits(each.cells))
                continue;
            each.covered = true;
            for (const auto &[piece, count] : each.pieces)
                pattern.pieces[piece] += count;
        }
        if (pattern.pieces.empty() || pattern.pieces.rbegin()->first < 0)
            pattern.pieces = model.pieces;
        patterns.push_back(std::move(pattern));
    }

    /// Patterns that tell several values apart leave gaps. A value that was never left bare should not be so there.
    void addLastResort(size_t seen, std::vector<LearnedPattern> &patterns) const
    {
        const int centre = m_cases.front().cells[neighbourhoodCentre];
        const auto leavesGap = [&](const LearnedToken &token) {
            return token.value != LearnedToken::unlooked && token.value != centre;
        };
        const auto cases = std::span(m_cases).first(seen);
        if (std::ranges::any_of(cases, [](const Case &each) { return each.pieces.contains(-1) || each.turn != 0; }) ||
            std::ranges::none_of(patterns,
                                 [&](const auto &each) { return std::ranges::any_of(each.tokens, leavesGap); }))
            return;
        LearnedPattern rest{{}, std::ranges::max_element(cases, {}, &Case::count)->pieces};
        rest.tokens[neighbourhoodCentre] = {centre};
        patterns.push_back(std::move(rest));
    }

    std::vector<Case> m_cases;
};

} // namespace

bool LearnedPattern::fits(const Neighbourhood &cells) const
{
    return std::ranges::equal(tokens, cells, &LearnedToken::takes);
}

Neighbourhood withoutHiddenCorners(Neighbourhood cells)
{
    for (const int corner : cornerPlaces) {
        if (isHiddenCorner(cells, corner))
            cells[corner] = -1;
    }
    return cells;
}

Result<std::vector<LearnedPattern>> generalise(const Sightings &sightings, Progress &progress)
{
    progress.addSteps(std::ssize(sightings));
    std::map<int, ValueLearner> learners;
    for (const auto &[cells, laid] : sightings)
        learners[cells[neighbourhoodCentre]].add(cells, laid);
    std::vector<LearnedPattern> all;
    for (auto &[value, learner] : learners) {
        const Result<std::vector<LearnedPattern>> patterns = learner.learn(progress);
        TW_TRY(patterns);
        all.insert(all.end(), patterns->begin(), patterns->end());
    }
    std::ranges::stable_sort(all, {}, &LearnedPattern::turn);
    return all;
}

} // namespace tw
