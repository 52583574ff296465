#include "core/tile/data_folder.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/folder_index.h"

#include <QDir>

#include <utility>

namespace tw {
namespace {

QString searchUpwards(QString folder)
{
    for (QString previous; folder != previous; previous = std::exchange(folder, QFileInfo(folder).path())) {
        for (const char *name : {"Elements", "Grounds"}) {
            if (QFileInfo(resolveIgnoringCase(folder, {name})).isDir())
                return folder;
        }
    }
    return {};
}

} // namespace

QString resolveIgnoringCase(const QString &folder, const QStringList &parts)
{
    return FolderIndex().resolve(folder, parts);
}

QString findDataFolder(const QString &folder)
{
    QString found = searchUpwards(QDir::cleanPath(QDir(folder).absolutePath()));
    if (found.isEmpty())
        found = searchUpwards(canonicalPath(folder));
    if (found.isEmpty() || QDir::isAbsolutePath(folder))
        return found;
    return QDir::current().relativeFilePath(found);
}

Status checkDataFolder(const QString &dataFolder)
{
    if (QFileInfo(dataFolder).isDir())
        return {};
    return fail(dataFolder, Tr::tr("could not find the User Data Folder"),
                Tr::tr("name the folder that holds Elements, Grounds and Scripts"));
}

QString tilesFolder(const QString &dataFolder)
{
    return resolveIgnoringCase(dataFolder, {"Tiles"});
}

QString workbenchFolder(const QString &dataFolder)
{
    return resolveIgnoringCase(dataFolder, {"Workbench"});
}

QString scriptsFolder(const QString &dataFolder)
{
    return resolveIgnoringCase(dataFolder, {"Scripts"});
}

Status createDataFolder(const QString &dataFolder)
{
    for (const char *name : {"Borders", "Elements", "Grounds", "Scripts", "Tiles", "Workbench"}) {
        const QString path = resolveIgnoringCase(dataFolder, {name});
        if (!QDir().mkpath(path))
            return fail(dataFolder, Tr::tr("cannot make the folder %1").arg(QDir::toNativeSeparators(path)));
    }
    return {};
}

bool isInsideFolder(const QString &path, const QString &folder)
{
    return joinPath(canonicalPath(path), {}).startsWith(joinPath(canonicalPath(folder), {}));
}

} // namespace tw
