#pragma once

#include "core/level/level.h"

namespace tw {

class StoredPaths;

/// A layer as its file gives it, with what only the whole stack can settle.
struct StoredLayer {
    LevelLayer layer;
    bool main = false;
    QString source; ///< Of a rules layer.
};

/// Reads all but the objects. On a refusal, `failedKey` gets the key at fault, if there is one.
Result<StoredLayer> layerOfJson(const Json &json, const QString &file, JsonPath &failedKey);
/// All but the objects.
Json storedLayerJson(const LevelLayer &layer, const Level &level, StoredPaths &paths);

} // namespace tw
