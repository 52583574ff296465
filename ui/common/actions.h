#pragma once

#include <QAction>

#include <functional>
#include <vector>

namespace tw {

/// `Kind` is the menu named after the active document's kind: Level, Board, Tile or Script.
enum class Menu { File, Edit, View, Kind, Tools, Project, Help };

/// A command. It appears in its menu, the command finder and the shortcut settings.
struct ActionSpec {
    QString id; ///< Such as "level.crop". Users' shortcuts are stored under it, so it never changes.
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    Menu menu = Menu::Kind;
    /// Menus are sorted by section, with a line between sections. The shell's own sections: File 10 new, 20 open,
    /// 30 save, 40 export, 80 close; Edit 10 undo, 20 clipboard, 30 selection, 90 settings; View 10 zoom, 20 overlays.
    int section = 50;
    QString submenu;
    bool onToolbar = false;
};

enum class StandardAction { Cut, Copy, Paste, Duplicate, Delete, SelectAll, Deselect };

/// The Edit commands that each editor offers under the same names and keys.
ActionSpec standardAction(StandardAction which);

/// Owns the QActions of the shell or of one editor.
class ActionSet : public QObject {
public:
    /// Asked often, so it must be cheap. Nobody needs to say when its answer changes.
    using Condition = std::function<bool()>;

    struct Entry {
        ActionSpec spec;
        QAction *action;
    };

    QAction *add(const ActionSpec &spec, const std::function<void()> &run, Condition enabledWhen = {});
    /// `run` is called when the user toggles it; setChecked() alone does not call it.
    QAction *addToggle(const ActionSpec &spec, bool checked, const std::function<void(bool)> &run,
                       Condition enabledWhen = {});
    /// A toggle that shows a state kept elsewhere.
    QAction *addSwitch(const ActionSpec &spec, Condition checkedWhen, const std::function<void(bool)> &run,
                       Condition enabledWhen = {});

    /// Asks every condition. The window does so for the active tab, whenever it matters.
    void refresh() const;

    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }

    /// Reads the user's shortcuts again.
    void refreshShortcuts();

private:
    std::vector<Entry> m_entries;
    std::vector<std::pair<QAction *, Condition>> m_enabledWhen;
    std::vector<std::pair<QAction *, Condition>> m_checkedWhen;
};

QList<QKeySequence> shortcutsOf(const ActionSpec &spec);
void setShortcutsOf(const ActionSpec &spec, const QList<QKeySequence> &keys);
void resetAllShortcuts();

std::vector<ActionSet::Entry> inMenuOrder(const std::vector<ActionSet::Entry> &entries);
QString menuTitle(Menu menu, const QString &kindTitle);
/// Without the mnemonic mark and the trailing ellipsis.
QString plainName(const QString &menuText);

} // namespace tw
