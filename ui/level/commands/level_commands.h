#pragma once

namespace tw {

class LevelEditor;

/// The clipboard, the selection, and flips and turns.
void addSelectionCommands(LevelEditor &editor);
/// The size of the level, and its legend.
void addLevelCommands(LevelEditor &editor);
/// What the canvas shows over the cells.
void addOverlayCommands(LevelEditor &editor);

} // namespace tw
