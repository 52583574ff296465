#pragma once

#include "core/level/loaded_level.h"

#include <functional>

namespace tw {

/// A painted or a placed object, as exporters see both.
struct ListedObject {
    LayerId layer = 0;
    const LevelObject *placed = nullptr; ///< Null for a painted one.
    int entry = -1;                      ///< Of a painted one, in its layer's legend.
    QString type;
    const ObjectType *described = nullptr; ///< Null for a type that no legend describes.
    QRectF box;                            ///< In its layer's cells, upright whatever `flip_y` says.
    Json fields;                           ///< With defaults; without `type` and the keys of its place.
};

/// The objects of one layer of any kind: painted ones by x and then y, placed ones in file order. An error from `visit`
/// ends the walk. The pointers live as long as `level`.
Status forEachObject(const LoadedLevel &level, LayerId layer, const std::function<Status(const ListedObject &)> &visit);

/// The layers in the order that JSON lists their objects: the main one, then the others from back to front.
std::vector<const LevelLayer *> layersInObjectOrder(const Level &level);

/// The level's `properties`, with the defaults of the type `level`.
Json levelProperties(const LoadedLevel &level, bool honourFlipY = false);

/// Calls `visit` for each `{"ref": ID}` in some fields, at any depth, with the name of the field that holds it.
void forEachRef(const Json &fields, const std::function<void(const std::string &field, const ObjectRef &)> &visit);

} // namespace tw
