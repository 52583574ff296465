#pragma once

#include "core/base/json.h"

namespace tw {

/// A comment as the reader meets it.
struct FoundComment {
    int line = 0;
    bool followsCode = false; ///< On its line.
    bool leadsFile = false;
    std::string text;
    bool endsBlock = false; ///< A closing bracket is next.
};

/// Gives each comment to the value that it stands beside or above.
JsonComments anchoredComments(std::vector<FoundComment> found, const std::map<JsonPath, int> &lines);

/// A file for people to read and edit. Comments whose value is gone go to its end.
QByteArray commentedJsonText(const Json &root, const JsonComments &comments);

} // namespace tw
