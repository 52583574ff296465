#include "ui/level/view/art_mode.h"

#include "core/art/view/layer_pieces.h"
#include "core/base/tr.h"
#include "ui/canvas/canvas_view.h"
#include "ui/common/settings.h"
#include "ui/shell/editor.h"

#include <QAction>
#include <QMouseEvent>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

constexpr const char *coloursSetting = "showsColours";
constexpr const char *animationSetting = "playsAnimations";

bool namesAnyArt(const LoadedLevel &source)
{
    const auto hasArt = [](const EntryArt &keys) { return !keys.art.isEmpty(); };
    const auto hasLook = [](const ObjectPtr &object) { return !object->look.is_null(); };
    const auto namesArt = [&](const LevelLayer &layer) {
        if (const auto *placed = layer.as<ObjectLayer>())
            return std::ranges::any_of(placed->objects, hasLook);
        if (!layer.as<CellLayer>())
            return true;
        const Legend &legend = source.matcherOf(layer.id)->legend();
        return !legend.rules.isEmpty() || legend.background || std::ranges::any_of(legend.entries, hasArt);
    };
    return std::ranges::any_of(source.matcher->legend().types, hasArt) ||
           std::ranges::any_of(source.level.layers, namesArt);
}

/// The topmost one that the cells at this position show; empty if there is none.
QString tileFileAt(const ResolvedLevel &level, QPointF position, const DrawOptions &options)
{
    PlacedPieces placed;
    for (const ResolvedLayer &layer : level.layers()) {
        if (!layer.hasPieces() || !options.shows(*layer.layer))
            continue;
        const CellSet cell(QRect(layer.grid.cellAt(position - options.offsetOf(*layer.layer)), QSize(1, 1)));
        LayerPieces pieces(layer);
        pieces.place(cell, placed);
        pieces.placeObjects(cell, placed);
    }
    std::erase_if(placed, [](const PlacedPiece &each) { return !each.piece || !each.piece->file.library; });
    return placed.empty() ? QString() : placed.back().piece->file.path;
}

} // namespace

ArtMode::ArtMode(LevelDocument &document, LegendControls &legend, CanvasView &canvas)
    : m_document(document),
      m_canvas(canvas),
      m_controls(legend, document.legendOf(document.cellLayer()).art()),
      m_view(document.workspace().jobs()),
      m_switch(legend.editor().commands().addToggle(
          {"level.art", Tr::tr("Show &Art"), "art", {{"A"}}, Menu::View, 20, {}, true}, false,
          [this](bool shown) { setShown(shown); })),
      m_wanted(!fileSetting(document.path(), coloursSetting).toBool())
{
    connect(&m_controls, &ArtControls::artAssigned, this, [this] { setShown(true); });
    connect(&legend, &LegendControls::changed, this, &ArtMode::followLegend);
    connect(&m_view, &ArtView::wantsRepaint, this, [this](const QRectF &area) {
        if (!area.isEmpty())
            m_canvas.repaintArea(area);
    });
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.kind == Change::Kind::Items)
            repaintObjects(change);
        else if (change.kind != Change::Kind::Cells)
            followLegend();
    });
    const bool plays = setting(animationSetting, true).toBool();
    legend.editor().commands().addToggle(
        {.id = "level.animate", .text = Tr::tr("Play Animations"), .menu = Menu::View, .section = 20}, plays,
        [this](bool playing) {
            setSetting(animationSetting, playing);
            m_view.setPlaying(playing);
        });
    m_view.setPlaying(plays);
    canvas.viewport()->installEventFilter(this);
    followLegend();
}

void ArtMode::setShown(bool shown)
{
    m_wanted = shown;
    if (!m_document.isUntitled())
        setFileSetting(m_document.path(), coloursSetting, shown ? QVariant() : QVariant(true));
    followLegend();
    if (shown && !m_switch->isChecked())
        m_document.notices().show(
            {"art.none", Notice::Tone::Information,
             Tr::tr(
                 "No entry has art yet. Drop an image, a Tile File or a folder of them on an entry in the legend.")});
    m_canvas.repaintAll();
}

void ArtMode::followLegend()
{
    m_controls.setLoader(m_document.legendOf(m_document.cellLayer()).art());
    m_switch->setChecked(m_wanted && namesAnyArt(m_document.resolved().source()));
    if (m_switch->isChecked())
        m_document.notices().close("art.none");
}

/// The colours stay until the first art is loaded.
bool ArtMode::isShown() const
{
    const LevelArt &art = m_document.resolved().art();
    const auto hasPieces = [](const auto &legend) { return !legend.second->pieces.empty(); };
    return m_switch->isChecked() &&
           (std::ranges::any_of(art.legends, hasPieces) || m_document.resolved().source().legend().background ||
            !art.layers->outcome.dependencies.isEmpty());
}

bool ArtMode::paint(QPainter &painter, const View &view)
{
    m_painted = isShown() ? std::optional(m_document.resolved()) : std::nullopt;
    return m_painted && m_view.paint(painter, view, *m_painted, options);
}

bool ArtMode::paintPreview(QPainter &painter, const View &view, const CellImage &image, const QRect &cells)
{
    if (!isShown())
        return false;
    LoadedLevel source = m_document.resolved().source();
    LevelLayer &layer = *source.level.layer(m_document.cellLayer());
    layer.as<CellLayer>()->image = image;
    layer.offset = {};
    const QString name = layer.name;
    const ResolvedLevel level(std::move(source), m_document.resolved().art());
    View nearby = view;
    nearby.exposed &= level.layer(m_document.cellLayer())->reachOf(cells);
    return m_view.paintLayer(painter, nearby, level, name);
}

void ArtMode::paintPicture(QPainter &painter, const View &view, const LevelLayer &layer)
{
    m_view.paintLayer(painter, view, m_document.resolved(), layer.name, options);
}

QRectF ArtMode::reachOf(LayerId layer, const QRect &cells)
{
    const ResolvedLevel &level = m_document.resolved();
    const ResolvedLayer &changed = *level.layer(layer);
    if (!isShown())
        return changed.grid.boundsOf(cells).translated(options.offsetOf(*changed.layer));
    QRectF area;
    for (const ResolvedLayer &each : level.layers()) {
        if (each.image == changed.image)
            area |= each.reachOf(cells).translated(options.offsetOf(*each.layer) - each.layer->offset);
    }
    return area;
}

/// Art may be larger than its object.
void ArtMode::repaintObjects(const Change &change)
{
    if (!m_painted)
        return;
    const QSet<ObjectId> ids(change.rows.begin(), change.rows.end());
    QRectF area;
    for (const ResolvedLevel *level : {&std::as_const(*m_painted), &m_document.resolved()}) {
        const LevelLayer *layer = level->source().level.layer(change.layer);
        if (layer == nullptr || layer->as<ObjectLayer>() == nullptr)
            continue;
        for (const ObjectPtr &object : layer->as<ObjectLayer>()->objects) {
            if (ids.contains(object->id))
                area |= level->boundsOfArt(*object).translated(options.offsetOf(*layer));
        }
    }
    if (!area.isEmpty())
        m_canvas.repaintArea(area.adjusted(-1, -1, 1, 1));
}

bool ArtMode::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_beforeClick = m_document.resolved();
    if (event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto &click = static_cast<const QMouseEvent &>(*event);
    return click.button() == Qt::LeftButton && click.modifiers() == Qt::NoModifier && !m_canvas.isInGesture() &&
           openTileFileAt(click.position());
}

bool ArtMode::openTileFileAt(QPointF onScreen)
{
    // The first click of the two has already painted. The user meant the tile that was there before it.
    const std::optional<ResolvedLevel> before = std::exchange(m_beforeClick, {});
    if (!before || !isShown() || m_document.activeLayer().as<CellLayer>() == nullptr)
        return false;
    const QString path = tileFileAt(*before, m_canvas.camera().toDocument(onScreen), options);
    if (path.isEmpty())
        return false;
    if (QUndoStack &history = m_document.undoStack(); before->source().level != m_document.level()) {
        history.undo();
        // Redoing an obsolete step only drops it.
        const_cast<QUndoCommand *>(history.command(history.index()))->setObsolete(true);
        history.redo();
    }
    m_document.workspace().showFile(path);
    return true;
}

} // namespace tw
