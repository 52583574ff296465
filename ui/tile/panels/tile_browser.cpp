#include "ui/tile/panels/tile_browser.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/pack/pack_usage.h"
#include "ui/common/labels.h"
#include "ui/tile/panels/browser_parts.h"
#include "ui/tile/panels/pack_thumbnails.h"
#include "ui/tile/tile_batches.h"
#include "ui/tile/tile_exports.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSet>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {
namespace {

constexpr int folderRole = Qt::UserRole;

QString folderOfItem(const QTreeWidgetItem &item)
{
    return item.data(0, folderRole).toString();
}

} // namespace

TileBrowser::TileBrowser(Editor &editor, std::function<QString()> dataFolder, QSize pictureSize)
    : m_editor(editor),
      m_dataFolder(std::move(dataFolder)),
      m_scope(new ElidedLabel),
      m_search(makeSearchField("tileSearch", Tr::tr("Search the tiles"))),
      m_folders(new QTreeWidget),
      m_tiles(new ThumbnailView(editor.workspace().jobs(), pictureSize)),
      m_scan(editor.workspace().jobs())
{
    m_folders->setObjectName("tileFolders");
    m_folders->setAccessibleName(Tr::tr("Folders"));
    m_folders->setHeaderHidden(true);
    m_folders->setIndentation(14);
    m_folders->setUniformRowHeights(true);
    m_folders->setFrameShape(QFrame::NoFrame);
    m_tiles->setObjectName("tileThumbnails");
    m_tiles->setAccessibleName(Tr::tr("Tiles"));

    m_tiles->setDragEnabled(false);
    bringForward = [this] { emit m_editor.dockWanted(Dock::Browser); };
    setFocusProxy(m_search);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(addCommands());
    layout->addWidget(m_search);
    layout->addWidget(new BrowserSplit(m_folders, m_tiles), 1);
    addPackCommands(editor, *this, PackContent::Tiles);

    Workspace &workspace = editor.workspace();
    connect(m_folders, &QTreeWidget::currentItemChanged, this, &TileBrowser::showTiles);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        // A search looks through all of Tiles, or all of the Workbench, until a folder is clicked.
        QTreeWidgetItem *root = m_folders->currentItem();
        while (root != nullptr && root->parent() != nullptr)
            root = root->parent();
        m_folders->setCurrentItem(root);
        showTiles();
    });
    connect(m_folders, &QTreeWidget::itemPressed, m_tiles, &QListView::clearSelection);
    connect(m_tiles, &QListView::activated, this, [this](const QModelIndex &index) {
        m_editor.workspace().showFile(QString(m_tiles->thumbnails()[index.row()].key));
    });
    connect(m_tiles->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TileBrowser::showScope);
    // Saves, exports and script runs all end in one of these, and other programs work while this one is inactive.
    connect(&workspace, &Workspace::announced, this, &TileBrowser::rescan);
    connect(&workspace, &Workspace::reported, this, &TileBrowser::rescan);
    connect(&workspace, &Workspace::filesChanged, this, &TileBrowser::rescan);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &TileBrowser::rescan);
    rescan();
}

QWidget *TileBrowser::addCommands()
{
    auto *bar = new QToolBar;
    bar->setIconSize({18, 18});
    const auto add = [&](const ActionSpec &spec, const std::function<void(const QStringList &)> &run,
                         const ActionSet::Condition &enabledWhen = {}) {
        const auto runOnChosen = [this, run] {
            const QStringList inputs = chosen();
            // What the command acts on must be in sight.
            if (inputs != QStringList{m_editor.document()->path()})
                bringForward();
            if (!inputs.isEmpty())
                run(inputs);
        };
        QAction *action = m_editor.commands().add(spec, runOnChosen, enabledWhen);
        bar->addAction(action);
        m_tiles->addAction(action);
        m_folders->addAction(action);
    };
    const auto transfer = [this](Transfer way) {
        return [this, way](const QStringList &inputs) {
            askTransfer(m_editor.workspace(), m_editor.window(), inputs, m_dataFolder(), way);
        };
    };
    const auto exportAs = [this](TilePacking packing) {
        return [this, packing](const QStringList &inputs) {
            askTileExport(m_editor.workspace(), m_editor.window(), inputs, m_dataFolder(), packing);
        };
    };
    add({"tiles.export", Tr::tr("&Export Tiles…"), "export", {}, Menu::Kind, 60}, exportAs(TilePacking::OneFileEach));
    add({"tiles.atlas", Tr::tr("Export Tiles as an Atlas…"), "atlas", {}, Menu::Kind, 60},
        exportAs(TilePacking::Atlas));
    add({"tiles.send", Tr::tr("Send to &Workbench…"), "to-workbench", {}, Menu::Kind, 60},
        transfer(Transfer::ToWorkbench), [this] { return !m_dataFolder().isEmpty() && !isOnWorkbench(); });
    add({"tiles.copyBack", Tr::tr("Copy &Back to Tiles…"), "from-workbench", {}, Menu::Kind, 60},
        transfer(Transfer::BackToTiles),
        [this] { return !m_dataFolder().isEmpty() && (isOnWorkbench() || chosen().isEmpty()); });
    m_scope->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(m_scope);

    return bar;
}

void TileBrowser::showScope()
{
    const auto selected = static_cast<int>(m_tiles->selectedRows().size());
    m_scope->setText(selected > 0 ? Tr::tr("%n tile(s) selected", nullptr, selected)
                     : !m_search->text().isEmpty()
                         ? Tr::tr("%n tile(s) found", nullptr, static_cast<int>(m_tiles->thumbnails().size()))
                         : Tr::tr("%n tile(s) in the folder", nullptr, static_cast<int>(m_tiles->thumbnails().size())));
}

bool TileBrowser::isOnWorkbench() const
{
    const QString first = chosen().value(0);
    return !first.isEmpty() && isInsideFolder(first, workbenchFolder(m_dataFolder()));
}

QString TileBrowser::currentFolder() const
{
    const QTreeWidgetItem *item = m_folders->currentItem();
    return item != nullptr ? folderOfItem(*item) : QString();
}

QStringList TileBrowser::chosen() const
{
    QStringList inputs;
    for (const int row : m_tiles->selectedRows())
        inputs << m_tiles->thumbnails()[row].key;
    if (inputs.isEmpty() && !m_search->text().isEmpty()) {
        for (const Thumbnail &found : m_tiles->thumbnails())
            inputs << found.key;
    } else if (inputs.isEmpty()) {
        inputs << (currentFolder().isEmpty() && m_editor.document()->kind() == u"tile" ? m_editor.document()->path()
                                                                                       : currentFolder());
    }
    inputs.removeAll(QString());
    return inputs;
}

void TileBrowser::showEvent(QShowEvent * /*event*/)
{
    rescan();
}

void TileBrowser::rescan()
{
    const QString dataFolder = m_dataFolder();
    showScope();
    if (!isVisible() || dataFolder.isEmpty())
        return;
    const QStringList roots{tilesFolder(dataFolder), workbenchFolder(dataFolder)};
    const auto list = [roots, dataFolder, sprites = m_editor.workspace().sprites()](Progress &) {
        sprites->dropChanged();
        QStringList folders;
        for (const QString &root : roots)
            folders << root << listFolders(root);
        folders.removeDuplicates();
        std::sort(folders.begin(), folders.end(), naturalLess);
        return std::pair(folders, packTileFiles(dataFolder));
    };
    m_scan.start({}, list, [this, roots](const std::pair<QStringList, QStringList> &found) {
        m_roots = roots;
        m_files = found.second;
        showFolders(found.first);
        m_tiles->updateThumbnails(listTiles());
        showTiles();
        selectOwnTile();
    });
}

void TileBrowser::showFolders(const QStringList &folders)
{
    const QSignalBlocker quiet(m_folders);
    const QSet<QString> wanted(folders.begin(), folders.end());
    QStringList gone = m_folderItems.keys();
    gone.removeIf([&](const QString &folder) { return wanted.contains(folder); });
    // Children go before their parents, which would delete them.
    std::sort(gone.rbegin(), gone.rend());
    for (const QString &folder : std::as_const(gone))
        delete m_folderItems.take(folder);
    QHash<QTreeWidgetItem *, int> places;
    for (const QString &folder : folders) {
        QTreeWidgetItem *parent =
            m_folderItems.value(folder.left(folder.lastIndexOf('/')), m_folders->invisibleRootItem());
        const int place = places[parent]++;
        if (m_folderItems.contains(folder))
            continue;
        auto *item = new QTreeWidgetItem({QFileInfo(folder).fileName()});
        item->setData(0, folderRole, folder);
        parent->insertChild(place, item);
        item->setExpanded(m_roots.contains(folder));
        m_folderItems.insert(folder, item);
    }
    if (m_folders->currentItem() == nullptr)
        m_folders->setCurrentItem(
            m_folderItems.value(m_editor.document()->kind() == u"script" ? m_roots.last() : m_roots.first()));
}

void TileBrowser::selectOwnTile()
{
    const QString path = m_editor.document()->path();
    if (!m_files.contains(path) || std::exchange(m_ownTile, path) == path)
        return;
    m_folders->setCurrentItem(m_folderItems.value(QFileInfo(path).path()));
    const std::vector<Thumbnail> &shown = m_tiles->thumbnails();
    const auto row = std::ranges::find(shown, path, &Thumbnail::key) - shown.begin();
    m_tiles->setCurrentIndex(m_tiles->model()->index(static_cast<int>(row), 0));
}

std::vector<Thumbnail> TileBrowser::listTiles() const
{
    const QString prefix = currentFolder() + '/';
    const SearchWords words(*m_search);
    const AssetLibraryPtr library = std::make_shared<AssetLibrary>(m_dataFolder(), m_editor.workspace().sprites());
    std::vector<Thumbnail> thumbnails;
    for (const QString &path : m_files) {
        if (!path.startsWith(prefix))
            continue;
        const qsizetype belowRoot = path.indexOf('/', library->dataFolder().size() + 1);
        if (words.areIn(QStringView(path).chopped(tileFileEnding.size()).mid(belowRoot)))
            thumbnails.push_back(thumbnailOfTileFile(path, library));
    }
    return thumbnails;
}

void TileBrowser::showTiles()
{
    m_tiles->setThumbnails(listTiles());
    m_tiles->setEmptyText(m_search->text().isEmpty() ? Tr::tr("No tiles here.")
                                                     : Tr::tr("Nothing matches the search."));
    showScope();
}

QStringList TileBrowser::chosenPaths() const
{
    QStringList paths;
    for (const int row : m_tiles->selectedRows())
        paths << m_tiles->thumbnails()[row].key;
    if (const QString folder = currentFolder(); paths.isEmpty() && !folder.isEmpty() && !m_roots.contains(folder))
        paths << folder;
    return paths;
}

QString TileBrowser::shownFolder() const
{
    return currentFolder().isEmpty() ? tilesFolder(m_dataFolder()) : currentFolder();
}

void TileBrowser::addToContextMenu(const QList<QAction *> &section)
{
    addContextSection({m_folders, m_tiles}, section);
}

} // namespace tw
