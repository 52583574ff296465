#pragma once

#include "core/project/overview/project_items.h"

#include <QMap>

#include <optional>

namespace tw {

/// No content stands for no file.
struct FileChange {
    QString path;
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;
};

using FileChanges = std::vector<FileChange>;

/// Something that is done to a project and its files at once, and can be taken back.
struct ProjectEdit {
    Project project;
    FileChanges files;
    QMap<QString, QString> renamed; ///< Old paths to new ones.

    /// Notes the file as it is now. A second change of one file is dropped.
    Status replaceFile(const QString &path, std::optional<QByteArray> content);
    /// Fails if it exists.
    Status addFile(const QString &path, const QByteArray &content);
    /// Adds the file to the project's list of its kind, unless a pattern there takes it.
    void list(ProjectItem::Kind kind, const QString &path);
};

/// Changes nothing unless every file is as expected, and all that are written can be.
Status applyFileChanges(const FileChanges &changes);
FileChanges reversedChanges(FileChanges changes);

/// The patterns of levels, boards or tiles.
QStringList &patternsOf(Project &project, ProjectItem::Kind kind);

} // namespace tw
