#pragma once

#include "core/project/edits/project_edit.h"

class QWidget;

// These ask what they need, and put a failure in the bar.
namespace tw {

class ProjectDocument;

/// These return the new file, or nothing. `corner` places the level in the world.
QString addNewLevel(QWidget *window, ProjectDocument &project, QSize size, std::optional<QPoint> corner);
QString duplicateItem(QWidget *window, ProjectDocument &project, const ProjectItem &item);
QString renameItem(QWidget *window, ProjectDocument &project, const ProjectItem &item);
void trashItem(QWidget *window, ProjectDocument &project, const ProjectItem &item);

/// Offers to save the project's open documents. With an `otherwise` answer, the user may go on without. False to stop.
bool settleProjectWork(QWidget *window, ProjectDocument &project, const QString &why, const QString &otherwise = {});

bool commitOrExplain(ProjectDocument &project, const QString &step, const Result<ProjectEdit> &edit);
/// Tells of the project's latest step in the bar, whichever tab is active, with a button that takes it back.
void offerUndo(ProjectDocument &project, const QString &text);

} // namespace tw
