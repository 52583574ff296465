#include "core/rules/rule_keys.h"

#include "core/base/tr.h"
#include "core/rules/rule_file.h"

namespace tw {
namespace {

// In the order of their enumerations.
const QStringList mirrorWords{"none", "x", "y", "xy"};
const QStringList checkerWords{"none", "x", "y"};

constexpr int largestRuleNumber = std::numeric_limits<int>::max();

bool isNumberUpTo(const Json &value, double most)
{
    return value.is_number() && value.get<double>() >= 0 && value.get<double>() <= most;
}

QString readUpTo(double &field, const KeyReader &read, double most)
{
    if (!isNumberUpTo(read.value, most))
        return Tr::tr("\"%1\" must be a number from 0 to %2").arg(read.name).arg(most);
    field = read.value.get<double>();
    return {};
}

QString readRulePair(QPoint &field, const KeyReader &read, int low, int high)
{
    const std::vector<int> numbers = read.numbers(2, low, high);
    if (numbers.empty())
        return Tr::tr("\"%1\" must be [x, y], two whole numbers from %2 to %3").arg(read.name).arg(low).arg(high);
    field = {numbers[0], numbers[1]};
    return {};
}

KeyValue pointKey(QPoint point, QPoint usual = {})
{
    return pairKey(point != usual, point.x(), point.y());
}

Json asList(const Json &value)
{
    return value.is_array() ? value : Json::array({value});
}

QString readWhen(Rule &rule, const KeyReader &read)
{
    const Json rows = asList(read.value);
    RulePattern pattern{static_cast<int>(rows.size()), {}};
    const QString odd = Tr::tr("\"when\" must be an odd square of up to 9x9, such as 3 rows of 3 tokens");
    if (pattern.side % 2 == 0 || pattern.side > largestPattern)
        return Tr::tr("%1, but it has %n row(s)", nullptr, pattern.side).arg(odd);
    for (const Json &row : rows) {
        const QStringList tokens = displayText(row).simplified().split(u' ', Qt::SkipEmptyParts);
        if (row.is_structured() || tokens.size() != pattern.side)
            return Tr::tr("%1, and the row \"%2\" does not fit").arg(odd, displayText(row).left(80));
        for (const QString &text : tokens) {
            const RuleToken token = RuleToken::parse(text);
            if (token.negated && (token.word.isEmpty() || token.isIgnored()))
                return Tr::tr("in \"when\", a \"!\" must be followed by a value, a set or \"*\"");
            pattern.tokens.push_back(token);
        }
    }
    rule.when = std::move(pattern);
    return {};
}

KeyValue whenKey(const Rule &rule)
{
    Json rows = Json::array();
    QStringList row;
    for (const RuleToken &token : rule.when.tokens) {
        row << token.toString();
        if (row.size() == rule.when.side)
            rows.push_back(std::exchange(row, {}).join(u' ').toStdString());
    }
    return keyIf(true, std::move(rows));
}

QString readPut(Rule &rule, const KeyReader &read)
{
    rule.put.clear();
    for (const Json &choice : asList(read.value)) {
        RuleStamp &stamp = rule.put.emplace_back();
        for (const Json &piece : asList(choice)) {
            const std::optional<int> number = wholeNumber(piece, 0, largestRuleNumber);
            if (!number)
                return Tr::tr("\"put\" must list pieces by their numbers from 0, or stamps such as [4, 5]");
            stamp.push_back(*number);
        }
    }
    return {};
}

KeyValue putKey(const Rule &rule)
{
    Json choices = Json::array();
    for (const RuleStamp &stamp : rule.put)
        choices.push_back(stamp.size() == 1 ? Json(stamp.front()) : Json(stamp));
    return keyIf(true, std::move(choices));
}

QString readOutside(Rule &rule, const KeyReader &read)
{
    rule.outside = keyIf(!read.value.is_null(), read.value);
    return {};
}

QString readJitter(Rule &rule, const KeyReader &read)
{
    const auto range = [&](size_t axis) {
        return KeyReader{read.name, read.value[axis]}.numbers(2, -farthestRuleOffset, farthestRuleOffset);
    };
    if (read.value.is_array() && read.value.size() == 2) {
        const std::vector<int> x = range(0);
        const std::vector<int> y = range(1);
        if (!x.empty() && !y.empty() && x[0] <= x[1] && y[0] <= y[1]) {
            rule.leastJitter = {x[0], y[0]};
            rule.mostJitter = {x[1], y[1]};
            return {};
        }
    }
    return Tr::tr("\"jitter\" must be [[least x, most x], [least y, most y]], in whole pixels");
}

KeyValue jitterKey(const Rule &rule)
{
    return keyIf(!rule.leastJitter.isNull() || !rule.mostJitter.isNull(),
                 Json::array({Json::array({rule.leastJitter.x(), rule.mostJitter.x()}),
                              Json::array({rule.leastJitter.y(), rule.mostJitter.y()})}));
}

QString readPivot(Rule &rule, const KeyReader &read)
{
    const std::optional<QPointF> pivot = pointOfJson(read.value);
    if (!pivot || !isNumberUpTo(read.value[0], 1) || !isNumberUpTo(read.value[1], 1))
        return Tr::tr("\"pivot\" must be [x, y], two numbers from 0 to 1");
    rule.pivot = *pivot;
    return {};
}

const KeyTable<RuleNoise> &noiseKeys()
{
    using Own = RuleNoise;
    static const KeyTable<Own> keys{
        {"scale", 1, [](Own &own, const KeyReader &read) { return readUpTo(own.scale, read, largestNoiseScale); },
         [](const Own &own) { return keyIf(true, numberJson(own.scale)); }},
        {"octaves", 1, [](Own &own, const KeyReader &read) { return read.number(own.octaves, 1, mostNoiseOctaves); },
         [](const Own &own) { return numberKey(own.octaves); }},
        {"seed", 1, [](Own &own, const KeyReader &read) { return read.number(own.seed, -largestRuleNumber); },
         [](const Own &own) { return numberKey(own.seed); }},
    };
    return keys;
}

} // namespace

const KeyTable<Rule> &ruleKeys()
{
    using Own = Rule;
    using Read = const KeyReader &;
    constexpr int farthest = farthestRuleOffset;
    static const KeyTable<Own> keys{
        {"id", 1, [](Own &own, Read read) { return read.number(own.id, 0); },
         [](const Own &own) { return numberKey(own.id); }},
        {"name", 1, [](Own &own, Read read) { return read.text(own.name); },
         [](const Own &own) { return textKey(own.name); }},
        {"group", 1, [](Own &own, Read read) { return read.text(own.group); },
         [](const Own &own) { return textKey(own.group); }},
        {"active", 1, [](Own &own, Read read) { return read.flag(own.active); },
         [](const Own &own) { return keyIf(!own.active, false); }},
        {"when", 1, readWhen, whenKey},
        {"put", 1, readPut, putKey},
        {"stop", 1, [](Own &own, Read read) { return read.flag(own.stop); },
         [](const Own &own) { return keyIf(!own.stop, false); }},
        {"outside", 1, readOutside, [](const Own &own) { return own.outside; }},
        {"mirror", 1, [](Own &own, Read read) { return read.word(own.mirror, mirrorWords); },
         [](const Own &own) { return wordKey(own.mirror, mirrorWords); }},
        {"same_choice", 1, [](Own &own, Read read) { return read.flag(own.sameChoice); },
         [](const Own &own) { return keyIf(own.sameChoice, true); }},
        {"chance", 1, [](Own &own, Read read) { return readUpTo(own.chance, read, 1); },
         [](const Own &own) { return keyIf(own.chance != 1, numberJson(own.chance)); }},
        {"every", 1, [](Own &own, Read read) { return readRulePair(own.every, read, 1, farthest); },
         [](const Own &own) { return pointKey(own.every, {1, 1}); }},
        {"shift", 1, [](Own &own, Read read) { return readRulePair(own.shift, read, -farthest, farthest); },
         [](const Own &own) { return pointKey(own.shift); }},
        {"checker", 1, [](Own &own, Read read) { return read.word(own.checker, checkerWords); },
         [](const Own &own) { return wordKey(own.checker, checkerWords); }},
        {"noise", 1, [](Own &own, Read read) { return readNested(noiseKeys(), own.noise.emplace(), read); },
         [](const Own &own) { return own.noise ? keyIf(true, nestedJson(noiseKeys(), *own.noise)) : KeyValue(); }},
        {"offset", 1, [](Own &own, Read read) { return readRulePair(own.offset, read, -farthest, farthest); },
         [](const Own &own) { return pointKey(own.offset); }},
        {"jitter", 1, readJitter, jitterKey},
        {"pivot", 1, readPivot, [](const Own &own) { return keyIf(!own.pivot.isNull(), pointJson(own.pivot)); }},
        {"opacity", 1, [](Own &own, Read read) { return readUpTo(own.opacity, read, 1); },
         [](const Own &own) { return keyIf(own.opacity != 1, numberJson(own.opacity)); }},
    };
    return keys;
}

} // namespace tw
