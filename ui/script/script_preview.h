#pragma once

#include "core/script/script_runner.h"
#include "core/tile/asset_library.h"

#include <QWidget>

class QLabel;

namespace tw {

class Jobs;
class ThumbnailView;

/// Each Workbench tile before a run, beside itself after it. Those that change come first, then those that fail.
class ScriptPreview : public QWidget {
public:
    explicit ScriptPreview(Jobs &jobs);

    void showTiles(const std::map<QString, TileOutcome> &tiles, const AssetLibraryPtr &library);

private:
    QLabel *m_counts;
    ThumbnailView *m_pairs;
};

} // namespace tw
