#include "ui/common/actions.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/out_of_memory.h"
#include "ui/common/settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

void applyShortcuts(const ActionSet::Entry &entry)
{
    entry.action->setShortcuts(shortcutsOf(entry.spec));
    const QString keys = entry.action->shortcut().toString(QKeySequence::NativeText);
    const QString name = plainName(entry.spec.text);
    entry.action->setToolTip(keys.isEmpty() ? name : name + " (" + keys + ')');
}

} // namespace

ActionSpec standardAction(StandardAction which)
{
    const auto platformKeys = QKeySequence::keyBindings;
    switch (which) {
    case StandardAction::Cut:
        return {"edit.cut", Tr::tr("Cu&t"), "cut", platformKeys(QKeySequence::Cut), Menu::Edit, 20};
    case StandardAction::Copy:
        return {"edit.copy", Tr::tr("&Copy"), "copy", platformKeys(QKeySequence::Copy), Menu::Edit, 20};
    case StandardAction::Paste:
        return {"edit.paste", Tr::tr("&Paste"), "paste", platformKeys(QKeySequence::Paste), Menu::Edit, 20};
    case StandardAction::Duplicate:
        return {"edit.duplicate", Tr::tr("Dup&licate"), "duplicate", {{"Ctrl+D"}}, Menu::Edit, 20};
    case StandardAction::Delete:
        return {"edit.delete", Tr::tr("&Delete"), "delete", {{"Del"}, {"Backspace"}}, Menu::Edit, 20};
    case StandardAction::SelectAll:
        return {"edit.selectAll", Tr::tr("Select &All"), {}, {{"Ctrl+A"}}, Menu::Edit, 30};
    case StandardAction::Deselect:
        break;
    }
    return {"edit.deselect", Tr::tr("Deselect"), {}, {{"Ctrl+Shift+A"}}, Menu::Edit, 30};
}

QAction *ActionSet::add(const ActionSpec &spec, const std::function<void()> &run, Condition enabledWhen)
{
    auto *action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    connect(action, &QAction::triggered, this, [run, enabledWhen] {
        if (!enabledWhen || enabledWhen())
            runWithinMemory(run);
    });
    if (enabledWhen)
        m_enabledWhen.emplace_back(action, std::move(enabledWhen));
    applyShortcuts(m_entries.emplace_back(Entry{spec, action}));
    return action;
}

QAction *ActionSet::addToggle(const ActionSpec &spec, bool checked, const std::function<void(bool)> &run,
                              Condition enabledWhen)
{
    QAction *action = add(
        spec, [this, run, index = m_entries.size()] { run(m_entries[index].action->isChecked()); },
        std::move(enabledWhen));
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

QAction *ActionSet::addSwitch(const ActionSpec &spec, Condition checkedWhen, const std::function<void(bool)> &run,
                              Condition enabledWhen)
{
    QAction *action = addToggle(spec, false, [run, checkedWhen](bool) { run(!checkedWhen()); }, std::move(enabledWhen));
    m_checkedWhen.emplace_back(action, std::move(checkedWhen));
    return action;
}

void ActionSet::refresh() const
{
    for (const auto &[action, condition] : m_enabledWhen)
        action->setEnabled(condition());
    for (const auto &[action, condition] : m_checkedWhen)
        action->setChecked(condition());
}

void ActionSet::refreshShortcuts()
{
    for (const Entry &entry : m_entries)
        applyShortcuts(entry);
}

QList<QKeySequence> shortcutsOf(const ActionSpec &spec)
{
    const QVariant chosen = setting("shortcuts/" + spec.id);
    if (!chosen.isValid())
        return spec.keys;
    QList<QKeySequence> keys = QKeySequence::listFromString(chosen.toString());
    keys.removeAll(QKeySequence());
    return keys;
}

void setShortcutsOf(const ActionSpec &spec, const QList<QKeySequence> &keys)
{
    setSetting("shortcuts/" + spec.id, keys == spec.keys ? QVariant() : QKeySequence::listToString(keys));
}

void resetAllShortcuts()
{
    setSetting("shortcuts", {});
}

std::vector<ActionSet::Entry> inMenuOrder(const std::vector<ActionSet::Entry> &entries)
{
    std::vector<ActionSet::Entry> sorted = entries;
    std::ranges::stable_sort(
        sorted, {}, [](const ActionSet::Entry &entry) { return std::pair(entry.spec.menu, entry.spec.section); });
    return sorted;
}

QString menuTitle(Menu menu, const QString &kindTitle)
{
    switch (menu) {
    case Menu::File:
        return Tr::tr("&File");
    case Menu::Edit:
        return Tr::tr("&Edit");
    case Menu::View:
        return Tr::tr("&View");
    case Menu::Tools:
        return Tr::tr("T&ools");
    case Menu::Project:
        return Tr::tr("&Project");
    case Menu::Help:
        return Tr::tr("&Help");
    case Menu::Kind:
        break;
    }
    return kindTitle;
}

QString plainName(const QString &menuText)
{
    // Chinese puts the mnemonic in brackets after the text.
    static const QRegularExpression decoration(R"(\(&\w\)|&(?!&)|…$|\.\.\.$)");
    return QString(menuText).remove(decoration);
}

} // namespace tw
