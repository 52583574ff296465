#pragma once

#include "ui/document/document_kind.h"
#include "ui/level/level_extension.h"

namespace tw {

/// Every level's editor gets these extensions.
DocumentKind levelKind(const std::vector<LevelExtensionMaker> &extensions);

} // namespace tw
