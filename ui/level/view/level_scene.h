#pragma once

#include "ui/canvas/scene.h"
#include "ui/level/document/level_document.h"

namespace tw {

class ArtMode;

enum class CellLabels { None, Values, Names };

/// What the level's canvas shows over the cells.
struct LevelOverlays {
    CellLabels labels = CellLabels::None;
    bool objectMarkers = true;
    bool problems = true;
    int highlightedEntry = -1;
    Qt::Orientations mirror;
    QRect revealed; ///< The cells that a click in the JSON or on a problem went to.
};

class LevelScene : public Scene {
public:
    LevelScene(LevelDocument &document, ArtMode &art) : m_document(document), m_art(art) {}

    [[nodiscard]] QRectF bounds() const override { return m_document.grid().pictureRect(); }
    void paint(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;

    /// The entries that are in more cells than their `max`.
    [[nodiscard]] std::vector<int> overusedEntries() const;

    LevelOverlays overlays;

private:
    void paintHighlight(QPainter &painter, const View &view) const;
    void paintMarkers(QPainter &painter, const View &view) const;
    void paintLabels(QPainter &painter, const View &view) const;
    void paintProblems(QPainter &painter, const View &view) const;
    void paintGuides(QPainter &painter, const View &view) const;
    void paintSelection(QPainter &painter, const View &view) const;
    [[nodiscard]] QString labelOf(const Meaning &meaning) const;

    LevelDocument &m_document;
    ArtMode &m_art;
};

} // namespace tw
