#pragma once

#include "tests/support/scratch.h"

namespace tw::test {

/// Makes a User Data Folder named "data" with a ground and sprites of 336x416 that are a fifth full, or else solid.
void writeLargePack(const Scratch &files, int sprites, bool solid = false);

/// An 840x840 tile whose elements take that pack's sprites in turn.
QByteArray crowdedTile(int elements, int firstSprite, int sprites);

} // namespace tw::test
