#pragma once

#include "core/level/objects/object_edits.h"

#include <QHash>
#include <QRectF>

#include <map>
#include <vector>

namespace tw {

class LevelDocument;

/// Where each placed object lies on the canvas and what it links to, so that painting and picking need no geometry.
class ObjectIndex {
public:
    struct Entry {
        ObjectPtr object;
        LayerId layer = 0;
        QPoint offset; ///< Its layer's, which the two boxes include.
        QRectF bounds;
        QRectF reach; ///< With the points of its fields.
        bool hasArt = false;
        QRgb color = 0;
        std::vector<ObjectId> targets; ///< In this level.
    };

    explicit ObjectIndex(const LevelDocument &document) : m_document(document) { rebuild(); }

    void rebuild();
    /// Follows an edit to one layer's objects, and returns the part of the canvas that it touched, arrows included.
    QRectF update(LayerId layer, const ObjectIds &changed);

    /// Back to front.
    [[nodiscard]] const std::vector<Entry> &ofLayer(LayerId layer) const;
    /// Null if there is none.
    [[nodiscard]] const Entry *find(ObjectId id) const;
    /// Of the objects and the arrows to and from them.
    [[nodiscard]] QRectF areaOf(const ObjectIds &ids) const;
    /// Null unless a legend of the level describes it.
    [[nodiscard]] const ObjectType *type(const QString &name) const;
    /// The main layer's entry that paints objects of a type, or -1.
    [[nodiscard]] int entryOfType(const QString &name) const { return m_entriesByType.value(name, -1); }
    /// The type's own, else that entry's, else one that its name gives.
    [[nodiscard]] QRgb colorOf(const QString &name) const;

private:
    [[nodiscard]] Entry entryOf(const LevelLayer &layer, const ObjectPtr &object) const;
    void number();

    const LevelDocument &m_document;
    std::map<LayerId, std::vector<Entry>> m_layers;
    QHash<ObjectId, const Entry *> m_byId;
    QHash<QString, int> m_entriesByType;
};

} // namespace tw
