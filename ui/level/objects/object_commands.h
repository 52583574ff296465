#pragma once

#include "ui/level/level_extension.h"
#include "ui/level/objects/object_context.h"

namespace tw {

[[nodiscard]] bool canRunOnObjects(const ObjectContext &context, LayerCommand command);
/// `pointer` is where a paste goes.
void runOnObjects(ObjectContext &context, LayerCommand command, QPointF pointer);

} // namespace tw
