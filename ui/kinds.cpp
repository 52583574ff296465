#include "ui/kinds.h"

#include "ui/board/board_kind.h"
#include "ui/legend/legend_document.h"
#include "ui/level/level_kind.h"
#include "ui/script/script_kind.h"
#include "ui/tile/tile_kind.h"

namespace tw {

std::vector<DocumentKind> documentKinds()
{
    std::vector<DocumentKind> kinds;
    kinds.push_back(levelKind());
    kinds.push_back(legendKind());

    kinds.push_back(boardKind());
    // tiles
    kinds.push_back(tileKind());
    kinds.push_back(scriptKind());

    return kinds;
}

} // namespace tw
