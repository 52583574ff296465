#include "core/rules/rule_file.h"

#include "core/base/json/json_comments.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/rules/rule_keys.h"

namespace tw {
namespace {

const QStringList lookKeyNames{"art", "sheet", "color_key"};

class RuleFileReader {
public:
    RuleFileReader(const JsonFile &file, const QString &path, Diagnostics &warnings)
        : m_file(file), m_warnings(warnings), m_rules{.path = path}
    {
    }

    Result<RuleSet> read()
    {
        if (!m_file.root.is_object())
            return refuse({}, Tr::tr("a rule file must be a JSON object"));
        // The version comes first, since a newer file may mean something else by any other key.
        for (const bool versionOnly : {true, false}) {
            for (const auto &[key, value] : m_file.root.items()) {
                const KeyReader member{QString::fromStdString(key).toLower(), value};
                if ((member.name == u"version") == versionOnly)
                    TW_TRY(readMember(key, member));
            }
        }
        if (m_rulesKey.empty())
            return refuse({}, Tr::tr("this is not a rule file: it has no \"rules\" list"));
        const bool hasSheet = !m_rules.look.art.isEmpty() && m_rules.look.sheet && m_rules.look.sheet->size.isValid();
        if (!hasSheet && !m_rules.rules.empty())
            return fail(m_rules.path, m_file.lineOf({m_rulesKey}),
                        Tr::tr("the rules have no sheet to take pieces from"),
                        Tr::tr("add \"art\": \"tiles.png\", \"sheet\": {\"size\": [16, 16]}"));
        int freeId = m_rules.unusedId();
        for (Rule &rule : m_rules.rules) {
            if (rule.id == noId)
                rule.id = freeId < std::numeric_limits<int>::max() ? freeId++ : freeId;
        }
        takeComments();
        return std::move(m_rules);
    }

private:
    static constexpr int noId = -1;

    [[nodiscard]] tl::unexpected<Diagnostic> refuse(const JsonPath &path, const QString &cause) const
    {
        return fail(m_rules.path, std::max(1, m_file.lineOf(path)), cause);
    }

    void keepUnknown(Json &unknown, const JsonPath &path, const Json &value, const QStringList &known)
    {
        appendMember(unknown, path.back(), value);
        const QString name = QString::fromStdString(path.back()).left(80);
        if (const QString likely = didYouMean(name, known); !likely.isEmpty())
            m_warnings.push_back(
                warning(m_rules.path, m_file.lineOf(path), Tr::tr("unknown key \"%1\"").arg(name), likely));
    }

    Status readMember(const std::string &key, const KeyReader &member)
    {
        QString cause;
        if (member.name == u"rules")
            return readList(key, member.value);
        if (member.name == u"version")
            cause = versionCause(member);
        else if (member.name == u"sets")
            cause = readSets(member);
        else if (member.name == u"optional")
            cause = readOptional(member.value);
        else if (const auto art =
                     lookKeyNames.contains(member.name) ? readKey(artKeys(), m_rules.look, member) : std::nullopt)
            cause = *art;
        else
            keepUnknown(m_rules.unknownFields, {key}, member.value,
                        lookKeyNames + QStringList{"version", "sets", "optional", "rules"});
        return cause.isEmpty() ? Status() : refuse({key}, cause);
    }

    static QString versionCause(const KeyReader &member)
    {
        int version = 0;
        if (QString cause = member.number(version, 1); !cause.isEmpty() || version <= ruleFileVersion)
            return cause;
        return Tr::tr("this rule file has version %1, and this Tilewright reads up to version %2")
            .arg(version)
            .arg(ruleFileVersion);
    }

    QString readSets(const KeyReader &member)
    {
        if (!member.value.is_object() ||
            !std::all_of(member.value.begin(), member.value.end(), std::mem_fn(&Json::is_array)))
            return Tr::tr("\"sets\" must name lists of values, as in {\"solid\": [1, 2]}");
        m_rules.sets = member.value;
        return {};
    }

    QString readOptional(const Json &value)
    {
        if (!value.is_array() || !std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_string)))
            return Tr::tr("\"optional\" must list the names of groups");
        for (const Json &name : value)
            m_rules.optionalGroups << displayText(name);
        return {};
    }

    Status readList(const std::string &key, const Json &list)
    {
        if (!list.is_array())
            return refuse({key}, Tr::tr("\"rules\" must be a list"));
        m_rulesKey = key;
        m_rules.rules.clear();
        for (const Json &each : list)
            TW_TRY(readRule({key, std::to_string(m_rules.rules.size())}, each));
        return {};
    }

    Status readRule(const JsonPath &path, const Json &fields)
    {
        if (!fields.is_object())
            return refuse(path, Tr::tr("a rule must be a JSON object"));
        Rule rule{.id = noId};
        bool hasPut = false;
        for (const auto &[key, value] : fields.items()) {
            const JsonPath here{path[0], path[1], key};
            const KeyReader member{QString::fromStdString(key).toLower(), value};
            if (const std::optional<QString> cause = readKey(ruleKeys(), rule, member); !cause) {
                QStringList known;
                for (const LegendKey<Rule> &each : ruleKeys())
                    known << each.name;
                keepUnknown(rule.unknownFields, here, value, known);
            } else if (!cause->isEmpty()) {
                return refuse(here, *cause);
            }
            if (member.name == u"when")
                rule.line.number = m_file.lineOf(here);
            hasPut = hasPut || member.name == u"put";
        }
        if (rule.line.number == 0 || !hasPut)
            return refuse(path, Tr::tr("a rule needs both \"when\" and \"put\""));
        m_rules.rules.push_back(std::move(rule));
        return {};
    }

    void takeComments()
    {
        for (const JsonComment &comment : m_file.comments) {
            if (comment.path.size() == 2 && comment.path[0] == m_rulesKey)
                m_rules.rules[std::stoul(comment.path[1])].comments.push_back({{}, comment.place, comment.text});
            else
                m_rules.comments.push_back(comment);
        }
    }

    const JsonFile &m_file;
    Diagnostics &m_warnings;
    RuleSet m_rules;
    std::string m_rulesKey; ///< As the file spells it.
};

} // namespace

Result<RuleSet> parseRules(const QString &text, const QString &path, Diagnostics &warnings)
{
    return parseJson(text, path).and_then([&](const JsonFile &file) {
        return RuleFileReader(file, path, warnings).read();
    });
}

Result<RuleSet> readRules(const QString &path, Diagnostics &warnings)
{
    return readTextFile(path).and_then([&](const TextFile &file) { return parseRules(file.text, path, warnings); });
}

QByteArray ruleFileText(const RuleSet &rules)
{
    Json root{{"version", ruleFileVersion}};
    writeKeys(artKeys(), rules.look, root);
    if (!rules.sets.empty())
        root["sets"] = rules.sets;
    for (const QString &group : rules.optionalGroups)
        root["optional"].push_back(group.toStdString());
    appendMembers(root, rules.unknownFields);
    JsonComments comments = rules.comments;
    Json list = Json::array();
    for (const Rule &rule : rules.rules) {
        for (const JsonComment &comment : rule.comments)
            comments.push_back({{"rules", std::to_string(list.size())}, comment.place, comment.text});
        list.push_back(nestedJson(ruleKeys(), rule));
    }
    root["rules"] = std::move(list);
    return commentedJsonText(root, comments);
}

} // namespace tw
