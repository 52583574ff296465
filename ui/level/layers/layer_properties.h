#pragma once

#include "core/level/level.h"
#include "ui/panels/property.h"

#include <functional>

namespace tw {

class LevelDocument;
class LevelEditor;

// Each of these is one undo step.
void editLayer(LevelDocument &document, LayerId layer, const QString &text,
               const std::function<void(LevelLayer &)> &change, bool merges = false);
/// Returns why the name is refused, or nothing.
QString renameLayer(LevelDocument &document, LayerId layer, const QString &name);
void moveLayerTo(LevelDocument &document, LayerId layer, int index);
void setLayerOpacity(LevelDocument &document, LayerId layer, int percent);
void toggleLayerShown(LevelDocument &document, LayerId layer);
void toggleLayerLocked(LevelDocument &document, LayerId layer);

/// Those of the active layer.
Properties activeLayerProperties(LevelDocument &document);
/// Dialogs whose edits show at once.
void showLayerProperties(LevelEditor &editor);
void showLevelProperties(LevelEditor &editor);

QStringList pictureFilters();

} // namespace tw
