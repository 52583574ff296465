#pragma once

#include "core/rules/rule_set.h"

namespace tw {

constexpr int ruleFileVersion = 1;
/// Of an offset or a jitter, in pixels.
constexpr int farthestRuleOffset = 65'536;
constexpr int mostNoiseOctaves = 16;
constexpr double largestNoiseScale = 1000;

/// Neither the legend nor the sheet is looked at: see RuleSet::checkWords() and checkPieces().
Result<RuleSet> parseRules(const QString &text, const QString &path, Diagnostics &warnings);
Result<RuleSet> readRules(const QString &path, Diagnostics &warnings);

/// One rule a line, with the comments and unknown keys that were read.
QByteArray ruleFileText(const RuleSet &rules);

} // namespace tw
