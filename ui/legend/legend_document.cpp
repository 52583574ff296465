#include "ui/legend/legend_document.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/forms/legend_json.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"
#include "ui/legend/legend_command.h"

#include <QFileInfo>

namespace tw {
namespace {

/// In a recovery copy's state. Such a copy is always JSON, whatever the legend's own file is.
const QString recoveredLegendKey = "legendPath";

Result<std::shared_ptr<Document>> loadLegendDocument(Workspace &workspace, const DocumentSource &source)
{
    Diagnostics warnings;
    const Result<Legend> legend =
        source.state.contains(recoveredLegendKey)
            ? parseLegendJson(QString::fromUtf8(source.bytes), source.state[recoveredLegendKey].toString())
            : decodeLegend(source.bytes, source.path, warnings);
    TW_TRY(legend);
    return std::make_shared<LegendDocument>(workspace, source.path, *legend, warnings);
}

} // namespace

LegendDocument::LegendDocument(Workspace &workspace, const QString &path, Legend legend, Diagnostics warnings)
    : Document(workspace, kindId, path),
      m_matcher(std::make_shared<const Matcher>(std::move(legend))),
      m_saved(m_matcher),
      m_warnings(std::move(warnings))
{
}

Result<std::shared_ptr<LegendDocument>> LegendDocument::open(Workspace &workspace, const QString &path)
{
    return workspace.open(path, kindId).map([](const std::shared_ptr<Document> &document) {
        return std::static_pointer_cast<LegendDocument>(document);
    });
}

std::shared_ptr<LegendDocument> LegendDocument::untitled(Workspace &workspace, Legend legend)
{
    auto document = std::make_shared<LegendDocument>(workspace, QString(), std::move(legend));
    workspace.adopt(document);
    return document;
}

void LegendDocument::edit(Document &owner, const QString &text, const Legend &after, const QString &mergeKey)
{
    if (after != legend())
        owner.undoStack().push(new LegendCommand(shared_from_this(), owner, text, after, mergeKey));
}

void LegendDocument::setLegend(Legend legend)
{
    m_matcher = std::make_shared<const Matcher>(std::move(legend));
    const bool hadEdits = std::exchange(m_hasEdits, m_matcher->legend() != m_saved->legend());
    emit changed({});
    if (hadEdits != m_hasEdits)
        emit stateChanged();
}

void LegendDocument::extendProposal(Legend legend)
{
    if (!m_hasEdits)
        m_saved = std::make_shared<const Matcher>(legend);
    setLegend(std::move(legend));
}

void LegendDocument::toggleTie(const std::weak_ptr<const void> &edit, const std::weak_ptr<Document> &document)
{
    if (m_tied.erase(edit) == 0)
        m_tied.emplace(edit, document);
}

std::vector<std::shared_ptr<Document>> LegendDocument::savedTogetherWith() const
{
    std::vector<std::shared_ptr<Document>> open;
    for (const auto &[edit, tied] : m_tied) {
        if (std::shared_ptr<Document> document = tied.lock())
            open.push_back(std::move(document));
    }
    return open;
}

Encoder LegendDocument::snapshot(const QString &path) const
{
    return [matcher = m_matcher, path]() -> Result<QByteArray> {
        return legendJsonText(matcher->legend().movedTo(canonicalPath(path)));
    };
}

Encoder LegendDocument::recoverySnapshot() const
{
    return [matcher = m_matcher]() -> Result<QByteArray> { return legendJsonText(matcher->legend()); };
}

QVariantMap LegendDocument::recoveryState() const
{
    return {{recoveredLegendKey, legend().path}};
}

/// The active tab if it uses this legend, else any that does.
std::shared_ptr<Document> LegendDocument::tabForUndo()
{
    std::vector<std::shared_ptr<Document>> tabs = workspace().documents();
    tabs.insert(tabs.begin(), workspace().activeDocument());
    const auto user = std::ranges::find_if(tabs, [this](const std::shared_ptr<Document> &tab) {
        return tab && std::ranges::count(tab->companions(), shared_from_this()) > 0;
    });
    return user == tabs.end() ? nullptr : *user;
}

Status LegendDocument::reload(const QByteArray &bytes)
{
    Diagnostics warnings;
    const Result<Legend> read = decodeLegend(bytes, path(), warnings);
    TW_TRY(read);
    m_warnings = warnings;
    if (const std::shared_ptr<Document> tab = tabForUndo(); tab && *read != legend())
        edit(*tab, Tr::tr("Reload %1").arg(title()), *read);
    else
        setLegend(*read);
    return {};
}

std::vector<FileType> LegendDocument::saveTypes() const
{
    return {{Tr::tr("Legend"), "json"}};
}

std::optional<SaveAlternative> LegendDocument::alternativeTo(const QString &path,
                                                             const std::optional<Diagnostic> & /*failure*/) const
{
    if (!isReadOnlyLegend(path))
        return {};
    const QFileInfo file(path);
    return SaveAlternative{
        Tr::tr("Tilewright never overwrites a PHP legend, a palette or a table, so the edits go to a JSON file. Builds "
               "that name %1 will miss them.")
            .arg(file.fileName()),
        joinPath(file.path(), suggestedPath())};
}

void LegendDocument::becameClean(const QString & /*previousPath*/)
{
    const bool moved = legend().path != path();
    if (moved) {
        m_matcher = std::make_shared<const Matcher>(legend().movedTo(path()));
        m_warnings.clear();
    }
    m_saved = m_matcher;
    m_tied.clear();
    m_hasEdits = false;
    if (moved)
        emit changed({});
}

DocumentKind legendKind()
{
    return {
        .id = LegendDocument::kindId, .endings = {"legend.json", ".php"}, .isText = true, .load = loadLegendDocument};
}

QStringList legendFilters()
{
    return {fileFilter(Tr::tr("Legends, palettes and tables"),
                       {"*.json", "*.php", "*.gpl", "*.pal", "*.hex", "*.csv", "*.tsv"})};
}

} // namespace tw
