#pragma once

#include "core/base/random.h"
#include "core/level/loaded_level.h"
#include "core/rules/rule_set.h"

namespace tw::test {

/// A layer whose values are its pixels' blue channel.
MatchedCells numberedCells(QSize size, const std::function<int(QPoint)> &valueAt);
int numberAt(const MatchedCells &layer, QPoint cell);

/// Uses every key, on the values 0 to 3 and a sheet of 6x4 pieces of 8x8 in `tiles.png`.
RuleSet randomRules(Random &random, int count);

} // namespace tw::test
