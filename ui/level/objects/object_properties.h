#pragma once

#include "ui/level/objects/object_context.h"
#include "ui/panels/property.h"

namespace tw {

/// What the user calls each ObjectShape.
QStringList objectShapeNames();

/// The type, the fields and the place of the objects in hand. `editTypes` opens the type editor at a type.
Properties objectProperties(ObjectContext &context, const std::function<void(const QString &)> &editTypes);

} // namespace tw
