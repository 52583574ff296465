#include "core/base/files/paths.h"
#include "core/base/json/json_pieces.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"
#include "core/level/file/layer_keys.h"
#include "core/level/file/level_file.h"
#include "core/level/objects/object_json.h"

#include <QSet>

namespace tw {
namespace {

/// Of an object: "layers", a number, "objects", a number.
constexpr int objectPathLength = 4;

bool spellsKey(const std::string &written, const char *key)
{
    return qstricmp(written.c_str(), key) == 0;
}

/// The member with that name in any letter case; else null.
const Json &memberNamed(const Json &object, const char *key)
{
    static const Json none;
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        if (spellsKey(member.key(), key))
            return *member;
    }
    return none;
}

bool isObjectListPath(const JsonPath &path)
{
    return path.size() == objectPathLength - 1 && spellsKey(path[0], "layers") && spellsKey(path[2], "objects");
}

size_t pathNumber(const std::string &step)
{
    return QByteArray::fromStdString(step).toULongLong();
}

class LevelFileReader {
public:
    explicit LevelFileReader(QString file) : m_file(std::move(file)) {}

    Result<Level> read(QByteArray &bytes)
    {
        const JsonItemTaker taker{objectPathLength - 1, [this](const JsonPath &list, Json &item, int line) {
                                      return isObjectListPath(list) ? takeObject(list, item, line) : Status();
                                  }};
        Result<JsonFile> json = parseJsonInPieces(bytes, m_file, taker, objectPathLength);
        TW_TRY(json);
        m_json = std::move(*json);
        TW_TRY(readTop());
        if (m_objectError)
            return fail(*m_objectError);
        TW_TRY(readLayers());
        placeComments();
        return std::move(m_level);
    }

private:
    /// A fault waits for the version, since a newer one may explain it.
    Status takeObject(const JsonPath &list, Json &item, int line)
    {
        Result<LevelObject> object = objectOfJson(item, m_file);
        item = nullptr;
        if (m_objectError)
            return {};
        if (m_lineOfId.size() == mostPlacedObjects)
            return fail(m_file, line, Tr::tr("there are more objects than the limit of %1").arg(mostPlacedObjects));
        if (!object) {
            m_objectError = object.error();
            m_objectError->line = line;
        } else if (const int first = m_lineOfId.value(object->id); first > 0) {
            m_objectError =
                error(m_file, line, Tr::tr("the id %1 is used twice, first on line %2").arg(object->id).arg(first),
                      Tr::tr("give one of the objects another id"));
        } else {
            m_lineOfId.insert(object->id, line);
            object->line = {line};
            object->type = *m_typeNames.insert(object->type);
            m_level.lastObjectId = std::max(m_level.lastObjectId, object->id);
            m_objects[pathNumber(list[1])].push_back(std::make_shared<const LevelObject>(std::move(*object)));
        }
        return {};
    }

    std::optional<QString> readTopKey(const KeyReader &read)
    {
        if (read.name == "version") {
            int version = 0;
            return read.number(version, 1, levelFileVersion);
        }
        if (read.name == "layers")
            return QString();
        if (read.name == "properties")
            return read.table(m_level.properties);
        if (read.name == "last_id") {
            int last = 0;
            QString cause = read.number(last, 0, std::numeric_limits<int>::max() / 2);
            m_level.lastObjectId = std::max(m_level.lastObjectId, last);
            return cause;
        }
        if (read.name != "legend")
            return {};
        m_level.legendLine = {m_json.lineOf({"legend"})};
        QString cause = read.text(m_level.legendPath);
        m_level.legendPath = resolveBeside(m_file, m_level.legendPath);
        return cause;
    }

    Status readTop()
    {
        const Json &root = m_json.root;
        if (const Json &version = memberNamed(root, "version"); version.is_number() && version > levelFileVersion)
            return fail(m_file, m_json.lineOf({"version"}),
                        Tr::tr("this level file has version %1, and this Tilewright reads up to version %2")
                            .arg(displayText(version), QString::number(levelFileVersion)));
        if (!memberNamed(root, "layers").is_array())
            return fail(m_file, std::max(m_json.lineOf({"layers"}), 1),
                        Tr::tr("this is not a level file: it has no list of \"layers\""));
        JsonPath failed;
        const QString cause = readMembers(
            {{}, root}, m_level.unknownFields, [this](const KeyReader &read) { return readTopKey(read); }, &failed);
        if (!cause.isEmpty())
            return fail(m_file, m_json.lineOf(failed), cause);
        return {};
    }

    Status readLayer(const Json &json, size_t index)
    {
        JsonPath path{"layers", std::to_string(index)};
        const int line = m_json.lineOf(path);
        Result<StoredLayer> stored = layerOfJson(json, m_file, path);
        if (!stored)
            return fail(m_file, m_json.lineOf(path), stored.error().cause);
        LevelLayer &layer = stored->layer;
        if (m_level.layerNamed(layer.name))
            return fail(m_file, line, Tr::tr("two layers have the name \"%1\"").arg(layer.name));
        if (stored->main && m_level.mainLayer != 0)
            return fail(m_file, line, Tr::tr("two layers are marked as the main one"));
        if (auto *placed = layer.as<ObjectLayer>()) {
            placed->objects = std::move(m_objects[index]);
            if (std::cmp_not_equal(placed->objects.size(), memberNamed(json, "objects").size()))
                return fail(m_file, line, Tr::tr("an object must hold named values, in braces"));
        }
        layer.line = {line};
        const LayerId id = m_level.insertLayer(static_cast<int>(index), std::move(layer));
        m_level.mainLayer = stored->main ? id : m_level.mainLayer;
        m_sources.push_back(stored->source);
        return {};
    }

    Status readLayers()
    {
        const Json &layers = memberNamed(m_json.root, "layers");
        if (layers.size() > mostLayers)
            return fail(m_file, m_json.lineOf({"layers"}),
                        Tr::tr("there are %1 layers, past the limit of %2").arg(layers.size()).arg(mostLayers));
        for (size_t index = 0; index < layers.size(); ++index)
            TW_TRY(readLayer(layers[index], index));
        QStringList cellNames;
        for (const LayerId id : m_level.cellLayers())
            cellNames << m_level.layer(id)->name;
        if (cellNames.isEmpty())
            return fail(m_file, m_json.lineOf({"layers"}), Tr::tr("a level needs a layer with an \"image\""));
        if (m_level.mainLayer == 0)
            m_level.mainLayer = m_level.cellLayers().front();
        for (size_t index = 0; index < layers.size(); ++index) {
            LevelLayer &layer = m_level.layers[index];
            auto *rules = layer.as<RulesLayer>();
            if (rules && !cellNames.contains(m_sources[index]))
                return fail(m_file, layer.line.number,
                            Tr::tr("the \"source\" of the layer \"%1\" must name a cell layer: %2")
                                .arg(layer.name, cellNames.join(", ")),
                            didYouMean(m_sources[index], cellNames));
            if (rules)
                rules->source = m_level.layerNamed(m_sources[index])->id;
        }
        return {};
    }

    void placeComments()
    {
        for (JsonComment &comment : m_json.comments) {
            const JsonPath path = comment.path;
            if (path.size() < 2 || !spellsKey(path[0], "layers")) {
                comment.path.resize(std::min<size_t>(path.size(), 1));
                m_level.comments.push_back(std::move(comment));
                continue;
            }
            comment.path.clear();
            LevelLayer &layer = m_level.layers[pathNumber(path[1])];
            auto *placed = layer.as<ObjectLayer>();
            if (!placed || path.size() < objectPathLength || !spellsKey(path[2], "objects")) {
                layer.comments.push_back(std::move(comment));
                continue;
            }
            ObjectPtr &object = placed->objects[static_cast<qsizetype>(pathNumber(path[3]))];
            LevelObject commented = *object;
            commented.comments.push_back(std::move(comment));
            object = std::make_shared<const LevelObject>(std::move(commented));
        }
    }

    QString m_file;
    JsonFile m_json;
    Level m_level;
    std::map<size_t, QList<ObjectPtr>> m_objects; ///< By their layer's place in the file.
    std::vector<QString> m_sources;
    QHash<ObjectId, int> m_lineOfId;
    QSet<QString> m_typeNames; ///< So that objects share them.
    std::optional<Diagnostic> m_objectError;
};

void tidyFileNames(LevelFileNames &names)
{
    for (QStringList *list : {&names.images, &names.legends, &names.pictures, &names.rules}) {
        list->removeAll(QString());
        list->removeDuplicates();
    }
}

} // namespace

bool isLevelFile(const QString &path)
{
    return hasEnding(path, levelFileEnding);
}

Result<Level> readLevelFile(const QString &path)
{
    Result<QByteArray> bytes = readTextBytes(path, limits::mapBytes);
    TW_TRY(bytes);
    return parseLevelFile(std::move(*bytes), path);
}

Result<Level> parseLevelFile(QByteArray bytes, const QString &path)
{
    return LevelFileReader(path).read(bytes);
}

LevelFileNames filesNamedBy(const Level &level)
{
    LevelFileNames names{.legends = {level.legendPath}, .legend = level.legendPath};
    for (const LevelLayer &layer : level.layers) {
        if (const auto *cells = layer.as<CellLayer>()) {
            names.images.insert(layer.id == level.mainLayer ? 0 : names.images.size(), cells->imagePath);
            names.legends << cells->legendPath;
        } else if (const auto *picture = layer.as<PictureLayer>()) {
            names.pictures << picture->picturePath;
        } else if (const auto *rules = layer.as<RulesLayer>()) {
            names.rules << rules->rulesPath;
        }
    }
    level.forEachPlaced([&](const LevelLayer &, const ObjectPtr &object) {
        if (const Json &art = memberNamed(object->look, "art"); art.is_string())
            names.pictures << displayText(art);
    });
    tidyFileNames(names);
    return names;
}

Result<LevelFileNames> readLevelFileNames(const QString &path)
{
    Result<QByteArray> bytes = readTextBytes(path, limits::mapBytes);
    TW_TRY(bytes);
    const auto pathIn = [&](const Json &owner, const char *key) {
        const Json &stored = memberNamed(owner, key);
        return stored.is_string() ? resolveBeside(path, displayText(stored)) : QString();
    };
    LevelFileNames names;
    const auto takeLook = [&](const JsonPath &list, Json &item, int /*line*/) {
        if (isObjectListPath(list)) {
            if (const QString art = pathIn(memberNamed(item, "look"), "art"); !art.isEmpty())
                names.pictures << art;
            item = nullptr;
        }
        return Status();
    };
    const Result<JsonFile> json = parseJsonInPieces(*bytes, path, {objectPathLength - 1, takeLook});
    TW_TRY(json);
    names.legend = pathIn(json->root, "legend");
    names.legends << names.legend;
    for (const Json &layer : memberNamed(json->root, "layers")) {
        names.images.insert(memberNamed(layer, "main") == true ? 0 : names.images.size(), pathIn(layer, "image"));
        names.legends << pathIn(layer, "legend");
        names.pictures << pathIn(layer, "picture");
        names.rules << pathIn(layer, "rules");
    }
    tidyFileNames(names);
    return names;
}

} // namespace tw
