#include "core/base/json/json_comments.h"
#include "core/base/json/json_writer.h"
#include "core/level/file/layer_keys.h"
#include "core/level/file/level_file.h"
#include "core/level/objects/object_json.h"

#include <algorithm>

namespace tw {
namespace {

constexpr JsonStyle oneLine{.spaced = true};

void addCommentsAt(JsonComments &all, const JsonComments &own, const JsonPath &path)
{
    for (const JsonComment &comment : own)
        all.push_back({path, comment.place, comment.text});
}

void appendLevelKey(std::string &text, const std::string &name, const Json &value)
{
    text += "  " + toJsonText(name) + ": " + toJsonText(value, oneLine) + ",\n";
}

void appendStoredLayer(std::string &text, JsonComments &comments, const Level &level, size_t index, StoredPaths &paths)
{
    const LevelLayer &layer = level.layers[index];
    addCommentsAt(comments, layer.comments, {"layers", std::to_string(index)});
    text += "    ";
    appendJson(text, storedLayerJson(layer, level, paths), oneLine);
    const auto *placed = layer.as<ObjectLayer>();
    if (!placed)
        return;
    text.pop_back();
    text += ", \"objects\": [";
    for (qsizetype number = 0; number < placed->objects.size(); ++number) {
        const LevelObject &object = *placed->objects[number];
        if (!object.comments.empty())
            addCommentsAt(comments, object.comments,
                          {"layers", std::to_string(index), "objects", std::to_string(number)});
        text += number == 0 ? "\n      " : ",\n      ";
        appendJson(text, storedObjectJson(object, paths), oneLine);
    }
    text += placed->objects.isEmpty() ? "]}" : "\n    ]}";
}

} // namespace

QByteArray levelFileText(const Level &level, const QString &path)
{
    StoredPaths paths(path);
    std::string text = "{\n";
    appendLevelKey(text, "version", levelFileVersion);
    if (!level.legendPath.isEmpty())
        appendLevelKey(text, "legend", paths.of(level.legendPath));
    if (!level.properties.empty())
        appendLevelKey(text, "properties", level.properties);
    // Only where the objects do not show it, since a line that every new object changes would spoil merges.
    ObjectId highest = 0;
    level.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) { highest = std::max(highest, object->id); });
    if (level.lastObjectId > highest)
        appendLevelKey(text, "last_id", level.lastObjectId);
    for (const auto &[name, value] : level.unknownFields.items())
        appendLevelKey(text, name, value);
    text += "  \"layers\": [";
    JsonComments comments = level.comments;
    for (size_t index = 0; index < level.layers.size(); ++index) {
        text += index == 0 ? "\n" : ",\n";
        appendStoredLayer(text, comments, level, index, paths);
    }
    text += "\n  ]\n}\n";
    return withJsonComments(QByteArray::fromStdString(text), comments);
}

bool needsLevelFile(const Level &level)
{
    if (level.layers.size() != 1 || !level.properties.empty() || !level.unknownFields.empty())
        return true;
    const CellLayer &cells = *level.layers.front().as<CellLayer>();
    LevelLayer bare = Level::ofImage(cells.image, cells.imagePath).layers.front();
    bare.id = level.mainLayer;
    return level.layers.front() != bare;
}

} // namespace tw
