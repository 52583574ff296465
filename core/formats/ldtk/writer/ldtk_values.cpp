#include "core/formats/ldtk/writer/ldtk_values.h"

#include "core/base/json/json_writer.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_patterns.h"
#include "core/rules/rule_set.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tw {
namespace {

constexpr int largestLdtkValue = std::numeric_limits<int>::max();

/// Spelled as in the level's JSON, where 1.0 is 1.
std::string ldtkValueText(const Json &value)
{
    return toJsonText(value, {.php = value.is_number()});
}

} // namespace

void LdtkValues::add(const Json &value, const QString &name, QRgb color)
{
    if (!m_byText.try_emplace(ldtkValueText(value), m_values.size()).second)
        return;
    const double number = value.is_number() ? value.get<double>() : -1;
    const bool fits = number >= 0 && number <= largestLdtkValue && number == std::floor(number);
    m_values.push_back({value, name, color, fits ? static_cast<int>(number) : -1});
}

void LdtkValues::settle(LdtkLedger &ledger)
{
    std::set<int> used{0};
    for (const Value &value : m_values)
        used.insert(value.number);
    int next = *used.rbegin() < largestLdtkValue / 2 ? *used.rbegin() : 0;
    const QString cause = Tr::tr("LDtk holds only whole numbers from 0 up, so these values were remapped");
    for (Value &value : m_values) {
        if (value.number >= 0)
            continue;
        while (used.contains(next))
            ++next;
        value.number = next++;
        ledger.lose(cause, QString::fromStdString(ldtkValueText(value.value)) + " -> " + QString::number(value.number));
    }
}

int LdtkValues::numberOf(const Json &value) const
{
    return m_values[m_byText.at(ldtkValueText(value))].number;
}

std::optional<int> LdtkValues::patternNumberOf(const RuleToken &token, const RuleSet &rules)
{
    if (token.isIgnored())
        return 0;
    QSet<QString> words;
    for (const Json &member : rules.sets.value(token.word.toStdString(), Json::array({token.word.toStdString()})))
        words << ruleWordOf(member);
    std::set<int> taken;
    std::set<int> others;
    for (const Value &each : m_values) {
        const bool takes =
            token.word == RuleToken::anything ? each.value != m_default : words.contains(ruleWordOf(each.value));
        (takes ? taken : others).insert(each.number);
    }
    // LDtk cannot ask for 0, only for the lack of other values.
    const bool isInverted = taken.contains(0);
    if (isInverted)
        taken.swap(others);
    const int sign = isInverted == token.negated ? 1 : -1;
    if (token.word == RuleToken::anything ? others == std::set{0} : isInverted && others.size() == 1)
        return sign * ldtkAnything;
    if (taken.size() == 1 && *taken.begin() < ldtkGroupStep)
        return sign * *taken.begin();
    auto group = std::ranges::find(m_groups, taken, &Group::numbers);
    if (group == m_groups.end()) {
        const auto overlaps = [&](const Group &each) {
            return std::ranges::find_first_of(each.numbers, taken) != each.numbers.end();
        };
        if (std::ranges::any_of(m_groups, overlaps) || std::ssize(m_groups) + 2 >= ldtkGroupStep)
            return others == std::set{0} ? std::optional(sign * ldtkAnything) : std::nullopt;
        group = m_groups.insert(group, {isInverted ? "not_" + token.word : token.word, taken});
    }
    return sign * static_cast<int>(group - m_groups.begin() + 2) * ldtkGroupStep;
}

void LdtkValues::describeIn(Json &layer, LdtkLedger &ledger) const
{
    Json groups = Json::array();
    std::map<int, size_t> groupOfNumber;
    for (const Group &group : m_groups) {
        groups.push_back({{"uid", groups.size() + 1}, {"identifier", group.name.toStdString()}, {"color", nullptr}});
        for (const int number : group.numbers)
            groupOfNumber[number] = groups.size();
    }
    Json values = Json::array();
    LdtkNames names;
    for (const Value &value : m_values) {
        if (value.number != 0)
            values.push_back(
                {{"value", value.number},
                 {"identifier", value.name.isEmpty() ? Json() : Json(names.take(value.name, "value", ledger))},
                 {"color", ldtkColor(value.color)},
                 {"tile", nullptr},
                 {"groupUid", groupOfNumber[value.number]}});
    }
    layer["intGridValues"] = std::move(values);
    layer["intGridValuesGroups"] = std::move(groups);
}

} // namespace tw
