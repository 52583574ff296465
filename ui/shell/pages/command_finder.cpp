#include "ui/shell/pages/command_finder.h"

#include "core/base/tr.h"
#include "ui/common/english_names.h"
#include "ui/common/finder.h"

#include <QMenu>

namespace tw {

QAction *findCommand(QWidget *window, const std::vector<ActionSet::Entry> &commands, const QString &kindMenuTitle)
{
    std::vector<FinderChoice> choices;
    QList<QAction *> actions;
    for (const auto &[spec, action] : inMenuOrder(commands)) {
        if (!action->isEnabled() || !action->isVisible() || action->menu() != nullptr)
            continue;
        // The manual and most advice name commands in English.
        const auto english = [](const QString &text) { return plainName(englishOf(text)); };
        const QStringList englishPath{english(menuTitle(spec.menu, kindMenuTitle)), english(spec.submenu),
                                      english(spec.text)};
        choices.push_back({commandPath(spec, kindMenuTitle),
                           action->shortcut().toString(QKeySequence::NativeText),
                           action->icon(),
                           {plainName(spec.text), english(spec.text)},
                           englishPath.join(' ')});
        actions << action;
    }
    const FinderWords words{Tr::tr("Find a Command"), Tr::tr("Type part of a command's name"), Tr::tr("Commands"),
                            Tr::tr("No command matches.")};
    return actions.value(pickByName(window, words, std::move(choices)));
}

QString commandPath(const ActionSpec &spec, const QString &kindMenuTitle)
{
    QStringList steps{plainName(menuTitle(spec.menu, kindMenuTitle)), plainName(spec.submenu), plainName(spec.text)};
    steps.removeAll(QString());
    return steps.join(" › ");
}

} // namespace tw
