#pragma once

#include "ui/project/project_builder.h"
#include "ui/shell/window_extension.h"

#include <QAction>
#include <QObject>

namespace tw {

class Editor;
class ProjectPanel;

/// The window's open project: its panel, its menu and its remembered tabs. It is that of the last active tab that
/// lies in one.
class ProjectSession : public QObject, public WindowExtension {
public:
    explicit ProjectSession(MainWindow &window);
    ~ProjectSession() override;

    bool open(const QString &path) override;
    void rememberSession() override;
    void resumeSession() override;

private:
    void addCommands();
    QList<QAction *> addItemCommands();
    void addBuildCommands(QList<QAction *> &buttons);
    /// The project file of a folder, made if the user agrees. Empty otherwise.
    QString projectFileFor(const QString &folder);
    void openProject(const QString &file);
    bool restoreTabs();
    void rememberTabs() const;
    void closeProject();
    void setProject(const std::shared_ptr<ProjectDocument> &project);
    void followActiveTab();
    void followEditor(Editor *editor);
    void refreshOffers() const;
    void openByName();
    void openItem(const QString &path);
    void build(bool force);

    MainWindow &m_window;
    ProjectPanel *m_panel;
    std::shared_ptr<ProjectDocument> m_project;
    std::unique_ptr<ProjectBuilder> m_builder;
    bool m_isClosing = false;
};

} // namespace tw
