#pragma once

#include "ui/shell/editor.h"

#include <map>

class QDockWidget;
class QMainWindow;
class QStackedWidget;

namespace tw {

/// The docks around the canvas. They show the active editor's panels, in a layout remembered for its kind.
class Docks : public QObject {
public:
    Docks(QMainWindow &window, Workspace &workspace);

    /// Null for the welcome page, which has no docks.
    void showPanelsOf(Editor *editor);
    /// The one panel that stays through all tabs, and beside the welcome page. The docks own it.
    void setWindowPanel(const QString &title, QWidget *panel);
    void offerWindowPanel(bool offered);
    void raiseWindowPanel();
    void raise(Dock dock);
    void raiseProblems();
    /// Among its tabs, but not if the user has closed it.
    void bringProblemsForward();
    void resetLayout();
    void rememberLayout();

    [[nodiscard]] ProblemsPanel &problems() const { return *m_problems; }
    void setProblemCount(qsizetype count);
    /// The show-or-hide actions of the docks in use.
    [[nodiscard]] QList<QAction *> toggles() const;

private:
    QDockWidget *makeDock(const QString &name, const QString &title, QWidget *content);
    [[nodiscard]] QList<QDockWidget *> all() const;
    void restoreLayout();
    void placeWindowPanel();

    QMainWindow &m_window;
    ProblemsPanel *m_problems;
    std::map<Dock, QDockWidget *> m_slots;
    QDockWidget *m_problemsDock;
    QDockWidget *m_historyDock;
    QDockWidget *m_windowDock;
    bool m_windowPanelOffered = false;
    bool m_windowPanelClosed = false;
    QList<QDockWidget *> m_inUse;
    QString m_kind;
};

} // namespace tw
