#include "ui/kinds.h"

#include "ui/board/board_kind.h"
#include "ui/legend/legend_document.h"
#include "ui/level/document/rules_document.h"
#include "ui/level/level_kind.h"
#include "ui/level/objects/object_extension.h"
#include "ui/play/play_extension.h"
#include "ui/project/level/comparison.h"
#include "ui/project/level/neighbours.h"
#include "ui/project/project_kind.h"
#include "ui/project/project_session.h"
#include "ui/rules/rules_extension.h"
#include "ui/script/script_kind.h"
#include "ui/tile/pack/pack_kind.h"
#include "ui/tile/tile_kind.h"

namespace tw {

std::vector<DocumentKind> documentKinds()
{
    const std::vector<LevelExtensionMaker> levelExtensions{
        [](LevelEditor &editor) { return std::make_unique<ObjectExtension>(editor); },
        makeRulesExtension,
        [](LevelEditor &editor) { return std::make_unique<PlayExtension>(editor); },
        [](LevelEditor &editor) { return std::make_unique<Neighbours>(editor); },
        [](LevelEditor &editor) { return std::make_unique<Comparison>(editor); },
    };
    return {levelKind(levelExtensions),
            legendKind(),
            rulesKind(),
            boardKind(),
            tileKind(),
            packKind(),
            scriptKind(),
            projectKind()};
}

std::unique_ptr<WindowExtension> makeProjectSession(MainWindow &window)
{
    return std::make_unique<ProjectSession>(window);
}

} // namespace tw
