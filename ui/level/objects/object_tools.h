#pragma once

#include "ui/canvas/selectables.h"
#include "ui/level/objects/object_context.h"

namespace tw {

/// The shared select tool, which also takes painted objects in hand and sets the field that is being picked.
std::unique_ptr<Tool> makeObjectSelectTool(ObjectContext &context, Selectables &objects,
                                           std::function<void()> showMenu);
/// A click places an object and a drag gives it a size. A polygon or a line takes a click for each corner.
std::unique_ptr<Tool> makeObjectPlaceTool(ObjectContext &context);

} // namespace tw
