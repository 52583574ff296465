#pragma once

#include "core/level/objects/object_geometry.h"
#include "ui/canvas/tool.h"
#include "ui/level/document/level_document.h"
#include "ui/level/objects/object_index.h"

#include <QObject>

#include <memory>
#include <optional>

namespace tw {

/// An object that a painted colour stands for, as it would be once lifted onto an object layer.
struct PaintedPick {
    LayerId layer = 0;
    QRect cells;
    int entry = -1;
    LevelObject object;
};

/// What the object tools and panels of one level share: what is in hand, and the ways to edit it.
class ObjectContext : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(LevelState &)>;

    ObjectContext(LevelDocument &level, ToolHost &canvas) : document(level), host(canvas), index(level) {}

    [[nodiscard]] const Grid &grid() const { return document.grid(); }
    /// Ctrl lets go of the grid.
    [[nodiscard]] Snap snapWith(Qt::KeyboardModifiers modifiers) const;

    /// On layers that are shown, and unless `evenLocked` not locked. The likeliest first.
    [[nodiscard]] std::vector<ObjectId> objectsAt(QPointF position, double zoom, bool evenLocked = false) const;
    [[nodiscard]] ObjectIds objectsIn(const QRectF &area) const;
    [[nodiscard]] std::optional<PaintedPick> paintedAt(QPointF position) const;

    /// Takes any order, and makes one of their layers the active one.
    void select(std::vector<ObjectId> ids);
    void selectPainted(std::optional<PaintedPick> pick);
    [[nodiscard]] const std::optional<PaintedPick> &painted() const { return m_painted; }
    /// The selected objects that are on no locked layer.
    [[nodiscard]] ObjectIds editable() const;

    /// One undo step. A selected painted object is lifted first, and is then the selection.
    void edit(const QString &text, const Edit &change, const QString &mergeKey = {});
    void editSelected(const QString &text, const std::function<void(LevelObject &)> &change,
                      const QString &mergeKey = {});
    /// Takes a painted object out of its cells, and places it.
    ObjectId lift(Level &level, const PaintedPick &pick) const;
    /// Of `newType` and `newShape`. If only a legend entry knows the type, it has that entry's fields and picture.
    [[nodiscard]] LevelObject newObject() const;
    /// Says so if the object misses the art or the role that painted ones of its type have, and offers the remedy.
    void offerEntryToType(const LevelObject &placed) const;
    /// Makes an object layer the active one, for new objects, and adds one if need be.
    static LayerId layerForNew(LevelState &state);
    /// False, after saying why, if the active layer holds objects but is locked or hidden.
    [[nodiscard]] bool mayAdd() const;

    /// The next clicks on the canvas set this field of the selection.
    void startPicking(std::optional<TypedField> field);
    [[nodiscard]] const std::optional<TypedField> &picking() const { return m_picking; }
    /// Hands the keyboard to the first text field of a type. With `onlyEmpty`, one that has no default.
    void offerTyping(const QString &type, bool onlyEmpty);

    LevelDocument &document;
    ToolHost &host;
    ObjectIndex index;
    Snap snap = Snap::Cells;
    QString newType;
    ObjectShape newShape = ObjectShape::Rect;
    /// See FieldOwners::focus.
    std::shared_ptr<QString> fieldFocus = std::make_shared<QString>();

signals:
    /// The painted object in hand, or the field that is being picked.
    void handChanged();
    void typingWanted();

private:
    void dressLike(LevelObject &object, LayerId layer, int entry, const PickedPiece &piece) const;

    std::optional<PaintedPick> m_painted;
    std::optional<TypedField> m_picking;
};

} // namespace tw
