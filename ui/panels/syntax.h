#pragma once

#include "ui/common/theme.h"

#include <vector>

namespace tw {

enum class Syntax {
    Json,
    KeyValue, ///< Tile Files: "# SECTION", "key: value", "// comment", and strings without escapes.
};

/// The role of each character of a line, or of a piece from its middle.
std::vector<TextRole> highlight(QStringView text, Syntax syntax, bool startsLine = true);

} // namespace tw
