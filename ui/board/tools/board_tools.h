#pragma once

#include "ui/board/drawing/board_scene.h"
#include "ui/canvas/tool.h"
#include "ui/legend/legend_controls.h"

namespace tw {

/// All that a board's tool sees.
struct BoardToolContext {
    BoardDocument &document;
    const BoardScene &scene;
    LegendControls &legend;
    ToolHost &host;
};

std::unique_ptr<Tool> makePlaceTool(const BoardToolContext &context);
std::unique_ptr<Tool> makeOrderTool(const BoardToolContext &context);
/// New links take their kind and direction from `style`, which outlives the tool.
std::unique_ptr<Tool> makeLinkTool(const BoardToolContext &context, const SquareLink &style);

} // namespace tw
