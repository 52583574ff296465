#pragma once

#include "core/legend/matcher.h"
#include "ui/document/document_kind.h"

#include <map>

namespace tw {

/// A legend, shared by the levels and boards that list it among their companions. Its edits go on their undo stacks.
class LegendDocument : public Document, public std::enable_shared_from_this<LegendDocument> {
public:
    static constexpr const char *kindId = "legend";

    /// `path` is empty for a legend that has no file yet; `Legend::path` may still say where it belongs.
    LegendDocument(Workspace &workspace, const QString &path, Legend legend, Diagnostics warnings = {});

    static Result<std::shared_ptr<LegendDocument>> open(Workspace &workspace, const QString &path);
    static std::shared_ptr<LegendDocument> untitled(Workspace &workspace, Legend legend);

    [[nodiscard]] const Legend &legend() const { return m_matcher->legend(); }
    /// A snapshot: edits replace it and never change it.
    [[nodiscard]] const std::shared_ptr<const Matcher> &matcher() const { return m_matcher; }
    /// As last saved or read.
    [[nodiscard]] const Legend &savedLegend() const { return m_saved->legend(); }
    /// From reading the file.
    [[nodiscard]] const Diagnostics &warnings() const { return m_warnings; }

    /// Becomes `after`, as a step on the undo stack of `owner` that holds only the entries that differ.
    /// Quick edits with one non-empty `mergeKey` are one step.
    void edit(Document &owner, const QString &text, const Legend &after, const QString &mergeKey = {});
    /// Changes the legend with no undo step.
    void setLegend(Legend legend);
    /// The same for colours that a proposal gains, which do not count as the user's edits.
    void extendProposal(Legend legend);
    /// Says that `document` has done or undone its half of `edit`. A second time before a save takes that back.
    void toggleTie(const std::weak_ptr<const void> &edit, const std::weak_ptr<Document> &document);
    void tieRecovered(const std::shared_ptr<Document> &document) override { m_tied[document] = document; }

    [[nodiscard]] std::vector<std::shared_ptr<Document>> savedTogetherWith() const override;
    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    [[nodiscard]] Encoder recoverySnapshot() const override;
    [[nodiscard]] QVariantMap recoveryState() const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override { return "legend.json"; }
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const override;

protected:
    [[nodiscard]] bool hasEdits() const override { return m_hasEdits; }
    void becameClean(const QString &previousPath) override;

private:
    [[nodiscard]] std::shared_ptr<Document> tabForUndo();

    std::shared_ptr<const Matcher> m_matcher;
    std::shared_ptr<const Matcher> m_saved;
    Diagnostics m_warnings;
    std::map<std::weak_ptr<const void>, std::weak_ptr<Document>, std::owner_less<>> m_tied; ///< By edit.
    bool m_hasEdits = false;
};

DocumentKind legendKind();

/// For choosing a legend in a file dialog.
QStringList legendFilters();

} // namespace tw
