#pragma once

#include "ui/shell/editor.h"

namespace tw {

/// A panel in which files of a User Data Folder are chosen.
class PackPanel {
public:
    virtual ~PackPanel() = default;

    /// Empty if there is none.
    [[nodiscard]] virtual QString dataFolder() const = 0;
    /// The selected pictures or tiles, else the selected folders; never one of the data folder's own.
    [[nodiscard]] virtual QStringList chosenPaths() const = 0;
    /// Their number, without asking the disk.
    [[nodiscard]] virtual qsizetype chosenCount() const = 0;
    /// Where a new folder goes.
    [[nodiscard]] virtual QString shownFolder() const = 0;
    virtual void addToContextMenu(const QList<QAction *> &section) = 0;

    /// Brings the panel into sight, since a command must show what it acts on.
    std::function<void()> bringForward;
};

enum class PackContent { Art, Tiles };

/// Rename, duplicate, new folder, reveal and trash; for art also where it is used and what is not, and for tiles Clear
/// Workbench.
void addPackCommands(Editor &editor, PackPanel &panel, PackContent content);

} // namespace tw
