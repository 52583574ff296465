#include "ui/tile/tile_editor.h"

#include "core/base/tr.h"
#include "core/tile/data_folder.h"
#include "ui/canvas/select_tool.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/panels/property_panel.h"
#include "ui/tile/element_commands.h"
#include "ui/tile/pack/pack_kind.h"
#include "ui/tile/pack/replace_dialog.h"
#include "ui/tile/panels/element_list.h"
#include "ui/tile/panels/library_panel.h"
#include "ui/tile/panels/tile_browser.h"
#include "ui/tile/panels/tile_properties.h"
#include "ui/tile/tile_dialogs.h"
#include "ui/tile/tools/scatter_tool.h"
#include "ui/tile/variation_dialog.h"

#include <QComboBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QSpinBox>

#include <algorithm>

namespace tw {
namespace {

QHash<int, Asset> assetsByLine(const Tile &tile)
{
    QHash<int, Asset> assets{{sourceLine(tile, TileField::GroundId), {AssetKind::Ground, tile.ground}},
                             {sourceLine(tile, TileField::BorderId), {AssetKind::Border, tile.border}}};
    for (const Element &element : tile.elements)
        assets.insert(sourceLine(tile, element), {AssetKind::Element, element.id});
    return assets;
}

} // namespace

TileEditor::TileEditor(const std::shared_ptr<TileDocument> &document)
    : CanvasEditor(document),
      m_tile(*document),
      m_placement{setting("tile/snap").toBool(), std::clamp(setting("tile/gridStep", 16).toInt(), 2, 512)},
      m_scene(m_tile, m_placement, canvas(), [this](const QStringList &files, QPoint at) {
          // Later, so that the dialog does not hold up the file manager's drag.
          QTimer::singleShot(0, this, [=, this] { importFiles(files, at); });
      })
{
    canvas().setScene(&m_scene);
    addPanels();
    addTools();
    m_elementMenu = addElementCommands(*this, m_tile);
    addNudgeCommands(commands(), canvas(), {"tile.nudge", {}, {}, {}, Menu::Kind, 20, Tr::tr("N&udge")}, m_elements);
    addTileCommands();
    connect(&m_tile, &Document::changed, this, &TileEditor::showChange);
    connect(&m_tile, &TileDocument::layersChanged, this, [this] { canvas().repaintAll(); });
    connect(&m_tile, &TileDocument::selectionChanged, this, [this] {
        m_scene.repaintSelection();
        markSelectedLines(true);
    });
    connect(&canvas(), &CanvasView::escaped, this, [this] { m_tile.select({}); });
    // Only the art in use is watched, so the rest of the library is read again when the user comes back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, m_library, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && isVisible())
            m_tile.reloadArt(TileDocument::Reload::Quietly);
    });
    showChange({});
}

void TileEditor::showEvent(QShowEvent * /*event*/)
{
    rememberDataFolder(m_tile.dataFolder());
    if (std::exchange(m_wasShown, true))
        m_tile.reloadArt(TileDocument::Reload::Quietly);
}

void TileEditor::readPack()
{
    if (std::exchange(m_readPack, m_tile.dataFolder()) == m_tile.dataFolder())
        return;
    m_packReading.start(
        {}, [folder = m_readPack](Progress &progress) { return std::make_shared<const PackUsage>(folder, progress); },
        [this](std::shared_ptr<const PackUsage> usage) { m_placement.pack = std::move(usage); });
}

void TileEditor::addPanels()
{
    m_library = new LibraryPanel(workspace(), [this] { return m_tile.dataFolder(); }, {56, 56});
    m_library->bringForward = [this] { emit dockWanted(Dock::Palette); };
    addPackCommands(*this, *m_library, PackContent::Art);
    connect(&m_tile, &TileDocument::artReloaded, m_library, &LibraryPanel::rescan);
    connect(&m_tile, &TileDocument::artReloaded, this, &TileEditor::readPack);
    readPack();
    connect(m_library, &LibraryPanel::assetActivated, this, [this](const Asset &asset) {
        m_placement.place(m_tile, asset, pixelAt((canvas().visibleArea() & m_scene.bounds()).center()));
        canvas().setFocus();
    });
    addPanel(Dock::Palette, Tr::tr("Library"), m_library);

    auto *browser = new TileBrowser(*this, [this] { return m_tile.dataFolder(); });
    connect(&m_tile, &TileDocument::artReloaded, browser, &TileBrowser::rescan);
    addPanel(Dock::Browser, Tr::tr("Tiles"), browser);
    auto *elements = new ElementList(m_tile);
    elements->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(elements, &QWidget::customContextMenuRequested, this, &TileEditor::showElementMenu);
    addPanel(Dock::Outline, Tr::tr("Elements"), elements);

    auto *properties = new PropertyPanel([this] { return tileProperties(m_tile); });
    connect(&m_tile, &Document::changed, properties, &PropertyPanel::refresh);
    connect(&m_tile, &TileDocument::selectionChanged, properties, &PropertyPanel::refresh);
    addPanel(Dock::Properties, Tr::tr("Properties"), properties);

    m_textView = &addLiveText(Tr::tr("Tile File"), *this, Syntax::KeyValue);
    connect(m_textView, &LiveTextView::clicked, this, [this](TextPlace place) { selectLine(place.line); });
}

void TileEditor::addTools()
{
    addTool({"tile.select", Tr::tr("&Select and Move"), "pointer", {{"V"}}},
            std::make_unique<SelectTool>(m_elements, canvas(), [this] { showElementMenu(); }));
    auto scatter =
        std::make_unique<ScatterTool>(m_tile, m_placement, canvas(), [this] { return m_library->chosenElements(); });
    addToolOption(makePlacementOptions());
    addOptionFor({"tile.scatter"}, scatter->makeOptions());
    addTool({"tile.scatter", Tr::tr("S&catter"), "scatter", {{"S"}}}, std::move(scatter));

    auto *step = new QSpinBox;
    step->setAccessibleName(Tr::tr("Grid step"));
    step->setToolTip(Tr::tr("Grid step"));
    step->setPrefix(Tr::tr("Grid: "));
    step->setRange(2, 512);
    step->setValue(m_placement.gridStep);
    connect(step, &QSpinBox::valueChanged, this, [this](int value) {
        setSetting("tile/gridStep", m_placement.gridStep = value);
        canvas().repaintAll();
    });
    addOptionFor({"tile.select"}, step);
}

QWidget *TileEditor::makePlacementOptions()
{
    auto *layer = new QComboBox;
    layer->setObjectName("placementLayer");
    layer->addItems(QStringList{Tr::tr("Automatic")} + layerNames());
    layer->setAccessibleName(Tr::tr("Layer for new elements"));
    layer->setToolTip(
        Tr::tr("Automatic takes the layer of the group's other elements in this tile, or else in the pack."));
    connect(layer, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_placement.layer = index > 0 ? std::optional(static_cast<Layer>(index - 1)) : std::nullopt;
        canvas().setFocus();
    });
    auto *options = new QWidget;
    auto *row = new QHBoxLayout(options);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(new QLabel(Tr::tr("Place on")));
    row->addWidget(layer);
    return options;
}

void TileEditor::addTileCommands()
{
    commands().addToggle({"tile.snap", Tr::tr("&Snap to Grid"), "magnet", {{"Ctrl+Shift+G"}}, Menu::View, 20, {}, true},
                         m_placement.snaps, [this](bool on) { setSetting("tile/snap", m_placement.snaps = on); });
    commands().addToggle(
        {"tile.neighbours", Tr::tr("Among &Neighbours"), "neighbours", {{"H"}}, Menu::View, 20, {}, true}, false,
        [this](bool on) {
            m_scene.setNeighboursShown(on);
            m_bounds = m_scene.bounds();
            canvas().fit();
        });
    commands().add({"tile.variations", Tr::tr("Make &Variations…"), {}, {}, Menu::Kind, 40},
                   [this] { askVariations(m_tile, window()); });
    commands().add({"tile.openScript", Tr::tr("&Open a Script…"), "script", {}, Menu::Kind, 60}, [this] {
        const QString path =
            askOpenPath(window(), Tr::tr("Open a Script"), {fileFilter(Tr::tr("Scripts"), {"*.script.txt"})},
                        scriptsFolder(m_tile.dataFolder()));
        if (!path.isEmpty())
            workspace().showFile(path);
    });
    commands().add({"tile.search", Tr::tr("&Search the Library"), "search", {{"Ctrl+L"}}, Menu::Kind, 50}, [this] {
        emit dockWanted(Dock::Palette);
        m_library->startSearching();
    });
    commands().add({"tile.addArt", Tr::tr("&Add Art to the Library…"), "add", {}, Menu::Kind, 50}, [this] {
        importFiles(
            askOpenPaths(window(), Tr::tr("Add Art to the Library"), {fileFilter(Tr::tr("PNG picture"), {"*.png"})}),
            std::nullopt);
    });
    commands().add(
        {"tiles.browse", Tr::tr("Browse the User Data Folder"), "atlas", {}, Menu::Kind, 50},
        [this] { showPack(workspace(), m_tile.dataFolder()); }, [this] { return !m_tile.dataFolder().isEmpty(); });
    commands().add({"tile.dataFolder", Tr::tr("Use User &Data Folder…"), {}, {}, Menu::Kind, 50},
                   [this] { chooseDataFolder(); });
}

bool TileEditor::chooseDataFolder()
{
    const QString folder = askFolder(window(), Tr::tr("User Data Folder"), m_tile.dataFolder());
    if (!folder.isEmpty())
        m_tile.useDataFolder(folder);
    rememberDataFolder(folder);
    return !folder.isEmpty();
}

void TileEditor::importFiles(const QStringList &files, std::optional<QPoint> placeAt)
{
    if (files.isEmpty() || (m_tile.dataFolder().isEmpty() && !chooseDataFolder()))
        return;
    const std::vector<Asset> assets = addToLibrary(m_tile, window(), files);
    if (placeAt && !assets.empty())
        m_placement.place(m_tile, assets.front(), *placeAt);
}

void TileEditor::showElementMenu()
{
    popUpActions(m_elementMenu);
}

QString TileEditor::slice(qsizetype line, qsizetype column, qsizetype count) const
{
    return line < lineCount() ? m_text.lines[line].text.mid(column, count) : QString();
}

qsizetype TileEditor::longestLine() const
{
    qsizetype longest = 0;
    for (const TextLine &line : m_text.lines)
        longest = std::max(longest, line.text.size());
    return longest;
}

void TileEditor::showChange(const Change &change)
{
    m_text = formatTile(m_tile.tile());
    m_textView->refresh();
    markSelectedLines(false);
    m_scene.repaint(change);
    if (std::exchange(m_bounds, m_scene.bounds()) != m_scene.bounds())
        canvas().boundsChanged();
    emit statusChanged();
}

void TileEditor::markSelectedLines(bool scroll)
{
    std::vector<TextSpan> marks;
    for (const int row : m_tile.selection())
        marks.push_back({m_text.elementLines[row]});
    m_textView->setMarks(marks);
    if (!scroll || marks.empty() || m_textView->hasFocus())
        return;
    const int column = m_textView->horizontalScrollBar()->value();
    m_textView->reveal(marks.front());
    m_textView->horizontalScrollBar()->setValue(column);
}

int TileEditor::selectLine(qsizetype line)
{
    const auto found = std::ranges::find(m_text.elementLines, line);
    if (found == m_text.elementLines.end()) {
        m_tile.select({});
        return -1;
    }
    const int row = static_cast<int>(found - m_text.elementLines.begin());
    m_tile.select({row});
    return row;
}

void TileEditor::reveal(const Diagnostic &diagnostic)
{
    if (const int row = selectLine(diagnostic.line - 1); row >= 0)
        canvas().reveal(m_tile.placed(row).bounds());
    CanvasEditor::reveal(diagnostic);
}

std::vector<Problem> TileEditor::problems()
{
    if (m_tile.gesture().isOpen())
        return m_problems;
    const QString file = m_tile.path();
    const ParsedTile current = parseTile({m_text.joined()}, file);
    const QHash<int, Asset> assets = assetsByLine(current.tile);
    m_problems.clear();
    for (const Diagnostic &diagnostic : current.diagnostics)
        m_problems.push_back({diagnostic, {}, [this, diagnostic] { reveal(diagnostic); }});
    for (Diagnostic diagnostic : m_tile.art().inspect(current.tile, file).diagnostics) {
        if (diagnostic.file != file) {
            m_problems.push_back({diagnostic, {}, [] {}});
            continue;
        }
        Offer fix{Tr::tr("Replace by…"),
                  [this, asset = assets[diagnostic.line]] { askReplacement(m_tile, window(), asset); }};
        if (m_tile.dataFolder().isEmpty()) {
            diagnostic.remedy.clear();
            fix = {Tr::tr("Use User Data Folder…"), [this] { chooseDataFolder(); }};
        }
        m_problems.push_back({diagnostic, {fix}, [this, diagnostic] { reveal(diagnostic); }});
    }
    return m_problems;
}

} // namespace tw
