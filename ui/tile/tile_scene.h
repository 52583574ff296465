#pragma once

#include "ui/canvas/scene.h"
#include "ui/canvas/tool.h"
#include "ui/tile/tools/placement.h"

namespace tw {

/// Draws the part of the tile that is asked for, straight from its sprites, and takes drops.
class TileScene : public Scene {
public:
    using FileDrop = std::function<void(const QStringList &files, QPoint at)>;

    TileScene(TileDocument &document, const Placement &placement, ToolHost &host, FileDrop dropFiles);

    void setNeighboursShown(bool shown);
    /// Call after each change to the document, its selection or its layers.
    void repaint(const Change &change);
    void repaintSelection();

    [[nodiscard]] QRectF bounds() const override;
    void paint(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;
    bool dragOver(const QMimeData &data, QPointF position) override;
    void dragLeft() override;
    void drop(const QMimeData &data, QPointF position) override;

private:
    struct Ghost {
        Asset asset;
        QImage picture;
        QRect box;
    };

    void findNeighbours();
    void paintAlone(QPainter &painter, const View &view) const;
    void paintAmongNeighbours(QPainter &painter, const View &view) const;
    void paintGrid(QPainter &painter, const View &view) const;
    void paintSelection(QPainter &painter, const View &view) const;

    TileDocument &m_document;
    const Placement &m_placement;
    ToolHost &m_host;
    FileDrop m_dropFiles;
    std::vector<QPoint> m_neighbours; ///< Empty while they are not shown.
    QRect m_selectionArea;
    std::optional<Ghost> m_ghost;
};

} // namespace tw
