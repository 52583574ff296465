#include "ui/level/level_editor.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "ui/legend/legend_palette.h"
#include "ui/legend/legend_properties.h"
#include "ui/level/entry_repaint.h"
#include "ui/level/panels/minimap.h"
#include "ui/level/tools/level_tools.h"
#include "ui/panels/property_panel.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tw {

LevelEditor::LevelEditor(const std::shared_ptr<LevelDocument> &document)
    : CanvasEditor(document),
      m_level(*document),
      m_legendHost(m_level, *this),
      m_legend(*this, m_legendHost),
      m_selectionEdits(m_level),
      m_context{m_level, canvas(), m_legend, m_selectionEdits},
      m_art(m_level, m_legend, canvas()),
      m_scene(m_level, m_art),
      m_problems(m_level, m_legend),
      m_json(m_level)
{
    addTools();
    addToolOptions();
    addSelectionCommands();
    addTransformCommands();
    addLevelCommands();
    addOverlayCommands();
    addPanels();
    setGridByDefault(true);
    canvas().setScene(&m_scene);

    connect(&m_level, &Document::changed, this, &LevelEditor::followDocument);
    connect(&m_level, &LevelDocument::gridChanged, this, [this](const Grid &previous) {
        if (previous.size == m_level.grid().size)
            canvas().unitsChanged(previous.pictureRect());
        else
            canvas().fit();
    });
    connect(&m_level, &LevelDocument::selectionChanged, this, [this](const QRect &area) {
        canvas().repaintArea(m_level.grid().boundsOf(area));
        updateCommands();
    });
    connect(&m_legend, &LegendControls::changed, this, &LevelEditor::followLegend);
    connect(&m_legend, &LegendControls::entryChosen, this, [this] {
        setStamp({});
        // Choosing an entry means wanting to paint it, which these two cannot.
        if (!canvas().isInGesture() && (toolId() == "level.eraser" || toolId() == "level.picker"))
            chooseTool("level.brush");
    });
    connect(&m_problems, &LevelProblems::changed, this, &Editor::problemsChanged);
    connect(&canvas(), &CanvasView::escaped, this, &LevelEditor::escape);
    connect(this, &CanvasEditor::toolChanged, this, [this] { setStamp({}); });
    followDocument({});

    // Painting the background onto itself would look as if the brush did nothing.
    if (m_legend.chosen() != nullptr && m_legend.chosen()->key == m_level.legend().emptyKey())
        m_legend.choose(1);
}

void LevelEditor::addTools()
{
    addTool({"level.brush", Tr::tr("&Brush"), "brush", {{"B"}}}, makeBrushTool(m_context));
    addTool({"level.eraser", Tr::tr("&Eraser"), "eraser", {{"E"}}}, makeEraserTool(m_context));
    addTool({"level.fill", Tr::tr("&Fill"), "fill", {{"F"}, {"G"}}}, makeFillTool(m_context));
    addTool({"level.line", Tr::tr("&Line"), "line", {{"L"}}}, makeShapeTool(m_context, Shape::Line));
    addTool({"level.rectangle", Tr::tr("&Rectangle"), "rectangle", {{"U"}}},
            makeShapeTool(m_context, Shape::Rectangle));
    addTool({"level.ellipse", Tr::tr("Elli&pse"), "ellipse", {{"O"}}}, makeShapeTool(m_context, Shape::Ellipse));
    addTool({"level.select", Tr::tr("&Select"), "marquee", {{"M"}}}, makeSelectTool(m_context));
    addTool({"level.wand", Tr::tr("&Wand"), "wand", {{"W"}}}, makeWandTool(m_context));
    addTool({"level.picker", Tr::tr("P&icker"), "picker", {{"I"}}}, makePickerTool(m_context));
}

void LevelEditor::addToolOptions()
{
    auto *size = new QSpinBox;
    size->setObjectName("brushSize");
    size->setAccessibleName(Tr::tr("Brush size"));
    size->setToolTip(size->accessibleName());
    size->setPrefix(Tr::tr("Size") + ' ');
    size->setRange(1, 64);
    connect(size, &QSpinBox::valueChanged, this, [this](int cells) {
        m_context.options.size = cells;
        canvas().repaintAll();
    });
    connect(size, &QSpinBox::editingFinished, this, [this, size] {
        if (size->hasFocus())
            setFocus();
    });
    addOptionFor({"level.brush", "level.eraser", "level.line", "level.rectangle", "level.ellipse"}, size);
    commands().add({"level.smaller", Tr::tr("Smaller Brush"), {}, {{"["}}, Menu::Tools, 60},
                   [size] { size->setValue(size->value() - 1); });
    commands().add({"level.larger", Tr::tr("Larger Brush"), {}, {{"]"}}, Menu::Tools, 60},
                   [size] { size->setValue(size->value() + 1); });

    const auto addSwitch = [this](const ActionSpec &spec, const QString &caption, bool &option,
                                  const QStringList &tools) {
        auto *box = new QCheckBox(caption);
        box->setChecked(option);
        box->setFocusPolicy(Qt::TabFocus);
        QAction *action = commands().addToggle(spec, option, [&option](bool on) { option = on; });
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        connect(box, &QCheckBox::clicked, action, &QAction::trigger);
        addOptionFor(tools, box);
    };
    addSwitch({"level.filled", Tr::tr("Filled Shapes"), {}, {{"Shift+U"}}, Menu::Tools, 60}, Tr::tr("Filled"),
              m_context.options.filled, {"level.rectangle", "level.ellipse"});
    addSwitch({"level.contiguous", Tr::tr("Contiguous Fill and Wand"), {}, {{"Shift+F"}}, Menu::Tools, 60},
              Tr::tr("Contiguous"), m_context.options.contiguous, {"level.fill", "level.wand"});

    const auto addMirror = [this](const ActionSpec &spec, Qt::Orientation direction) {
        commands().addToggle(spec, false, [this, direction](bool on) {
            m_scene.overlays.mirror = m_context.options.mirror.setFlag(direction, on);
            canvas().repaintAll();
        });
    };
    addMirror({"level.mirrorAcross",
               Tr::tr("Mirror Left and Right"),
               "mirror-across",
               {{"Shift+X"}},
               Menu::Tools,
               70,
               {},
               true},
              Qt::Horizontal);
    addMirror(
        {"level.mirrorDown", Tr::tr("Mirror Top and Bottom"), "mirror-down", {{"Shift+Y"}}, Menu::Tools, 70, {}, true},
        Qt::Vertical);
}

void LevelEditor::addPanels()
{
    auto *palette = new LegendPalette(m_legend);
    palette->addButton(commands().find("level.highlight"));
    m_art.controls().acceptDropsOn(*palette);
    addPanel(Dock::Palette, Tr::tr("Legend"), palette);
    addPanel(Dock::Outline, Tr::tr("Map"), new Minimap(m_level, canvas()));

    auto *properties = new PropertyPanel([this] {
        Properties rows = entryProperties(m_legend, true);
        for (const Properties &more :
             {m_art.controls().entryProperties(true), legendProperties(m_legend), m_art.controls().gridProperties()})
            rows.insert(rows.end(), more.begin(), more.end());
        return rows;
    });
    connect(&m_legend, &LegendControls::changed, properties, &PropertyPanel::refresh);
    connect(&m_level, &Document::stateChanged, properties, &PropertyPanel::refresh);
    connect(&m_level, &Document::changed, properties, [properties, palette](const Change &change) {
        if (change.isEverything()) {
            properties->refresh();
            palette->update();
        }
    });
    addPanel(Dock::Properties, Tr::tr("Properties"), properties);

    m_json.attach(addLiveText("JSON", m_json, Syntax::Json));
    connect(&m_json, &JsonLink::cellsClicked, this, &LevelEditor::goToCells);
    connect(&canvas(), &CanvasView::pointerMoved, this, [this](std::optional<QPointF> position) {
        if (!position)
            return;
        m_json.markCell(m_level.grid().cellAt(*position));
        if (canvas().isInGesture())
            outlineCells({});
    });
}

void LevelEditor::followDocument(const Change &change)
{
    m_level.notices().close("paste");
    m_legend.setDocument(m_level.legendDocument());
    m_legend.setCounts(m_level.analysis().census.cellsByEntry());
    // Passing a maximum outlines cells far from the edit.
    const bool outlinesChanged = std::exchange(m_overused, m_scene.overusedEntries()) != m_overused;
    if (change.isEverything() || outlinesChanged)
        canvas().repaintAll();
    else
        canvas().repaintArea(m_art.reachOf(change.area));
    if (change.isEverything())
        updateCommands();
    emit statusChanged();
}

void LevelEditor::followLegend()
{
    m_scene.overlays.highlightedEntry = commands().find("level.highlight")->isChecked() ? m_legend.chosenIndex() : -1;
    updateCommands();
    canvas().repaintAll();
}

void LevelEditor::outlineCells(const QRect &cells)
{
    if (cells == m_scene.overlays.revealed)
        return;
    m_scene.overlays.revealed = cells;
    canvas().repaintAll();
}

void LevelEditor::reveal(const Diagnostic &diagnostic)
{
    if (diagnostic.place && m_level.grid().contains(*diagnostic.place)) {
        goToCells(QRect(*diagnostic.place, QSize(1, 1)));
        m_json.markCell(*diagnostic.place);
    }
}

void LevelEditor::goToCells(const QRect &cells)
{
    constexpr double smallestSeen = 4;
    constexpr double comfortable = 12;
    const Grid &grid = m_level.grid();
    if (grid.cell.width() * canvas().camera().zoom() < smallestSeen) {
        canvas().setZoom(comfortable / grid.cell.width());
        canvas().centerOn(grid.boundsOf(cells).center());
    }
    canvas().reveal(grid.boundsOf(cells));
    outlineCells(cells);
}

void LevelEditor::setStamp(std::optional<Cutting> stamp)
{
    if (!stamp && !m_context.options.stamp)
        return;
    m_context.options.stamp = std::move(stamp);
    updateCommands();
    canvas().repaintAll();
    emit statusChanged();
}

void LevelEditor::escape()
{
    outlineCells({});
    if (m_context.options.stamp)
        setStamp({});
    else
        m_level.select({});
}

void LevelEditor::shutDown()
{
    canvas().cancelGesture();
    m_legend.disconnect(this);
    m_level.disconnect(&m_json);
    CanvasEditor::shutDown();
}

} // namespace tw
