#pragma once

#include "ui/level/tools/paint_context.h"

namespace tw {

enum class Shape { Line, Rectangle, Ellipse };

std::unique_ptr<Tool> makeBrushTool(PaintContext &context);
std::unique_ptr<Tool> makeEraserTool(PaintContext &context);
std::unique_ptr<Tool> makeFillTool(PaintContext &context);
std::unique_ptr<Tool> makeShapeTool(PaintContext &context, Shape shape);
std::unique_ptr<Tool> makeSelectTool(PaintContext &context);
std::unique_ptr<Tool> makeWandTool(PaintContext &context);
std::unique_ptr<Tool> makePickerTool(PaintContext &context);

} // namespace tw
