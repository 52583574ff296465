#include "ui/shell/window/docks.h"

#include "core/base/tr.h"
#include "ui/common/settings.h"
#include "ui/document/history_cap.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTimer>
#include <QUndoView>

namespace tw {
namespace {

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
      m_historyDock(makeDock("history", Tr::tr("History"), historyView(workspace)))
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
    QList<QDockWidget *> docks{m_problemsDock, m_historyDock};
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
            dock->setVisible(m_inUse.contains(dock));
            front = front == nullptr && m_inUse.contains(dock) ? dock : front;
        }
        if (front != nullptr)
            front->raise();
        return front != nullptr ? front : tabs.first();
    };
    QDockWidget *upperLeft = stack(Qt::LeftDockWidgetArea, {m_slots[Dock::Palette], m_slots[Dock::Browser]});
    QDockWidget *lowerLeft =
        stack(Qt::LeftDockWidgetArea, {m_slots[Dock::Layers], m_slots[Dock::Outline], m_problemsDock, m_historyDock});
    QDockWidget *upperRight = stack(Qt::RightDockWidgetArea, {m_slots[Dock::Properties], m_slots[Dock::Settings]});
    QDockWidget *lowerRight =
        stack(Qt::RightDockWidgetArea, {m_slots[Dock::Text], m_slots[Dock::Objects], m_slots[Dock::Extra]});
    const int width = std::clamp(m_window.width() * 2 / 9, 250, 340);
    const int height = m_window.height() - 100;
    m_window.resizeDocks({upperLeft, lowerLeft, upperRight, lowerRight}, {width, width, width, width}, Qt::Horizontal);
    m_window.resizeDocks({upperLeft, lowerLeft, upperRight, lowerRight},
                         {height * 62 / 100, height * 38 / 100, height * 55 / 100, height * 45 / 100}, Qt::Vertical);
}

void Docks::showPanelsOf(Editor *editor)
{
    const QString kind = editor != nullptr ? editor->document()->kind() : QString();
    const bool otherKind = kind != m_kind;
    if (otherKind)
        rememberLayout();
    m_kind = kind;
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
        m_inUse << m_problemsDock << m_historyDock;
        if (otherKind && !m_window.restoreState(setting("layout/" + kind).toByteArray()))
            resetLayout();
    }
    for (QDockWidget *dock : all()) {
        if (!m_inUse.contains(dock))
            dock->hide();
        else if (otherKind && dock->isFloating())
            holdInPlace(*dock);
    }
}

void Docks::rememberLayout()
{
    if (!m_kind.isEmpty() && m_window.isVisible())
        setSetting("layout/" + m_kind, m_window.saveState());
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
    // Not over a list that the user is working in.
    if (!m_slots[Dock::Outline]->isAncestorOf(m_window.focusWidget()))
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
