#pragma once

#include "ui/canvas/selectables.h"
#include "ui/level/objects/object_context.h"

namespace tw {

/// What a drag makes of one object, given the whole way so far.
using ObjectDragStep = std::function<void(LevelObject &, QPointF by, Qt::KeyboardModifiers)>;

std::unique_ptr<ItemDrag> makeObjectDrag(ObjectContext &context, const QString &text, ObjectIds ids,
                                         ObjectDragStep step);

/// To resize and rotate an object, and to move and add its points.
std::vector<Grip> objectGrips(ObjectContext &context, const ObjectIndex::Entry &entry, double zoom);

/// Takes away the object's point at the pointer. False if it has none there that it can do without.
bool removeObjectPoint(ObjectContext &context, const ObjectIndex::Entry &entry, const PointerEvent &event);

} // namespace tw
