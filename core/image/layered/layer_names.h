#pragma once

#include <QStringList>

namespace tw {

/// A second layer of one name becomes `NAME 2`, or the next that no layer has, and one without a name `layer`.
QStringList distinctLayerNames(QStringList names);

} // namespace tw
