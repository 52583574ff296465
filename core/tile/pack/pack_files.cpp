#include "core/tile/pack/pack_files.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_export.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

QString packStem(const QString &path)
{
    return QFileInfo(path).isDir() ? QFileInfo(path).fileName() : documentStem(path);
}

QString withPackStem(const QString &path, const QString &stem)
{
    return joinPath(QFileInfo(path).path(), stem + QFileInfo(path).fileName().sliced(packStem(path).size()));
}

QStringList withTilePicture(const QString &path)
{
    QStringList files(path);
    if (hasEnding(path, tileFileEnding))
        files << tilePicturePath(path);
    return files;
}

bool isTakenInAnyCase(const QString &path)
{
    return QFileInfo::exists(resolveIgnoringCase(QFileInfo(path).path(), {QFileInfo(path).fileName()}));
}

} // namespace

Status checkPackName(const QString &name)
{
    static const QRegularExpression unfit(R"(^$|^[. ]|[. ]$|[\\/:*?"<>|\x00-\x1f])");
    if (name.contains(unfit))
        return fail({}, Tr::tr("\"%1\" cannot be a name").arg(name),
                    Tr::tr("leave out %1 and dots at either end").arg("\\ / : * ? \" < > |"));
    return {};
}

Result<QString> renameInPack(const QString &path, const QString &name)
{
    TW_TRY(checkPackName(name));
    const QStringList from = withTilePicture(path);
    const QStringList to = withTilePicture(withPackStem(path, name));
    if (!sameName(name, packStem(path)) && std::ranges::any_of(to, isTakenInAnyCase))
        return fail(to.first(), Tr::tr("this name exists already"), Tr::tr("choose another"));
    for (qsizetype index = 0; index < from.size(); ++index) {
        if (!QFileInfo::exists(from[index]) || QDir().rename(from[index], to[index]))
            continue;
        if (index > 0)
            QDir().rename(to.first(), path);
        return fail(from[index], Tr::tr("cannot move this to %1").arg(QDir::toNativeSeparators(to[index])));
    }
    return to.first();
}

Result<QString> duplicateInPack(const QString &path)
{
    static const QRegularExpression numbered("_\\d+$");
    const QString stem = packStem(path).remove(numbered);
    QString copy = path;
    for (int number = 1; std::ranges::any_of(withTilePicture(copy), isTakenInAnyCase); ++number)
        copy = withPackStem(path, stem + '_' + QString::number(number));
    QStringList from = withTilePicture(path);
    QStringList to = withTilePicture(copy);
    if (QFileInfo(path).isDir()) {
        if (!QDir().mkpath(copy))
            return fail(path, Tr::tr("cannot make the folder %1").arg(QDir::toNativeSeparators(copy)));
        from = listFiles(path, Depth::Recursive);
        to.clear();
        for (const QString &file : std::as_const(from))
            to << copy + file.sliced(path.size());
    }
    for (qsizetype index = 0; index < from.size(); ++index) {
        if (index == 0 || QFileInfo::exists(from[index]))
            TW_TRY(
                readFile(from[index]).and_then([&](const QByteArray &bytes) { return writeFile(to[index], bytes); }));
    }
    return copy;
}

Diagnostics moveToTrash(const QStringList &paths)
{
    Diagnostics failures;
    for (const QString &path : paths) {
        for (const QString &file : withTilePicture(path)) {
            if (QFileInfo::exists(file) && !QFile::moveToTrash(file))
                failures.push_back(
                    error(file, Tr::tr("cannot move this to the trash"), Tr::tr("delete it in your file manager")));
        }
    }
    return failures;
}

} // namespace tw
