#include "ui/board/levels_sharing_legend.h"

#include "core/base/tr.h"
#include "core/project/changes/entry_cells.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"

#include <QFileInfo>
#include <QLocale>

namespace tw {

bool acceptsChangeForLevels(QWidget *parent, const Document &board, const LegendDocument &legend,
                            const KeyChange &change)
{
    if (legend.isUntitled())
        return true;
    const QString home = board.homeFile().isEmpty() ? legend.path() : board.homeFile();
    const Result<QStringList> users = board.workspace().jobs().wait(
        Tr::tr("Looking through the other levels"), [&, matcher = legend.matcher()](Progress &progress) {
            std::vector<ListedLevel> levels = levelsAround(home);
            std::erase_if(levels, [&home](const ListedLevel &level) { return level.path == home; });
            return levelsUsingEntry(levels, matcher, matcher->legend().indexOf(change.entry.key), progress);
        });
    if (!users || users->isEmpty())
        return users.has_value();
    constexpr int mostNamed = 12;
    QStringList names;
    for (const QString &path : users->mid(0, mostNamed))
        names << QFileInfo(path).fileName();
    if (const int more = static_cast<int>(users->size()) - mostNamed; more > 0)
        names << Tr::tr("%n more level(s)", nullptr, more);
    return ask(parent, Tr::tr("%1 is also used in %2.").arg(change.entry.label(), QLocale().createSeparatedList(names)),
               Tr::tr("Their cells would no longer match the entry. To have them repainted, make this change in one of "
                      "those levels."),
               {Tr::tr("Leave the Cells")}) == 0;
}

} // namespace tw
