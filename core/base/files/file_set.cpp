#include "core/base/files/file_set.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace tw {
namespace {

tl::unexpected<Diagnostic> cannotReplace(const QString &path, const QString &why)
{
    return fail(path, Tr::tr("cannot write the file: %1").arg(why));
}

/// Writes a hidden file beside the target. A QSaveFile stays open until it is renamed, and a pack has more tiles than a
/// process may have open files.
Result<QString> stageFile(const FileContent &file)
{
    const QFileInfo target(canonicalPath(file.path));
    if (target.isDir())
        return fail(file.path, Tr::tr("this is a folder, not a file"));
    if (target.exists() && !target.isWritable())
        return cannotReplace(file.path, Tr::tr("it is read-only"));
    QString staged = joinPath(target.path(), '.' + QUuid::createUuid().toString(QUuid::Id128));
    if (const Status written = writeFile(staged, file.bytes); !written)
        return fail(file.path, written.error().cause);
    if (target.exists())
        QFile::setPermissions(staged, target.permissions());
    return staged;
}

} // namespace

Status writeFilesTogether(const std::vector<FileContent> &files, const std::function<Status()> &onceStaged)
{
    if (files.size() == 1 && !onceStaged)
        return writeFile(files.front().path, files.front().bytes);
    QStringList staged;
    const auto tidy = qScopeGuard([&] {
        for (const QString &path : std::as_const(staged))
            QFile::remove(path);
    });
    for (const FileContent &file : files) {
        const Result<QString> path = stageFile(file);
        TW_TRY(path);
        staged << *path;
    }
    if (onceStaged)
        TW_TRY(onceStaged());
    for (const FileContent &file : files) {
        // QFile::rename() does not replace.
        std::error_code fault;
        std::filesystem::rename(staged.first().toStdU16String(), canonicalPath(file.path).toStdU16String(), fault);
        if (fault)
            return cannotReplace(file.path, QString::fromLocal8Bit(fault.message().c_str()));
        staged.removeFirst();
    }
    return {};
}

} // namespace tw
