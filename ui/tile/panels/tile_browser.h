#pragma once

#include "ui/document/latest_job.h"
#include "ui/tile/pack/pack_commands.h"
#include "ui/tile/panels/thumbnail_view.h"

#include <QHash>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace tw {

class ElidedLabel;

/// The Tiles and Workbench folders, with each tile rendered. It adds the commands for what is chosen in it.
class TileBrowser : public QWidget, public PackPanel {
public:
    TileBrowser(Editor &editor, std::function<QString()> dataFolder, QSize pictureSize = {72, 72});

    /// Reads the folders again, now if the panel shows and otherwise when it does.
    void rescan();

    [[nodiscard]] QString dataFolder() const override { return m_dataFolder(); }
    [[nodiscard]] QStringList chosenPaths() const override;
    [[nodiscard]] qsizetype chosenCount() const override { return chosenPaths().size(); }
    [[nodiscard]] QString shownFolder() const override;
    void addToContextMenu(const QList<QAction *> &section) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The selected tiles, else those that the search found, else the current folder, else the tab's own tile.
    [[nodiscard]] QStringList chosen() const;
    [[nodiscard]] QString currentFolder() const;
    [[nodiscard]] bool isOnWorkbench() const;
    QWidget *addCommands();
    void showScope();
    /// Adds and removes items, so that the others stay where they are, folded or not.
    void showFolders(const QStringList &folders);
    [[nodiscard]] std::vector<Thumbnail> listTiles() const;
    void showTiles();
    /// Once for each name that the tab has, so that the commands start out on its tile alone.
    void selectOwnTile();

    Editor &m_editor;
    std::function<QString()> m_dataFolder;
    ElidedLabel *m_scope;
    QLineEdit *m_search;
    QTreeWidget *m_folders;
    ThumbnailView *m_tiles;
    QHash<QString, QTreeWidgetItem *> m_folderItems;
    QStringList m_roots;
    QStringList m_files;
    QString m_ownTile;
    LatestJob m_scan;
};

} // namespace tw
