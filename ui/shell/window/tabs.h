#pragma once

#include "ui/shell/editor.h"

class QStackedWidget;
class QTabBar;

namespace tw {

class NoticeBar;

/// The centre of the window: a tab for each open document, the notice bar, and the active editor or the welcome page.
class Tabs : public QWidget {
    Q_OBJECT

public:
    Tabs(Workspace &workspace, QWidget *welcomePage);
    ~Tabs() override;

    [[nodiscard]] Editor *current() const;
    [[nodiscard]] const QList<Editor *> &editors() const { return m_editors; }
    [[nodiscard]] Editor *editorOf(const Document &document) const;

    void showDocument(const std::shared_ptr<Document> &document);
    /// Moves this many tabs to the right, wrapping around.
    void cycle(int step);
    /// Asks about unsaved work first. False if the tab stays.
    bool closeEditor(Editor *editor);
    /// Asks about every tab before it closes any.
    bool closeAll();

signals:
    void editorAdded(tw::Editor *editor);
    /// The user has saved or discarded its work. `staying` are the tabs that remain.
    void editorClosing(tw::Editor *editor, const std::vector<std::shared_ptr<tw::Document>> &staying);
    /// Every tab is about to close, with the window.
    void allClosing();
    void currentChanged();
    /// A tab's title or modified mark changed, or a tab came or went.
    void stateChanged();

private:
    void remove(Editor *editor);
    void activateCurrent();
    void refreshState();

    Workspace &m_workspace;
    QList<Editor *> m_editors; ///< In the order of the tabs.
    QTabBar *m_bar;
    NoticeBar *m_notices;
    QStackedWidget *m_pages;
};

} // namespace tw
