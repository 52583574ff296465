#pragma once

class QWidget;

namespace tw {

class ProjectDocument;

/// Edits what a build makes, and writes the project file.
void editTargets(QWidget *window, ProjectDocument &document);

} // namespace tw
