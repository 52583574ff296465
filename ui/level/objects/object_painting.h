#pragma once

#include "ui/canvas/view.h"
#include "ui/level/objects/object_context.h"

namespace tw {

/// How far a label, a grip or an arrow's head may lie outside an object's reach, in screen units.
constexpr int objectScreenMargin = 64;

/// A labelled marker for each object of a layer; `inArt`, only for those without art. The view has the layer's offset.
void paintObjectMarkers(QPainter &painter, const View &view, const ObjectContext &context, const LevelLayer &layer,
                        bool inArt);
/// Arrows for references, and the paths through the points of fields.
void paintObjectLinks(QPainter &painter, const View &view, const ObjectContext &context);
void paintObjectSelection(QPainter &painter, const View &view, const ObjectContext &context);

/// In screen units.
void drawLinkArrow(QPainter &painter, const QLineF &line, const QColor &color);

} // namespace tw
