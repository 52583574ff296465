#pragma once

#include <QString>

#include <functional>

class QAbstractItemView;

namespace tw {

/// Lets one image, Tile File or folder be dropped on a row of `list`. The row under the pointer becomes the current
/// one, and then `drop` gets the path.
void acceptArtDrops(QAbstractItemView &list, std::function<void(const QString &)> drop);

} // namespace tw
