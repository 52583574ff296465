#pragma once

#include "core/project/edits/project_edit.h"

// These only plan: they read files and write none.
namespace tw {

/// Refuses what cannot be a file's name on every system, and what another level or board is called.
Status checkItemName(const ProjectItems &items, ProjectItem::Kind kind, const QString &name);
/// `wanted`, or that with the first free number.
QString freeItemName(const ProjectItems &items, ProjectItem::Kind kind, const QString &wanted);
/// The file of an item of another name, beside this one.
QString pathUnderName(const ProjectItem &item, const QString &name);

/// An empty image where the project keeps its levels, placed in the world if there is a `corner`. It is the first file.
Result<ProjectEdit> planNewLevel(const Project &project, const ProjectItems &items, const QString &name, QSize size,
                                 std::optional<QPoint> corner);
/// A level file's copy gets images of its own. Not for legends.
Result<ProjectEdit> planDuplicate(const Project &project, const ProjectItems &items, const ProjectItem &item,
                                  const QString &name);
/// Takes along the images that are named after it, and mends references, the world and the targets. Not for legends.
Result<ProjectEdit> planRename(const Project &project, const ProjectItems &items, const ProjectItem &item,
                               const QString &name);

/// Its file, and the cell images that no other level uses.
QStringList filesOwnedBy(const ProjectItem &item, const ProjectItems &items);
Project withoutItem(Project project, const ProjectItem &item);

/// Says in the project's files that a level has this legend: as the project's own if the level finds no other,
/// else in a level file.
Result<ProjectEdit> planLegendChoice(const Project &project, const ProjectItem &level, const QString &legend);

} // namespace tw
