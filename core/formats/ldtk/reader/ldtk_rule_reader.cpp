#include "core/formats/ldtk/reader/ldtk_rule_reader.h"

#include "core/art/blit.h"
#include "core/formats/ldtk/ldtk_patterns.h"
#include "core/rules/rule_file.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tw {
namespace {

/// Layers name groups, so no two may have one name.
QStringList ldtkGroupNames(LdtkNode layer)
{
    QStringList names;
    for (const LdtkNode group : layer["autoRuleGroups"].items()) {
        const QString wanted = group["name"].text().isEmpty() ? QStringLiteral("group") : group["name"].text();
        QString name = wanted;
        for (qsizetype number = names.size() + 1; names.contains(name); ++number)
            name = wanted + u' ' + QString::number(number);
        names << name;
    }
    return names;
}

/// Spells the numbers of LDtk's patterns, and gives the rules the sets that this takes.
class LdtkPatternWords {
public:
    LdtkPatternWords(LdtkNode source, RuleSet &rules) : m_source(source), m_rules(rules)
    {
        int place = 0;
        for (const LdtkNode value : source["intGridValues"].items())
            m_groupOfValue[value["value"].whole(++place)] = value["groupUid"].whole();
    }

    RuleToken tokenOf(int number)
    {
        if (number == 0)
            return {};
        QString &word = m_words[std::abs(number)];
        if (word.isEmpty())
            word = wordOf(std::abs(number));
        return {word, number < 0};
    }

private:
    QString wordOf(int number)
    {
        if (number == ldtkAnything)
            return RuleToken::anything.toString();
        if (m_groupOfValue.contains(number))
            return QString::number(number);
        if (number < ldtkGroupStep)
            return addSet(QString::number(number), Json::array({number}));
        const int uid = number / ldtkGroupStep - 1;
        Json members = Json::array();
        for (const auto &[value, group] : m_groupOfValue) {
            if (group == uid)
                members.push_back(value);
        }
        QString name;
        for (const LdtkNode group : m_source["intGridValuesGroups"].items()) {
            if (group["uid"].uid() == uid)
                name = group["identifier"].text().simplified().replace(u' ', u'_');
        }
        return addSet(!name.isEmpty() && name.front().isLetter() ? name : "group" + QString::number(uid), members);
    }

    QString addSet(QString name, const Json &members)
    {
        while (m_rules.sets.contains(name.toStdString()))
            name += u'_';
        m_rules.sets[name.toStdString()] = members;
        return name;
    }

    LdtkNode m_source;
    RuleSet &m_rules;
    std::map<int, int> m_groupOfValue;
    std::map<int, QString> m_words;
};

std::vector<RuleStamp> ldtkChoices(LdtkNode rule, const LdtkTileset &tileset)
{
    const auto stampOf = [&](LdtkNode ids) {
        RuleStamp stamp;
        for (const LdtkNode id : ids.items())
            stamp.push_back(tileset.pieceOfId(id.whole()));
        return stamp;
    };
    std::vector<RuleStamp> choices;
    for (const LdtkNode ids : rule["tileRectsIds"].items())
        choices.push_back(stampOf(ids));
    const RuleStamp older = choices.empty() ? stampOf(rule["tileIds"]) : RuleStamp();
    if (rule["tileMode"].text() == u"Stamp" && !older.empty())
        return {older};
    for (const int piece : older)
        choices.push_back({piece});
    return choices;
}

Rule ruleOfLdtk(LdtkNode theirs, LdtkPatternWords &words, const LdtkTileset &tileset)
{
    const auto pair = [&](const char *x, const char *y, int usual, int low) {
        return QPoint(theirs[x].whole(usual, low, farthestRuleOffset), theirs[y].whole(usual, low, farthestRuleOffset));
    };
    Rule rule{.id = theirs["uid"].whole(0, 0), .active = theirs["active"].flag(true)};
    rule.when = RulePattern().resized(theirs["size"].whole(1, 1, largestPattern) | 1);
    for (size_t place = 0; place < rule.when.tokens.size(); ++place)
        rule.when.tokens[place] = words.tokenOf(theirs["pattern"].at(place).whole());
    rule.put = ldtkChoices(theirs, tileset);
    rule.stop = theirs["breakOnMatch"].flag();
    if (!theirs["outOfBoundsValue"].isNull())
        rule.outside.emplace(theirs["outOfBoundsValue"].whole());
    rule.mirror = static_cast<RuleMirror>((theirs["flipX"].flag() ? 1 : 0) | (theirs["flipY"].flag() ? 2 : 0));
    rule.chance = theirs["chance"].real(1, 0, 1);
    rule.every = pair("xModulo", "yModulo", 1, 1);
    rule.shift = pair("xOffset", "yOffset", 0, -farthestRuleOffset);
    const QString checker = theirs["checker"].text();
    rule.checker = checker == u"Horizontal" ? RuleChecker::X
                   : checker == u"Vertical" ? RuleChecker::Y
                                            : RuleChecker::None;
    if (theirs["perlinActive"].flag())
        rule.noise = RuleNoise{theirs["perlinScale"].real(0.2, 0, largestNoiseScale),
                               theirs["perlinOctaves"].whole(2, 1, mostNoiseOctaves), theirs["perlinSeed"].whole()};
    rule.offset = pair("tileXOffset", "tileYOffset", 0, -farthestRuleOffset);
    const QPoint one = pair("tileRandomXMin", "tileRandomYMin", 0, -farthestRuleOffset);
    const QPoint other = pair("tileRandomXMax", "tileRandomYMax", 0, -farthestRuleOffset);
    rule.leastJitter = {std::min(one.x(), other.x()), std::min(one.y(), other.y())};
    rule.mostJitter = one + other - rule.leastJitter;
    rule.pivot = {theirs["pivotX"].real(0, 0, 1), theirs["pivotY"].real(0, 0, 1)};
    rule.opacity = theirs["alpha"].real(1, 0, 1);
    return rule;
}

} // namespace

RuleSet rulesOfLdtkLayer(LdtkNode layer, LdtkNode source, const LdtkTileset &tileset)
{
    RuleSet rules{.look = {.art = tileset.art.name, .sheet = tileset.cut}};
    LdtkPatternWords words(source, rules);
    QStringList names = ldtkGroupNames(layer);
    for (const LdtkNode group : layer["autoRuleGroups"].items()) {
        const QString name = names.takeFirst();
        // One that is switched off stays as it is, as an optional group that no layer names.
        if (group["isOptional"].flag() || !group["active"].flag(true) || !group["requiredBiomeValues"].items().empty())
            rules.optionalGroups << name;
        for (const LdtkNode rule : group["rules"].items()) {
            rules.rules.push_back(ruleOfLdtk(rule, words, tileset));
            rules.rules.back().group = name;
        }
    }
    return rules;
}

QStringList groupsOfLdtkLayer(LdtkNode layer, LdtkNode instance, LdtkNode level)
{
    std::optional<Json> biomes;
    if (!layer["biomeFieldUid"].isNull())
        biomes.emplace(Json::array());
    for (const LdtkNode field : level["fieldInstances"].items()) {
        const Json &value = field["__value"].json();
        if (biomes && field["defUid"].uid() == layer["biomeFieldUid"].uid())
            biomes.emplace(value.is_array() ? value : Json::array({value}));
    }
    QStringList names = ldtkGroupNames(layer);
    QStringList applied;
    for (const LdtkNode group : layer["autoRuleGroups"].items()) {
        const QString name = names.takeFirst();
        const std::vector<LdtkNode> required = group["requiredBiomeValues"].items();
        bool applies = std::ranges::count(instance["optionalRules"].items(), group["uid"].uid(), &LdtkNode::uid) > 0;
        if (!required.empty() && group["active"].flag(true)) {
            const auto met = std::ranges::count_if(required, [&](LdtkNode biome) {
                return biomes && std::find(biomes->begin(), biomes->end(), biome.json()) != biomes->end();
            });
            const auto needed = group["biomeRequirementMode"].whole() == 1 ? std::ssize(required) : 1;
            applies = biomes ? met >= needed : applies || !group["isOptional"].flag();
        }
        if (applies)
            applied << name;
    }
    return applied;
}

qint64 countOtherLdtkTiles(LdtkNode instance, const LdtkTileset &tileset, const std::vector<RuleTile> &given, int grid)
{
    using Key = std::array<int, 4>;
    std::vector<Key> saved;
    for (const LdtkNode tile : instance["autoLayerTiles"].items()) {
        if (const int piece = tileset.pieceOfTile(tile); piece >= 0)
            saved.push_back({tile["px"].point().x(), tile["px"].point().y(), piece, tile["f"].whole(0, 0, 3)});
    }
    std::vector<Key> ours;
    for (const RuleTile &tile : given) {
        const QPoint corner = tile.cell * grid + tile.offset;
        ours.push_back({corner.x(), corner.y(), tile.piece, tile.turn});
    }
    std::ranges::sort(saved);
    std::ranges::sort(ours);
    std::vector<Key> shared;
    std::ranges::set_intersection(saved, ours, std::back_inserter(shared));
    return std::max(std::ssize(saved), std::ssize(ours)) - std::ssize(shared);
}

QImage savedLdtkTiles(LdtkNode instance, const LdtkTileset &tileset, QSize size)
{
    QImage picture = clearPicture(size);
    for (const LdtkNode tile : instance["autoLayerTiles"].items()) {
        const int piece = tileset.pieceOfTile(tile);
        const int turn = tile["f"].whole(0, 0, 3);
        if (piece >= 0)
            blit(picture, Sprite(tileset.picture.copy(tileset.frame(piece)).mirrored((turn & 1) != 0, (turn & 2) != 0)),
                 tile["px"].point(), {qRound(255 * tile["a"].real(1, 0, 1))});
    }
    return picture;
}

} // namespace tw
