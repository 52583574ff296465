#pragma once

#include "core/rules/rule_set.h"
#include "ui/document/document_kind.h"

namespace tw {

using RuleSetPtr = std::shared_ptr<const RuleSet>;

/// A rule file, shared by the levels that list it among their companions. Its edits go on their undo stacks.
class RulesDocument : public Document, public std::enable_shared_from_this<RulesDocument> {
public:
    static constexpr const char *kindId = "rules";

    RulesDocument(Workspace &workspace, RuleSet rules);

    static Result<std::shared_ptr<RulesDocument>> open(Workspace &workspace, const QString &path);
    /// Its file is written when a level that uses it is saved.
    static std::shared_ptr<RulesDocument> create(Workspace &workspace, RuleSet rules);

    /// A snapshot: edits replace it and never change it.
    [[nodiscard]] const RuleSetPtr &rules() const { return m_rules; }
    /// Becomes `after`, as a step on the undo stack of `owner`. Quick edits with one non-empty `mergeKey` are one step.
    void edit(Document &owner, const QString &text, RuleSet after, const QString &mergeKey = {});

    [[nodiscard]] bool hasEdits() const override { return m_hasEdits; }
    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;

protected:
    void becameClean(const QString &previousPath) override;

private:
    class Step;

    void show(const RuleSetPtr &rules);

    RuleSetPtr m_rules;
    RuleSetPtr m_saved;
    bool m_hasEdits = false;
};

DocumentKind rulesKind();

} // namespace tw
