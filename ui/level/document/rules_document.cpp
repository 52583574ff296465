#include "ui/level/document/rules_document.h"

#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/rules/rule_file.h"
#include "ui/document/undo_step.h"
#include "ui/document/workspace.h"

#include <QElapsedTimer>

#include <algorithm>

namespace tw {
namespace {

/// The art's loader reports the warnings.
Result<RuleSet> decodeRules(const QByteArray &bytes, const QString &path)
{
    Diagnostics warnings;
    return decodeText(bytes, path).and_then([&](const TextFile &file) {
        return parseRules(file.text, canonicalPath(path), warnings);
    });
}

} // namespace

/// Other tabs edit the same rules, so a step is skipped, with a notice, if they are no longer as it left them.
class RulesDocument::Step : public UndoStep {
public:
    Step(std::shared_ptr<RulesDocument> document, Document &owner, const QString &text, RuleSetPtr after,
         QString mergeKey)
        : UndoStep(text),
          m_document(std::move(document)),
          m_owner(owner),
          m_before(m_document->rules()),
          m_after(std::move(after)),
          m_mergeKey(std::move(mergeKey))
    {
        m_sinceEdit.start();
    }

    void undo() override { exchange(m_after, m_before); }
    void redo() override { exchange(m_before, m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.isEmpty() ? -1 : mergeId; }
    [[nodiscard]] qsizetype bytes() const override { return m_after ? std::ssize(m_after->rules) * bytesOfARule : 0; }
    void forget() override { m_before = m_after = nullptr; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = dynamic_cast<const Step *>(other);
        if (next == nullptr || next->m_mergeKey != m_mergeKey || next->m_before != m_after ||
            m_sinceEdit.restart() > mergeWindowMs)
            return false;
        m_after = next->m_after;
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    static constexpr int mergeId = 0x5255;
    static constexpr qint64 mergeWindowMs = 1500;
    static constexpr qsizetype bytesOfARule = 1000;

    void exchange(const RuleSetPtr &from, const RuleSetPtr &to)
    {
        if (*m_document->rules() == *from) {
            m_document->show(to);
            return;
        }
        setObsolete(true);
        m_owner.notices().show(
            {"rules step", Notice::Tone::Information,
             Tr::tr("\"%1\" was skipped, because another tab has since changed those rules.").arg(text())});
    }

    std::shared_ptr<RulesDocument> m_document;
    Document &m_owner;
    RuleSetPtr m_before;
    RuleSetPtr m_after;
    QString m_mergeKey;
    QElapsedTimer m_sinceEdit;
};

RulesDocument::RulesDocument(Workspace &workspace, RuleSet rules)
    : Document(workspace, kindId, rules.path),
      m_rules(std::make_shared<const RuleSet>(std::move(rules))),
      m_saved(m_rules)
{
}

Result<std::shared_ptr<RulesDocument>> RulesDocument::open(Workspace &workspace, const QString &path)
{
    const Result<std::shared_ptr<Document>> document = workspace.open(path, kindId);
    TW_TRY(document);
    if (auto rules = std::dynamic_pointer_cast<RulesDocument>(*document))
        return rules;
    return fail(path, Tr::tr("this is not a rule file: it has no \"rules\" list"));
}

std::shared_ptr<RulesDocument> RulesDocument::create(Workspace &workspace, RuleSet rules)
{
    auto document = std::make_shared<RulesDocument>(workspace, std::move(rules));
    document->markDiffering(document->path(), {});
    workspace.adopt(document);
    return document;
}

void RulesDocument::edit(Document &owner, const QString &text, RuleSet after, const QString &mergeKey)
{
    if (after != *m_rules)
        owner.undoStack().push(
            new Step(shared_from_this(), owner, text, std::make_shared<const RuleSet>(std::move(after)), mergeKey));
}

void RulesDocument::show(const RuleSetPtr &rules)
{
    m_rules = rules;
    const bool hadEdits = std::exchange(m_hasEdits, *m_rules != *m_saved);
    emit changed({});
    if (hadEdits != m_hasEdits)
        emit stateChanged();
}

Encoder RulesDocument::snapshot(const QString &path) const
{
    return
        [rules = m_rules, path]() -> Result<QByteArray> { return ruleFileText(rules->movedTo(canonicalPath(path))); };
}

Status RulesDocument::reload(const QByteArray &bytes)
{
    Result<RuleSet> read = decodeRules(bytes, path());
    TW_TRY(read);
    std::vector<std::shared_ptr<Document>> tabs = workspace().documents();
    tabs.insert(tabs.begin(), workspace().activeDocument());
    const auto user = std::ranges::find_if(tabs, [this](const std::shared_ptr<Document> &tab) {
        return tab && std::ranges::count(tab->companions(), this, &std::shared_ptr<Document>::get) > 0;
    });
    if (user != tabs.end() && *read != *m_rules)
        edit(**user, Tr::tr("Reload %1").arg(title()), std::move(*read));
    else
        show(std::make_shared<const RuleSet>(std::move(*read)));
    return {};
}

std::vector<FileType> RulesDocument::saveTypes() const
{
    return {{Tr::tr("Rules"), "rules.json"}};
}

void RulesDocument::becameClean(const QString & /*previousPath*/)
{
    if (m_rules->path != path())
        m_rules = std::make_shared<const RuleSet>(m_rules->movedTo(path()));
    m_saved = m_rules;
    m_hasEdits = false;
}

DocumentKind rulesKind()
{
    const auto load = [](Workspace &workspace, const DocumentSource &source) -> Result<std::shared_ptr<Document>> {
        Result<RuleSet> rules = decodeRules(source.bytes, source.path);
        TW_TRY(rules);
        return std::make_shared<RulesDocument>(workspace, std::move(*rules));
    };
    return {.id = RulesDocument::kindId, .endings = {ruleFileEnding.toString()}, .isText = true, .load = load};
}

} // namespace tw
