#pragma once

#include "core/base/json/json.h"

#include <QByteArray>

namespace tw {

/// Takes items out of long lists while they are read, since a whole document takes 12 to 30 times its text in memory.
struct JsonItemTaker {
    int depth = 1; ///< Lists at longer paths are not offered.
    /// Gets each item that is a list or an object, and leaves null in its place to drop it. An error ends the reading.
    std::function<Status(const JsonPath &list, Json &item, int line)> take;
};

/// As parseJson(), from a file's bytes. It changes them, but only so that they still read the same.
Result<JsonFile> parseJsonInPieces(QByteArray &bytes, const QString &file, const JsonItemTaker &taker,
                                   int lineDepth = usualLineDepth);

} // namespace tw
