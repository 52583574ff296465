#include "ui/shell/window/main_window.h"

#include "ui/common/icons.h"
#include "ui/common/settings.h"
#include "ui/shell/import/importing.h"
#include "ui/shell/pages/text_repair.h"
#include "ui/shell/pages/welcome_page.h"
#include "ui/shell/window/shell_commands.h"
#include "ui/shell/window/typing_keys.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>

namespace tw {
namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList files;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Workspace &workspace, const WindowExtensionMaker &extend)
    : m_workspace(workspace),
      m_welcome(new WelcomePage(workspace)),
      m_tabs(new Tabs(workspace, m_welcome)),
      m_statusBar(new StatusBar(workspace)),
      m_menus(*this),
      m_docks(*this, workspace),
      m_problems(workspace, m_docks, *m_statusBar),
      m_diskMonitor(workspace),
      m_recovery(workspace),
      m_recoveryOffers(workspace, m_recovery)
{
    setWindowIcon(themedIcon("tilewright"));
    setAcceptDrops(true);
    new TypingKeys(*this);
    setCentralWidget(m_tabs);
    setStatusBar(m_statusBar);
    restorePlace();
    StartActions starters = addShellCommands(*this);
    if (extend) {
        const size_t firstOwn = m_commands.entries().size();
        m_extension = extend(*this);
        // Its first command is the way into it.
        starters.opening.insert(1, m_commands.entries().at(firstOwn).action);
        connect(m_tabs, &Tabs::allClosing, this, [this] { m_extension->rememberSession(); });
    }
    m_welcome->setStartActions(starters);

    connect(m_tabs, &Tabs::editorAdded, this, [this](Editor *editor) {
        addDocumentCommands(*this, *editor);
        offerImport(*this, *editor->document());
        m_lastOfKind[editor->document()->kind()] = editor;
        connect(editor, &Editor::statusChanged, this, &MainWindow::showStatus);
        connect(editor, &Editor::dockWanted, &m_docks, &Docks::raise);
    });
    connect(m_tabs, &Tabs::currentChanged, this, &MainWindow::showCurrentTab);
    connect(m_tabs, &Tabs::stateChanged, this, &MainWindow::showTitle);
    connect(&m_docks.problems(), &ProblemsPanel::revealRequested, this, &MainWindow::reveal);
    connect(&workspace, &Workspace::repairRequested, this,
            [this](const Diagnostic &mistake) { repairText(this, mistake); });
    showCurrentTab();
    showTitle();
    m_refresher.emplace([this] { refreshCommands(); });
}

MainWindow::~MainWindow()
{
    m_refresher.reset();
    // Only closing a tab gives its work up, so the recovery copies of what is still open stay.
    for (const std::shared_ptr<Document> &document : m_workspace.documents())
        document->disconnect(&m_recovery);
    // The editors delete their panels, so they go before the docks do.
    m_problems.follow(nullptr);
    for (Editor *editor : m_tabs->editors())
        editor->disconnect(this);
    delete m_tabs;
    m_extension.reset();
}

void MainWindow::keepWork()
{
    m_recovery.writeAllNow();
    if (m_extension)
        m_extension->rememberSession();
}

void MainWindow::open(const QStringList &paths)
{
    for (const QString &path : paths) {
        runWithinMemory([&] {
            if (needsImport(path))
                importFile(*this, path);
            else if (!m_extension || !m_extension->open(path))
                m_workspace.showFile(path);
        });
    }
}

void MainWindow::resumeSession()
{
    if (m_extension)
        runWithinMemory([this] { m_extension->resumeSession(); });
}

void MainWindow::restorePlace()
{
    const bool remembered = restoreGeometry(setting("geometry").toByteArray());
    if (!remembered)
        resize(1440, 900);
    // The screen may be smaller than the one that it was remembered on.
    const QRect room = screen()->availableGeometry();
    if (width() > room.width() || height() > room.height() || (remembered && !room.intersects(geometry()))) {
        resize(size().boundedTo(room.size() * 0.9));
        move(room.center() - rect().center());
        setWindowState(Qt::WindowMaximized);
    }
}

std::vector<ActionSet::Entry> MainWindow::activeCommands() const
{
    refreshCommands();
    std::vector<ActionSet::Entry> entries = m_commands.entries();
    if (Editor *editor = m_tabs->current())
        std::ranges::copy(editor->commands().entries(), std::back_inserter(entries));
    return entries;
}

void MainWindow::refreshCommands() const
{
    // The work being waited for may be changing what the conditions read.
    if (m_workspace.jobs().isWaiting())
        return;
    m_commands.refresh();
    if (Editor *editor = m_tabs->current())
        editor->commands().refresh();
}

QString MainWindow::kindMenuTitle() const
{
    const Editor *editor = m_tabs->current();
    return editor != nullptr ? m_workspace.kind(editor->document()->kind())->menu : QString();
}

void MainWindow::showCurrentTab()
{
    Editor *editor = m_tabs->current();
    if (editor != nullptr) {
        const QPointer<Editor> previous = std::exchange(m_lastOfKind[editor->document()->kind()], editor);
        if (previous && previous != editor)
            editor->takeOverFrom(*previous);
    }
    m_docks.showPanelsOf(editor);
    m_menus.show(activeCommands(), kindMenuTitle(), editor != nullptr ? editor->toolOptions() : QList<QAction *>());
    m_problems.follow(editor);
    showStatus();
}

void MainWindow::showTitle()
{
    const Editor *editor = m_tabs->current();
    // "[*]" is where Qt puts the modified mark, unless it is doubled.
    setWindowTitle(editor != nullptr ? editor->document()->title().replace("[*]", "[*][*]") + "[*] – Tilewright"
                                     : "Tilewright[*]");
    setWindowModified(editor != nullptr && editor->document()->hasUnsavedWork());
}

void MainWindow::showStatus()
{
    const Editor *editor = m_tabs->current();
    m_statusBar->setLine(editor != nullptr ? editor->statusLine() : Editor::StatusLine());
}

void MainWindow::reveal(const Diagnostic &diagnostic)
{
    std::shared_ptr<Document> document = m_workspace.activeDocument();
    if (!diagnostic.file.isEmpty() && (!document || !document->isUntitled() || diagnostic.file != document->title()))
        document = m_workspace.open(diagnostic.file).value_or(nullptr);
    if (!document || !m_workspace.kind(document->kind())->createEditor)
        return;
    m_workspace.show(document);
    m_tabs->current()->reveal(diagnostic);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    commitFocusedField();
    const bool mayClose = !m_workspace.jobs().isWaiting() && m_tabs->closeAll();
    if (mayClose)
        setSetting("geometry", saveGeometry());
    event->setAccepted(mayClose);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the file manager does not wait for a large file to load.
    QTimer::singleShot(0, this, [this, files = localFiles(*event->mimeData())] { open(files); });
}

} // namespace tw
