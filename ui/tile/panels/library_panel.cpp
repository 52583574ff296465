#include "ui/tile/panels/library_panel.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "ui/document/workspace.h"
#include "ui/tile/panels/browser_parts.h"
#include "ui/tile/panels/pack_thumbnails.h"
#include "ui/tile/tools/placement.h"

#include <QDir>
#include <QDrag>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTabBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {
namespace {

constexpr int groupRole = Qt::UserRole;
constexpr int partsRole = Qt::UserRole + 1;

QString groupOf(const Identifier &id)
{
    return id.pack + '\\' + id.group;
}

/// Without the item for art that lies in no folder.
QList<QTreeWidgetItem *> chosenFolderItems(const QTreeWidget &tree)
{
    QList<QTreeWidgetItem *> items = tree.selectedItems();
    items.removeIf([](const QTreeWidgetItem *item) { return item->data(0, partsRole).toStringList().isEmpty(); });
    return items;
}

class GroupTree : public QTreeWidget {
public:
    explicit GroupTree(std::function<std::optional<Asset>()> member) : m_member(std::move(member))
    {
        setObjectName("groups");
        setAccessibleName(Tr::tr("Packs and groups"));
        setHeaderHidden(true);
        setUniformRowHeights(true);
        setIndentation(14);
        setFrameShape(NoFrame);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(DragOnly);
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override
    {
        if (const std::optional<Asset> asset = m_member()) {
            auto *drag = new QDrag(this);
            drag->setMimeData(assetMimeData(*asset));
            drag->exec(Qt::CopyAction);
        }
    }

private:
    std::function<std::optional<Asset>()> m_member;
};

std::vector<Identifier> artAndEmptyGroups(const AssetLibrary &library, AssetKind kind)
{
    std::vector<Identifier> listed = library.list(kind);
    const QString root = library.kindFolder(kind);
    for (const QString &folder : library.dataFolder().isEmpty() ? QStringList() : listFolders(root)) {
        if (folder != root && QDir(folder).isEmpty())
            listed.push_back(
                Identifier::fromParts(folder.sliced(root.size()).split('/', Qt::SkipEmptyParts) << QString()));
    }
    return listed;
}

} // namespace

LibraryPanel::LibraryPanel(Workspace &workspace, std::function<QString()> dataFolder, QSize pictureSize,
                           std::optional<Asset> replacing)
    : m_workspace(workspace),
      m_dataFolder(std::move(dataFolder)),
      m_library(std::make_shared<AssetLibrary>(m_dataFolder(), workspace.sprites())),
      m_replacing(std::move(replacing)),
      m_kinds(new QTabBar),
      m_search(makeSearchField("assetSearch", Tr::tr("Search the art"))),
      m_groups(new GroupTree([this] { return randomShownAsset(); })),
      m_pictures(new ThumbnailView(workspace.jobs(), pictureSize))
{
    for (const QString &name : assetKindNames())
        m_kinds->addTab(name);
    m_kinds->setObjectName("assetKinds");
    m_kinds->setDocumentMode(true);
    m_kinds->setCurrentIndex(static_cast<int>(m_replacing ? m_replacing->kind : AssetKind::Element));
    m_kinds->setExpanding(false);
    m_kinds->setAccessibleName(Tr::tr("Kinds of art"));
    setFocusProxy(m_search);
    m_pictures->setObjectName("assets");
    m_pictures->setAccessibleName(Tr::tr("Art"));
    m_pictures->dragData = [this](int row) { return assetMimeData({kind(), m_shown[row]}); };

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_kinds);
    layout->addWidget(m_search);
    layout->addWidget(new BrowserSplit(m_groups, m_pictures), 1);
    m_kinds->setVisible(!m_replacing);

    const auto activate = [this](const std::optional<Asset> &asset) {
        if (asset)
            emit assetActivated(*asset);
    };
    const auto showAll = [this] {
        m_groups->clearSelection();
        showGroups();
        showPictures();
    };
    connect(m_kinds, &QTabBar::currentChanged, this, showAll);
    connect(m_search, &QLineEdit::textChanged, this, showAll);
    connect(m_groups, &QTreeWidget::itemSelectionChanged, this, &LibraryPanel::showPictures);
    connect(m_groups, &QTreeWidget::itemActivated, this, [this, activate](const QTreeWidgetItem *item) {
        if (item->childCount() == 0)
            activate(randomShownAsset());
    });
    connect(m_pictures, &QListView::activated, this, [this, activate] { activate(currentAsset()); });
    connect(m_groups, &QTreeWidget::itemPressed, m_pictures, &QListView::clearSelection);
    rescan();
}

AssetKind LibraryPanel::kind() const
{
    return static_cast<AssetKind>(m_kinds->currentIndex());
}

void LibraryPanel::startSearching()
{
    m_search->setFocus();
    m_search->selectAll();
}

void LibraryPanel::rescan()
{
    const AssetLibraryPtr library = std::make_shared<AssetLibrary>(m_dataFolder(), m_workspace.sprites());
    const auto list = [library](Progress &) {
        return Listing{artAndEmptyGroups(*library, AssetKind::Element), artAndEmptyGroups(*library, AssetKind::Ground),
                       artAndEmptyGroups(*library, AssetKind::Border)};
    };
    m_scan.start({}, list, [this, library](const Listing &listing) {
        m_library = library;
        if (std::exchange(m_listing, listing) != listing)
            showGroups();
        m_pictures->updateThumbnails(listPictures());
        showPictures();
    });
}

QString LibraryPanel::folderOf(const QTreeWidgetItem &item) const
{
    return resolveIgnoringCase(m_library->kindFolder(kind()), item.data(0, partsRole).toStringList());
}

QStringList LibraryPanel::chosenPaths() const
{
    QStringList paths;
    for (const int row : m_pictures->selectedRows())
        paths << m_library->file({kind(), m_shown[row]}).path;
    for (const QTreeWidgetItem *item : paths.isEmpty() ? chosenFolderItems(*m_groups) : QList<QTreeWidgetItem *>())
        paths << folderOf(*item);
    return paths;
}

qsizetype LibraryPanel::chosenCount() const
{
    const qsizetype pictures = std::ssize(m_pictures->selectedRows());
    return pictures > 0 ? pictures : chosenFolderItems(*m_groups).size();
}

QString LibraryPanel::shownFolder() const
{
    const QTreeWidgetItem *item = m_groups->selectedItems().value(0);
    if (item != nullptr && item->parent() != nullptr)
        item = item->parent();
    return item != nullptr ? folderOf(*item) : m_library->kindFolder(kind());
}

void LibraryPanel::addToContextMenu(const QList<QAction *> &section)
{
    addContextSection({m_groups, m_pictures}, section);
}

QSet<QString> LibraryPanel::chosenGroups() const
{
    QSet<QString> groups;
    for (const QTreeWidgetItem *item : m_groups->selectedItems()) {
        if (item->childCount() == 0)
            groups << item->data(0, groupRole).toString();
        for (int i = 0; i < item->childCount(); ++i)
            groups << item->child(i)->data(0, groupRole).toString();
    }
    return groups;
}

void LibraryPanel::showGroups()
{
    const SearchWords words(*m_search);
    const QSet<QString> chosen = chosenGroups();
    const int scrolled = m_groups->verticalScrollBar()->value();
    QSet<QString> folded;
    for (int index = 0; index < m_groups->topLevelItemCount() && words.isEmpty(); ++index) {
        if (const QTreeWidgetItem *pack = m_groups->topLevelItem(index); pack->childCount() > 0 && !pack->isExpanded())
            folded << pack->text(0);
    }
    const QSignalBlocker quiet(m_groups);
    m_groups->clear();
    QHash<QString, QTreeWidgetItem *> packs{{QString(), m_groups->invisibleRootItem()}};
    QSet<QString> listed;
    for (const Identifier &id : assets()) {
        const QString key = groupOf(id);
        if (listed.contains(key) || !words.areIn(QString(key + '\\' + id.name)))
            continue;
        listed << key;
        QTreeWidgetItem *&pack = packs[id.pack];
        if (pack == nullptr) {
            pack = new QTreeWidgetItem(m_groups, {id.pack});
            pack->setData(0, partsRole, id.pack.split('\\'));
            pack->setExpanded(!folded.contains(id.pack));
        }
        auto *group = new QTreeWidgetItem(pack, {id.group.isEmpty() ? Tr::tr("(no group)") : id.group});
        group->setData(0, groupRole, key);
        group->setData(0, partsRole, id.folders());
        group->setSelected(chosen.contains(key));
    }
    m_groups->setVisible(!listed.isEmpty());
    m_groups->doItemsLayout();
    m_groups->verticalScrollBar()->setValue(scrolled);
}

std::vector<Thumbnail> LibraryPanel::listPictures()
{
    const SearchWords words(*m_search);
    const QSet<QString> groups = chosenGroups();
    m_shown.clear();
    std::vector<Thumbnail> thumbnails;
    for (const Identifier &id : assets()) {
        const QString key = groupOf(id);
        if (id.isEmpty() || (!groups.isEmpty() && !groups.contains(key)) || !words.areIn(QString(key + '\\' + id.name)))
            continue;
        m_shown.push_back(id);
        thumbnails.push_back(thumbnailOfAsset({kind(), id}, m_library));
    }
    return thumbnails;
}

void LibraryPanel::showPictures()
{
    m_pictures->setThumbnails(listPictures());
    if (m_replacing && !m_shown.empty() && !currentAsset())
        chooseLikeliest();
    if (m_library->dataFolder().isEmpty())
        m_pictures->setEmptyText(Tr::tr("This tile has no User Data Folder. Choose one in the Tile menu."));
    else if (m_search->text().isEmpty())
        m_pictures->setEmptyText(Tr::tr("No art here yet. Drop PNG files on a tile's canvas to add them."));
    else
        m_pictures->setEmptyText(Tr::tr("Nothing matches the search."));
}

void LibraryPanel::chooseLikeliest()
{
    const auto likeness = [wanted = m_replacing->id.toString()](const Identifier &id) {
        const QString text = id.toString();
        return (std::ranges::mismatch(text, wanted).in1 - text.begin()) +
               (std::mismatch(text.rbegin(), text.rend(), wanted.rbegin(), wanted.rend()).first - text.rbegin());
    };
    const auto row = static_cast<int>(std::ranges::max_element(m_shown, {}, likeness) - m_shown.begin());
    m_pictures->setCurrentIndex(m_pictures->model()->index(row, 0));
}

std::vector<Identifier> LibraryPanel::chosenElements() const
{
    QSet<QString> groups = chosenGroups();
    for (const int row : groups.isEmpty() ? m_pictures->selectedRows() : std::vector<int>())
        groups << groupOf(m_shown[row]);
    std::vector<Identifier> members;
    if (kind() == AssetKind::Element)
        std::ranges::copy_if(m_shown, std::back_inserter(members),
                             [&](const Identifier &id) { return groups.contains(groupOf(id)); });
    return members;
}

std::optional<Asset> LibraryPanel::currentAsset() const
{
    const QModelIndex current = m_pictures->currentIndex();
    return current.isValid() ? std::optional(Asset{kind(), m_shown[current.row()]}) : std::nullopt;
}

std::optional<Asset> LibraryPanel::randomShownAsset() const
{
    if (m_shown.empty())
        return std::nullopt;
    return Asset{kind(), m_shown[QRandomGenerator::global()->bounded(static_cast<int>(m_shown.size()))]};
}

QStringList assetKindNames()
{
    return {Tr::tr("Elements"), Tr::tr("Grounds"), Tr::tr("Borders")};
}

} // namespace tw
