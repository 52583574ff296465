#include "ui/level/view/art_mode.h"

#include "core/base/tr.h"
#include "ui/canvas/canvas_view.h"
#include "ui/common/settings.h"
#include "ui/shell/editor.h"

#include <QMouseEvent>

namespace tw {
namespace {

constexpr const char *coloursSetting = "showsColours";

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
    const auto hasArt = [](const LegendEntry &entry) { return !entry.art.isEmpty(); };
    m_switch->setChecked(m_wanted && std::ranges::any_of(m_document.legendDocument()->legend().entries, hasArt));
    if (m_switch->isChecked())
        m_document.notices().close("art.none");
}

ArtView *ArtMode::shownView()
{
    const LegendArtPtr &art = m_document.legendOf(m_document.level().mainLayer).art().art();
    if (!m_switch->isChecked() || art->pieces.empty())
        return nullptr;
    const Level &level = m_document.level();
    m_view.setSource(m_document.legendOf(level.mainLayer).matcher(), level.mainImage().info, art);
    return &m_view;
}

bool ArtMode::paint(QPainter &painter, const View &view)
{
    ArtView *shown = shownView();
    return shown != nullptr && shown->paint(painter, view, m_document.level().mainImage().cells);
}

QRectF ArtMode::reachOf(LayerId layer, const QRect &cells)
{
    const ArtView *shown = shownView();
    const QRectF area =
        shown != nullptr ? shown->reachOf(cells, m_document.level().size()) : m_document.gridOf(layer).boundsOf(cells);
    return area.translated(m_document.level().layer(layer)->offset);
}

bool ArtMode::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_beforeClick = m_document.level().mainImage().cells;
    if (event->type() != QEvent::MouseButtonDblClick)
        return false;
    const auto &click = static_cast<const QMouseEvent &>(*event);
    return click.button() == Qt::LeftButton && click.modifiers() == Qt::NoModifier && !m_canvas.isInGesture() &&
           openTileFileAt(click.position());
}

bool ArtMode::openTileFileAt(QPointF onScreen)
{
    // The first click of the two has already painted. The user meant the tile that was there before it.
    const Raster before = std::exchange(m_beforeClick, {});
    ArtView *shown = shownView();
    if (shown == nullptr || before.size() != m_document.level().size())
        return false;
    const QString path = shown->tileFileAt(before, m_document.grid().cellAt(m_canvas.camera().toDocument(onScreen)));
    if (path.isEmpty())
        return false;
    if (QUndoStack &history = m_document.undoStack(); before != m_document.level().mainImage().cells) {
        history.undo();
        // Redoing an obsolete step only drops it.
        const_cast<QUndoCommand *>(history.command(history.index()))->setObsolete(true);
        history.redo();
    }
    m_document.workspace().showFile(path);
    return true;
}

} // namespace tw
