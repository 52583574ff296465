#pragma once

#include "core/rules/rule_set.h"

class QPainter;
class QPalette;

namespace tw {

class RulesSession;
struct RuleWord;

/// Its colours as stripes. `word` is null for one that is not known.
void paintRuleWord(QPainter &painter, const QRect &box, const RuleWord *word, const QPalette &palette);
/// The box of one place of a pattern that is drawn in the square `box`.
QRect boxOfRulePlace(const QRect &box, const RulePattern &pattern, int place);
void paintRulePattern(QPainter &painter, const QRect &box, const RulePattern &pattern, const RulesSession &session,
                      const QPalette &palette);
/// Laid out as on the sheet, and fitted into the box.
void paintRuleStamp(QPainter &painter, const QRect &box, const RuleStamp &stamp, const RulesSession &session);

} // namespace tw
