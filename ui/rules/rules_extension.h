#pragma once

#include "ui/level/level_extension.h"

namespace tw {

/// The rules editor: a strip under the canvas, a panel, and the commands that add, learn and convert rules.
std::unique_ptr<LevelExtension> makeRulesExtension(LevelEditor &editor);

} // namespace tw
