#pragma once

#include "core/legend/keys/key_table.h"
#include "core/rules/rule_set.h"

namespace tw {

/// The keys of one rule, in the order in which they are written.
const KeyTable<Rule> &ruleKeys();

} // namespace tw
