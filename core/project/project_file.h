#pragma once

#include "core/formats/formats.h"

#include <QPoint>

namespace tw {

constexpr int projectVersion = 1;
constexpr QStringView projectFileName = u"tilewright.json";

/// One thing that a build makes.
struct ProjectTarget {
    ExportSubject of = ExportSubject::Levels;
    QString format = "json";    ///< An id among formatsOf(of).
    QString to;                 ///< As stored; a folder if it ends in a slash.
    QStringList only;           ///< Patterns for names; empty for all.
    Json keys = Json::object(); ///< By ExportOption::key.
    JsonComments comments;      ///< Their paths start inside the target, so that they stay with it.
    int line = 0;

    [[nodiscard]] bool isToFolder() const { return to.endsWith('/') || to.endsWith('\\'); }

    bool operator==(const ProjectTarget &) const = default;
};

/// A level's top left corner in the world, in cells.
struct WorldPosition {
    QString name;
    QPoint cell;
    int line = 0;

    bool operator==(const WorldPosition &) const = default;
};

/// The content of a project file. Paths and patterns are as stored, relative to it.
struct Project {
    QString path;
    QString legend;
    QStringList levels;
    QStringList boards;
    QStringList tiles;
    std::vector<WorldPosition> world;
    std::vector<ProjectTarget> targets;
    Json unknownFields = Json::object();
    JsonComments comments;

    [[nodiscard]] QString folder() const;
    /// A stored path, ready to open.
    [[nodiscard]] QString resolved(const QString &stored) const;
    /// The reverse.
    [[nodiscard]] QString stored(const QString &file) const;
    /// Null for a level that is not placed.
    [[nodiscard]] const WorldPosition *positionOf(const QString &name) const;
    void place(const QString &name, QPoint cell);

    bool operator==(const Project &) const = default;
};

bool isProjectFile(const QString &path);
/// The project file in this folder or the nearest above it, spelt from `folder` on; empty if there is none.
QString findProjectFile(const QString &folder);

Result<Project> parseProject(const QString &text, const QString &path, Diagnostics &warnings);
Result<Project> readProject(const QString &path, Diagnostics &warnings);
/// Keeps comments and unknown keys.
QByteArray projectFileText(const Project &project);

/// "levels", "boards", "tiles" or "world".
QString subjectKey(ExportSubject subject);
/// What a target's keys say. It fails, with the target's line, for anything that reading the file would refuse.
Result<ExportOptions> targetOptions(const ProjectTarget &target, const QString &projectPath);

} // namespace tw
