#pragma once

#include "ui/canvas/scene.h"
#include "ui/level/document/level_document.h"
#include "ui/level/level_extension.h"

namespace tw {

class ArtMode;

enum class CellLabels { None, Values, Names };

/// What the level's canvas shows over the cells.
struct LevelOverlays {
    CellLabels labels = CellLabels::None;
    bool objectMarkers = true;
    bool problems = true;
    bool parallax = true;
    bool tellsChannels = true; ///< Cells of a legend with a meaning in each channel show their entries' swatches.
    bool dimsOthers = false;
    int highlightedEntry = -1;
    Qt::Orientations mirror;
    QRect revealed; ///< The cells that a click in the JSON or on a problem went to.
};

class LevelScene : public Scene {
public:
    LevelScene(LevelDocument &document, ArtMode &art, const LevelExtensions &extensions)
        : m_document(document), m_art(art), m_extensions(extensions)
    {
    }

    [[nodiscard]] QRectF bounds() const override { return m_document.grid().pictureRect(); }
    void paint(QPainter &painter, const View &view) override;
    [[nodiscard]] QString describe(QPointF position) const override;

    [[nodiscard]] std::optional<CursorCell> cursorCell(QPointF position, QPoint step) const override;

    /// The middle of what the canvas shows, which layers with parallax follow.
    void setViewCentre(QPointF centre) { m_viewCentre = centre; }
    /// Where a layer is drawn: at its offset, and moved by its parallax.
    [[nodiscard]] QPoint shiftOf(const LevelLayer &layer) const;

    /// The entries that are in more cells than their `max`.
    [[nodiscard]] std::vector<int> overusedEntries() const;

    LevelOverlays overlays;

private:
    /// True if they show their art.
    bool paintLayers(QPainter &painter, const View &view);
    [[nodiscard]] QString describeCell(QPoint cell) const;
    void paintHighlight(QPainter &painter, const View &view) const;
    void paintMarkers(QPainter &painter, const View &view) const;
    void paintLabels(QPainter &painter, const View &view) const;
    void paintProblems(QPainter &painter, const View &view) const;
    void paintGuides(QPainter &painter, const View &view) const;
    void paintSelection(QPainter &painter, const View &view) const;
    [[nodiscard]] QString labelOf(const Meaning &meaning) const;

    LevelDocument &m_document;
    ArtMode &m_art;
    const LevelExtensions &m_extensions;
    QPointF m_viewCentre;
};

} // namespace tw
