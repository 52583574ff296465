#pragma once

#include <QIcon>

namespace tw {

/// resources/icons/NAME.svg, with `currentColor` drawn in the theme's text colour. A missing one is a null icon.
QIcon themedIcon(const QString &name);

} // namespace tw
