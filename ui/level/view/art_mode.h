#pragma once

#include "ui/art/art_controls.h"
#include "ui/art/art_view.h"
#include "ui/level/document/level_document.h"

class QAction;

namespace tw {

class CanvasView;

/// The level editor's art view: its switch, its painting, and the double click that opens a cell's Tile File.
class ArtMode : public QObject {
public:
    ArtMode(LevelDocument &document, LegendControls &legend, CanvasView &canvas);

    [[nodiscard]] ArtControls &controls() { return m_controls; }

    /// False, with nothing painted, if the cells are to show their colours.
    bool paint(QPainter &painter, const View &view);
    /// What to repaint after these cells changed.
    [[nodiscard]] QRectF reachOf(LayerId layer, const QRect &cells);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Null while there is no art to show.
    ArtView *shownView();
    void setShown(bool shown);
    void followLegend();
    bool openTileFileAt(QPointF onScreen);

    LevelDocument &m_document;
    CanvasView &m_canvas;
    ArtControls m_controls;
    ArtView m_view;
    QAction *m_switch;
    bool m_wanted;
    Raster m_beforeClick;
};

} // namespace tw
