#pragma once

#include "tests/support/project_fixtures.h"
#include "tests/support/ui/level_driver.h"
#include "ui/project/document/project_document.h"

class QTreeWidget;

namespace tw::test {

/// The window with a GameFolder open, in which l1 and l2 lie side by side and l10 has no place.
class ProjectDriver : public LevelDriver {
public:
    ProjectDriver();

    GameFolder game;

    /// As from the command line.
    void openGame();
    [[nodiscard]] ProjectDocument &project() const;
    /// As it is on disk.
    [[nodiscard]] Project savedProject() const;
    /// The file names of the tabs.
    [[nodiscard]] QStringList tabs() const;

    /// The names that the Project panel shows.
    [[nodiscard]] QStringList listed() const;
    /// Clicks its row in the Project panel.
    void pick(const QString &name);
    /// The middle of a level in the World view, moved by some cells.
    [[nodiscard]] QPointF middleOf(const QString &name, QPointF cells = {}) const;
    /// Answers the next dialog by typing a name and pressing a button.
    void expectName(const QString &name, const QString &button);
};

} // namespace tw::test
