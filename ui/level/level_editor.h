#pragma once

#include "ui/level/level_legend_host.h"
#include "ui/level/panels/json_link.h"
#include "ui/level/panels/level_problems.h"
#include "ui/level/tools/paint_context.h"
#include "ui/level/view/art_mode.h"
#include "ui/level/view/level_scene.h"
#include "ui/shell/canvas_editor.h"

namespace tw {

class LevelEditor : public CanvasEditor {
public:
    explicit LevelEditor(const std::shared_ptr<LevelDocument> &document);

    [[nodiscard]] LevelDocument &level() const { return m_level; }
    [[nodiscard]] LegendControls &legend() { return m_legend; }
    [[nodiscard]] LevelScene &scene() { return m_scene; }

    [[nodiscard]] std::vector<Problem> problems() override { return m_problems.current(); }
    void reveal(const Diagnostic &diagnostic) override;
    void shutDown() override;

private:
    void addTools();
    void addToolOptions();
    void addPanels();
    void addSelectionCommands();
    void addTransformCommands();
    void addLevelCommands();
    void addOverlayCommands();

    void followDocument(const Change &change);
    void followLegend();
    void updateCommands();
    void goToCells(const QRect &cells);
    void outlineCells(const QRect &cells);
    void setStamp(std::optional<Cutting> stamp);
    void paste();
    void escape();

    LevelDocument &m_level;
    LevelLegendHost m_legendHost;
    LegendControls m_legend;
    SelectionEdits m_selectionEdits;
    PaintContext m_context;
    ArtMode m_art;
    LevelScene m_scene;
    LevelProblems m_problems;
    JsonLink m_json;
    std::vector<int> m_overused;
};

} // namespace tw
