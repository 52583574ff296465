#pragma once

#include "core/base/json/json.h"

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
JsonComments anchoredComments(std::vector<FoundComment> found, const JsonLines &lines, int lineDepth);

/// A file for people to read and edit. Comments whose value is gone go to its end.
QByteArray commentedJsonText(const Json &root, const JsonComments &comments, int lineDepth = usualLineDepth);
/// The same for JSON in a layout of the caller's own, with LF line ends and a final one.
QByteArray withJsonComments(const QByteArray &plain, const JsonComments &comments);

} // namespace tw
