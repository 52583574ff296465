#pragma once

#include "ui/document/document_kind.h"

namespace tw {

DocumentKind projectKind();

} // namespace tw
