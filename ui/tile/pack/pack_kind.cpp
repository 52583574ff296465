#include "ui/tile/pack/pack_kind.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "ui/common/dialogs.h"
#include "ui/tile/pack/usage_dialogs.h"
#include "ui/tile/panels/library_panel.h"
#include "ui/tile/panels/tile_browser.h"
#include "ui/tile/tile_dialogs.h"

#include <QDir>
#include <QGuiApplication>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace tw {
namespace {

constexpr auto packKindId = "pack";

class PackDocument : public Document {
public:
    PackDocument(Workspace &workspace, QString folder)
        : Document(workspace, packKindId, {}), m_folder(std::move(folder))
    {
    }

    [[nodiscard]] QString suggestedPath() const override { return m_folder; }
    [[nodiscard]] std::vector<FileType> saveTypes() const override { return {}; }
    [[nodiscard]] Encoder snapshot(const QString & /*path*/) const override
    {
        return [] { return Result<QByteArray>(); };
    }
    Status reload(const QByteArray & /*bytes*/) override { return {}; }

private:
    QString m_folder;
};

class PackEditor : public Editor {
public:
    explicit PackEditor(const std::shared_ptr<Document> &document)
        : Editor(document),
          m_folder(document->suggestedPath()),
          m_pages(new QTabWidget),
          m_tiles(new TileBrowser(*this, [this] { return m_folder; }, {128, 128})),
          m_art(new LibraryPanel(workspace(), [this] { return m_folder; }, {96, 96}))
    {
        m_pages->setDocumentMode(true);
        m_pages->tabBar()->setObjectName("packPages");
        m_pages->setAccessibleName(Tr::tr("User Data Folder"));
        m_pages->addTab(m_tiles, Tr::tr("Tiles"));
        m_pages->addTab(m_art, Tr::tr("Library"));
        m_tiles->bringForward = [this] { m_pages->setCurrentWidget(m_tiles); };
        m_art->bringForward = [this] { m_pages->setCurrentWidget(m_art); };
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_pages);
        setFocusProxy(m_tiles);
        addPackCommands(*this, *m_art, PackContent::Art);
        commands().add({"pack.search", Tr::tr("&Search"), "search", {{"Ctrl+F"}}, Menu::Kind, 10},
                       [this] { m_pages->currentWidget()->setFocus(Qt::ShortcutFocusReason); });
        connect(m_art, &LibraryPanel::assetActivated, this, [this] {
            // Later, since a mouse handler must not wait.
            QMetaObject::invokeMethod(
                this, [this] { showWhereUsed(workspace(), window(), m_folder, m_art->chosenPaths()); },
                Qt::QueuedConnection);
        });
        connect(&workspace(), &Workspace::announced, m_art, &LibraryPanel::rescan);
        connect(&workspace(), &Workspace::reported, m_art, &LibraryPanel::rescan);
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, m_art, &LibraryPanel::rescan);
    }

    [[nodiscard]] StatusLine statusLine() const override
    {
        return {QDir::toNativeSeparators(m_folder), Tr::tr("Double-click a tile to edit it; right-click for more")};
    }

    void shutDown() override
    {
        delete m_pages;
        Editor::shutDown();
    }

protected:
    void showEvent(QShowEvent * /*event*/) override { rememberDataFolder(m_folder); }

private:
    QString m_folder;
    QTabWidget *m_pages;
    TileBrowser *m_tiles;
    LibraryPanel *m_art;
};

void askOpenPack(Workspace &workspace, QWidget *window)
{
    if (const QString folder = askFolder(window, Tr::tr("Open a User Data Folder"), lastDataFolder());
        !folder.isEmpty())
        showPack(workspace, folder);
}

} // namespace

void showPack(Workspace &workspace, const QString &folder)
{
    const QString dataFolder = canonicalPath(findDataFolder(folder));
    if (dataFolder.isEmpty()) {
        workspace.notices().show(
            Notice::of("dataFolder", error(folder, Tr::tr("this is not a User Data Folder"),
                                           Tr::tr("choose the folder that holds Elements or Grounds"))));
        return;
    }
    workspace.notices().close("dataFolder");
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        if (document->kind() == packKindId && document->suggestedPath() == dataFolder) {
            workspace.show(document);
            return;
        }
    }
    workspace.show(std::make_shared<PackDocument>(workspace, dataFolder));
}

DocumentKind packKind()
{
    DocumentKind kind;
    kind.id = packKindId;
    kind.menu = Tr::tr("P&ack");
    kind.icon = "atlas";
    kind.createEditor = [](const std::shared_ptr<Document> &document) -> Editor * { return new PackEditor(document); };
    kind.commands = {{{"pack.open", Tr::tr("Open a User Data Folder…"), "atlas", {}, Menu::File, 20}, askOpenPack}};
    return kind;
}

} // namespace tw
