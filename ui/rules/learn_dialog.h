#pragma once

#include "core/rules/learning.h"

class QWidget;

namespace tw {

class RulesSession;

struct Lesson {
    LearnedRules learned;
    LayerId source = 0;
    LayerId tiles = 0;
    bool replaces = false; ///< The session's rules, where there would else be a new layer.
};

/// The cell layers that are painted with a sheet's pieces, front first.
std::vector<LayerId> layersOfLaidTiles(const LoadedLevel &level);

/// Asks which layers are the example, and shows the level as the rules would dress it. `path` is for a new rule file.
std::optional<Lesson> askLesson(QWidget *parent, RulesSession &session, const QString &path);

} // namespace tw
