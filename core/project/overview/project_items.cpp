#include "core/project/overview/project_items.h"

#include "core/base/files/paths.h"
#include "core/project/file_identities.h"
#include "core/project/project_contents.h"

#include <QFileInfo>

namespace tw {

ProjectListing listProjectItems(const Project &project)
{
    using Kind = ProjectItem::Kind;
    ProjectContents contents = listProject(project);
    FileIdentities identities;
    ProjectItems items;
    for (const ListedLevel &level : contents.levels)
        items.push_back({Kind::Level, level.name, identities.canonical(level.path), level.legendPath});
    for (const QString &board : std::as_const(contents.boards))
        items.push_back({Kind::Board, documentStem(board), identities.canonical(board)});
    for (const TileInput &tile : contents.tiles)
        items.push_back({Kind::Tile, documentStem(tile.path), identities.canonical(tile.path)});
    for (const QString &legend : std::as_const(contents.legends))
        items.push_back({Kind::Legend, QFileInfo(legend).fileName(), canonicalPath(legend)});
    return {std::move(items), std::move(contents.outcome)};
}

} // namespace tw
