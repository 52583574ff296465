#pragma once

#include "ui/level/level_extension.h"
#include "ui/level/level_legend_host.h"
#include "ui/level/panels/json_link.h"
#include "ui/level/panels/level_problems.h"
#include "ui/level/tools/paint_context.h"
#include "ui/level/view/art_mode.h"
#include "ui/level/view/level_scene.h"
#include "ui/shell/canvas_editor.h"

namespace tw {

/// A level's tab: ties the canvas, the tools, the panels and the extensions to one document.
class LevelEditor : public CanvasEditor {
    Q_OBJECT

public:
    LevelEditor(const std::shared_ptr<LevelDocument> &document, const std::vector<LevelExtensionMaker> &extensions);

    [[nodiscard]] LevelDocument &level() const { return m_level; }
    /// That of the cell layer being painted.
    [[nodiscard]] LegendControls &legend() { return m_legend; }
    [[nodiscard]] LevelScene &scene() { return m_scene; }
    [[nodiscard]] ArtMode &art() { return m_art; }
    [[nodiscard]] PaintContext &context() { return m_context; }
    [[nodiscard]] JsonLink &json() { return m_json; }
    [[nodiscard]] const LevelExtensions &extensions() const { return m_extensions; }
    /// The one that edits the active layer, or null.
    [[nodiscard]] LevelExtension *activeExtension() const;

    using CanvasEditor::addOptionFor;
    using CanvasEditor::addTool;

    /// The commands that add a layer, which the Layers panel offers. An extension may append its own.
    [[nodiscard]] QList<QAction *> &layerAdders() { return m_layerAdders; }

    void setStamp(std::optional<Cutting> stamp);
    /// Brings cells of the layer being painted into sight, and outlines them.
    void goToCells(const QRect &cells);
    /// Selects a placed object and brings it into sight.
    void goToObject(ObjectId id);
    void refreshProperties() { emit propertiesChanged(); }

    [[nodiscard]] std::vector<Problem> problems() override;
    void reveal(const Diagnostic &diagnostic) override;
    void shutDown() override;

signals:
    void propertiesChanged();
    void stampChanged();
    /// Asks the Layers panel to let the user rename the active layer.
    void layerWantsName();

private:
    void connectJson();
    void followDocument(const Change &change);
    void followView();
    void offerToClearAir();
    void followCounts();
    void followActiveLayer();
    void followTool();
    void outlineCells(const QRect &cells);
    void escape();

    LevelDocument &m_level;
    LevelLegendHost m_legendHost;
    LegendControls m_legend;
    CellWork m_work;
    SelectionEdits m_selectionEdits;
    PaintContext m_context;
    ArtMode m_art;
    LevelExtensions m_extensions;
    LevelScene m_scene;
    LevelProblems m_problems;
    JsonLink m_json;
    std::vector<int> m_overused;
    QList<QAction *> m_layerAdders;
    QStringList m_cellTools;
    QString m_lastCellTool;
    bool m_airHides = false;
};

} // namespace tw
