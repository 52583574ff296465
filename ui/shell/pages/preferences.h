#pragma once

#include "ui/shell/pages/shortcuts_page.h"

namespace tw {

/// Theme, language and shortcuts. Each choice is stored as it is made.
void showPreferences(QWidget *window, std::vector<CommandScope> scopes, bool startAtShortcuts);

} // namespace tw
