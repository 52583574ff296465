#pragma once

#include "ui/document/document_kind.h"

namespace tw {

/// Every kind of document. Listing one here is all that the shell needs.
std::vector<DocumentKind> documentKinds();

} // namespace tw
