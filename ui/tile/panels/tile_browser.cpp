#include "ui/tile/panels/tile_browser.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "core/tile/tile_file.h"
#include "ui/common/labels.h"
#include "ui/tile/tile_batches.h"
#include "ui/tile/tile_exports.h"

#include <QDir>
#include <QGuiApplication>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tw {
namespace {

constexpr int folderRole = Qt::UserRole;

QImage tileFileThumbnail(const QString &path, const AssetLibraryPtr &library, QSize box)
{
    const ParsedTile parsed = readTile(path);
    if (hasErrors(parsed.diagnostics) || hasErrors(TileArt(library).inspect(parsed.tile, path).diagnostics))
        return {};
    return tileThumbnail(parsed.tile, library, box);
}

QTreeWidgetItem *folderItem(QHash<QString, QTreeWidgetItem *> &items, const QString &folder,
                            QTreeWidgetItem *parent = nullptr)
{
    if (QTreeWidgetItem *known = items.value(folder))
        return known;
    auto *item = new QTreeWidgetItem(parent != nullptr ? parent : folderItem(items, QFileInfo(folder).path()),
                                     {QFileInfo(folder).fileName()});
    item->setData(0, folderRole, folder);
    items.insert(folder, item);
    return item;
}

} // namespace

TileBrowser::TileBrowser(Editor &editor, std::function<QString()> dataFolder)
    : m_editor(editor),
      m_dataFolder(std::move(dataFolder)),
      m_scope(new ElidedLabel),
      m_folders(new QTreeWidget),
      m_tiles(new ThumbnailView(editor.workspace().jobs(), {70, 70}, true)),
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
    m_tiles->setEmptyText(Tr::tr("No tiles here."));
    m_tiles->setDragEnabled(false);
    auto *split = new QSplitter(Qt::Vertical);
    split->addWidget(m_folders);
    split->addWidget(m_tiles);
    split->setSizes({1000, 1400});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(addCommands());
    layout->addWidget(split, 1);

    Workspace &workspace = editor.workspace();
    connect(m_folders, &QTreeWidget::currentItemChanged, this, &TileBrowser::showTiles);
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
                emit m_editor.dockWanted(Dock::Browser);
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
    m_tiles->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_folders->setContextMenuPolicy(Qt::ActionsContextMenu);
    return bar;
}

void TileBrowser::showScope()
{
    const auto selected = static_cast<int>(m_tiles->selectedRows().size());
    m_scope->setText(selected > 0
                         ? Tr::tr("%n tile(s) selected", nullptr, selected)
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
    return item != nullptr ? item->data(0, folderRole).toString() : QString();
}

QStringList TileBrowser::chosen() const
{
    QStringList inputs;
    for (const int row : m_tiles->selectedRows())
        inputs << m_tiles->thumbnails()[row].key;
    if (inputs.isEmpty())
        inputs << (currentFolder().isEmpty() && m_editor.document()->kind() == u"tile" ? m_editor.document()->path()
                                                                                       : currentFolder());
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
    const auto list = [roots, sprites = m_editor.workspace().sprites()](Progress &) {
        sprites->dropChanged();
        QStringList files;
        for (const QString &root : roots)
            files << listFiles(root, Depth::Recursive, tileFileEnding);
        std::sort(files.begin(), files.end(), naturalLess);
        return files;
    };
    m_scan.start({}, list, [this, roots](const QStringList &files) {
        if (roots != m_roots || files != m_files) {
            m_roots = roots;
            m_files = files;
            showFolders();
        }
        showTiles();
        selectOwnTile();
        m_tiles->redraw();
    });
}

void TileBrowser::showFolders()
{
    const QString wanted = currentFolder();
    const QSignalBlocker quiet(m_folders);
    m_folders->clear();
    QHash<QString, QTreeWidgetItem *> items;
    for (const QString &root : std::as_const(m_roots))
        folderItem(items, root, m_folders->invisibleRootItem());
    for (const QString &file : std::as_const(m_files))
        folderItem(items, QFileInfo(file).path());
    items[m_roots.last()]->setExpanded(true);
    const QString fallback = m_editor.document()->kind() == u"tile" ? m_roots.first() : m_roots.last();
    m_folders->setCurrentItem(items.value(wanted, items[fallback]));
    m_folders->scrollToItem(m_folders->currentItem());
}

void TileBrowser::selectOwnTile()
{
    const QString path = m_editor.document()->path();
    if (!m_files.contains(path) || std::exchange(m_ownTile, path) == path)
        return;
    for (QTreeWidgetItemIterator item(m_folders); *item != nullptr; ++item) {
        if ((*item)->data(0, folderRole) == QFileInfo(path).path())
            m_folders->setCurrentItem(*item);
    }
    const std::vector<Thumbnail> &shown = m_tiles->thumbnails();
    const auto row = std::ranges::find(shown, path, &Thumbnail::key) - shown.begin();
    m_tiles->setCurrentIndex(m_tiles->model()->index(static_cast<int>(row), 0));
}

void TileBrowser::showTiles()
{
    const QString prefix = currentFolder() + '/';
    const AssetLibraryPtr library = std::make_shared<AssetLibrary>(m_dataFolder(), m_editor.workspace().sprites());
    std::vector<Thumbnail> thumbnails;
    for (const QString &path : std::as_const(m_files)) {
        if (path.startsWith(prefix))
            thumbnails.push_back({path, documentStem(path), QDir::toNativeSeparators(path.sliced(prefix.size())),
                                  [path, library](QSize box) { return tileFileThumbnail(path, library, box); }});
    }
    m_tiles->setThumbnails(std::move(thumbnails));
    showScope();
}

} // namespace tw
