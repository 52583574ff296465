#include "ui/kinds.h"

#include "ui/script/script_kind.h"
#include "ui/tile/tile_kind.h"

namespace tw {

std::vector<DocumentKind> documentKinds()
{
    std::vector<DocumentKind> kinds;
    // levels

    // boards

    // tiles
    kinds.push_back(tileKind());
    kinds.push_back(scriptKind());

    return kinds;
}

} // namespace tw
