#pragma once

#include <QStringList>

namespace tw {

class LevelEditor;

/// The tools for cells, with their options. Returns their ids.
QStringList addCellTools(LevelEditor &editor);

} // namespace tw
