#include "core/tile/data_folder.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/tile/identifier.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

/// The exact name first.
QStringList namesLike(const QString &folder, const QString &name)
{
    if (name == u"..")
        return {name};
    QStringList names = QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort);
    names.removeIf([&](const QString &each) { return !sameName(each, name); });
    std::sort(names.begin(), names.end(), byteOrderLess);
    if (names.removeOne(name))
        names.prepend(name);
    return names;
}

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
    if (parts.isEmpty())
        return folder;
    QString closest = joinPath(folder, parts.join('/'));
    if (QFileInfo::exists(closest) || parts.size() > 64)
        return closest;
    const QStringList names = namesLike(folder, parts.first());
    for (const QString &name : names) {
        QString path = resolveIgnoringCase(joinPath(folder, name), parts.sliced(1));
        if (QFileInfo::exists(path))
            return path;
        if (name == names.first())
            closest = path;
    }
    return closest;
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
