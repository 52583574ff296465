#pragma once

#include "core/art/level_art.h"
#include "core/art/view/placed_piece.h"
#include "core/grid/grid.h"

#include <QMargins>
#include <QTransform>

namespace tw {

class RuleEvaluator;

/// A layer with all that it takes to draw it. LayerPieces gives what its cells show.
struct ResolvedLayer {
    enum class Kind { Cells, Rules, Objects, Picture };

    Kind kind = Kind::Cells;
    const LevelLayer *layer = nullptr; ///< Its name, opacity, offset and so on.
    Grid grid;                         ///< Without the layer's offset.

    // Of a cell layer, or of the source of a rules layer.
    const CellImage *image = nullptr;
    std::shared_ptr<const Matcher> matcher;
    LegendArtPtr art;                               ///< Always with the legend's entries and types.
    std::shared_ptr<const RuleArt> dressing;        ///< The rules that it draws, or null.
    std::shared_ptr<const RuleEvaluator> evaluator; ///< Set with `dressing`.
    QMargins overhang;                              ///< How far a cell's pieces may stick out of its box.
    QMargins groundOverhang;                        ///< The same without those of painted objects.
    int reach = 0;                                  ///< How many cells away a change can alter what a cell shows.

    const ArtPiece *picture = nullptr; ///< Of a picture layer, if it could be read.

    [[nodiscard]] bool hasPieces() const { return image != nullptr; }
    [[nodiscard]] const Legend &legend() const { return matcher->legend(); }
    /// The part of the level's picture that may change when these cells do.
    [[nodiscard]] QRectF reachOf(const QRect &changed) const;
    /// The cells whose pieces may show in this part of the level's picture.
    [[nodiscard]] CellSet cellsShowingIn(const QRectF &area) const;
};

/// Art at its place in the level's picture, without its layer's offset.
struct ObjectArt {
    PlacedPiece placed; ///< For a placed object, only its `piece` and `turn` count.
    QRectF box;         ///< What the turned piece is stretched to, before the object's rotation.
};

/// A painted or a placed object.
struct ResolvedObject {
    const LevelObject *placed = nullptr; ///< Null for a painted one.
    Json fields;                         ///< With `type` and the type's defaults, and without its place.
    const ObjectType *type = nullptr;    ///< Null if it is not described.
    QRectF box;                          ///< In pixels, before the rotation and without its layer's offset.
    QRectF cells;                        ///< The same in its layer's cells.
    bool isMerged = false;
    /// A painted object has one for each of its cells, which may be blank. A placed one has one or none.
    std::vector<ObjectArt> art;
};

/// The one view of a level that the canvas and every export work from. It is cheap to make and to copy, never changes,
/// and serves any number of threads.
class ResolvedLevel {
public:
    ResolvedLevel(LoadedLevel source, LevelArt art);

    [[nodiscard]] const LoadedLevel &source() const { return *m_source; }
    [[nodiscard]] const LevelArt &art() const { return m_art; }
    /// The main layer's, whose pictureRect() is the level's picture.
    [[nodiscard]] const Grid &grid() const { return m_grid; }
    [[nodiscard]] bool blendsInLinearLight() const;

    /// Back to front, hidden ones too.
    [[nodiscard]] const std::vector<ResolvedLayer> &layers() const { return m_layers; }
    [[nodiscard]] const ResolvedLayer *layer(LayerId id) const;
    /// The part of the picture that may change when cells of this layer do.
    [[nodiscard]] QRectF reachOf(LayerId id, const QRect &changed) const;

    /// The painted objects of a cell layer, as they are drawn and then the merged ones, or those of an object layer
    /// in their order. It stops at an error.
    Status forEachObject(const ResolvedLayer &layer, const std::function<Status(const ResolvedObject &)> &visit) const;
    /// Its `look`, or else its type's art.
    [[nodiscard]] std::optional<ObjectArt> artOf(const LevelObject &object) const;
    /// From the picture before a placed object's rotation to the picture after it.
    [[nodiscard]] QTransform rotationOf(const LevelObject &object) const;
    /// The part of the picture that a placed object's art covers, without its layer's offset. Empty without art.
    [[nodiscard]] QRectF boundsOfArt(const LevelObject &object) const;

    /// Warns of cells that ask for a piece which their sheet lacks.
    [[nodiscard]] Diagnostics missingPieces() const;

private:
    struct DescribedType {
        const ObjectType *type = nullptr;
        LegendArtPtr art;
        EntryPieces pieces;
    };

    void addTypes(const QString &legendPath, const Legend &legend);
    [[nodiscard]] QSize cellOfMainLayer() const;
    void resolveRules(ResolvedLayer &resolved, const RuleOptions &options) const;
    [[nodiscard]] LegendArtPtr artOfLegend(const QString &path, const Legend &legend) const;
    void resolveCells(ResolvedLayer &resolved, LayerId id) const;

    std::shared_ptr<const LoadedLevel> m_source;
    LevelArt m_art;
    Grid m_grid;
    std::vector<ResolvedLayer> m_layers;
    QHash<QString, DescribedType> m_types;
};

/// Where art of this size goes on a box, from the box's top left, by its `anchor` and `offset`.
QPoint anchoredOffset(const EntryArt &keys, QSize box, QSize art);

} // namespace tw
