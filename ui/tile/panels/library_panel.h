#pragma once

#include "ui/document/workspace.h"
#include "ui/tile/panels/thumbnail_view.h"
#include "ui/tile/tile_document.h"

class QLineEdit;
class QTabBar;
class QTreeWidget;

namespace tw {

/// The art of a tile's User Data Folder, by kind, pack and group.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    /// With `replacing`, it shows only that kind of art, and the picture most like it is chosen.
    explicit LibraryPanel(TileDocument &document, std::optional<Asset> replacing = {});

    /// The members of the chosen groups of elements, or else of the chosen pictures' groups.
    [[nodiscard]] std::vector<Identifier> chosenElements() const;
    [[nodiscard]] std::optional<Asset> currentAsset() const;
    void startSearching();

signals:
    /// By a double click or Enter. For a group it is a random member.
    void assetActivated(const tw::Asset &asset);

private:
    using Listing = std::array<std::vector<Identifier>, 3>;

    [[nodiscard]] AssetKind kind() const;
    [[nodiscard]] const std::vector<Identifier> &assets() const { return m_listing[static_cast<size_t>(kind())]; }
    [[nodiscard]] QSet<QString> chosenGroups() const;
    [[nodiscard]] bool matchesSearch(const Identifier &id) const;
    [[nodiscard]] std::optional<Asset> randomShownAsset() const;
    void rescan();
    void showGroups();
    void showPictures();
    void chooseLikeliest();

    TileDocument &m_document;
    std::optional<Asset> m_replacing;
    QTabBar *m_kinds;
    QLineEdit *m_search;
    QTreeWidget *m_groups;
    ThumbnailView *m_pictures;
    Listing m_listing;
    std::vector<Identifier> m_shown;
    LatestJob m_scan{m_document.workspace().jobs()};
};

/// Elements, Grounds and Borders, in the order of AssetKind.
QStringList assetKindNames();

} // namespace tw
