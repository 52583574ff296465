#pragma once

#include "core/legend/type_rename.h"
#include "core/level/level.h"

#include <functional>
#include <vector>

// Edits to placed objects. Those that an edit leaves alone stay shared with the level as it was.
namespace tw {

struct PickedPiece;

/// Ascending.
using ObjectIds = std::vector<ObjectId>;

/// Back to front.
std::vector<ObjectPtr> objectsWithIds(const Level &level, const ObjectIds &ids);
void changeObjects(Level &level, const ObjectIds &ids, const std::function<void(LevelObject &)> &change);
void removeObjects(Level &level, const ObjectIds &ids);
/// In front of the others, under a new id, which is returned. `layer` is an object layer.
ObjectId addObject(Level &level, LayerId layer, LevelObject object);

void moveObjectsToLayer(Level &level, const ObjectIds &ids, LayerId layer);
/// To the front or the back of their layers.
void restackObjects(Level &level, const ObjectIds &ids, bool toFront);

/// An object layer that is shown and not locked: `wanted` if it is one, else the frontmost, else a new one in front.
LayerId openObjectLayer(Level &level, LayerId wanted);

/// Whether a name is not free for a field. `points` is, since a coin may be worth some.
bool isReservedForObjects(std::string_view name);

/// A painted object as a placed one, still without an id. `fields` is its entry's object, with the variables filled in.
LevelObject objectOfPainted(Json fields, const ObjectType *type, const QRect &cells);

/// The `look` that shows what an entry shows in a cell.
Json lookOfEntry(const Legend &legend, EntryArt entry, const PickedPiece &piece);

/// Objects on their way to another place, with the name of the level that they are from.
struct ObjectCopies {
    QString level;
    std::vector<LevelObject> objects;

    [[nodiscard]] QByteArray toJson() const;
    /// Empty for anything else.
    static ObjectCopies ofJson(const QByteArray &bytes);
};

/// Adds copies under new ids to the level called `name`. Links among them lead to the copies, and other links still to
/// their targets, in whichever level those are. Links to originals that were cut from this level lead to the copies
/// too.
ObjectIds pasteObjects(Level &level, const QString &name, LayerId layer, ObjectCopies copies);

/// In the placed objects and the level's properties.
void applyRenames(Level &level, const TypeRenames &renames);

} // namespace tw
