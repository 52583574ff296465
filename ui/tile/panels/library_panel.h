#pragma once

#include "core/tile/asset_library.h"
#include "ui/document/latest_job.h"
#include "ui/tile/pack/pack_commands.h"
#include "ui/tile/panels/thumbnail_view.h"

#include <QSet>

#include <array>

class QLineEdit;
class QTabBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace tw {

/// The art of a User Data Folder, by kind, pack and group.
class LibraryPanel : public QWidget, public PackPanel {
    Q_OBJECT

public:
    /// With `replacing`, it shows only that kind of art, and the picture most like it is chosen.
    LibraryPanel(Workspace &workspace, std::function<QString()> dataFolder, QSize pictureSize,
                 std::optional<Asset> replacing = {});

    /// Reads the folders again.
    void rescan();

    /// The members of the chosen groups of elements, or else of the chosen pictures' groups.
    [[nodiscard]] std::vector<Identifier> chosenElements() const;
    [[nodiscard]] std::optional<Asset> currentAsset() const;
    void startSearching();

    [[nodiscard]] QString dataFolder() const override { return m_dataFolder(); }
    [[nodiscard]] QStringList chosenPaths() const override;
    [[nodiscard]] qsizetype chosenCount() const override;
    [[nodiscard]] QString shownFolder() const override;
    void addToContextMenu(const QList<QAction *> &section) override;

signals:
    /// By a double click or Enter. For a group it is a random member.
    void assetActivated(const tw::Asset &asset);

private:
    /// By kind. An empty group is there as an identifier without a name.
    using Listing = std::array<std::vector<Identifier>, 3>;

    [[nodiscard]] AssetKind kind() const;
    [[nodiscard]] const std::vector<Identifier> &assets() const { return m_listing[static_cast<size_t>(kind())]; }
    [[nodiscard]] QSet<QString> chosenGroups() const;
    [[nodiscard]] QString folderOf(const QTreeWidgetItem &item) const;
    [[nodiscard]] std::optional<Asset> randomShownAsset() const;
    void showGroups();
    std::vector<Thumbnail> listPictures();
    void showPictures();
    void chooseLikeliest();

    Workspace &m_workspace;
    std::function<QString()> m_dataFolder;
    AssetLibraryPtr m_library;
    std::optional<Asset> m_replacing;
    QTabBar *m_kinds;
    QLineEdit *m_search;
    QTreeWidget *m_groups;
    ThumbnailView *m_pictures;
    Listing m_listing;
    std::vector<Identifier> m_shown;
    LatestJob m_scan{m_workspace.jobs()};
};

/// Elements, Grounds and Borders, in the order of AssetKind.
QStringList assetKindNames();

} // namespace tw
