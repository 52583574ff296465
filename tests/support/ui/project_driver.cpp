#include "tests/support/ui/project_driver.h"

#include "tests/support/ui/dialog_steps.h"
#include "ui/project/world/world_editor.h"

#include <QTreeWidget>

#include <algorithm>

namespace tw::test {

ProjectDriver::ProjectDriver() : game(jsonForEachLevel, R"("world": {"l1": [0, 0], "l2": [4, 0]},)") {}

void ProjectDriver::openGame()
{
    window().open({game.root()});
    settle();
}

ProjectDocument &ProjectDriver::project() const
{
    return dynamic_cast<ProjectDocument &>(*workspace().find(game.path("tilewright.json")));
}

Project ProjectDriver::savedProject() const
{
    Diagnostics warnings;
    return valueOrFail(readProject(game.path("tilewright.json"), warnings));
}

QStringList ProjectDriver::tabs() const
{
    QStringList titles;
    for (const Editor *each : window().tabs().editors())
        titles << each->document()->title();
    return titles;
}

QStringList ProjectDriver::listed() const
{
    settle();
    QStringList names;
    auto *tree = window().findChild<QTreeWidget *>("projectItems");
    for (QTreeWidgetItemIterator row(tree, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::NoChildren);
         *row; ++row)
        names << (*row)->text(0);
    return names;
}

void ProjectDriver::pick(const QString &name)
{
    choose("project.panel");
    auto *tree = find<QTreeWidget>("projectItems");
    const QTreeWidgetItem *row = tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    QVERIFY2(row != nullptr, qPrintable("no row " + name));
    tree->scrollToItem(row);
    clickWidget(tree->viewport(), tree->visualItemRect(row).center());
}

QPointF ProjectDriver::middleOf(const QString &name, QPointF cells) const
{
    const WorldLayout &layout = dynamic_cast<WorldEditor &>(*editor()).scene().layout();
    const auto spot = std::ranges::find(layout.spots(), name, &WorldLayout::Spot::name);
    if (spot == layout.spots().end())
        qFatal("no level %s", qPrintable(name));
    return layout.boxOf(spot->cells).center() + cells * layout.grid().cell.width();
}

void ProjectDriver::expectName(const QString &name, const QString &button)
{
    expectDialog([name, button](QDialog &dialog) {
        typeInto(dialog, "name", name);
        clickIn(dialog, button);
    });
}

} // namespace tw::test
