#pragma once

#include "core/script/script_runner.h"
#include "ui/tile/panels/thumbnail_view.h"

namespace tw {

/// Each Workbench tile before a run, beside itself after it.
class ScriptPreview : public ThumbnailView {
public:
    explicit ScriptPreview(Jobs &jobs);

    void showTiles(const std::map<QString, TileOutcome> &tiles, const AssetLibraryPtr &library);
};

} // namespace tw
