#pragma once

#include "core/formats/ldtk/writer/ldtk_values.h"

namespace tw {

/// A rule file as the rule groups of an LDtk layer.
struct LdtkRules {
    Json groups = Json::array();
    std::vector<qint64> uids; ///< Of each rule.
    std::vector<double> opacities;
    /// Uids differ from ids by this. Taken from a layer's seed, it keeps the random choices as they were.
    qint64 shift = 0;
    std::multimap<QString, qint64> optionalUids; ///< By the group's name.

    /// Nothing if LDtk's rules cannot do the same.
    static std::optional<LdtkRules> of(const RuleSet &rules, int pieces, LdtkValues &values, LdtkLedger &ledger);
};

} // namespace tw
