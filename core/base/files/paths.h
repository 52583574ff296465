#pragma once

#include <QString>
#include <QStringList>

namespace tw {

/// Absolute, with symlinks resolved as far as the path exists, so that one file has one name.
QString canonicalPath(const QString &path);

/// The folder of `path`, or the nearest one above it that exists.
QString nearestExistingFolder(const QString &path);

/// Ignores letter case. `ending` includes its dots: ".tile.txt".
bool hasEnding(const QString &path, QStringView ending);

/// The file name without its extension, which may be a double one of ours, such as ".tile.txt".
QString documentStem(const QString &path);

/// A target names a folder if it exists as one or ends in a slash.
bool isFolderTarget(const QString &target);

/// Joins with one slash, and without a leading "./", so that messages show paths as users typed them.
QString joinPath(const QString &folder, const QString &name);

/// Resolves a path stored in the file `owner`, where it may be relative and use backslashes.
QString resolveBeside(const QString &owner, const QString &stored);

/// How to store `path` in the file `owner`.
QString relativeTo(const QString &owner, const QString &path);

/// The order of UTF-8 bytes, which is the same on every platform.
bool byteOrderLess(const QString &left, const QString &right);
/// Compares runs of digits as numbers: level2 comes before level10.
bool naturalLess(const QString &left, const QString &right);

enum class Depth { Flat, Recursive };

/// The files of a folder, as `folder/name`, in byte order, without hidden ones. Symlink loops are walked once.
QStringList listFiles(const QString &folder, Depth depth, QStringView ending = {});
/// A folder and every folder below it.
QStringList listFolders(const QString &folder);

} // namespace tw
