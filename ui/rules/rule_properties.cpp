#include "ui/rules/rule_properties.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/rules/rule_file.h"
#include "ui/rules/rule_commands.h"
#include "ui/rules/rules_session.h"

#include <QRandomGenerator>

#include <algorithm>

namespace tw {
namespace {

/// Makes the function that a row calls, from one that puts the row's value into a rule.
template <typename Value, typename Change>
std::function<void(Value)> ruleSetter(RulesSession &session, const QString &label, Change change)
{
    return [&session, label, change](Value value) {
        session.editChosen(Tr::tr("Change a Rule"), [&](Rule &rule) { change(rule, value); }, label);
    };
}

class RuleRows {
public:
    explicit RuleRows(RulesSession &session) : m_session(session), m_rule(*session.chosen()) {}

    Properties all()
    {
        addName();
        flag(Tr::tr("Active"), &Rule::active);
        percent(Tr::tr("Chance, %"), &Rule::chance);
        choice(Tr::tr("Mirror"), &Rule::mirror,
               {Tr::tr("No"), Tr::tr("Left and right"), Tr::tr("Up and down"), Tr::tr("Both ways")});
        if (m_rule.mirror != RuleMirror::None && m_rule.put.size() > 1) {
            flag(Tr::tr("Same choice"), &Rule::sameChoice);
            tip(Tr::tr("A mirrored pattern chooses the piece that the plain one would."));
        }
        addOutside();
        flag(Tr::tr("Stop"), &Rule::stop);
        tip(Tr::tr("Keeps later rules from the cells that this one dresses."));
        m_rows.push_back(Property::heading(Tr::tr("Where")));
        point(Tr::tr("Every"), &Rule::every, 1);
        tip(Tr::tr("Only in every Nth column and row."));
        point(Tr::tr("Shift"), &Rule::shift, -farthestRuleOffset);
        choice(Tr::tr("Checker"), &Rule::checker, {Tr::tr("No"), Tr::tr("Shift rows"), Tr::tr("Shift columns")});
        addNoise();
        m_rows.push_back(Property::heading(Tr::tr("Drawing")));
        percent(Tr::tr("Opacity, %"), &Rule::opacity);
        point(Tr::tr("Offset"), &Rule::offset, -farthestRuleOffset);
        addJitter();
        const QString label = Tr::tr("Pivot, %");
        m_rows.push_back(Property::point(
            label, (m_rule.pivot * 100).toPoint(), 0, 100,
            ruleSetter<QPoint>(m_session, label, [](Rule &rule, QPoint pivot) { rule.pivot = QPointF(pivot) / 100; })));
        tip(Tr::tr("The point of a stamp that lies on the cell."));
        return std::move(m_rows);
    }

private:
    template <typename Value, typename Field>
    std::function<void(Value)> setterOf(const QString &label, Field Rule::*field)
    {
        return ruleSetter<Value>(m_session, label,
                                 [field](Rule &rule, Value value) { rule.*field = static_cast<Field>(value); });
    }
    void tip(const QString &text) { m_rows.back().tip = text; }
    void flag(const QString &label, bool Rule::*field)
    {
        m_rows.push_back(Property::flag(label, m_rule.*field, setterOf<bool>(label, field)));
    }
    void point(const QString &label, QPoint Rule::*field, int least)
    {
        m_rows.push_back(
            Property::point(label, m_rule.*field, least, farthestRuleOffset, setterOf<QPoint>(label, field)));
    }
    void percent(const QString &label, double Rule::*field)
    {
        m_rows.push_back(Property::integer(
            label, qRound(m_rule.*field * 100), 0, 100,
            ruleSetter<int>(m_session, label, [field](Rule &rule, int value) { rule.*field = value / 100.0; })));
    }
    template <typename Field>
    void choice(const QString &label, Field Rule::*field, const QStringList &items)
    {
        m_rows.push_back(Property::choice(label, static_cast<int>(m_rule.*field), items, setterOf<int>(label, field)));
    }

    void addName()
    {
        m_rows.push_back(Property::text(Tr::tr("Rule"), m_rule.name, setterOf<const QString &>({}, &Rule::name))
                             .withBlank(m_rule.label()));
        QStringList groups;
        for (const Rule &rule : m_session.rules()->rules)
            groups << rule.group;
        groups.removeDuplicates();
        m_rows.push_back(Property::text(Tr::tr("Group"), m_rule.group, setterOf<const QString &>({}, &Rule::group))
                             .withCompletions(groups));
        if (m_rule.group.isEmpty())
            return;
        const auto setOptional = [&session = m_session, group = m_rule.group](bool isOptional) {
            session.edit(Tr::tr("Change a Group"), [&](RuleSet &set) {
                set.optionalGroups.removeAll(group);
                if (isOptional)
                    set.optionalGroups << group;
            });
        };
        m_rows.push_back(
            Property::flag(Tr::tr("Optional"), m_session.rules()->optionalGroups.contains(m_rule.group), setOptional));
        tip(Tr::tr("The group applies only on the layers that switch it on."));
    }

    void addOutside()
    {
        QStringList items{Tr::tr("Nothing fits")};
        std::vector<std::optional<Json>> values(1);
        const auto add = [&](const QString &label, const Json &value) {
            if (std::ranges::none_of(values, [&](const auto &each) { return each && *each == value; })) {
                items << label;
                values.emplace_back(std::in_place, value);
            }
        };
        for (const RuleWord &word : m_session.words()) {
            if (word.value)
                add(word.label, *word.value);
        }
        add(Tr::tr("Empty"), m_session.level().legendOf(m_session.source()).legend().defaultValue);
        if (m_rule.outside)
            add(ruleWordOf(*m_rule.outside), *m_rule.outside);
        const auto index = std::ranges::find(values, m_rule.outside) - values.begin();
        m_rows.push_back(Property::choice(
            Tr::tr("Outside"), static_cast<int>(index), items,
            ruleSetter<int>(m_session, {}, [values](Rule &rule, int chosen) { rule.outside = values[chosen]; })));
        tip(Tr::tr("What the pattern finds beyond the level's edge."));
    }

    void addNoise()
    {
        m_rows.push_back(Property::flag(Tr::tr("In patches"), m_rule.noise.has_value(),
                                        ruleSetter<bool>(m_session, {}, [](Rule &rule, bool on) {
                                            rule.noise = on ? std::optional(RuleNoise{.seed = rule.id}) : std::nullopt;
                                        })));
        if (!m_rule.noise)
            return;
        const auto number = [this](const QString &label, int value, int least, int most,
                                   void (*set)(RuleNoise &, int)) {
            m_rows.push_back(Property::integer(label, value, least, most,
                                               ruleSetter<int>(m_session, label, [set](Rule &rule, int given) {
                                                   if (rule.noise)
                                                       set(*rule.noise, given);
                                               })));
        };
        constexpr int largest = std::numeric_limits<int>::max();
        number(Tr::tr("Fineness"), qRound(m_rule.noise->scale * 100), 1, 100,
               [](RuleNoise &noise, int value) { noise.scale = value / 100.0; });
        number(Tr::tr("Octaves"), m_rule.noise->octaves, 1, mostNoiseOctaves,
               [](RuleNoise &noise, int value) { noise.octaves = value; });
        number(Tr::tr("Patch seed"), m_rule.noise->seed, -largest, largest,
               [](RuleNoise &noise, int value) { noise.seed = value; });
    }

    void addJitter()
    {
        const auto row = [this](const QString &label, QPoint value, void (*set)(Rule &, QPoint)) {
            m_rows.push_back(Property::point(label, value, -farthestRuleOffset, farthestRuleOffset,
                                             ruleSetter<QPoint>(m_session, label, set)));
        };
        row(Tr::tr("Jitter from"), m_rule.leastJitter, [](Rule &rule, QPoint least) {
            rule.leastJitter = least;
            rule.mostJitter = {std::max(least.x(), rule.mostJitter.x()), std::max(least.y(), rule.mostJitter.y())};
        });
        row(Tr::tr("Jitter to"), m_rule.mostJitter, [](Rule &rule, QPoint most) {
            rule.mostJitter = most;
            rule.leastJitter = {std::min(most.x(), rule.leastJitter.x()), std::min(most.y(), rule.leastJitter.y())};
        });
    }

    RulesSession &m_session;
    const Rule &m_rule;
    Properties m_rows;
};

void addRuleUseRows(Properties &rows, RulesSession &session)
{
    const Level &level = session.level().level();
    if (session.layer()->as<RulesLayer>()) {
        const std::vector<LayerId> sources = level.cellLayers();
        QStringList names;
        for (const LayerId id : sources)
            names << level.layer(id)->name;
        const auto setSource = [&session, sources](int index) {
            Level after = session.level().level();
            after.layer(session.layer()->id)->as<RulesLayer>()->source = sources[index];
            session.level().edit(Tr::tr("Change the Rules' Source"), after);
        };
        rows.push_back(Property::choice(
            Tr::tr("Source"), static_cast<int>(std::ranges::find(sources, session.source()) - sources.begin()), names,
            setSource));
    }
    const auto setSeed = [&session](int seed) {
        session.setOptions(Tr::tr("Change the Seed"), {seed, session.options().groups});
    };
    rows.push_back(Property::integer(Tr::tr("Seed"), session.options().seed, std::numeric_limits<int>::min(),
                                     std::numeric_limits<int>::max(), setSeed)
                       .withButton("dice", Tr::tr("Choose Anew"),
                                   [setSeed] { setSeed(QRandomGenerator::global()->bounded(100'000)); }));
    for (const QString &group : session.rules()->optionalGroups) {
        rows.push_back(Property::flag(Tr::tr("Use %1").arg(group), session.options().groups.contains(group),
                                      [&session, group](bool on) {
                                          RuleOptions options = session.options();
                                          options.groups.removeAll(group);
                                          if (on)
                                              options.groups << group;
                                          session.setOptions(Tr::tr("Switch a Group"), options);
                                      }));
    }
}

void addRuleSheetRows(Properties &rows, RulesSession &session)
{
    const RuleSet &rules = *session.rules();
    const SheetCut cut = rules.look.sheet.value_or(SheetCut{session.level().grid().cell});
    rows.push_back(Property::path(Tr::tr("Sheet"), rules.look.art.isEmpty() ? QString() : rules.artPath(),
                                  ruleSheetFilters(), [&session, cut](const QString &path) {
                                      if (!path.isEmpty())
                                          session.edit(Tr::tr("Change the Rules' Sheet"), [&](RuleSet &set) {
                                              set.look.art = relativeTo(set.path, path);
                                              set.look.sheet = cut;
                                          });
                                  }));
    const auto recut = [&session](const SheetCut &changed) {
        session.edit(Tr::tr("Change the Rules' Sheet"), [&](RuleSet &set) { set.look.sheet = changed; }, "sheet");
    };
    constexpr int largest = 4096;
    rows.push_back(Property::point(Tr::tr("Piece size"), {cut.size.width(), cut.size.height()}, 1, largest,
                                   [recut, changed = cut](QPoint size) mutable {
                                       changed.size = {size.x(), size.y()};
                                       recut(changed);
                                   }));
    for (const auto &[label, field] :
         {std::pair(Tr::tr("Margin"), &SheetCut::margin), std::pair(Tr::tr("Spacing"), &SheetCut::spacing)}) {
        rows.push_back(Property::integer(label, cut.*field, 0, largest,
                                         [recut, changed = cut, member = field](int pixels) mutable {
                                             changed.*member = pixels;
                                             recut(changed);
                                         }));
    }
}

QString setRuleSet(RulesSession &session, const std::string &name, const QString &text)
{
    Json members = Json::array();
    for (const QString &item : text.split(u',', Qt::SkipEmptyParts)) {
        const auto known = std::ranges::find_if(session.words(), [&](const RuleWord &word) {
            return word.value &&
                   (word.word == item.trimmed() || word.label.compare(item.trimmed(), Qt::CaseInsensitive) == 0);
        });
        const Json typed = Json::parse(item.toStdString(), nullptr, false);
        if (known == session.words().end() && !typed.is_number())
            return Tr::tr("\"%1\" is neither a value nor the name of an entry.").arg(item.trimmed());
        members.push_back(known == session.words().end() ? typed : *known->value);
    }
    session.edit(Tr::tr("Change a Set"), [&](RuleSet &set) { set.sets[name] = members; });
    return {};
}

void addRuleSetRows(Properties &rows, RulesSession &session)
{
    rows.push_back(Property::heading(Tr::tr("Sets of values")));
    for (const auto &set : session.rules()->sets.items()) {
        QStringList members;
        for (const Json &member : set.value())
            members << ruleWordOf(member);
        const std::string &name = set.key();
        const auto remove = [&session, name] {
            session.edit(Tr::tr("Remove a Set"), [&](RuleSet &rules) { rules.sets.erase(name); });
        };
        rows.push_back(
            Property::checkedText(QString::fromStdString(name), members.join(", "),
                                  [&session, name](const QString &text) { return setRuleSet(session, name, text); })
                .withBlank(Tr::tr("values, with commas"))
                .withButton("remove", Tr::tr("Remove the Set"), remove));
    }
    rows.push_back(Property::checkedText(Tr::tr("New set"), {}, [&session](const QString &text) {
                       const QString name = text.simplified().replace(u' ', u'_');
                       if (name.isEmpty())
                           return QString();
                       if (!name.front().isLetter() || session.find(name) != nullptr)
                           return Tr::tr("A set needs a name of its own that starts with a letter.");
                       return setRuleSet(session, name.toStdString(), {});
                   }).withBlank(Tr::tr("its name")));
}

} // namespace

Properties chosenRuleProperties(RulesSession &session)
{
    return session.chosen() ? RuleRows(session).all() : Properties();
}

Properties ruleFileProperties(RulesSession &session)
{
    Properties rows{Property::heading(Tr::tr("All rules"))};
    addRuleUseRows(rows, session);
    addRuleSheetRows(rows, session);
    addRuleSetRows(rows, session);
    return rows;
}

} // namespace tw
