#include "core/play/platformer_search.h"

#include "core/base/batch.h"
#include "core/play/flight.h"
#include "core/play/platformer_route.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>

namespace tw {
namespace {

/// Goes breadth first from place to place. A place is a stretch of floor that the player can walk freely, the exit of a
/// portal, or part of a long fall.
class PlatformerSearch {
public:
    PlatformerSearch(const Course &course, const SearchLimits &limits)
        : m_course(course),
          m_limits(limits),
          m_rules(course),
          m_touched(size_t{1} * course.size.height() * m_rules.masks().wordsInRow())
    {
    }

    Result<Verdict> run()
    {
        const Player start = m_rules.arrivingAt(*m_course.start);
        placeInAir(start.stance, Spread(start.x, start.x));
        while (m_current + 1 < std::ssize(m_places)) {
            for (const std::vector<Crowd> &resting : followNextFlights()) {
                ++m_current;
                addMoves(resting);
            }
            TW_TRY(m_limits.check(m_work, bytes(), m_course.path));
        }
        Verdict verdict{.reached = reachedCells()};
        if (!m_winners.empty()) {
            verdict.inputs = inputsThrough(m_rules, wayToGoal());
            verdict.route = winningRoute(m_rules, start, verdict.inputs);
            const std::vector<bool> leadsOn = m_graph.leadingTo(m_winners);
            for (size_t place = 0; place < m_places.size(); ++place) {
                if (!leadsOn[place] && m_places[place].crowd.stance.motion == Motion::Standing)
                    m_rules.addFootholds(m_places[place].crowd, verdict.traps);
            }
        }
        return verdict;
    }

private:
    struct Place {
        Crowd crowd;
        int from = -1;
        int lastSource = -1; ///< So that a move is added once.
    };
    struct Stretch {
        int first = 0;
        int last = 0;
        int place = -1;
    };

    [[nodiscard]] qint64 bytes() const
    {
        return CourseMasks::bytesFor(m_course, m_rules.physics()) + m_graph.bytes() + m_floorBytes +
               static_cast<qint64>(2 * m_places.size() * sizeof(Place));
    }

    /// Where those of the next places in the queue come to rest. Many are shared out among the cores.
    std::vector<std::vector<Crowd>> followNextFlights()
    {
        constexpr qsizetype flightsOfAJob = 32;
        constexpr qsizetype mostAtOnce = 32 * flightsOfAJob;
        std::vector<std::vector<Crowd>> resting(std::min<qsizetype>(std::ssize(m_places) - m_current - 1, mostAtOnce));
        const Flight::Observer markTouched = [&](const Crowd &, PlayerInput, const Crowd &to) {
            if (to.stance.motion != Motion::Arriving)
                touch(to);
        };
        parallelFor((std::ssize(resting) + flightsOfAJob - 1) / flightsOfAJob, 0, [&](qsizetype job) {
            Flight flight(m_rules);
            const qsizetype end = std::min<qsizetype>((job + 1) * flightsOfAJob, std::ssize(resting));
            for (qsizetype index = job * flightsOfAJob; index < end; ++index)
                resting[index] = flight.follow(m_places[m_current + 1 + index].crowd, markTouched);
            m_work += flight.work();
        });
        return resting;
    }

    void addMoves(const std::vector<Crowd> &resting)
    {
        m_graph.beginPlace();
        for (const Crowd &rest : resting) {
            if (rest.stance.motion == Motion::Won) {
                if (m_winners.empty())
                    m_won = rest;
                m_winners.push_back(m_current);
            } else if (rest.stance.motion == Motion::Standing) {
                land(rest);
            } else {
                // Word by word, so that falls from different heights have most of their parts in common.
                for (int word = rest.places.firstWord(); word < rest.places.endWord(); ++word) {
                    if (const Spread part = Spread::of(word, word + 1, [&](int) { return rest.places.word(word); });
                        !part.isEmpty())
                        moveTo(placeInAir(rest.stance, part));
                }
            }
        }
    }

    void touch(const Crowd &crowd)
    {
        const auto [top, bottom] = m_rules.rowsOf(crowd.stance.y);
        for (int row = std::max(top, 0); row <= bottom; ++row) {
            for (int word = crowd.places.firstWord(); word < crowd.places.endWord(); ++word) {
                std::atomic<Spread::Word> &touched = m_touched[size_t{1} * row * m_rules.masks().wordsInRow() + word];
                if ((crowd.places.word(word) & ~touched.load(std::memory_order_relaxed)) != 0)
                    touched |= crowd.places.word(word);
            }
        }
    }

    void land(const Crowd &crowd)
    {
        std::vector<Stretch> &stretches = stretchesOf(crowd.stance);
        crowd.places.forEachRun([&](int first, int last) {
            auto stretch = std::ranges::lower_bound(stretches, first, {}, &Stretch::last);
            for (; stretch != stretches.end() && stretch->first <= last; ++stretch) {
                if (stretch->place < 0)
                    stretch->place = addPlace({crowd.stance, Spread(stretch->first, stretch->last)});
                moveTo(stretch->place);
            }
        });
    }

    /// Where a player can stand at one height with nothing happening.
    std::vector<Stretch> &stretchesOf(const Stance &stance)
    {
        auto [floor, added] = m_floors.try_emplace(stance);
        if (added) {
            const int words = m_rules.masks().wordsInRow();
            std::vector<Crowd> outcomes;
            m_rules.step({stance, Spread::of(0, words, [&](int word) { return m_rules.room(stance, word); })}, {},
                         outcomes);
            std::vector<Spread::Word> calm(words);
            for (const Crowd &outcome : outcomes) {
                for (int word = outcome.places.firstWord(); outcome.stance == stance && word < outcome.places.endWord();
                     ++word)
                    calm[word] |= outcome.places.word(word);
            }
            std::vector<Stretch> &stretches = floor->second;
            Spread::of(0, words, [&](int word) { return calm[word]; }).forEachRun([&](int first, int last) {
                stretches.push_back({first, last});
            });
            m_work += words + 8 * std::ssize(outcomes);
            m_floorBytes += static_cast<qint64>(sizeof(Place) + stretches.capacity() * sizeof(Stretch));
        }
        return floor->second;
    }

    int placeInAir(const Stance &stance, const Spread &places)
    {
        const auto [known, added] = m_inAir.try_emplace({stance, places.firstWord(), places.word(places.firstWord())});
        if (added)
            known->second = addPlace({stance, places});
        return known->second;
    }

    int addPlace(Crowd crowd)
    {
        m_places.push_back({std::move(crowd), m_current});
        return static_cast<int>(m_places.size()) - 1;
    }

    void moveTo(int place)
    {
        if (std::exchange(m_places[place].lastSource, m_current) != m_current)
            m_graph.addMove(place);
    }

    [[nodiscard]] std::vector<Crowd> wayToGoal() const
    {
        std::vector<Crowd> way{m_won};
        for (int place = m_winners.front(); place >= 0; place = m_places[place].from)
            way.push_back(m_places[place].crowd);
        std::ranges::reverse(way);
        return way;
    }

    [[nodiscard]] std::vector<bool> reachedCells() const
    {
        std::vector<bool> reached(m_course.terrainOfCell.size());
        const int words = m_rules.masks().wordsInRow();
        for (int row = 0; row < m_course.size.height(); ++row) {
            const auto touchedIn = [&](int word) { return m_touched[size_t{1} * row * words + word].load(); };
            Spread::of(0, words, touchedIn).forEachRun([&](int first, int last) {
                const auto [left, right] = m_rules.masks().columnsOf(first, last);
                std::fill_n(reached.begin() + static_cast<qsizetype>(m_course.indexOf({left, row})), right - left + 1,
                            true);
            });
        }
        return reached;
    }

    const Course &m_course;
    const SearchLimits &m_limits;
    Platformer m_rules;
    std::vector<std::atomic<Spread::Word>> m_touched; ///< For each row, the positions at which the player overlaps it.
    std::deque<Place> m_places;
    std::map<Stance, std::vector<Stretch>> m_floors;
    std::map<std::tuple<Stance, int, Spread::Word>, int> m_inAir;
    MoveGraph m_graph;
    std::vector<int> m_winners; ///< The places from which a goal is touched.
    Crowd m_won;
    int m_current = -1;
    std::atomic<qint64> m_work = 0;
    qint64 m_floorBytes = 0;
};

} // namespace

Result<Verdict> searchPlatformer(const Course &course, const SearchLimits &limits)
{
    TW_TRY(limits.check(0, CourseMasks::bytesFor(course, Physics(course.settings)), course.path));
    return PlatformerSearch(course, limits).run();
}

} // namespace tw
