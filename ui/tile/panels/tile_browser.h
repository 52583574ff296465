#pragma once

#include "ui/document/latest_job.h"
#include "ui/shell/editor.h"
#include "ui/tile/panels/thumbnail_view.h"

class QTreeWidget;

namespace tw {

class ElidedLabel;

/// The Tiles and Workbench folders, with each tile rendered. It adds the commands for what is chosen in it.
class TileBrowser : public QWidget {
public:
    TileBrowser(Editor &editor, std::function<QString()> dataFolder);

    /// Reads the folders again, now if the panel shows and otherwise when it does.
    void rescan();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The selected tiles, else the current folder, else the tab's own tile.
    [[nodiscard]] QStringList chosen() const;
    [[nodiscard]] QString currentFolder() const;
    [[nodiscard]] bool isOnWorkbench() const;
    QWidget *addCommands();
    void showScope();
    void showFolders();
    void showTiles();
    /// Once for each name that the tab has, so that the commands start out on its tile alone.
    void selectOwnTile();

    Editor &m_editor;
    std::function<QString()> m_dataFolder;
    ElidedLabel *m_scope;
    QTreeWidget *m_folders;
    ThumbnailView *m_tiles;
    QStringList m_roots;
    QStringList m_files;
    QString m_ownTile;
    LatestJob m_scan;
};

} // namespace tw
