#pragma once

#include <QString>

#include <functional>

class QAbstractItemView;

namespace tw {

/// Lets one image, Tile File or folder be dropped on a row of `list`. The row under the pointer becomes the current
/// one, and then `drop` gets the path. `dropBeside`, if there is one, gets what is dropped on no entry.
void acceptArtDrops(QAbstractItemView &list, std::function<void(const QString &)> drop,
                    std::function<void(const QString &)> dropBeside = {});

} // namespace tw
