#pragma once

#include <QList>

class QAction;

namespace tw {

class LevelEditor;

/// What the Layers panel offers beside LevelEditor::layerAdders().
struct LayerActions {
    QList<QAction *> buttons;
    QList<QList<QAction *>> menu; ///< In sections.
};

LayerActions addLayerCommands(LevelEditor &editor);

} // namespace tw
