#pragma once

namespace tw {

class LevelEditor;

/// The palette, the map and the properties. Call it once the editor has its extensions.
void addLevelPanels(LevelEditor &editor);

} // namespace tw
