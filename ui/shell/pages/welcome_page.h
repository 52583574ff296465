#pragma once

#include "ui/document/workspace.h"

#include <QScrollArea>

namespace tw {

/// What the window shows with no document: new, open, recent files and the examples.
class WelcomePage : public QScrollArea {
public:
    explicit WelcomePage(Workspace &workspace);

    /// The commands to offer under "Get started".
    void setStartActions(const QList<QAction *> &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void rebuild();
    QLayout *startColumn();
    QLayout *recentColumn();
    QLayout *exampleRow();

    Workspace &m_workspace;
    QList<QAction *> m_startActions;
};

/// Copies an example and opens the copy.
void openExample(Workspace &workspace, const QString &id);

} // namespace tw
