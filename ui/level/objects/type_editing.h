#pragma once

#include "core/legend/type_rename.h"

#include <memory>

class QWidget;

namespace tw {

class LevelDocument;

/// Runs the type editor on a level's legend, starting at `type`. What the user accepts is one undo step, in which
/// renames reach the objects of every level that uses the legend. Returns those renames.
TypeRenames editLevelTypes(QWidget *window, const std::shared_ptr<LevelDocument> &level, const QString &type);

} // namespace tw
