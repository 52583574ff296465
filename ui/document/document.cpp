#include "ui/document/document.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/document/history_cap.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>

namespace tw {

Document::Document(Workspace &workspace, QString kind, const QString &path)
    : m_workspace(workspace), m_kind(std::move(kind)), m_path(canonicalPath(path))
{
    new HistoryCap(m_undoStack);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    // A dying stack announces that it is clean, which would reach a half-destroyed document.
    m_undoStack.blockSignals(true);
}

QString Document::title() const
{
    return QFileInfo(isUntitled() ? suggestedPath() : m_path).fileName();
}

bool Document::hasUnsavedWork() const
{
    return isModified() || std::ranges::any_of(companions(), &Document::isModified);
}

QString Document::suggestedPath() const
{
    return Tr::tr("untitled") + '.' + saveTypes().front().extension;
}

std::optional<SaveAlternative> Document::alternativeTo(const QString & /*path*/,
                                                       const std::optional<Diagnostic> & /*failure*/) const
{
    return std::nullopt;
}

void Document::markSaved(const QString &path, const QByteArray &digest)
{
    const QString previousPath = std::exchange(m_path, canonicalPath(path));
    m_diskDigest = digest;
    m_differsFromDisk = false;
    m_undoStack.setClean();
    becameClean(previousPath);
    emit stateChanged();
}

void Document::markDiffering(const QString &path, const QByteArray &digest)
{
    m_path = canonicalPath(path);
    m_diskDigest = digest;
    m_differsFromDisk = true;
    emit stateChanged();
}

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

} // namespace tw
