#pragma once

#include "ui/project/world/selectable_levels.h"
#include "ui/shell/canvas_editor.h"

namespace tw {

/// A project's tab: its levels in their places.
class WorldEditor : public CanvasEditor {
    Q_OBJECT

public:
    explicit WorldEditor(const std::shared_ptr<ProjectDocument> &document);

    [[nodiscard]] const WorldScene &scene() const { return m_scene; }
    /// Brings it into sight too.
    void selectLevel(const QString &path);

    /// Those of the project file, and of every file in it that has been looked at.
    [[nodiscard]] std::vector<Problem> problems() override;

signals:
    void levelSelected(const QString &path);

private:
    void addToolsAndCommands();
    void refresh();
    void listWorldProblems(std::vector<Problem> &problems);

    ProjectDocument &m_project;
    WorldScene m_scene;
    SelectableLevels m_levels;
};

} // namespace tw
