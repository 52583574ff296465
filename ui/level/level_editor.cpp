#include "ui/level/level_editor.h"

#include "core/base/tr.h"
#include "ui/level/commands/level_commands.h"
#include "ui/level/commands/tool_commands.h"
#include "ui/level/layers/layers_panel.h"
#include "ui/level/panels/level_panels.h"
#include <algorithm>

namespace tw {

LevelEditor::LevelEditor(const std::shared_ptr<LevelDocument> &document,
                         const std::vector<LevelExtensionMaker> &extensions)
    : CanvasEditor(document),
      m_level(*document),
      m_legendHost(m_level, *this),
      m_legend(*this, m_legendHost),
      m_work(m_level),
      m_selectionEdits(m_level, m_work),
      m_context{m_level, canvas(), m_legend, m_selectionEdits, m_work, m_art},
      m_art(m_level, m_legend, canvas()),
      m_scene(m_level, m_art, m_extensions),
      m_problems(*this),
      m_json(m_level)
{
    m_legend.setDocument(m_level.legendDocument());
    m_cellTools = addCellTools(*this);
    m_lastCellTool = toolId();
    addSelectionCommands(*this);
    addLevelCommands(*this);
    addOverlayCommands(*this);
    const LayerActions layerActions = addLayerCommands(*this);
    connectJson();
    for (const LevelExtensionMaker &make : extensions)
        m_extensions.push_back(make(*this));
    addLevelPanels(*this);
    addPanel(Dock::Layers, Tr::tr("Layers"), new LayersPanel(*this, layerActions));
    m_art.options.shiftOf = [this](const LevelLayer &layer) { return m_scene.shiftOf(layer); };
    setGridByDefault(true);
    canvas().setScene(&m_scene);

    connect(&m_level, &Document::changed, this, &LevelEditor::followDocument);
    connect(&m_level, &Document::stateChanged, this, &LevelEditor::propertiesChanged);
    connect(&m_level, &LevelDocument::activeLayerChanged, this, &LevelEditor::followActiveLayer);
    connect(&m_level.analysis(), &LevelAnalysis::caughtUp, this, [this] {
        followCounts();
        canvas().repaintAll();
    });
    connect(&m_level, &LevelDocument::gridChanged, this, [this](const Grid &previous) {
        if (previous.size == m_level.grid().size)
            canvas().unitsChanged(previous.pictureRect());
        else
            canvas().fit();
    });
    connect(&m_level, &LevelDocument::selectionChanged, this,
            [this](const QRect &area) { canvas().repaintArea(m_level.areaOf(area)); });
    connect(&m_legend, &LegendControls::changed, this, [this] {
        m_context.options.picked.reset();
        emit propertiesChanged();
    });
    connect(&canvas(), &CanvasView::viewChanged, this, &LevelEditor::followView);
    connect(&m_legend, &LegendControls::entryChosen, this, [this] {
        setStamp({});
        // Choosing an entry means wanting to paint it, which these two cannot. An entry with `??` also says which
        // channels the eraser resets.
        const bool erases = toolId() == "level.eraser" && m_legend.chosen()->key.wildcards == 0;
        if (!canvas().isInGesture() && (erases || toolId() == "level.picker"))
            chooseTool("level.brush");
    });
    connect(&m_problems, &LevelProblems::changed, this, &Editor::problemsChanged);
    connect(&canvas(), &CanvasView::escaped, this, &LevelEditor::escape);
    connect(this, &CanvasEditor::toolChanged, this, &LevelEditor::followTool);
    followDocument({});

    // Painting the background onto itself would look as if the brush did nothing.
    if (m_legend.chosen() != nullptr && m_legend.chosen()->key == m_level.legend().emptyKey())
        m_legend.choose(1);
}

void LevelEditor::connectJson()
{
    m_json.attach(addLiveText("JSON", m_json, Syntax::Json));
    connect(&m_json, &JsonLink::subjectClicked, this, [this](const TextSubject &subject) {
        m_level.setActiveLayer(subject.layer);
        if (subject.object)
            goToObject(*subject.object);
        else
            goToCells(subject.cells);
    });
    connect(&canvas(), &CanvasView::pointerMoved, this, [this](std::optional<QPointF> position) {
        if (!position)
            return;
        if (m_level.activeLayer().as<CellLayer>() != nullptr)
            m_json.markCell(m_level.cellAt(*position));
        if (canvas().isInGesture())
            outlineCells({});
    });
}

LevelExtension *LevelEditor::activeExtension() const
{
    const auto found = std::ranges::find_if(
        m_extensions, [this](const auto &extension) { return extension->edits(m_level.activeLayer()); });
    return found != m_extensions.end() ? found->get() : nullptr;
}

void LevelEditor::followDocument(const Change &change)
{
    m_level.notices().close("paste");
    m_legend.setDocument(m_level.legendDocument());
    followCounts();
    if (change.kind == Change::Kind::Cells) {
        canvas().repaintArea(m_art.reachOf(change.layer, change.area));
    } else if (change.kind != Change::Kind::Items) {
        canvas().repaintAll();
        offerToClearAir();
        emit propertiesChanged();
    }
    emit statusChanged();
}

void LevelEditor::followView()
{
    m_scene.setViewCentre(canvas().visibleArea().center());
    const auto drifts = [](const LevelLayer &layer) { return layer.visible && layer.parallax != QPointF(1, 1); };
    if (std::ranges::any_of(m_level.level().layers, drifts))
        canvas().repaintAll();
}

/// The art view and exported pictures draw the main layer's empty cells like any others.
void LevelEditor::offerToClearAir()
{
    const Level &level = m_level.level();
    const std::shared_ptr<LegendDocument> &legend = m_level.legendOf(level.mainLayer).document();
    const int entry = legend->legend().indexOf(legend->legend().emptyKey());
    const LegendEntry *air = entry >= 0 ? &legend->legend().entries[entry] : nullptr;
    const bool hides = air != nullptr && level.indexOf(level.mainLayer) > 0 && air->draw &&
                       air->key.kind != ColorKey::Kind::Transparent;
    if (std::exchange(m_airHides, hides) == hides)
        return;
    if (!hides) {
        m_level.notices().close("air");
        return;
    }
    const auto clear = [this, legend, key = air->key] {
        Legend after = legend->legend();
        if (const int index = after.indexOf(key); index >= 0)
            after.entries[index].draw = false;
        legend->edit(m_level, Tr::tr("Change Drawing"), after);
    };
    m_level.notices().show({"air",
                            Notice::Tone::Information,
                            Tr::tr("In art and in pictures, %1 hides the layers behind it.").arg(air->label()),
                            {{Tr::tr("Do Not Draw %1").arg(air->label()), clear}}});
}

void LevelEditor::followCounts()
{
    const Census *census = m_level.analysis().census(m_level.cellLayer());
    m_legend.setCounts(census != nullptr ? census->cellsByEntry() : std::vector<qint64>());
    // Passing a maximum outlines cells far from the edit.
    if (std::exchange(m_overused, m_scene.overusedEntries()) != m_overused)
        canvas().repaintAll();
}

void LevelEditor::followActiveLayer()
{
    m_level.notices().close("paint");
    if (m_legend.document() != m_level.legendDocument())
        setStamp({});
    if (m_level.activeLayer().as<CellLayer>() != nullptr && !m_cellTools.contains(toolId()) && !canvas().isInGesture())
        chooseTool(m_lastCellTool);
    outlineCells({});
    followDocument({});
}

void LevelEditor::followTool()
{
    if (!m_cellTools.contains(toolId()) || toolId() == "level.select" || toolId() == "level.wand")
        setStamp({});
    if (!m_cellTools.contains(toolId()))
        return;
    m_lastCellTool = toolId();
    m_level.setActiveLayer(m_level.cellLayer());
}

void LevelEditor::outlineCells(const QRect &cells)
{
    if (cells == m_scene.overlays.revealed)
        return;
    m_scene.overlays.revealed = cells;
    canvas().repaintAll();
}

std::vector<Problem> LevelEditor::problems()
{
    std::vector<Problem> all = m_problems.current();
    for (const std::unique_ptr<LevelExtension> &extension : m_extensions)
        std::ranges::move(extension->problems(), std::back_inserter(all));
    return all;
}

void LevelEditor::reveal(const Diagnostic &diagnostic)
{
    if (diagnostic.place && m_level.cellGrid().contains(*diagnostic.place)) {
        goToCells(QRect(*diagnostic.place, QSize(1, 1)));
        m_json.markCell(*diagnostic.place);
    }
}

void LevelEditor::goToCells(const QRect &cells)
{
    constexpr double smallestSeen = 4;
    constexpr double comfortable = 12;
    const int cellWidth = m_level.cellGrid().cell.width();
    if (cellWidth * canvas().camera().zoom() < smallestSeen) {
        canvas().setZoom(comfortable / cellWidth);
        canvas().centerOn(m_level.areaOf(cells).center());
    }
    canvas().reveal(m_level.areaOf(cells));
    outlineCells(cells);
}

void LevelEditor::goToObject(ObjectId id)
{
    const Level level = m_level.level();
    level.forEachPlaced([&](const LevelLayer &layer, const ObjectPtr &object) {
        if (object->id != id)
            return;
        m_level.setActiveLayer(layer.id);
        m_level.selectObjects({id});
        canvas().reveal(m_level.grid().objectBox(object->box).translated(layer.offset));
    });
}

void LevelEditor::setStamp(std::optional<Cutting> stamp)
{
    if (!stamp && !m_context.options.stamp)
        return;
    m_context.options.stamp = std::move(stamp);
    canvas().repaintAll();
    emit stampChanged();
    emit statusChanged();
}

void LevelEditor::escape()
{
    outlineCells({});
    m_work.cancel();
    if (std::ranges::any_of(m_extensions, &LevelExtension::escape))
        return;
    if (m_context.options.stamp)
        setStamp({});
    else
        m_level.select({});
}

void LevelEditor::shutDown()
{
    canvas().cancelGesture();
    m_work.cancel();
    m_legend.disconnect(this);
    m_level.disconnect(this);
    m_level.disconnect(&m_json);
    CanvasEditor::shutDown();
    m_extensions.clear();
}

} // namespace tw
