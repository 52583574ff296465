#include "core/rules/rule_set.h"

#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/legend/legend.h"
#include "core/legend/variables.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <set>

namespace tw {
namespace {

constexpr size_t mostRuleMessages = 20;

} // namespace

RuleToken RuleToken::parse(QStringView text)
{
    const bool negated = text.startsWith(u'!');
    return {text.sliced(negated ? 1 : 0).toString(), negated};
}

RulePattern RulePattern::resized(int newSide) const
{
    RulePattern result{newSide, std::vector<RuleToken>(static_cast<size_t>(newSide) * newSide)};
    const int kept = std::min(radius(), result.radius());
    for (int y = -kept; y <= kept; ++y) {
        for (int x = -kept; x <= kept; ++x)
            result.at({x, y}) = at({x, y});
    }
    return result;
}

RulePattern RulePattern::trimmed() const
{
    int reach = 0;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        if (const QPoint offset = offsetOf(index); !tokens[index].isIgnored())
            reach = std::max({reach, std::abs(offset.x()), std::abs(offset.y())});
    }
    return resized(2 * reach + 1);
}

RulePattern RulePattern::mirrored(int turn) const
{
    RulePattern result = *this;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const QPoint from = offsetOf(index);
        result.at({(turn & 1) != 0 ? -from.x() : from.x(), (turn & 2) != 0 ? -from.y() : from.y()}) = tokens[index];
    }
    return result;
}

QString Rule::label() const
{
    return name.isEmpty() ? Tr::tr("Rule %1").arg(id) : name;
}

QString RuleSet::artPath() const
{
    return resolveBeside(path, look.art);
}

RuleSet RuleSet::movedTo(const QString &newPath) const
{
    RuleSet moved = *this;
    moved.path = newPath;
    if (newPath != path)
        moved.look.art = relativeTo(newPath, artPath());
    return moved;
}

int RuleSet::unusedId() const
{
    std::set<int> used{0};
    for (const Rule &rule : rules)
        used.insert(rule.id);
    int id = *used.rbegin() < std::numeric_limits<int>::max() ? *used.rbegin() : 0;
    while (used.contains(id))
        ++id;
    return id;
}

bool RuleSet::applies(const Rule &rule, const QStringList &groups) const
{
    return rule.active && !rule.put.empty() && (!optionalGroups.contains(rule.group) || groups.contains(rule.group));
}

Diagnostics RuleSet::checkWords(const Legend &legend) const
{
    QStringList words{RuleToken::ignored.toString(), RuleToken::anything.toString(), ruleWordOf(legend.defaultValue)};
    for (const auto &set : sets.items())
        words << QString::fromStdString(set.key());
    bool takesAnyNumber = false;
    for (const LegendEntry &entry : legend.entries) {
        words << ruleWordOf(legend.valueOf(entry));
        takesAnyNumber = takesAnyNumber || entry.flips || variableOf(legend.valueOf(entry), true) != Variable::None;
    }
    QSet<QString> seen(words.begin(), words.end());
    Diagnostics errors;
    const auto check = [&](const Rule &rule, const QString &word) {
        if (seen.contains(word) || errors.size() >= mostRuleMessages)
            return;
        seen.insert(word);
        bool isNumber = false;
        if (word.toLongLong(&isNumber) >= 0 && isNumber && takesAnyNumber)
            return;
        const QString likely = isNumber ? QString() : didYouMean(word.left(80), words);
        errors.push_back(error(path, rule.line.number,
                               Tr::tr("\"%1\" is neither a set nor a value of the legend").arg(word.left(80)),
                               likely.isEmpty() ? Tr::tr("add it to \"sets\", or give an entry that value") : likely));
    };
    const auto isInASet = [this](const Json &value) {
        return std::any_of(sets.begin(), sets.end(), [&](const Json &members) {
            return std::find(members.begin(), members.end(), value) != members.end();
        });
    };
    for (const Rule &rule : rules) {
        for (const RuleToken &token : rule.when.tokens)
            check(rule, token.word);
        // Any number may lie outside, since LDtk keeps that of a deleted value.
        if (rule.outside && rule.outside->is_string() && !isInASet(*rule.outside))
            check(rule, ruleWordOf(*rule.outside));
    }
    return errors;
}

Diagnostics RuleSet::checkPieces(int count) const
{
    Diagnostics warnings;
    std::set<int> seen;
    for (const Rule &rule : rules) {
        for (const RuleStamp &stamp : rule.put) {
            for (const int piece : stamp) {
                if (piece >= count && warnings.size() < mostRuleMessages && seen.insert(piece).second)
                    warnings.push_back(
                        warning(path, rule.line.number,
                                Tr::tr("piece %1 is past the end of the sheet, so it draws nothing").arg(piece),
                                Tr::tr("the sheet's pieces are numbered from 0 to %1").arg(count - 1)));
            }
        }
    }
    return warnings;
}

QString ruleWordOf(const Json &value)
{
    return value.is_number_float() ? QString::fromStdString(shortestNumber(value.get<double>())) : displayText(value);
}

QString ruleWordIn(RuleSet &rules, const Json &value)
{
    static const QRegularExpression unspellable(R"(^[!?*]|\s|^$)", QRegularExpression::UseUnicodePropertiesOption);
    QString word = ruleWordOf(value);
    if (!word.contains(unspellable) && !rules.sets.contains(word.toStdString()))
        return word;
    word = word.isEmpty() ? QStringLiteral("_") : word.replace(unspellable, "_");
    const Json set = Json::array({value});
    while (rules.sets.value(word.toStdString(), set) != set)
        word += u'_';
    rules.sets[word.toStdString()] = set;
    return word;
}

} // namespace tw
