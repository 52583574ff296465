#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace tw {

struct Example {
    QString id;
    QString title;
    QString document; ///< Relative to the examples' root, as are the folders.
    QStringList folders;
};

std::vector<Example> examples();

/// Copies an example into the user's documents and returns the file to open. An earlier copy is used again if it
/// is still as it was made, and is never replaced.
Result<QString> copyExample(const Example &example);

} // namespace tw
