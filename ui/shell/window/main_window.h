#pragma once

#include "ui/document/disk_monitor.h"
#include "ui/document/recovery_offers.h"
#include "ui/shell/window/action_refresher.h"
#include "ui/shell/window/docks.h"
#include "ui/shell/window/menus.h"
#include "ui/shell/window/problems_feed.h"
#include "ui/shell/window/tabs.h"
#include "ui/shell/window_extension.h"

#include <QMainWindow>

namespace tw {

class WelcomePage;

/// Joins the tabs, docks, menus and status bar. It knows the Editor interface and no kind of document.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace &workspace, const WindowExtensionMaker &extend = {});
    ~MainWindow() override;

    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] Tabs &tabs() const { return *m_tabs; }
    [[nodiscard]] Docks &docks() { return m_docks; }
    [[nodiscard]] ActionSet &commands() { return m_commands; }

    /// The shell's commands and the active editor's.
    [[nodiscard]] std::vector<ActionSet::Entry> activeCommands() const;
    [[nodiscard]] QString kindMenuTitle() const;
    /// Writes the recovery copies at once, since the program is being ended from outside.
    void keepWork();
    /// Files and folders, as from the command line.
    void open(const QStringList &paths);
    void resumeSession();
    /// Asks those commands whether they are enabled.
    void refreshCommands() const;

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showCurrentTab();
    void showTitle();
    void restorePlace();
    void showStatus();
    void reveal(const Diagnostic &diagnostic);

    Workspace &m_workspace;
    ActionSet m_commands;
    WelcomePage *m_welcome;
    Tabs *m_tabs;
    StatusBar *m_statusBar;
    Menus m_menus;
    Docks m_docks;
    ProblemsFeed m_problems;
    DiskMonitor m_diskMonitor;
    RecoveryKeeper m_recovery;
    RecoveryOffers m_recoveryOffers;
    std::map<QString, QPointer<Editor>> m_lastOfKind;
    std::unique_ptr<WindowExtension> m_extension;
    std::optional<ActionRefresher> m_refresher;
};

} // namespace tw
