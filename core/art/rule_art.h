#pragma once

#include "core/art/art_reader.h"
#include "core/rules/rule_evaluator.h"

namespace tw {

/// A rule file with its sheet cut into pieces.
struct RuleArt {
    std::shared_ptr<const RuleSet> rules;
    RuleSheet sheet;
    std::vector<ArtPiece> pieces; ///< All of the sheet's, by their numbers.
};

using RuleArtPtr = std::shared_ptr<const RuleArt>;

/// Null if the file or its sheet cannot be read. What is wrong, and what was read, is added to the reader's outcome.
RuleArtPtr loadRuleArt(const QString &path, const ArtCaches &caches, ArtReader &reader);

} // namespace tw
