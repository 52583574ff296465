#pragma once

#include "core/base/progress.h"

#include <array>
#include <map>
#include <vector>

// The heart of learning, on small numbers in place of values: from what each neighbourhood got to a few patterns.
namespace tw {

/// The values of 3x3 cells in reading order. 0 is the default value.
using Neighbourhood = std::array<int, 9>;
constexpr int neighbourhoodCentre = 4;

struct LaidPiece {
    int piece = -1; ///< -1 for none.
    int turn = 0;

    auto operator<=>(const LaidPiece &) const = default;
};

/// How often a neighbourhood got each piece.
using Sightings = std::map<Neighbourhood, std::map<LaidPiece, qint64>>;

struct LearnedToken {
    static constexpr int unlooked = -1;

    int value = unlooked;
    bool negated = false;

    [[nodiscard]] bool takes(int other) const { return value == unlooked || (other == value) != negated; }
};

struct LearnedPattern {
    std::array<LearnedToken, 9> tokens;
    std::map<int, qint64> pieces; ///< How often each was seen; -1 counts the cells that were left bare.
    int turn = 0;

    [[nodiscard]] bool fits(const Neighbourhood &cells) const;
};

/// A corner that shows only past a side unlike the centre takes the value -1, since few sheets care about it.
Neighbourhood withoutHiddenCorners(Neighbourhood cells);

/// Patterns that give every neighbourhood what it got, and one that was never seen what the most similar got.
/// Those that put turned pieces come last.
Result<std::vector<LearnedPattern>> generalise(const Sightings &sightings, Progress &progress);

} // namespace tw
