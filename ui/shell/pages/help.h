#pragma once

#include <QString>

class QWidget;

namespace tw {

/// Opens the built-in manual in a window of its own, at a page such as "docs/shortcuts.md".
void showManual(QWidget *window, const QString &page);

void showAbout(QWidget *window);

} // namespace tw
