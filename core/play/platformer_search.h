#pragma once

#include "core/play/verdict.h"

namespace tw {

/// Fills in all of a verdict but what is unreachable. It tries every input on every tick, for whole rows of players at
/// once, so what it does not find cannot be done in play mode either.
Result<Verdict> searchPlatformer(const Course &course, const SearchLimits &limits);

} // namespace tw
