#pragma once

#include <QStringList>

class QWidget;

// The commands that give a level rules or take them away. Each is one undo step, and tells whether it was done.
namespace tw {

class RulesSession;

QStringList ruleSheetFilters();

/// Asks for a sheet or a rule file.
bool addRulesLayer(RulesSession &session, QWidget *window);
bool learnFromExample(RulesSession &session, QWidget *window);
bool convertToPlainTiles(RulesSession &session, QWidget *window);

/// Whether the session's layer could give its rules to its source's legend, so that all its levels have them.
bool canMoveRulesToLegend(const RulesSession &session);
void moveRulesToLegend(RulesSession &session);

} // namespace tw
