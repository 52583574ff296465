#pragma once

#include <QList>

class QAction;

namespace tw {

class Editor;
class MainWindow;

/// Adds the commands that need no document. Returns those that the welcome page offers.
QList<QAction *> addShellCommands(MainWindow &window);

/// Adds what every tab has: save, export and close.
void addDocumentCommands(MainWindow &window, Editor &editor);

} // namespace tw
