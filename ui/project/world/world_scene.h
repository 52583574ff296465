#pragma once

#include "core/project/overview/world_layout.h"
#include "ui/canvas/scene.h"

namespace tw {

class ProjectDocument;

/// Every level of a project in its place. Document coordinates are the pixels of their art.
class WorldScene : public Scene {
public:
    explicit WorldScene(ProjectDocument &document);

    /// During a drag, the levels that are not placed stay where they were.
    void refresh();
    [[nodiscard]] const WorldLayout &layout() const { return m_layout; }
    /// The topmost first.
    [[nodiscard]] std::vector<int> spotsAt(QPointF position) const;

    /// Ascending indices of spots.
    [[nodiscard]] const std::vector<int> &selection() const { return m_selection; }
    void select(std::vector<int> spots);

    [[nodiscard]] QRectF bounds() const override;
    void paint(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;

private:
    void paintCellLines(QPainter &painter, const View &view) const;
    void paintFrames(QPainter &painter, const View &view, const std::vector<int> &shown) const;
    void paintNames(QPainter &painter, const View &view, const std::vector<int> &shown) const;

    ProjectDocument &m_document;
    WorldLayout m_layout;
    std::vector<int> m_selection;
};

/// A level's name on a dark tag in the corner of `room`, which is on screen. Nothing if it is too small.
void paintNameTag(QPainter &painter, const QRectF &room, const QString &name, const QColor &color);

} // namespace tw
