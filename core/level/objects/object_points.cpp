#include "core/level/objects/object_points.h"

namespace tw {
namespace {

QPolygonF polygonOfPoints(const Json &points)
{
    QPolygonF polygon;
    for (const Json &point : points)
        polygon << pointOfJson(point).value_or(QPointF());
    return polygon;
}

} // namespace

QPolygonF PointChain::pixels(const Projection &grid, const LevelObject &object) const
{
    if (!field)
        return objectFrame(grid, object).map(points);
    QPolygonF found;
    for (const QPointF point : points)
        found << pixelOfPoint(grid, point);
    return found;
}

QPointF PointChain::pointAt(const Projection &grid, const LevelObject &object, QPointF pixel, Snap snap) const
{
    return field ? pointOfPixel(grid, pixel, snap) : snapped(objectFrame(grid, object).inverted().map(pixel), snap);
}

void PointChain::storeIn(LevelObject &object, const Projection &grid) const
{
    if (!field) {
        setObjectCorners(object, grid, points);
        return;
    }
    Json list = Json::array();
    for (const QPointF point : points)
        list.push_back(pointJson(point));
    if (item >= 0 && list.empty())
        object.fields[*field].erase(item);
    else if (item >= 0)
        object.fields[*field][item] = list;
    else if (list.empty())
        object.fields.erase(*field);
    else
        object.fields[*field] = isSingle ? list[0] : list;
}

std::vector<PointChain> pointChainsOf(const LevelObject &object, const ObjectType *type)
{
    std::vector<PointChain> chains;
    if (object.hasPoints())
        chains.push_back({.isClosed = object.shape == ObjectShape::Polygon, .points = object.points});
    if (type == nullptr)
        return chains;
    for (const TypedField &field : type->fields) {
        const bool holdsOne = field.kind == FieldKind::Point;
        const auto value =
            holdsOne || field.kind == FieldKind::Points ? object.fields.find(field.name) : object.fields.end();
        if (value == object.fields.end() || !field.allows(*value))
            continue;
        if (holdsOne && !field.list)
            chains.push_back({.field = field.name, .isSingle = true, .points = polygonOfPoints(Json::array({*value}))});
        else if (holdsOne || !field.list)
            chains.push_back({.field = field.name, .points = polygonOfPoints(*value)});
        for (int item = 0; !holdsOne && field.list && item < std::ssize(*value); ++item)
            chains.push_back({.field = field.name, .item = item, .points = polygonOfPoints((*value)[item])});
    }
    return chains;
}

} // namespace tw
