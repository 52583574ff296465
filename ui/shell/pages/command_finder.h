#pragma once

#include "ui/common/actions.h"

namespace tw {

/// Lets the user type part of a command's name. Returns the chosen one, not yet run, or null.
QAction *findCommand(QWidget *window, const std::vector<ActionSet::Entry> &commands, const QString &kindMenuTitle);

/// Such as "File › Export To › CSV".
QString commandPath(const ActionSpec &spec, const QString &kindMenuTitle);

} // namespace tw
