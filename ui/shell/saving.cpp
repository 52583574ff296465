#include "ui/shell/saving.h"

#include "core/base/file_io.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

/// One document's way to disk, with the questions on the way.
class Save {
public:
    Save(QWidget *window, Document &document) : m_window(window), m_document(document) {}

    bool toChosenPath(const QString &start)
    {
        const QString path = askSavePath(m_window, Tr::tr("Save %1 As").arg(m_document.title()),
                                         fileFilters(m_document.saveTypes()), start);
        return !path.isEmpty() && to(path);
    }

    /// Asks for another name rather than replace a file.
    bool toNewFile(const QString &path) { return QFileInfo::exists(path) ? toChosenPath(path) : to(path); }

    bool toOwnFile()
    {
        const Result<QByteArray> onDisk = readFile(m_document.path());
        if (!onDisk || digestOf(*onDisk) == m_document.diskDigest())
            return to(m_document.path());
        const int answer = ask(m_window, Tr::tr("%1 was changed by another program.").arg(m_document.title()),
                               Tr::tr("Replacing it loses that change."), {Tr::tr("Save As…"), Tr::tr("Replace")});
        return answer == 0 ? toChosenPath(m_document.path()) : answer == 1 && to(m_document.path());
    }

private:
    bool to(const QString &path)
    {
        Workspace &workspace = m_document.workspace();
        if (const std::shared_ptr<Document> other = workspace.find(path); other && other.get() != &m_document)
            return failed(error(path, Tr::tr("the file is open in another tab"), Tr::tr("close it first")));
        if (const std::optional<SaveAlternative> alternative = m_document.alternativeTo(path, std::nullopt))
            return offer(*alternative);

        const Encoder encode = m_document.snapshot(path);
        bool encoded = false;
        const Result<QByteArray> digest = workspace.jobs().wait(Tr::tr("Saving %1").arg(m_document.title()),
                                                                [&](Progress &progress) -> Result<QByteArray> {
                                                                    const Result<QByteArray> bytes = encode();
                                                                    TW_TRY(bytes);
                                                                    encoded = true;
                                                                    TW_TRY(progress.check());
                                                                    TW_TRY(writeFile(path, *bytes));
                                                                    return digestOf(*bytes);
                                                                });
        if (!digest) {
            const auto alternative = encoded ? std::nullopt : m_document.alternativeTo(path, digest.error());
            return alternative ? offer(*alternative) : failed(digest.error());
        }
        m_document.notices().close("save");
        m_document.notices().close("disk");
        m_document.markSaved(path, *digest);
        workspace.announce(Tr::tr("Saved %1").arg(m_document.title()));
        return true;
    }

    bool offer(const SaveAlternative &alternative)
    {
        const QString answer = Tr::tr("Save as %1").arg(QFileInfo(alternative.path).fileName());
        return ask(m_window, alternative.reason, {}, {answer}) == 0 && toNewFile(alternative.path);
    }

    bool failed(const Diagnostic &diagnostic)
    {
        const auto elsewhere = [window = m_window, &document = m_document] { saveDocumentAs(window, document); };
        m_document.notices().show({"save",
                                   Notice::Tone::Error,
                                   Tr::tr("Not saved. %1").arg(describe(diagnostic)),
                                   {{Tr::tr("Save As…"), elsewhere}}});
        return false;
    }

    QWidget *m_window;
    Document &m_document;
};

bool saveNewCompanion(QWidget *window, Document &companion, const Document &owner)
{
    Save save(window, companion);
    const QFileInfo home(owner.homeFile());
    if (owner.homeFile().isEmpty())
        return save.toChosenPath(companion.suggestedPath());
    if (const QString usual = home.dir().filePath(companion.suggestedPath()); !QFileInfo::exists(usual))
        return save.toNewFile(usual);
    // A text document names its companion, so any free name will do.
    const QString own = home.dir().filePath(documentStem(owner.homeFile()) + '.' + companion.suggestedPath());
    return owner.workspace().kind(owner.kind())->isText ? save.toNewFile(own) : save.toChosenPath(own);
}

/// A document may store its companions' paths, so it is written again if those have moved.
bool finishWithCompanions(QWidget *window, Document &document)
{
    const auto companionPaths = [&document] {
        QStringList paths;
        for (const std::shared_ptr<Document> &companion : document.companions())
            paths << companion->path();
        return paths;
    };
    const QStringList before = companionPaths();
    if (!saveCompanions(window, document))
        return false;
    return companionPaths() == before || !document.workspace().kind(document.kind())->isText ||
           Save(window, document).toOwnFile();
}

} // namespace

bool saveDocument(QWidget *window, Document &document)
{
    if (document.isUntitled())
        return saveDocumentAs(window, document);
    return (!document.isModified() || Save(window, document).toOwnFile()) && finishWithCompanions(window, document);
}

bool saveDocumentAs(QWidget *window, Document &document)
{
    if (!Save(window, document).toChosenPath(document.isUntitled() ? document.suggestedPath() : document.path()))
        return false;
    return finishWithCompanions(window, document);
}

bool saveCompanions(QWidget *window, Document &document)
{
    return std::ranges::all_of(document.companions(), [&](const std::shared_ptr<Document> &companion) {
        if (companion->isUntitled())
            return saveNewCompanion(window, *companion, document);
        return !companion->isModified() || Save(window, *companion).toOwnFile();
    });
}

bool settleUnsavedWork(QWidget *window, Document &document, const std::vector<std::shared_ptr<Document>> &otherTabs)
{
    QStringList names = document.isModified() ? QStringList{document.title()} : QStringList();
    for (const std::shared_ptr<Document> &companion : document.companions()) {
        const bool heldElsewhere = std::ranges::any_of(otherTabs, [&](const std::shared_ptr<Document> &tab) {
            return std::ranges::count(tab->companions(), companion) > 0;
        });
        if (companion->isModified() && !heldElsewhere)
            names << companion->title();
    }
    if (names.isEmpty())
        return true;
    const int answer = ask(window, Tr::tr("Save the changes to %1?").arg(QLocale().createSeparatedList(names)),
                           Tr::tr("They are lost otherwise."), {Tr::tr("Save"), Tr::tr("Discard")});
    return answer == 0 ? saveDocument(window, document) : answer == 1;
}

QStringList fileFilters(const std::vector<FileType> &types)
{
    QStringList filters;
    for (const FileType &type : types)
        filters << fileFilter(type.name, {"*." + type.extension});
    return filters;
}

} // namespace tw
