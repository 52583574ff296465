#include "ui/document/recovery_offers.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"

#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QSysInfo>
#include <span>

namespace tw {
namespace {

Result<RecoveryCopy> readRecoveryCopy(const QString &file)
{
    return readFile(file).and_then([&](const QByteArray &bytes) { return decodeRecoveryCopy(bytes, file); });
}

/// The file of the companion with which a copy shares an edit; empty if there is none.
QString sharedEditOf(const QString &file)
{
    for (const RecoveryPart &part : readRecoveryCopy(file).value_or(RecoveryCopy())) {
        if (part.state.contains(sharesEditKey))
            return part.path;
    }
    return {};
}

Offer discardOffer(const QString &file)
{
    return {Tr::tr("Discard"), [file] { QFile::remove(file); }};
}

/// The other machine that holds a folder's lock, if any. Whether its editor still runs cannot be told from here.
QString foreignHolderOf(const QString &folder)
{
    // QLockFile writes the process, the program, the machine's name and its id, but does not give the id back.
    const QByteArrayList lines = readFile(joinPath(folder, "lock")).value_or(QByteArray()).split('\n');
    const QString name = QString::fromUtf8(lines.value(2));
    const QByteArray ownId = QSysInfo::machineUniqueId();
    const bool byId = !ownId.isEmpty() && !lines.value(3).isEmpty();
    return (byId ? lines[3] == ownId : name == QSysInfo::machineHostName()) ? QString() : name;
}

} // namespace

RecoveryOffers::RecoveryOffers(Workspace &workspace, RecoveryKeeper &keeper) : m_workspace(workspace), m_keeper(keeper)
{
    for (const QFileInfo &entry : QDir(recoveryRoot()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        // An empty lock, as a power cut leaves it, names no process and would never be found stale.
        if (const QFileInfo lock(joinPath(folder, "lock"));
            lock.exists() && lock.size() == 0 && lock.lastModified().secsTo(QDateTime::currentDateTime()) > 1)
            QFile::remove(lock.filePath());
        if (std::unique_ptr<QLockFile> lock = tryLockRecoveryFolder(folder))
            m_claimed[folder] = std::move(lock);
        else if (foreignHolderOf(folder).isEmpty())
            continue;
        for (const QString &file : listFiles(folder, Depth::Flat, u".recovery"))
            offer(file);
    }
}

RecoveryOffers::~RecoveryOffers()
{
    for (auto &[folder, lock] : m_claimed) {
        lock.reset();
        QDir().rmdir(folder);
    }
}

void RecoveryOffers::offer(const QString &file)
{
    const Result<RecoveryCopy> copy = readRecoveryCopy(file);
    if (!copy) {
        showTrouble(file, copy.error());
        return;
    }
    const auto restoreNow = [this, file] { restoreWithItsHalves(file); };
    const QString when = QLocale().toString(QFileInfo(file).lastModified(), QLocale::ShortFormat);
    const QString machine = foreignHolderOf(QFileInfo(file).path());
    const QString text =
        machine.isEmpty()
            ? Tr::tr("Tilewright ended with unsaved work on %1 (%2).").arg(copy->front().title, when)
            : Tr::tr("There is unsaved work on %1 (%2) from the computer %3, where Tilewright may still be running.")
                  .arg(copy->front().title, when, machine);
    m_workspace.notices().show(
        {file, Notice::Tone::Warning, text, {{Tr::tr("Restore"), restoreNow}, discardOffer(file)}});
}

void RecoveryOffers::restoreWithItsHalves(const QString &chosen)
{
    QStringList files;
    if (const QString shared = sharedEditOf(chosen); !shared.isEmpty()) {
        files = listFiles(QFileInfo(chosen).path(), Depth::Flat, u".recovery");
        files.removeIf([&](const QString &file) { return file == chosen || sharedEditOf(file) != shared; });
    }
    // Last, so that its tab is the one that shows.
    for (const QString &file : files << chosen) {
        m_workspace.notices().close(file);
        if (const Status restored = restore(file); !restored)
            showTrouble(file, restored.error());
    }
}

void RecoveryOffers::showTrouble(const QString &file, const Diagnostic &cause)
{
    m_workspace.notices().show(
        {file,
         Notice::Tone::Error,
         Tr::tr("The work in %1 cannot be restored: %2").arg(QDir::toNativeSeparators(file), cause.message()),
         {discardOffer(file)}});
}

bool RecoveryOffers::settleNewerEdits(RecoveryCopy &copy) const
{
    for (RecoveryPart &part : copy) {
        const std::shared_ptr<Document> open = m_workspace.find(part.path);
        if (!part.modified || !open || !open->isModified())
            continue;
        // Tabs that shared a legend each have it in their copy.
        if (open->recoverySnapshot()() == part.bytes) {
            part.modified = false;
            continue;
        }
        const int answer =
            ask(QApplication::activeWindow(), Tr::tr("%1 has newer edits that are not saved.").arg(open->title()),
                Tr::tr("Restoring replaces them with the recovered ones."),
                {Tr::tr("Keep the Newer Edits"), Tr::tr("Replace")});
        // With nothing of the copy's own document restored, the copy is still needed.
        if (answer < 0 || (answer == 0 && &part == &copy.front()))
            return false;
        part.modified = answer == 1;
    }
    return true;
}

Status RecoveryOffers::restore(const QString &file)
{
    Result<RecoveryCopy> copy = readRecoveryCopy(file);
    TW_TRY(copy);
    if (!settleNewerEdits(*copy)) {
        offer(file);
        return {};
    }
    // A clean tab of the same file gives way, so that the document is made with its recovered companions.
    if (Document *open = m_workspace.find(copy->front().path).get(); open != nullptr && !open->hasUnsavedWork())
        emit m_workspace.closeRequested(open);
    std::vector<std::shared_ptr<Document>> companions;
    for (const RecoveryPart &part : std::span(*copy).subspan(1)) {
        const Result<std::shared_ptr<Document>> companion = restorePart(part, {});
        TW_TRY(companion);
        companions.push_back(*companion);
    }
    const Result<std::shared_ptr<Document>> document = restorePart(copy->front(), companions);
    TW_TRY(document);
    for (size_t index = 0; index < companions.size(); ++index) {
        if ((*copy)[index + 1].state.contains(sharesEditKey))
            companions[index]->tieRecovered(*document);
    }
    m_workspace.show(*document);
    m_keeper.inherit(**document, file);
    return {};
}

Result<std::shared_ptr<Document>> RecoveryOffers::restorePart(const RecoveryPart &part,
                                                              const std::vector<std::shared_ptr<Document>> &companions)
{
    const DocumentKind *kind = m_workspace.kind(part.kind);
    if (kind == nullptr)
        return fail(part.path, Tr::tr("Tilewright does not open this kind of file"));
    if (std::shared_ptr<Document> open = m_workspace.find(part.path)) {
        if (part.modified) {
            TW_TRY(open->reload(part.bytes));
            open->markDiffering(part.path, part.diskDigest);
            emit m_workspace.recheckRequested(open.get());
        }
        return open;
    }
    Result<std::shared_ptr<Document>> document =
        kind->load(m_workspace, {part.path, part.bytes, part.state, companions});
    TW_TRY(document);
    if (part.modified)
        (*document)->markDiffering(part.path, part.diskDigest);
    else if (!part.path.isEmpty())
        (*document)->markSaved(part.path, part.diskDigest);
    m_workspace.adopt(*document);
    return document;
}

} // namespace tw
