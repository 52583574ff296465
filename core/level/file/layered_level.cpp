#include "core/level/file/layered_level.h"

#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/level/file/level_file.h"

#include <algorithm>

namespace tw {

Result<Level> readLayeredLevel(const QString &path, HiddenParts hidden)
{
    const auto reader = openImage(path);
    TW_TRY(reader);
    std::vector<ImagePart> parts = (*reader)->parts();
    if (hidden == HiddenParts::LeftOut)
        std::erase_if(parts, [](const ImagePart &part) { return !part.visible; });
    if (parts.empty())
        return fail(path, Tr::tr("the file has no visible layer"), Tr::tr("show one in the paint program"));
    if (std::ssize(parts) > mostLayers)
        return fail(path, Tr::tr("the file has more layers than the limit of %1").arg(mostLayers));
    Level level;
    for (const ImagePart &part : parts) {
        level.insertLayer(static_cast<int>(level.layers.size()),
                          {.name = part.name,
                           .content = CellLayer{.imagePath = path, .part = part.name},
                           .visible = part.visible,
                           .opacity = part.opacity});
    }
    const auto lowest = std::ranges::find(level.layers, true, &LevelLayer::visible);
    level.mainLayer = lowest == level.layers.end() ? level.layers.front().id : lowest->id;
    return level;
}

Result<Level> readLevelStack(const QString &path)
{
    if (isLevelFile(path))
        return readLevelFile(path);
    return isLayeredImage(path) ? readLayeredLevel(path) : Level::ofImage({}, path);
}

} // namespace tw
