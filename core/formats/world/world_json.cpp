#include "core/base/json/json_writer.h"
#include "core/formats/world_formats.h"

namespace tw {

Result<ExportFiles> worldAsJson(const LoadedWorld &world, ExportJob &job)
{
    Json levels = Json::array();
    for (int index = 0; index < std::ssize(world.places); ++index) {
        Json neighbours = Json::array();
        for (const auto &[other, side] : neighboursInWorld(world.places, index))
            neighbours.push_back({{"name", world.places[other].name.toStdString()}, {"side", worldSideName(side)}});
        const auto &[name, cells] = world.places[index];
        levels.push_back({{"name", name.toStdString()},
                          {"x", cells.x()},
                          {"y", cells.y()},
                          {"width", cells.width()},
                          {"height", cells.height()},
                          {"neighbours", std::move(neighbours)}});
    }
    const JsonStyle style = job.request.options.pretty ? readableStyle(2) : JsonStyle();
    return ExportFiles{bytesContent(QByteArray::fromStdString(toJsonText({{"levels", levels}}, style) + '\n')), {}};
}

} // namespace tw
