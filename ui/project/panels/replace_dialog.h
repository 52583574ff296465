#pragma once

#include <memory>

class QWidget;

namespace tw {

class ProjectDocument;

/// Finds entries, types or field values in all levels, lists them, and replaces them as one step of the project's
/// history.
void findAndReplace(QWidget *window, const std::shared_ptr<ProjectDocument> &document);

} // namespace tw
