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

    [[nodiscard]] bool isShown() const;
    /// False, with nothing painted, if the cells are to show their colours.
    bool paint(QPainter &painter, const View &view);
    /// The same for some cells of the layer being painted alone, as they are in `image`. The painter has its offset.
    bool paintPreview(QPainter &painter, const View &view, const CellImage &image, const QRect &cells);
    /// A picture layer, for the view in colours.
    void paintPicture(QPainter &painter, const View &view, const LevelLayer &layer);
    /// What to repaint after these cells changed.
    [[nodiscard]] QRectF reachOf(LayerId layer, const QRect &cells);

    /// Its owner sets which layers are dimmed and where they lie.
    DrawOptions options;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setShown(bool shown);
    void followLegend();
    void repaintObjects(const Change &change);
    bool openTileFileAt(QPointF onScreen);

    LevelDocument &m_document;
    CanvasView &m_canvas;
    ArtControls m_controls;
    ArtView m_view;
    QAction *m_switch;
    bool m_wanted;
    std::optional<ResolvedLevel> m_painted; ///< What the canvas last showed.
    std::optional<ResolvedLevel> m_beforeClick;
};

} // namespace tw
