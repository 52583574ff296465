#pragma once

#include "ui/common/actions.h"

#include <map>

class QMainWindow;
class QMenu;
class QToolBar;

namespace tw {

/// Lays the shell's and the active editor's actions out in the menu bar and the toolbar.
class Menus {
public:
    explicit Menus(QMainWindow &window);

    /// `kindTitle` names the active document's menu, and is empty with none.
    void show(std::vector<ActionSet::Entry> entries, const QString &kindTitle, const QList<QAction *> &toolOptions);

private:
    void fillToolBar(const std::vector<ActionSet::Entry> &entries, const QList<QAction *> &toolOptions);

    std::map<Menu, QMenu *> m_menus;
    QList<QMenu *> m_submenus;
    QToolBar *m_toolBar;
};

} // namespace tw
