#pragma once

#include <QIcon>

namespace tw {

/// resources/icons/NAME.svg, in the theme's text colour unless it has colours of its own. A missing one is a null icon.
QIcon themedIcon(const QString &name);

} // namespace tw
