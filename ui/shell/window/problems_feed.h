#pragma once

#include "ui/shell/window/docks.h"
#include "ui/shell/window/status_bar.h"

namespace tw {

/// Keeps the Problems panel and its counts in step with the active editor, or shows a batch's diagnostics there.
class ProblemsFeed : public QObject {
public:
    ProblemsFeed(Workspace &workspace, Docks &docks, StatusBar &statusBar);

    void follow(Editor *editor);
    /// Soon, and at most a few times a second, so that a stroke does not pay for it.
    void refresh();

private:
    void update();
    void showReport(const QString &summary, const Diagnostics &diagnostics);

    Workspace &m_workspace;
    Docks &m_docks;
    StatusBar &m_statusBar;
    QPointer<Editor> m_editor;
    Diagnostics m_report; ///< Listed for as long as its notice is open.
    QTimer m_pending;
};

} // namespace tw
