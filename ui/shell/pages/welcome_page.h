#pragma once

#include "ui/document/workspace.h"

#include <QScrollArea>

namespace tw {

/// The commands that the welcome page offers.
struct StartActions {
    QList<QAction *> making;
    QList<QAction *> opening;
};

/// What the window shows with no document: new, open, recent files and the examples.
class WelcomePage : public QScrollArea {
public:
    explicit WelcomePage(Workspace &workspace);

    void setStartActions(const StartActions &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void rebuild();
    QLayout *recentColumn();
    QLayout *exampleRow();

    Workspace &m_workspace;
    StartActions m_startActions;
};

/// Copies an example and opens the copy.
void openExample(Workspace &workspace, const QString &id);

} // namespace tw
