#pragma once

#include "ui/document/document_kind.h"
#include "ui/shell/window_extension.h"

namespace tw {

/// Every kind of document. Listing one here is all that the shell needs.
std::vector<DocumentKind> documentKinds();

/// What the window needs to have a project open.
std::unique_ptr<WindowExtension> makeProjectSession(MainWindow &window);

} // namespace tw
