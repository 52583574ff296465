#pragma once

#include "ui/board/drawing/board_pictures.h"
#include "ui/board/drawing/marks.h"
#include "ui/canvas/scene.h"

#include <tuple>

namespace tw {

/// Bottom to top: the backdrop, the point map, the route, the squares' art, their handles and the token.
class BoardScene : public Scene {
public:
    BoardScene(const BoardDocument &document, const BoardPictures &pictures)
        : m_document(document), m_pictures(pictures)
    {
    }

    [[nodiscard]] QRectF bounds() const override;
    void paint(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;

    /// The squares whose handle, marker or art is at a place, nearest first.
    [[nodiscard]] std::vector<int> squaresAt(QPointF position) const;
    /// The first of those, else the region there, or -1.
    [[nodiscard]] int squareAt(QPointF position) const;
    [[nodiscard]] QPointF middleOf(int square) const
    {
        return QRectF(m_document.result().squares[square].box).center();
    }

    int mapOpacity = 25; ///< In percent. It applies over a backdrop only.
    bool showArt = true;
    std::optional<QPointF> token;

private:
    /// All that decides how the backdrop and the point map look on screen.
    using PicturesKey = std::tuple<QTransform, QRectF, double, qint64, qint64, qint64, int>;

    void paintCachedPictures(QPainter &painter, const View &view);
    void paintPictures(QPainter &painter, const View &view) const;
    void paintGrid(QPainter &painter, const View &view) const;
    void paintRoute(QPainter &painter, const View &view) const;
    void paintArt(QPainter &painter, const View &view) const;
    void paintHandles(QPainter &painter, const View &view) const;
    [[nodiscard]] QPointF handlePlace(int square) const;

    const BoardDocument &m_document;
    const BoardPictures &m_pictures;
    PicturesKey m_cachedKey;
    QImage m_cachedPictures; ///< Scaling them again would be most of the cost of a frame while dragging.
    double m_zoom = 1;       ///< As last painted, and so is the radius.
    double m_radius = handleRadius;
};

} // namespace tw
