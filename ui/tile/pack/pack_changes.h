#pragma once

#include "ui/document/workspace.h"

#include <functional>

namespace tw {

/// After files of a pack changed: open tiles and panels look again, and the user is told. `undo` is offered, if set.
void reportPackChange(Workspace &workspace, const QString &summary, const Diagnostics &diagnostics = {},
                      const std::function<Diagnostics()> &undo = {});

/// Runs `change`, which may write `paths`, and reports it with an Undo. `summary` gets the number of changed files.
void changePackFiles(Workspace &workspace, const QString &title, const QStringList &paths,
                     const std::function<Diagnostics(Progress &)> &change, const std::function<QString(int)> &summary);

} // namespace tw
