#pragma once

#include "core/base/progress.h"
#include "core/level/loaded_level.h"
#include "core/rules/rule_set.h"

namespace tw {

/// Tiles laid by hand over a layer of plain values.
struct RuleExample {
    MatchedCells source;
    MatchedCells tiles;

    /// Two cell layers of a level, by name.
    static Result<RuleExample> of(const LoadedLevel &level, const QString &sourceName, const QString &tilesName);
};

struct LearnedRules {
    RuleSet rules;
    qint64 cells = 0;
    qint64 reproduced = 0;   ///< The rules put the example's piece there, or have it among their choices.
    qint64 leftToChance = 0; ///< Of those, the cells at which the rules choose at random.
    Diagnostics warnings;

    /// "12 rules reproduce 310 of the example's 320 cells".
    [[nodiscard]] QString summary() const;
};

/// Rules that draw what the examples show, to be stored at `path`.
Result<LearnedRules> learnRules(const std::vector<RuleExample> &examples, const QString &path, Progress &progress);

} // namespace tw
