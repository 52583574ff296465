#include "ui/level/level_editor.h"

#include "core/base/tr.h"
#include "ui/level/commands/level_commands.h"
#include "ui/level/commands/tool_commands.h"
#include "ui/level/panels/level_panels.h"

namespace tw {

LevelEditor::LevelEditor(const std::shared_ptr<LevelDocument> &document,
                         const std::vector<LevelExtensionMaker> &extensions)
    : CanvasEditor(document),
      m_level(*document),
      m_legendHost(m_level, *this),
      m_legend(*this, m_legendHost),
      m_work(m_level),
      m_selectionEdits(m_level, m_work),
      m_context{m_level, canvas(), m_legend, m_selectionEdits, m_work},
      m_art(m_level, m_legend, canvas()),
      m_scene(m_level, m_art, m_extensions),
      m_problems(m_level, m_legend),
      m_json(m_level)
{
    m_legend.setDocument(m_level.legendDocument());
    m_cellTools = addCellTools(*this);
    m_lastCellTool = toolId();
    addSelectionCommands(*this);
    addLevelCommands(*this);
    addOverlayCommands(*this);
    connectJson();
    for (const LevelExtensionMaker &make : extensions)
        m_extensions.push_back(make(*this));
    addLevelPanels(*this);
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
    connect(&m_legend, &LegendControls::changed, this, &LevelEditor::propertiesChanged);
    connect(&m_legend, &LegendControls::entryChosen, this, [this] {
        setStamp({});
        // Choosing an entry means wanting to paint it, which these two cannot.
        if (!canvas().isInGesture() && (toolId() == "level.eraser" || toolId() == "level.picker"))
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
        if (!subject.object) {
            goToCells(subject.cells);
            return;
        }
        m_level.selectObjects({*subject.object});
        canvas().reveal(m_level.grid().boundsOf(subject.cells).translated(m_level.activeLayer().offset));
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
        emit propertiesChanged();
    }
    emit statusChanged();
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

void LevelEditor::setStamp(std::optional<Cutting> stamp)
{
    if (!stamp && !m_context.options.stamp)
        return;
    m_context.options.stamp = std::move(stamp);
    canvas().repaintAll();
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
