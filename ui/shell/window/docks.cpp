#include "ui/shell/window/docks.h"

#include "core/base/tr.h"
#include "ui/common/settings.h"
#include "ui/document/history_cap.h"
#include "ui/shell/canvas_editor.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTimer>
#include <QUndoView>

namespace tw {
namespace {

/// The first had no docks for layers, objects, settings and the project.
constexpr int firstLayoutVersion = 0;
constexpr int layoutVersion = 2;

QUndoView *historyView(Workspace &workspace)
{
    auto *view = new QUndoView(&workspace.undoGroup());
    view->setEmptyLabel(Tr::tr("As opened"));
    view->setAccessibleName(Tr::tr("History"));
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformItemSizes(true);
    // Queued, since the view lists the steps anew after each change.
    QObject::connect(
        &workspace.undoGroup(), &QUndoGroup::indexChanged, view,
        [view] {
            const int forgotten = view->stack() != nullptr ? forgottenSteps(*view->stack()) : 0;
            for (int row = 0; row < forgotten; ++row)
                view->setRowHidden(row, true);
        },
        Qt::QueuedConnection);
    return view;
}

/// Takes whatever room the layout gives, so that no panel's wishes can squeeze the canvas or grow the window.
class PanelStack : public QStackedWidget {
public:
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 60}; }
    [[nodiscard]] QSize sizeHint() const override { return {260, 240}; }
};

/// Under X11, Qt may come to believe that a dock that has just begun to float lies at (0, 0), and would store that.
void holdInPlace(QDockWidget &dock)
{
    constexpr int placedAfterMs = 150;
    QTimer::singleShot(placedAfterMs, &dock, [&dock, wanted = dock.geometry()] {
        if (dock.isFloating() && dock.pos().isNull() && dock.geometry() != wanted)
            dock.setGeometry(wanted);
    });
}

} // namespace

Docks::Docks(QMainWindow &window, Workspace &workspace)
    : m_window(window),
      m_problems(new ProblemsPanel),
      m_problemsDock(makeDock("problems", Tr::tr("Problems"), m_problems)),
      m_historyDock(makeDock("history", Tr::tr("History"), historyView(workspace))),
      m_windowDock(makeDock("project", {}, new PanelStack))
{
    // The names are stored in remembered layouts.
    const std::map<Dock, QString> names{
        {Dock::Palette, "palette"},       {Dock::Browser, "browser"},   {Dock::Outline, "outline"},
        {Dock::Properties, "properties"}, {Dock::Text, "text"},         {Dock::Extra, "extra"},
        {Dock::Layers, "layers"},         {Dock::Settings, "settings"}, {Dock::Objects, "objects"}};
    for (const auto &[dock, name] : names)
        m_slots[dock] = makeDock(name, {}, new PanelStack);
    m_window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    resetLayout();
}

QDockWidget *Docks::makeDock(const QString &name, const QString &title, QWidget *content)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    QObject::connect(dock, &QDockWidget::topLevelChanged, dock, [dock] { holdInPlace(*dock); });
    return dock;
}

QList<QDockWidget *> Docks::all() const
{
    QList<QDockWidget *> docks{m_problemsDock, m_historyDock, m_windowDock};
    for (const auto &[slot, dock] : m_slots)
        docks << dock;
    return docks;
}

void Docks::resetLayout()
{
    for (QDockWidget *dock : all()) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    const auto stack = [this](Qt::DockWidgetArea area, const QList<QDockWidget *> &tabs) {
        m_window.addDockWidget(area, tabs.first());
        for (qsizetype i = 1; i < tabs.size(); ++i)
            m_window.tabifyDockWidget(tabs[i - 1], tabs[i]);
        QDockWidget *front = nullptr;
        for (QDockWidget *dock : tabs) {
            // History is rarely needed, and its tab would crowd the others.
            dock->setVisible(m_inUse.contains(dock) && dock != m_historyDock);
            front = front == nullptr && m_inUse.contains(dock) ? dock : front;
        }
        if (front != nullptr)
            front->raise();
        return front != nullptr ? front : tabs.first();
    };
    QDockWidget *upperLeft =
        stack(Qt::LeftDockWidgetArea, {m_slots[Dock::Palette], m_slots[Dock::Browser], m_windowDock});
    QDockWidget *lowerLeft =
        stack(Qt::LeftDockWidgetArea, {m_slots[Dock::Layers], m_slots[Dock::Outline], m_problemsDock, m_historyDock});
    QDockWidget *upperRight = stack(Qt::RightDockWidgetArea, {m_slots[Dock::Properties], m_slots[Dock::Settings]});
    QDockWidget *lowerRight =
        stack(Qt::RightDockWidgetArea, {m_slots[Dock::Text], m_slots[Dock::Objects], m_slots[Dock::Extra]});
    const int left = std::clamp(m_window.width() / 5, 240, 320);
    const int right = std::clamp(m_window.width() * 3 / 14, 260, 360);
    const int height = m_window.height() - 100;
    m_window.resizeDocks({upperLeft, lowerLeft, upperRight, lowerRight}, {left, left, right, right}, Qt::Horizontal);
    m_window.resizeDocks({upperLeft, lowerLeft, upperRight, lowerRight},
                         {height * 62 / 100, height * 38 / 100, height * 62 / 100, height * 38 / 100}, Qt::Vertical);
}

void Docks::showPanelsOf(Editor *editor)
{
    const QString kind = editor != nullptr ? editor->document()->kind() : QString();
    const bool otherKind = kind != m_kind;
    if (otherKind)
        rememberLayout();
    m_kind = kind;
    m_windowPanelClosed = m_windowPanelOffered && m_windowDock->isHidden();
    m_inUse.clear();
    if (editor != nullptr) {
        for (const Editor::Panel &panel : editor->panels()) {
            QDockWidget *dock = m_slots[panel.dock];
            auto *stack = static_cast<QStackedWidget *>(dock->widget());
            if (stack->indexOf(panel.widget) < 0)
                stack->addWidget(panel.widget);
            stack->setCurrentWidget(panel.widget);
            dock->setWindowTitle(panel.title);
            m_inUse << dock;
        }
        // A tab with neither panels nor a canvas gets the whole window, until there is a report to show.
        if (!editor->panels().empty() || qobject_cast<CanvasEditor *>(editor) != nullptr)
            m_inUse << m_problemsDock << m_historyDock;
    }
    if (m_windowPanelOffered)
        m_inUse << m_windowDock;
    if (otherKind && editor != nullptr)
        restoreLayout();
    placeWindowPanel();
    for (QDockWidget *dock : all()) {
        if (!m_inUse.contains(dock))
            dock->hide();
        else if (otherKind && dock->isFloating())
            holdInPlace(*dock);
    }
}

void Docks::restoreLayout()
{
    const QByteArray layout = setting("layout/" + m_kind).toByteArray();
    if (m_window.restoreState(layout, layoutVersion))
        return;
    resetLayout();
    if (!m_window.restoreState(layout, firstLayoutVersion))
        return;
    for (const auto &[host, added] :
         {std::pair(Dock::Outline, Dock::Layers), std::pair(Dock::Properties, Dock::Settings),
          std::pair(Dock::Text, Dock::Objects)})
        m_window.tabifyDockWidget(m_slots[host], m_slots[added]);
    m_window.tabifyDockWidget(m_slots[Dock::Palette], m_windowDock);
    for (const Dock front : {Dock::Palette, Dock::Properties, Dock::Text})
        m_slots[front]->raise();
}

void Docks::setWindowPanel(const QString &title, QWidget *panel)
{
    m_windowDock->setWindowTitle(title);
    static_cast<QStackedWidget *>(m_windowDock->widget())->addWidget(panel);
}

void Docks::offerWindowPanel(bool offered)
{
    if (std::exchange(m_windowPanelOffered, offered) == offered)
        return;
    m_windowPanelClosed = false;
    if (offered)
        m_inUse << m_windowDock;
    else
        m_inUse.removeAll(m_windowDock);
    placeWindowPanel();
}

/// Whether it shows goes with the window, whatever the layout of a kind remembers.
void Docks::placeWindowPanel()
{
    const bool wanted = m_windowPanelOffered && !m_windowPanelClosed;
    if (wanted == !m_windowDock->isHidden())
        return;
    m_windowDock->setVisible(wanted);
    if (wanted && m_inUse.contains(m_slots[Dock::Palette]))
        m_slots[Dock::Palette]->raise();
}

void Docks::raiseWindowPanel()
{
    m_windowDock->show();
    m_windowDock->raise();
}

void Docks::rememberLayout()
{
    if (!m_kind.isEmpty() && m_window.isVisible())
        setSetting("layout/" + m_kind, m_window.saveState(layoutVersion));
}

void Docks::raise(Dock dock)
{
    m_slots[dock]->show();
    m_slots[dock]->raise();
}

void Docks::raiseProblems()
{
    m_problemsDock->show();
    m_problemsDock->raise();
}

void Docks::bringProblemsForward()
{
    // Not over a list that the user is working in, nor over the layers, which painting needs.
    if (!m_slots[Dock::Outline]->isAncestorOf(m_window.focusWidget()) && !m_inUse.contains(m_slots[Dock::Layers]))
        m_problemsDock->raise();
}

void Docks::setProblemCount(qsizetype count)
{
    m_problemsDock->setWindowTitle(count > 0 ? Tr::tr("Problems (%1)").arg(count) : Tr::tr("Problems"));
}

QList<QAction *> Docks::toggles() const
{
    QList<QAction *> actions;
    for (const QDockWidget *dock : m_inUse)
        actions << dock->toggleViewAction();
    return actions;
}

} // namespace tw
