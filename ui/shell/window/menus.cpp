#include "ui/shell/window/menus.h"

#include "core/base/tr.h"
#include "ui/common/mnemonics.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace tw {

Menus::Menus(QMainWindow &window) : m_toolBar(window.addToolBar(Tr::tr("Toolbar")))
{
    for (const Menu menu : {Menu::File, Menu::Edit, Menu::View, Menu::Kind, Menu::Tools, Menu::Project, Menu::Help})
        m_menus[menu] = window.menuBar()->addMenu(menuTitle(menu, {}));
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->toggleViewAction()->setVisible(false);
    window.setContextMenuPolicy(Qt::NoContextMenu);
}

void Menus::show(std::vector<ActionSet::Entry> entries, const QString &kindTitle, const QList<QAction *> &toolOptions)
{
    entries = inMenuOrder(entries);
    for (const auto &[id, menu] : m_menus)
        menu->clear();
    // One of them may be running the command that changed the tab.
    for (QMenu *submenu : std::exchange(m_submenus, {})) {
        submenu->clear();
        submenu->deleteLater();
    }
    std::map<QMenu *, int> sections;
    std::map<std::pair<Menu, QString>, QMenu *> submenus;
    for (const auto &[spec, action] : entries) {
        QMenu *menu = m_menus[spec.menu];
        if (std::exchange(sections[menu], spec.section) != spec.section && !menu->isEmpty())
            menu->addSeparator();
        if (!spec.submenu.isEmpty()) {
            QMenu *&submenu = submenus[{spec.menu, spec.submenu}];
            if (submenu == nullptr)
                submenu = m_submenus.emplaceBack(menu->addMenu(spec.submenu));
            menu = submenu;
        }
        menu->addAction(action);
    }
    QList<QAction *> titles;
    for (const auto &[id, menu] : m_menus) {
        menu->setTitle(menuTitle(id, kindTitle));
        menu->menuAction()->setVisible(!menu->isEmpty());
        separateMnemonics(menu->actions());
        titles << menu->menuAction();
    }
    for (const QMenu *submenu : std::as_const(m_submenus))
        separateMnemonics(submenu->actions());
    separateMnemonics(titles);
    fillToolBar(entries, toolOptions);
}

void Menus::fillToolBar(const std::vector<ActionSet::Entry> &entries, const QList<QAction *> &toolOptions)
{
    for (QAction *action : m_toolBar->actions()) {
        m_toolBar->removeAction(action);
        if (action->isSeparator())
            delete action;
    }
    for (const Menu group : {Menu::File, Menu::Edit, Menu::View, Menu::Kind, Menu::Tools}) {
        bool first = true;
        for (const auto &[spec, action] : entries) {
            if (!spec.onToolbar || spec.menu != group)
                continue;
            if (std::exchange(first, false) && !m_toolBar->actions().isEmpty())
                m_toolBar->addSeparator();
            m_toolBar->addAction(action);
        }
    }
    if (!toolOptions.isEmpty())
        m_toolBar->addSeparator();
    m_toolBar->addActions(toolOptions);
}

} // namespace tw
