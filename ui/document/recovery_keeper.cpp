#include "ui/document/recovery_keeper.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/document/recovery_copy.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace tw {
namespace {

/// Takes the snapshots now, and encodes them on any thread.
Encoder recoveryEncoder(const Document &document)
{
    RecoveryCopy copy;
    std::vector<Encoder> encoders;
    const auto add = [&](const Document &part) {
        copy.push_back(
            {part.kind(), part.path(), part.title(), part.diskDigest(), part.isModified(), part.recoveryState()});
        encoders.push_back(part.recoverySnapshot());
    };
    add(document);
    for (const std::shared_ptr<Document> &companion : document.companions()) {
        if (!companion->isModified() && !companion->isUntitled())
            continue;
        add(*companion);
        if (std::ranges::count(companion->savedTogetherWith(), &document, &std::shared_ptr<Document>::get) > 0)
            copy.back().state[sharesEditKey] = true;
    }
    return [copy, encoders]() mutable -> Result<QByteArray> {
        for (size_t i = 0; i < copy.size(); ++i) {
            const Result<QByteArray> bytes = encoders[i]();
            TW_TRY(bytes);
            copy[i].bytes = *bytes;
        }
        return encodeRecoveryCopy(copy);
    };
}

} // namespace

QString recoveryRoot()
{
    return joinPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), "recovery");
}

std::unique_ptr<QLockFile> tryLockRecoveryFolder(const QString &folder)
{
    auto lock = std::make_unique<QLockFile>(joinPath(folder, "lock"));
    // Only its process ending frees a lock, never its age.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

RecoveryKeeper::RecoveryKeeper(Workspace &workspace)
    : m_workspace(workspace), m_folder(joinPath(recoveryRoot(), QUuid::createUuid().toString(QUuid::Id128)))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(3000);
    connect(&m_pause, &QTimer::timeout, this, &RecoveryKeeper::update);
    connect(&workspace, &Workspace::documentAdded, this, [this](Document *document) {
        connect(document, &Document::changed, this, [this, document] { noteChange(document); });
        connect(document, &Document::stateChanged, this, [this, document] { noteChange(document); });
        connect(document, &QObject::destroyed, this, [this, document] { remove(document); });
        noteChange(document);
    });
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_lock.reset();
    // This fails, as it should, while the folder holds a copy.
    QDir().rmdir(m_folder);
}

void RecoveryKeeper::noteChange(const Document *document)
{
    for (const std::shared_ptr<Document> &tab : m_workspace.documents()) {
        const auto kept = m_kept.find(tab.get());
        if (kept == m_kept.end())
            continue;
        if (!tab->hasUnsavedWork())
            remove(tab.get());
        else if (tab.get() == document ||
                 std::ranges::count(tab->companions(), document, &std::shared_ptr<Document>::get) > 0)
            kept->second.stale = true;
    }
    if (!m_pause.isActive())
        m_pause.start();
}

void RecoveryKeeper::update()
{
    for (const std::shared_ptr<Document> &document : m_workspace.documents()) {
        if (!m_workspace.kind(document->kind())->createEditor || !document->hasUnsavedWork())
            continue;
        const Kept &kept = keptFor(*document);
        if (kept.stale && (kept.writing || m_workspace.jobs().isWaiting()))
            m_pause.start();
        else if (kept.stale)
            write(*document);
    }
}

void RecoveryKeeper::writeAllNow()
{
    for (const std::shared_ptr<Document> &document : m_workspace.documents()) {
        if (!m_workspace.kind(document->kind())->createEditor || !document->hasUnsavedWork())
            continue;
        if (Kept &kept = keptFor(*document); kept.stale || kept.writing)
            runWithinMemory([&] { kept.stale = !writerFor(*document, kept.slot)(); });
    }
}

RecoveryKeeper::Kept &RecoveryKeeper::keptFor(Document &document)
{
    if (!m_lock && QDir().mkpath(m_folder))
        m_lock = tryLockRecoveryFolder(m_folder);
    Kept &kept = m_kept[&document];
    if (!kept.slot) {
        kept.slot = std::make_shared<Slot>();
        kept.slot->file = joinPath(m_folder, QString::number(m_nextNumber++) + ".recovery");
    }
    return kept;
}

void RecoveryKeeper::inherit(Document &document, const QString &file)
{
    const QString own = keptFor(document).slot->file;
    QFile::remove(own);
    QFile::rename(file, own);
    noteChange(&document);
}

std::function<Status()> RecoveryKeeper::writerFor(const Document &document, const std::shared_ptr<Slot> &slot)
{
    return [slot, number = ++slot->lastAsked, encode = recoveryEncoder(document)]() -> Status {
        const Result<QByteArray> bytes = encode();
        TW_TRY(bytes);
        const std::scoped_lock lock(slot->mutex);
        if (slot->removed || number < slot->lastWritten)
            return {};
        slot->lastWritten = number;
        return writeFile(slot->file, *bytes);
    };
}

void RecoveryKeeper::write(Document &document)
{
    Kept &kept = keptFor(document);
    kept.stale = false;
    kept.writing = true;
    const auto work = [writer = writerFor(document, kept.slot)](Progress &) { return writer(); };
    m_workspace.jobs().start(
        this, {}, work, [this, open = QPointer(&document), slot = kept.slot](const Status &written) {
            const auto found = m_kept.find(open);
            if (found == m_kept.end() || found->second.slot != slot)
                return;
            found->second.writing = false;
            found->second.stale = found->second.stale || !written;
            if (written)
                open->notices().close("recovery");
            else
                open->notices().show(
                    {"recovery", Notice::Tone::Warning,
                     Tr::tr("No recovery copy could be kept, so save often. %1").arg(describe(written.error()))});
        });
}

void RecoveryKeeper::remove(const Document *document)
{
    const auto kept = m_kept.extract(document);
    if (kept.empty())
        return;
    Slot &slot = *kept.mapped().slot;
    const std::scoped_lock lock(slot.mutex);
    slot.removed = true;
    QFile::remove(slot.file);
}

} // namespace tw
