#pragma once

#include "ui/panels/property.h"

namespace tw {

class RulesSession;

/// The chosen rule's keys, apart from its pattern and its pieces. None without one.
Properties chosenRuleProperties(RulesSession &session);
/// How the layer uses its rules, and the keys of their file. The session has rules.
Properties ruleFileProperties(RulesSession &session);

} // namespace tw
