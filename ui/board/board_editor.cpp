#include "ui/board/board_editor.h"

#include "core/base/tr.h"
#include "ui/board/board_commands.h"
#include "ui/board/entry_names.h"
#include "ui/board/levels_sharing_legend.h"
#include "ui/board/panels/board_problem_list.h"
#include "ui/board/panels/board_properties.h"
#include "ui/board/panels/square_table.h"
#include "ui/board/tools/board_tools.h"
#include "ui/canvas/select_tool.h"
#include "ui/common/settings.h"
#include "ui/legend/legend_palette.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace tw {
namespace {

const QString mapOpacitySetting = "board/mapOpacity";
const QString boardArtSetting = "board/showArt";
/// More lines than this are never in view at once.
constexpr size_t mostMarkedSquares = 200;

} // namespace

BoardEditor::BoardEditor(const std::shared_ptr<BoardDocument> &document)
    : CanvasEditor(document),
      m_board(*document),
      m_pictures(m_board),
      m_scene(m_board, m_pictures),
      m_walk(m_board, m_scene),
      m_json(m_board.solver().result()),
      m_legend(*this, *this)
{
    canvas().setScene(&m_scene);
    addTools();
    addPanels();
    addViewOptions();
    m_squareMenu = addBoardCommands(*this, m_board, m_legend);
    addNudgeCommands(commands(), canvas(), {"board.nudge", {}, {}, {}, Menu::Kind, 30, Tr::tr("Nu&dge")}, m_squares);
    connectLegend();
    connect(&m_board, &Document::changed, this, &BoardEditor::followDocument);
    connect(&m_board, &BoardDocument::selectionChanged, this, &BoardEditor::followSelection);
    connect(&m_board.solver(), &BoardSolver::checked, this, &Editor::problemsChanged);
    connect(&m_pictures, &BoardPictures::loaded, this, &BoardEditor::followBounds);
    connect(&m_walk, &TokenWalk::moved, this, &BoardEditor::followToken);
    connect(&canvas(), &CanvasView::pointerMoved, this, &BoardEditor::markSquaresInText);
    connect(&canvas(), &CanvasView::escaped, this, [this] {
        m_walk.stop();
        m_board.select({});
        showEntry(false);
    });
    followDocument();
}

void BoardEditor::addTools()
{
    const BoardToolContext context{m_board, m_scene, m_legend, canvas()};
    addTool({"board.select", Tr::tr("&Select and Move"), "pointer", {{"V"}}},
            std::make_unique<SelectTool>(m_squares, canvas(), [this] { showSquareMenu(); }));
    addTool({"board.place", Tr::tr("&Place Squares"), "marker", {{"B"}}}, makePlaceTool(context));
    QAction *order = addTool({"board.order", Tr::tr("Click in &Order"), "route", {{"O"}}}, makeOrderTool(context));
    QAction *link =
        addTool({"board.link", Tr::tr("Link Squares"), "link", {{"L"}}}, makeLinkTool(context, m_linkStyle));
    addLinkOptions();
    // A chain of clicks must not begin at a square that was selected for something else.
    connect(this, &CanvasEditor::toolChanged, this, [this, order, link] {
        if (order->isChecked() || link->isChecked())
            m_board.select({});
    });
}

void BoardEditor::addLinkOptions()
{
    auto *kind = new QLineEdit;
    kind->setObjectName("linkKind");
    kind->setAccessibleName(Tr::tr("Kind of new links"));
    kind->setPlaceholderText(Tr::tr("Kind, such as ladder"));
    kind->setFixedWidth(kind->fontMetrics().horizontalAdvance(kind->placeholderText()) + 20);
    connect(kind, &QLineEdit::textChanged, this, [this](const QString &text) { m_linkStyle.kind = text.trimmed(); });
    addOptionFor({"board.link"}, kind);
    auto *oneWay = new QCheckBox(Tr::tr("One way"));
    oneWay->setObjectName("linkOneWay");
    oneWay->setFocusPolicy(Qt::TabFocus);
    connect(oneWay, &QCheckBox::toggled, this, [this](bool on) { m_linkStyle.oneWay = on; });
    addOptionFor({"board.link"}, oneWay);
}

void BoardEditor::showSquareMenu()
{
    popUpActions(m_squareMenu);
}

void BoardEditor::addPanels()
{
    auto *palette = new LegendPalette(m_legend);
    m_art.acceptDropsOn(*palette);
    addPanel(Dock::Palette, Tr::tr("Legend"), palette);
    auto *table = new SquareTable(m_board);
    addPanel(Dock::Outline, Tr::tr("Squares"), table);
    connect(table, &SquareTable::squareChosen, this, &BoardEditor::goToSquare);
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table, &QWidget::customContextMenuRequested, this, &BoardEditor::showSquareMenu);
    m_properties = new PropertyPanel([this] { return properties(); });
    addPanel(Dock::Properties, Tr::tr("Properties"), m_properties);
    m_text = &addLiveText(Tr::tr("JSON"), m_json, Syntax::Json);
    connect(m_text, &LiveTextView::clicked, this, [this](TextPlace place) {
        const bool inside = place.line >= 0 && place.line < m_json.lineCount();
        if (const int square = inside ? m_json.lines().squareOn(static_cast<int>(place.line)) : -1; square >= 0)
            goToSquare(square);
    });
}

void BoardEditor::addViewOptions()
{
    m_scene.showArt = setting(boardArtSetting, true).toBool();
    commands().addToggle({"board.showArt", Tr::tr("Square &Art"), "square-art", {{"A"}}, Menu::View, 20, {}, true},
                         m_scene.showArt, [this](bool shown) {
                             setSetting(boardArtSetting, m_scene.showArt = shown);
                             canvas().repaintAll();
                         });
    commands().addSwitch(
        {"board.play", Tr::tr("&Play the Route"), "play", {{"P"}}, Menu::Kind, 10, {}, true},
        [this] { return m_walk.isWalking(); }, [this](bool playing) { playing ? m_walk.start() : m_walk.stop(); },
        [this] { return !m_board.result().path.empty() && !m_board.result().regions; });

    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("mapOpacity");
    slider->setAccessibleName(Tr::tr("Opacity of the point map"));
    slider->setToolTip(slider->accessibleName());
    slider->setRange(0, 100);
    slider->setFixedWidth(110);
    slider->setValue(setting(mapOpacitySetting, m_scene.mapOpacity).toInt());
    m_scene.mapOpacity = slider->value();
    connect(slider, &QSlider::valueChanged, this, [this](int percent) {
        setSetting(mapOpacitySetting, m_scene.mapOpacity = percent);
        canvas().repaintAll();
    });
    auto *option = new QWidget;
    auto *layout = new QHBoxLayout(option);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(new QLabel(Tr::tr("Point map")));
    layout->addWidget(slider);
    layout->addStretch();
    m_opacityOption = addToolOption(option);
}

QRgb BoardEditor::indexColor(int index) const
{
    const std::vector<Marker> &markers = m_board.solver().scan().markers;
    const auto marker = std::ranges::find(markers, index, &Marker::paletteIndex);
    return marker != markers.end() ? marker->color : qRgb(128, 128, 128);
}

/// Squares that were placed or retyped go with their entry; the point map's markers are the designer's to change.
void BoardEditor::changeKey(const KeyChange &change)
{
    if (!acceptsChangeForLevels(this, m_board, *m_legend.document(), change))
        return;
    Board after = m_board.board();
    for (Correction &correction : after.corrections) {
        if (change.newKey && change.newKey->isExactColor() && correction.color == change.entry.key.color())
            correction.color = change.newKey->color();
    }
    m_board.undoStack().beginMacro(change.text);
    m_legend.document()->edit(m_board, change.text, change.after);
    m_board.edit(change.text, after);
    m_board.undoStack().endMacro();
}

void BoardEditor::completeEdit(Legend &after)
{
    nameBoardEntries(m_legend.legend(), after, m_board.board().options.scan.regions);
}

void BoardEditor::connectLegend()
{
    connect(&m_legend, &LegendControls::changed, m_properties, &PropertyPanel::refresh);
    connect(&m_legend, &LegendControls::entryChosen, this, [this] { showEntry(true); });
}

Properties BoardEditor::properties()
{
    if (!m_showsEntry && m_board.selection().empty())
        return boardProperties(m_board);
    Properties rows =
        m_showsEntry ? squareTypeProperties(m_board, m_legend) : squareProperties(m_board, m_legend, m_fieldFocus);
    if (m_showsEntry)
        std::ranges::move(m_art.entryProperties(false), std::back_inserter(rows));
    rows.push_back(Property::button(Tr::tr("Board Settings"), [this] {
        m_board.select({});
        showEntry(false);
    }));
    return rows;
}

void BoardEditor::followDocument()
{
    m_legend.setDocument(m_board.legendDocument());
    countSquares();
    m_json.setResult(m_board.solver().result());
    m_text->refresh();
    markSquaresInText({});
    m_properties->refresh();
    m_opacityOption->setVisible(m_board.board().images().size() == 2);
    followBounds();
    emit statusChanged();
}

void BoardEditor::followSelection()
{
    showEntry(false);
    markSquaresInText({});
    if (!m_text->marks().empty())
        m_text->reveal(m_text->marks().front());
    canvas().repaintAll();
}

void BoardEditor::followBounds()
{
    if (std::exchange(m_bounds, m_scene.bounds()) != m_bounds)
        canvas().boundsChanged();
    canvas().repaintAll();
}

void BoardEditor::followToken()
{
    if (m_scene.token && !canvas().isInGesture() && !canvas().visibleArea().contains(*m_scene.token))
        canvas().centerOn(*m_scene.token);
    canvas().repaintAll();
}

void BoardEditor::countSquares()
{
    const BoardResult &result = m_board.result();
    std::vector<qint64> byType(result.types.size());
    for (const Square &square : result.squares)
        ++byType[square.type];
    std::vector<qint64> byEntry(m_legend.legend().entries.size());
    for (size_t type = 0; type < byType.size(); ++type) {
        if (const int entry = m_board.entryOf(result.types[type]); entry >= 0 && entry < std::ssize(byEntry))
            byEntry[entry] += byType[type];
    }
    m_legend.setCounts(byEntry);
}

void BoardEditor::markSquaresInText(std::optional<QPointF> pointer)
{
    std::vector<TextSpan> marks;
    const std::vector<int> &selection = m_board.selection();
    for (const int square : std::span(selection).first(std::min(selection.size(), mostMarkedSquares)))
        marks.push_back({m_json.lines().lineOf(square)});
    if (const int square = pointer ? m_scene.squareAt(*pointer) : -1; square >= 0 && !m_board.isSelected(square))
        marks.push_back({m_json.lines().lineOf(square)});
    m_text->setMarks(marks);
}

void BoardEditor::showEntry(bool shown)
{
    m_showsEntry = shown;
    m_properties->refresh();
}

void BoardEditor::goToSquare(int square)
{
    m_board.select({square});
    canvas().reveal(m_board.result().squares[square].box);
}

std::vector<Problem> BoardEditor::problems()
{
    std::vector<Problem> list = boardProblemList(m_board, m_legend);
    for (Problem &problem : list) {
        if (problem.diagnostic.place)
            problem.reveal = [this, diagnostic = problem.diagnostic] { reveal(diagnostic); };
    }
    return list;
}

void BoardEditor::reveal(const Diagnostic &diagnostic)
{
    // A line would be the board file's, and not the JSON's.
    if (const int square = squareOfProblem(m_board, diagnostic); square >= 0)
        goToSquare(square);
    else if (diagnostic.place)
        canvas().centerOn(*diagnostic.place);
}

} // namespace tw
