#pragma once

#include "tests/support/scratch.h"

namespace tw::test {

/// Writes `l.level.json` on this kind of grid, with all that it names: turned pieces, art over art, rules, a picture, a
/// second cell layer and placed objects.
void writeStack(const Scratch &files, const QString &grid);

} // namespace tw::test
