#include "ui/shell/saving.h"

#include "core/base/files/file_io.h"
#include "core/base/files/file_set.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

/// The way to disk of all that one Save covers. Every question is asked and every file is encoded before an existing
/// file is replaced, so that a cancel or a failure leaves no half of an edit there.
class Save {
public:
    Save(QWidget *window, Document &owner) : m_window(window), m_owner(owner) {}

    /// To `path`, which the user has agreed to; with none, to its own file if that needs it.
    bool addOwner(const QString &path = {})
    {
        if (!path.isEmpty())
            return add(m_owner, path);
        return !m_owner.isModified() || add(m_owner, ownFile(m_owner));
    }

    /// The companions of `owner`, and whatever shares an edit with it or with them.
    bool addAllAround(Document &owner)
    {
        if (std::ranges::count(m_visited, &owner) > 0)
            return true;
        m_visited.push_back(&owner);
        std::vector<std::shared_ptr<Document>> others = owner.savedTogetherWith();
        for (const std::shared_ptr<Document> &companion : owner.companions()) {
            if (companion->isModified())
                std::ranges::copy(companion->savedTogetherWith(), std::back_inserter(others));
            if (!addCompanion(*companion, owner))
                return false;
        }
        return std::ranges::all_of(others, [this](const std::shared_ptr<Document> &other) {
            if (other->isUntitled())
                return true;
            return (!other->isModified() || isPlanned(*other) || add(*other, ownFile(*other))) && addAllAround(*other);
        });
    }

    bool addCompanion(Document &companion, const Document &owner)
    {
        if (isPlanned(companion))
            return true;
        const QString ownerPath = isPlanned(owner) ? plannedFor(owner)->path : owner.homeFile();
        const QString wanted = owner.pathForCompanion(companion, ownerPath);
        if (!wanted.isEmpty() && canonicalPath(wanted) != companion.path())
            return add(companion, newFile(companion, wanted));
        if (companion.isUntitled())
            return add(companion, placeBeside(companion, owner, ownerPath));
        return !companion.isModified() || add(companion, ownFile(companion));
    }

    bool write()
    {
        // A text document names its companions, so those that get new files go first, and it is encoded after.
        const auto isNewCompanion = [this](const Planned &each) {
            return each.document != &m_owner && canonicalPath(each.path) != each.document->path();
        };
        const bool namesThem = namesCompanions(m_owner);
        if (namesThem && std::ranges::any_of(m_plan, isNewCompanion)) {
            if (!m_owner.isUntitled() && !isPlanned(m_owner) && !add(m_owner, ownFile(m_owner)))
                return false;
            std::vector<Planned> first;
            std::ranges::copy_if(m_plan, std::back_inserter(first), isNewCompanion);
            std::erase_if(m_plan, isNewCompanion);
            if (!writeTogether(first))
                return false;
        }
        // The owner goes last, since it may name the others.
        std::ranges::reverse(m_plan);
        const QStringList named = companionPaths();
        if (!writeTogether(m_plan))
            return false;
        // A companion that its format could not hold has gone to another file after all.
        return !namesThem || m_owner.isUntitled() || companionPaths() == named ||
               writeTogether({{&m_owner, m_owner.path()}});
    }

    QString chosenPath(const Document &document, const QString &start) const
    {
        return askSavePath(m_window, Tr::tr("Save %1 As").arg(document.title()), fileFilters(document.saveTypes()),
                           start);
    }

private:
    struct Planned {
        Document *document;
        QString path;
    };

    [[nodiscard]] bool namesCompanions(const Document &document) const
    {
        return document.workspace().kind(document.kind())->isText ||
               hasEnding(isPlanned(document) ? plannedFor(document)->path : document.path(), u".json");
    }

    [[nodiscard]] QStringList companionPaths() const
    {
        QStringList paths;
        for (const std::shared_ptr<Document> &companion : m_owner.companions())
            paths << companion->path();
        return paths;
    }

    [[nodiscard]] const Planned *plannedFor(const Document &document) const
    {
        const auto found = std::ranges::find(m_plan, &document, &Planned::document);
        return found == m_plan.end() ? nullptr : &*found;
    }
    [[nodiscard]] bool isPlanned(const Document &document) const { return plannedFor(document) != nullptr; }

    /// These give the path to write, or none if the user backs out.
    [[nodiscard]] QString newFile(const Document &document, const QString &path) const
    {
        return QFileInfo::exists(path) ? chosenPath(document, path) : path;
    }

    [[nodiscard]] QString ownFile(const Document &document) const
    {
        if (document.savePath() != document.path())
            return newFile(document, document.savePath());
        const Result<QByteArray> onDisk = readFile(document.path());
        if (!onDisk || digestOf(*onDisk) == document.diskDigest())
            return document.path();
        const int answer = ask(m_window, Tr::tr("%1 was changed by another program.").arg(document.title()),
                               Tr::tr("Replacing it loses that change."), {Tr::tr("Save As…"), Tr::tr("Replace")});
        if (answer == 0)
            return chosenPath(document, document.path());
        return answer == 1 ? document.path() : QString();
    }

    [[nodiscard]] QString placeBeside(const Document &companion, const Document &owner, const QString &home) const
    {
        if (home.isEmpty())
            return chosenPath(companion, companion.suggestedPath());
        const QDir folder = QFileInfo(home).dir();
        if (QString usual = folder.filePath(companion.suggestedPath()); !QFileInfo::exists(usual))
            return usual;
        // A text document names its companion, so any free name will do.
        const QString own = folder.filePath(documentStem(home) + '.' + companion.suggestedPath());
        return namesCompanions(owner) ? newFile(companion, own) : chosenPath(companion, own);
    }

    [[nodiscard]] QString offer(const Document &document, const SaveAlternative &alternative) const
    {
        const QString answer = Tr::tr("Save as %1").arg(QFileInfo(alternative.path).fileName());
        return ask(m_window, alternative.reason, {}, {answer}) == 0 ? newFile(document, alternative.path) : QString();
    }

    [[nodiscard]] QString writablePath(Document &document, const QString &path) const
    {
        if (path.isEmpty())
            return {};
        if (const std::shared_ptr<Document> other = document.workspace().find(path);
            other && other->path() != document.path()) {
            showFailure(document, error(path, Tr::tr("the file is open in another tab"), Tr::tr("close it first")));
            return {};
        }
        const std::optional<SaveAlternative> alternative = document.alternativeTo(path, std::nullopt);
        return alternative ? writablePath(document, offer(document, *alternative)) : path;
    }

    bool add(Document &document, const QString &wanted)
    {
        const QString path = writablePath(document, wanted);
        if (!path.isEmpty())
            m_plan.push_back({&document, path});
        return !path.isEmpty();
    }

    /// If the format cannot hold the content, the user may choose another file.
    [[nodiscard]] std::optional<FileContent> encode(Document &document, const QString &path) const
    {
        bool cancelled = false;
        const auto work = [&cancelled, encoder = document.snapshot(path)](const Progress &progress) {
            Result<QByteArray> bytes = encoder();
            cancelled = progress.isCancelled();
            return progress.check().and_then([&] { return std::move(bytes); });
        };
        const Result<QByteArray> bytes =
            document.workspace().jobs().wait(Tr::tr("Saving %1").arg(document.title()), work);
        if (bytes)
            return FileContent{path, *bytes};
        const auto alternative = cancelled ? std::nullopt : document.alternativeTo(path, bytes.error());
        if (!alternative) {
            showFailure(document, bytes.error());
            return std::nullopt;
        }
        const QString other = writablePath(document, offer(document, *alternative));
        return other.isEmpty() ? std::nullopt : encode(document, other);
    }

    [[nodiscard]] bool addParts(std::vector<FileContent> &files, Document &document, const QString &path) const
    {
        const Result<std::vector<PartFile>> parts = document.encodeParts(path);
        if (!parts) {
            showFailure(document, parts.error());
            return false;
        }
        for (const PartFile &part : *parts) {
            const Result<QByteArray> onDisk = readFile(part.path);
            if (onDisk && digestOf(*onDisk) != part.knownDigest &&
                ask(m_window, Tr::tr("%1 was changed by another program.").arg(QFileInfo(part.path).fileName()),
                    Tr::tr("Replacing it loses that change."), {Tr::tr("Replace")}) != 0)
                return false;
            files.push_back({part.path, part.bytes});
        }
        return true;
    }

    /// Two levels may name one image. Each path is written once, and the user says whose if they differ.
    [[nodiscard]] std::optional<std::vector<FileContent>> onePerPath(const std::vector<FileContent> &files,
                                                                     const QStringList &authors) const
    {
        QHash<QString, qsizetype> chosen;
        for (qsizetype next = 0; next < authors.size(); ++next) {
            const QString identity = canonicalPath(files[next].path);
            const qsizetype known = chosen.value(identity, next);
            const int answer =
                files[known].bytes == files[next].bytes
                    ? 0
                    : ask(m_window,
                          Tr::tr("%1 has different edits in %2 and %3.")
                              .arg(QFileInfo(identity).fileName(), authors[known], authors[next]),
                          Tr::tr("Only one can be saved. The other level's edits of it are lost once its tab closes."),
                          {Tr::tr("Save That of %1").arg(authors[known]),
                           Tr::tr("Save That of %1").arg(authors[next])});
            if (answer < 0)
                return std::nullopt;
            chosen[identity] = answer == 0 ? known : next;
        }
        QList<qsizetype> order = chosen.values();
        std::sort(order.begin(), order.end());
        std::vector<FileContent> kept;
        for (const qsizetype index : order)
            kept.push_back(files[index]);
        return kept;
    }

    [[nodiscard]] bool writeTogether(const std::vector<Planned> &plan) const
    {
        if (plan.empty())
            return true;
        std::vector<FileContent> files;
        std::vector<qsizetype> ownFiles; // Where each document's is among them.
        QStringList authors;
        for (const auto &[document, path] : plan) {
            std::optional<FileContent> file = addParts(files, *document, path) ? encode(*document, path) : std::nullopt;
            if (!file)
                return false;
            ownFiles.push_back(std::ssize(files));
            files.push_back(std::move(*file));
            authors.resize(std::ssize(files), document->title());
        }
        const std::optional<std::vector<FileContent>> distinct = onePerPath(files, authors);
        if (!distinct)
            return false;
        QByteArrayList digests;
        Workspace &workspace = m_owner.workspace();
        const Status written = workspace.jobs().wait(Tr::tr("Saving %1").arg(m_owner.title()), [&] {
            for (const FileContent &file : files)
                digests << digestOf(file.bytes);
            return writeFilesTogether(*distinct);
        });
        if (!written) {
            const auto culprit = std::ranges::find(plan, written.error().file, &Planned::path);
            showFailure(culprit == plan.end() ? m_owner : *culprit->document, written.error());
            return false;
        }
        for (size_t i = 0; i < plan.size(); ++i) {
            plan[i].document->notices().close("disk");
            plan[i].document->markSaved(files[ownFiles[i]].path, digests[ownFiles[i]]);
        }
        m_owner.notices().close("save");
        workspace.announce(Tr::tr("Saved %1").arg(plan.back().document->title()));
        return true;
    }

    void showFailure(Document &culprit, const Diagnostic &diagnostic) const
    {
        const auto elsewhere = [window = m_window, document = QPointer(&culprit)] {
            if (document)
                saveDocumentAs(window, *document);
        };
        m_owner.notices().show({"save",
                                Notice::Tone::Error,
                                Tr::tr("Not saved. %1").arg(describe(diagnostic)),
                                {{Tr::tr("Save As…"), elsewhere}}});
    }

    QWidget *m_window;
    Document &m_owner;
    std::vector<Planned> m_plan;
    std::vector<const Document *> m_visited;
};

} // namespace

bool saveDocument(QWidget *window, Document &document)
{
    if (document.isUntitled())
        return saveDocumentAs(window, document);
    Save save(window, document);
    return save.addOwner() && save.addAllAround(document) && save.write();
}

bool saveDocumentAs(QWidget *window, Document &document)
{
    Save save(window, document);
    const QString path = save.chosenPath(document, document.isUntitled() ? document.suggestedPath() : document.path());
    return !path.isEmpty() && save.addOwner(path) && save.addAllAround(document) && save.write();
}

bool saveCompanions(QWidget *window, Document &document)
{
    Save save(window, document);
    return save.addAllAround(document) && save.write();
}

void saveProposedLegend(QWidget *window, Document &document)
{
    for (const std::shared_ptr<Document> &companion : document.companions()) {
        const bool isProposal = companion->isUntitled() && document.workspace().kind(companion->kind())->isText;
        // An edit of it may belong with cells that are not saved yet.
        if (!isProposal || (companion->hasEdits() && document.isModified()))
            continue;
        if (Save save(window, *companion); save.addCompanion(*companion, document))
            save.write();
    }
}

QStringList fileFilters(const std::vector<FileType> &types)
{
    QStringList filters;
    for (const FileType &type : types)
        filters << fileFilter(type.name, {"*." + type.extension});
    return filters;
}

} // namespace tw
