#include "ui/tile/panels/library_panel.h"

#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/image/resample.h"
#include "ui/document/workspace.h"
#include "ui/tile/tools/placement.h"

#include <QDrag>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSplitter>
#include <QTabBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {
namespace {

constexpr int groupRole = Qt::UserRole;

QString groupOf(const Identifier &id)
{
    return id.pack + '\\' + id.group;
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

/// Not through the sprite cache, where browsing would push out the art that is in use.
QImage assetThumbnail(const AssetLibrary &library, const Asset &asset, QSize box)
{
    const Result<QImage> picture = readPicture(library.file(asset).path);
    return picture ? shrunkToFit(picture->copy(Sprite(*picture).bounds()), box) : QImage();
}

} // namespace

LibraryPanel::LibraryPanel(TileDocument &document, std::optional<Asset> replacing)
    : m_document(document),
      m_replacing(std::move(replacing)),
      m_kinds(new QTabBar),
      m_search(new QLineEdit),
      m_groups(new GroupTree([this] { return randomShownAsset(); })),
      m_pictures(new ThumbnailView(document.workspace().jobs(), {50, 50}, false))
{
    for (const QString &name : assetKindNames())
        m_kinds->addTab(name);
    m_kinds->setObjectName("assetKinds");
    m_kinds->setDocumentMode(true);
    m_kinds->setCurrentIndex(static_cast<int>(m_replacing ? m_replacing->kind : AssetKind::Element));
    m_search->setObjectName("assetSearch");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_pictures->setObjectName("assets");
    m_pictures->setAccessibleName(Tr::tr("Art"));
    m_pictures->dragData = [this](int row) { return assetMimeData({kind(), m_shown[row]}); };

    auto *split = new QSplitter(Qt::Vertical);
    split->addWidget(m_groups);
    split->addWidget(m_pictures);
    split->setSizes({1000, 1400});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_kinds);
    layout->addWidget(m_search);
    layout->addWidget(split, 1);
    m_kinds->setVisible(!m_replacing);

    const auto activate = [this](const std::optional<Asset> &asset) {
        if (asset)
            emit assetActivated(*asset);
    };
    connect(m_kinds, &QTabBar::currentChanged, this, &LibraryPanel::showGroups);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_groups->clearSelection();
        showGroups();
    });
    connect(m_groups, &QTreeWidget::itemSelectionChanged, this, &LibraryPanel::showPictures);
    connect(m_groups, &QTreeWidget::itemActivated, this, [this, activate](const QTreeWidgetItem *item) {
        if (item->childCount() == 0)
            activate(randomShownAsset());
    });
    connect(m_pictures, &QListView::activated, this, [this, activate] { activate(currentAsset()); });
    connect(&document, &TileDocument::artReloaded, this, &LibraryPanel::rescan);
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
    const auto list = [library = m_document.art().library()](Progress &) {
        return Listing{library->list(AssetKind::Element), library->list(AssetKind::Ground),
                       library->list(AssetKind::Border)};
    };
    m_scan.start({}, list, [this](const Listing &listing) {
        if (std::exchange(m_listing, listing) != listing)
            showGroups();
        else
            showPictures();
        m_pictures->redraw();
    });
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

bool LibraryPanel::matchesSearch(const Identifier &id) const
{
    return std::ranges::all_of(m_search->text().split(' ', Qt::SkipEmptyParts),
                               [&](const QString &word) { return id.toString().contains(word, Qt::CaseInsensitive); });
}

void LibraryPanel::showGroups()
{
    const QSet<QString> chosen = chosenGroups();
    const QSignalBlocker quiet(m_groups);
    m_groups->clear();
    QHash<QString, QTreeWidgetItem *> packs{{QString(), m_groups->invisibleRootItem()}};
    QSet<QString> listed;
    for (const Identifier &id : assets()) {
        if (listed.contains(groupOf(id)) || !matchesSearch(id))
            continue;
        listed << groupOf(id);
        QTreeWidgetItem *&pack = packs[id.pack];
        if (pack == nullptr)
            pack = new QTreeWidgetItem(m_groups, {id.pack});
        auto *group = new QTreeWidgetItem(pack, {id.group.isEmpty() ? Tr::tr("(no group)") : id.group});
        group->setData(0, groupRole, groupOf(id));
        group->setSelected(chosen.contains(groupOf(id)));
    }
    m_groups->expandAll();
    m_groups->setVisible(!listed.isEmpty());
    showPictures();
}

void LibraryPanel::showPictures()
{
    const QSet<QString> groups = chosenGroups();
    const AssetLibraryPtr library = m_document.art().library();
    m_shown.clear();
    std::vector<Thumbnail> thumbnails;
    for (const Identifier &id : assets()) {
        if (!matchesSearch(id) || (!groups.isEmpty() && !groups.contains(groupOf(id))))
            continue;
        m_shown.push_back(id);
        thumbnails.push_back(
            {QString::number(m_kinds->currentIndex()) + id.toString(), id.name, id.toString(),
             [library, asset = Asset{kind(), id}](QSize box) { return assetThumbnail(*library, asset, box); }});
    }
    m_pictures->setThumbnails(std::move(thumbnails));
    if (m_replacing && !m_shown.empty() && !currentAsset())
        chooseLikeliest();
    if (library->dataFolder().isEmpty())
        m_pictures->setEmptyText(Tr::tr("This tile has no User Data Folder. Choose one in the Tile menu."));
    else if (assets().empty())
        m_pictures->setEmptyText(Tr::tr("No art here yet. Drop PNG files on the canvas to add them."));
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
