#pragma once

#include "core/base/batch.h"

namespace tw {

void append(Outcome &to, const Outcome &more);

/// Adds the error, if there is one, and says whether there was.
template <typename Value>
bool recordFailure(const Result<Value> &result, Outcome &outcome)
{
    if (!result)
        outcome.diagnostics.push_back(result.error());
    return !result;
}

/// A legend's problems come back with each of its levels, and a script's with each caller.
Diagnostics withoutRepeats(const Diagnostics &diagnostics);

/// For printing: a cause that hits several places, such as a missing sprite, becomes one message with the first.
Diagnostics oneMessageACause(const Diagnostics &diagnostics);

} // namespace tw
