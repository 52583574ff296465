#pragma once

#include "core/legend/matcher.h"
#include "core/level/level.h"

#include <map>

namespace tw {

/// One cell layer's image with the legend that gives it meaning.
struct MatchedCells {
    QString path; ///< For messages.
    CellImage image;
    std::shared_ptr<const Matcher> matcher;

    [[nodiscard]] const Legend &legend() const { return matcher->legend(); }
};

/// A level with its legends: a snapshot that any thread may convert, check or draw.
struct LoadedLevel {
    QString path;
    Level level;
    std::shared_ptr<const Matcher> matcher;                       ///< Of the level's legend, which has the types.
    std::map<QString, std::shared_ptr<const Matcher>> ownLegends; ///< By CellLayer::legendPath.

    static LoadedLevel ofCells(const MatchedCells &cells)
    {
        return {cells.path, Level::ofImage(cells.image, cells.path), cells.matcher};
    }

    /// `id` is that of a cell layer.
    [[nodiscard]] MatchedCells cellsOf(LayerId id) const
    {
        const CellLayer &layer = *level.layer(id)->as<CellLayer>();
        return {layer.imagePath.isEmpty() ? path : layer.imagePath, layer.image, matcherOf(id)};
    }
    [[nodiscard]] MatchedCells mainCells() const { return cellsOf(level.mainLayer); }

    [[nodiscard]] const std::shared_ptr<const Matcher> &matcherOf(LayerId id) const
    {
        const auto own = ownLegends.find(level.layer(id)->as<CellLayer>()->legendPath);
        return own == ownLegends.end() ? matcher : own->second;
    }
    /// The main layer's, which gives the grid, the cell size and `flip_y`.
    [[nodiscard]] const Legend &legend() const { return matcherOf(level.mainLayer)->legend(); }
    /// The level's height if JSON counts rows from the bottom.
    [[nodiscard]] std::optional<int> flippedRows() const
    {
        return legend().flipY ? std::optional(level.size().height()) : std::nullopt;
    }

    /// From the level's legend, else from the main layer's; null if neither describes it.
    [[nodiscard]] const ObjectType *type(QStringView name) const
    {
        const ObjectType *described = matcher->legend().type(name);
        return described ? described : legend().type(name);
    }
    [[nodiscard]] const ObjectType *typeOf(const LevelObject &object) const { return type(object.type); }
};

} // namespace tw
