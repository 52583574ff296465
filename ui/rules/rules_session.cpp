#include "ui/rules/rules_session.h"

#include "core/base/tr.h"
#include "core/legend/variables.h"

#include <algorithm>

namespace tw {

RulesSession::RulesSession(LevelDocument &level) : m_level(level)
{
    connect(&level, &Document::changed, this, [this](const Change &change) {
        if (change.kind != Change::Kind::Cells && change.kind != Change::Kind::Items)
            follow();
    });
    connect(&level.rules(), &LevelRules::changed, this, &RulesSession::follow);
    connect(&level, &LevelDocument::activeLayerChanged, this, &RulesSession::followActiveLayer);
    followActiveLayer();
}

std::vector<const LevelLayer *> RulesSession::dressedLayers() const
{
    std::vector<const LevelLayer *> dressed;
    for (const LevelLayer &each : m_level.level().layers) {
        if (each.as<RulesLayer>() || (each.as<CellLayer>() && !m_level.legendOf(each.id).legend().rules.isEmpty()))
            dressed.insert(dressed.begin(), &each);
    }
    return dressed;
}

void RulesSession::chooseLayer(LayerId layer)
{
    m_layer = layer;
    follow();
}

LayerId RulesSession::source() const
{
    const auto *rules = layer()->as<RulesLayer>();
    return rules ? m_level.level().sourceOf(*rules) : m_layer;
}

const RuleOptions &RulesSession::options() const
{
    const auto *rules = layer()->as<RulesLayer>();
    return rules ? rules->ruleOptions : layer()->as<CellLayer>()->ruleOptions;
}

void RulesSession::setOptions(const QString &text, const RuleOptions &options)
{
    Level after = m_level.level();
    LevelLayer &changed = *after.layer(m_layer);
    (changed.as<RulesLayer>() ? changed.as<RulesLayer>()->ruleOptions : changed.as<CellLayer>()->ruleOptions) = options;
    m_level.edit(text, after, text);
}

void RulesSession::followActiveLayer()
{
    const LevelLayer &active = m_level.activeLayer();
    // Going to a source in order to paint it keeps the rules that read it in view.
    const bool staysOnSource = layer() && layer()->as<RulesLayer>() && source() == active.id;
    if (!staysOnSource && std::ranges::count(dressedLayers(), &active) > 0)
        m_layer = active.id;
    follow();
}

void RulesSession::follow()
{
    const std::vector<const LevelLayer *> dressed = dressedLayers();
    if (std::ranges::count(dressed, layer()) == 0)
        m_layer = dressed.empty() ? 0 : dressed.front()->id;
    std::shared_ptr<RulesDocument> document;
    if (const auto *own = layer() ? layer()->as<RulesLayer>() : nullptr)
        document = m_level.rules().at(own->rulesPath);
    else if (layer())
        document = m_level.rules().at(m_level.legendOf(m_layer).legend().rulesPath());
    if (std::exchange(m_document, document) != document)
        m_chosen = 0;
    m_chosen = std::min(std::max(m_chosen, 0), rules() ? static_cast<int>(rules()->rules.size()) - 1 : -1);
    const ResolvedLayer *resolved = m_level.resolved().layer(m_layer);
    m_art = resolved && document ? resolved->dressing : nullptr;
    listWords();
    emit changed();
}

void RulesSession::listWords()
{
    m_words.clear();
    if (rules()) {
        const Legend &legend = m_level.legendOf(source()).legend();
        const std::vector<QRgb> &palette = m_level.level().image(source()).info.palette;
        for (const LegendEntry &entry : legend.entries) {
            const Json &value = legend.valueOf(entry);
            const QRgb color =
                entry.key.isIndex() && entry.key.bits < palette.size() ? palette[entry.key.bits] : entry.key.color();
            if (variableOf(value, true) == Variable::None && !find(ruleWordOf(value)) && (entry.value || !entry.object))
                m_words.push_back({ruleWordOf(value),
                                   entry.name.isEmpty() ? ruleWordOf(value) : entry.name,
                                   {color},
                                   std::make_optional<Json>(value)});
        }
        // The default value is seldom the one to dress.
        std::ranges::stable_partition(m_words,
                                      [&](const RuleWord &each) { return *each.value != legend.defaultValue; });
        std::vector<RuleWord> sets;
        for (const auto &[name, members] : rules()->sets.items()) {
            RuleWord &set = sets.emplace_back(
                RuleWord{QString::fromStdString(name), Tr::tr("Set: %1").arg(QString::fromStdString(name))});
            for (const Json &member : members) {
                if (const RuleWord *known = find(ruleWordOf(member)))
                    set.colors.push_back(known->colors.front());
            }
        }
        std::ranges::move(sets, std::back_inserter(m_words));
        for (const Rule &rule : rules()->rules) {
            for (const RuleToken &token : rule.when.tokens) {
                if (!token.isIgnored() && token.word != RuleToken::anything && !find(token.word))
                    m_words.push_back({token.word, token.word});
            }
        }
    }
    m_words.push_back({RuleToken::anything.toString(), Tr::tr("Anything", "but an empty cell")});
}

const RuleWord *RulesSession::find(const QString &word) const
{
    const auto found = std::ranges::find(m_words, word, &RuleWord::word);
    return found == m_words.end() ? nullptr : &*found;
}

const RuleWord &RulesSession::placedWord() const
{
    const RuleWord *word = find(m_placed);
    return word ? *word : m_words.front();
}

void RulesSession::setPlacedWord(const QString &word)
{
    m_placed = word;
    emit changed();
}

void RulesSession::choose(int index)
{
    if (rules() && index >= 0 && index < std::ssize(rules()->rules) && std::exchange(m_chosen, index) != index)
        emit changed();
}

void RulesSession::edit(const QString &text, const std::function<void(RuleSet &)> &change, const QString &mergeKey)
{
    if (!m_document)
        return;
    RuleSet after = *rules();
    change(after);
    m_document->edit(m_level, text, std::move(after), mergeKey);
}

void RulesSession::editChosen(const QString &text, const std::function<void(Rule &)> &change, const QString &mergeKey)
{
    if (m_chosen >= 0)
        edit(
            text, [&](RuleSet &set) { change(set.rules[m_chosen]); },
            mergeKey.isEmpty() ? mergeKey : mergeKey + QString::number(m_chosen));
}

void RulesSession::addRule(const QString &text, Rule rule)
{
    edit(text, [&](RuleSet &set) {
        rule.id = set.unusedId();
        set.rules.insert(set.rules.begin() + std::max(m_chosen, 0), rule);
    });
}

void RulesSession::addNewRule()
{
    const RuleWord word = placedWord();
    edit(Tr::tr("Add a Rule"), [&](RuleSet &set) {
        Rule rule{
            .id = set.unusedId(), .group = chosen() ? chosen()->group : QString(), .when = RulePattern().resized(3)};
        rule.when.at({0, 0}) = {word.value ? ruleWordIn(set, *word.value) : word.word};
        // Without it the rule would fail all along the level's edge, which surprises.
        rule.outside.emplace(word.value.value_or(m_level.legendOf(source()).legend().defaultValue));
        set.rules.insert(set.rules.begin() + std::max(m_chosen, 0), rule);
    });
}

void RulesSession::removeChosen()
{
    if (m_chosen >= 0)
        edit(Tr::tr("Remove a Rule"), [this](RuleSet &set) { set.rules.erase(set.rules.begin() + m_chosen); });
}

void RulesSession::moveChosen(int to)
{
    if (m_chosen < 0 || to < 0 || to >= std::ssize(rules()->rules))
        return;
    edit(Tr::tr("Move a Rule"), [&](RuleSet &set) {
        const Rule moved = set.rules[m_chosen];
        set.rules.erase(set.rules.begin() + m_chosen);
        set.rules.insert(set.rules.begin() + to, moved);
    });
    choose(to);
}

void RulesSession::setToken(int place, std::optional<bool> negated)
{
    const RuleWord word = placedWord();
    if (m_chosen >= 0)
        edit(Tr::tr("Change a Pattern"), [&](RuleSet &set) {
            const RuleToken token =
                negated ? RuleToken{word.value ? ruleWordIn(set, *word.value) : word.word, *negated} : RuleToken();
            set.rules[m_chosen].when.tokens[place] = token;
        });
}

QImage RulesSession::pictureOf(int piece) const
{
    if (!m_art || piece >= std::ssize(m_art->pieces))
        return {};
    const ArtPiece &shown = m_art->pieces[piece];
    constexpr qsizetype mostKept = 4096;
    if (m_pictures.size() > mostKept)
        m_pictures.clear();
    QImage &picture = m_pictures[shown.identity()];
    if (picture.isNull()) {
        if (const Result<SpritePtr> sprite = m_level.layerArt().caches().pieces->sprite(shown, shown.size()))
            picture = (*sprite)->toImage();
    }
    return picture;
}

} // namespace tw
