#include "core/base/files/paths.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

#ifdef Q_OS_WIN
#include <io.h>
#endif

namespace tw {
namespace {

/// On Windows, Qt leaves a path in the letter case that it was given, and with short names such as PROGRA~1.
QString asSpeltOnDisk(const QString &path)
{
#ifdef Q_OS_WIN
    _wfinddata64_t found{};
    const intptr_t search = path.endsWith('/') ? -1 : _wfindfirst64(path.toStdWString().c_str(), &found);
    if (search != -1) {
        _findclose(search);
        return joinPath(asSpeltOnDisk(QFileInfo(path).path()), QString::fromWCharArray(found.name));
    }
#endif
    return path;
}

QStringList visibleEntries(const QString &folder, QDir::Filters kind)
{
    QStringList names = QDir(folder).entryList(kind | QDir::NoDotAndDotDot, QDir::NoSort);
    // Windows does not hide dot files, such as the "._name" that macOS leaves in archives.
    names.removeIf([](const QString &name) { return name.startsWith('.'); });
    return names;
}

void collectFolders(const QString &folder, QStringList &ancestors, QStringList &found)
{
    const QString canonical = canonicalPath(folder);
    if (ancestors.contains(canonical))
        return;
    found << folder;
    ancestors << canonical;
    for (const QString &name : visibleEntries(folder, QDir::Dirs))
        collectFolders(joinPath(folder, name), ancestors, found);
    ancestors.removeLast();
}

bool isDigit(QChar character)
{
    return character >= '0' && character <= '9';
}

/// Consumes the digits at `at` and returns them without leading zeros.
QStringView takeNumber(const QString &text, qsizetype &at)
{
    while (at < text.size() && text[at] == '0')
        ++at;
    const qsizetype start = at;
    while (at < text.size() && isDigit(text[at]))
        ++at;
    return QStringView(text).sliced(start, at - start);
}

} // namespace

QString canonicalPath(const QString &path)
{
    if (path.isEmpty())
        return {};
    const QFileInfo info(path);
    if (const QString existing = info.canonicalFilePath(); !existing.isEmpty())
        return asSpeltOnDisk(existing);
    const QFileInfo absolute(QDir::cleanPath(info.absoluteFilePath()));
    if (absolute.fileName().isEmpty())
        return absolute.filePath();
    return joinPath(canonicalPath(absolute.path()), absolute.fileName());
}

QString nearestExistingFolder(const QString &path)
{
    QString folder = QFileInfo(path).path();
    while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
        folder = QFileInfo(folder).path();
    return folder;
}

bool hasEnding(const QString &path, QStringView ending)
{
    return ending.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive);
}

QString documentStem(const QString &path)
{
    const QFileInfo info(path);
    for (const QStringView ending : {u".tile.txt", u".script.txt", u".board.json", u".level.json", u".rules.json"}) {
        if (hasEnding(path, ending))
            return info.fileName().chopped(ending.size());
    }
    return info.completeBaseName();
}

bool isFolderTarget(const QString &target)
{
    return target.endsWith('/') || target.endsWith(QDir::separator()) ||
           (!target.isEmpty() && QFileInfo(target).isDir());
}

QString joinPath(const QString &folder, const QString &name)
{
    if (folder.isEmpty() || folder == "." || folder == "./")
        return name;
    return folder.endsWith('/') ? folder + name : folder + '/' + name;
}

QString resolveBeside(const QString &owner, const QString &stored)
{
    if (stored.isEmpty())
        return {};
    const QString path = QString(stored).replace('\\', '/');
    return QDir::cleanPath(QDir::isAbsolutePath(path) ? path : joinPath(QFileInfo(owner).path(), path));
}

QString relativeTo(const QString &owner, const QString &path)
{
    if (path.isEmpty())
        return {};
    return QDir(canonicalPath(QFileInfo(owner).absolutePath())).relativeFilePath(canonicalPath(path));
}

bool byteOrderLess(const QString &left, const QString &right)
{
    return left.toUtf8() < right.toUtf8();
}

bool naturalLess(const QString &left, const QString &right)
{
    qsizetype inLeft = 0;
    qsizetype inRight = 0;
    while (inLeft < left.size() && inRight < right.size()) {
        if (isDigit(left[inLeft]) && isDigit(right[inRight])) {
            const QStringView first = takeNumber(left, inLeft);
            const QStringView second = takeNumber(right, inRight);
            if (first.size() != second.size())
                return first.size() < second.size();
            if (first != second)
                return first < second;
        } else if (left[inLeft] != right[inRight]) {
            return left[inLeft] < right[inRight];
        } else {
            ++inLeft;
            ++inRight;
        }
    }
    if (inLeft == left.size() && inRight == right.size())
        return byteOrderLess(left, right);
    return inLeft == left.size();
}

QStringList listFolders(const QString &folder)
{
    QStringList ancestors;
    QStringList found;
    collectFolders(folder, ancestors, found);
    std::sort(found.begin(), found.end(), byteOrderLess);
    return found;
}

QStringList listFiles(const QString &folder, Depth depth, QStringView ending)
{
    QStringList files;
    for (const QString &each : depth == Depth::Recursive ? listFolders(folder) : QStringList{folder}) {
        for (const QString &name : visibleEntries(each, QDir::Files)) {
            if (hasEnding(name, ending))
                files << joinPath(each, name);
        }
    }
    std::sort(files.begin(), files.end(), byteOrderLess);
    return files;
}

} // namespace tw
