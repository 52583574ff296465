#include "ui/kinds.h"

namespace tw {

std::vector<DocumentKind> documentKinds()
{
    std::vector<DocumentKind> kinds;
    // levels

    // boards

    // tiles

    return kinds;
}

} // namespace tw
