#include "core/formats/ldtk/writer/ldtk_rule_writer.h"

#include "core/rules/rule_set.h"

#include <algorithm>
#include <array>

namespace tw {
namespace {

bool isRandomRule(const Rule &rule)
{
    return rule.chance < 1 || rule.put.size() > 1 || rule.leastJitter != rule.mostJitter;
}

Json ldtkRuleJson(const Rule &rule, int pieces, qint64 shift)
{
    Json choices = Json::array();
    bool hasStamps = false;
    for (RuleStamp stamp : rule.put) {
        std::erase_if(stamp, [&](int piece) { return piece >= pieces; });
        hasStamps = hasStamps || stamp.size() > 1;
        choices.push_back(stamp);
    }
    constexpr std::array<const char *, 3> checkers{"None", "Horizontal", "Vertical"};
    const RuleNoise noise = rule.noise.value_or(RuleNoise());
    return {{"active", rule.active},
            {"size", rule.when.side},
            {"tileRectsIds", std::move(choices)},
            {"alpha", rule.opacity},
            {"chance", rule.chance},
            {"breakOnMatch", rule.stop},
            {"flipX", rule.tries(1)},
            {"flipY", rule.tries(2)},
            {"xModulo", rule.every.x()},
            {"yModulo", rule.every.y()},
            {"xOffset", rule.shift.x()},
            {"yOffset", rule.shift.y()},
            {"tileXOffset", rule.offset.x()},
            {"tileYOffset", rule.offset.y()},
            {"tileRandomXMin", rule.leastJitter.x()},
            {"tileRandomXMax", rule.mostJitter.x()},
            {"tileRandomYMin", rule.leastJitter.y()},
            {"tileRandomYMax", rule.mostJitter.y()},
            {"checker", checkers.at(static_cast<size_t>(rule.checker))},
            {"tileMode", hasStamps ? "Stamp" : "Single"},
            {"pivotX", rule.pivot.x()},
            {"pivotY", rule.pivot.y()},
            {"invalidated", false},
            {"perlinActive", rule.noise.has_value()},
            {"perlinSeed", noise.seed + shift},
            {"perlinScale", noise.scale},
            {"perlinOctaves", noise.octaves}};
}

Json ldtkGroupJson(const QString &name, qint64 uid, bool isOptional)
{
    return {{"uid", uid},
            {"name", name.isEmpty() ? "Rules" : name.toStdString()},
            {"color", nullptr},
            {"icon", nullptr},
            {"active", true},
            {"isOptional", isOptional},
            {"usesWizard", false},
            {"requiredBiomeValues", Json::array()},
            {"biomeRequirementMode", 0},
            {"rules", Json::array()}};
}

} // namespace

std::optional<LdtkRules> LdtkRules::of(const RuleSet &rules, int pieces, LdtkValues &values, LdtkLedger &ledger)
{
    // The rules that choose at random need the uid that goes with their id, and LDtk wants no uid twice.
    std::set<int> ids;
    for (const Rule &rule : rules.rules) {
        if (isRandomRule(rule) && !ids.insert(rule.id).second)
            return {};
    }
    LdtkRules made;
    constexpr int widestSpread = 1 << 26;
    if (!ids.empty() && *ids.rbegin() - *ids.begin() > widestSpread)
        return {};
    if (!ids.empty())
        made.shift = ledger.takeUid(*ids.rbegin() - *ids.begin() + 1) - *ids.begin();

    const Rule *previous = nullptr;
    for (const Rule &rule : rules.rules) {
        if (!previous || previous->group != rule.group) {
            const qint64 uid = ledger.takeUid();
            const bool isOptional = rules.optionalGroups.contains(rule.group);
            made.groups.push_back(ldtkGroupJson(rule.group, uid, isOptional));
            if (isOptional)
                made.optionalUids.emplace(rule.group, uid);
        }
        previous = &rule;
        made.opacities.push_back(rule.opacity);
        made.uids.push_back(isRandomRule(rule) ? rule.id + made.shift : ledger.takeUid());
        Json json{{"uid", made.uids.back()},
                  {"outOfBoundsValue", rule.outside ? Json(values.numberOf(*rule.outside)) : Json()}};
        for (const RuleToken &token : rule.when.tokens) {
            const std::optional<int> number = values.patternNumberOf(token, rules);
            if (!number)
                return {};
            json["pattern"].push_back(*number);
        }
        json.update(ldtkRuleJson(rule, pieces, made.shift));
        made.groups.back()["rules"].push_back(std::move(json));
    }
    return made;
}

} // namespace tw
