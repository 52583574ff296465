#pragma once

#include "ui/shell/pages/welcome_page.h"

namespace tw {

class Editor;
class MainWindow;

/// Adds the commands that need no document. Returns those that the welcome page offers.
StartActions addShellCommands(MainWindow &window);

/// Adds what every tab has: save, export and close.
void addDocumentCommands(MainWindow &window, Editor &editor);

} // namespace tw
