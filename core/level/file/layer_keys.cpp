#include "core/level/file/layer_keys.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"
#include "core/level/objects/object_json.h"

namespace tw {
namespace {

// By the bits of Qt::Orientations.
const QStringList repeatWords{"none", "x", "y", "xy"};

class LayerKeyReader {
public:
    LayerKeyReader(StoredLayer &stored, QString file) : m_stored(stored), m_file(std::move(file)) {}

    std::optional<QString> operator()(const KeyReader &read) const
    {
        LevelLayer &layer = m_stored.layer;
        if (read.name == "name")
            return read.text(layer.name);
        if (read.name == "main")
            return read.flag(m_stored.main);
        if (read.name == "visible")
            return read.flag(layer.visible);
        if (read.name == "locked")
            return read.flag(layer.locked);
        if (read.name == "offset")
            return read.offset(layer.offset);
        if (read.name == "properties")
            return read.table(layer.properties);
        if (read.name == "opacity") {
            layer.opacity = read.value.is_number() ? read.value.get<double>() : -1;
            return layer.opacity < 0 || layer.opacity > 1 ? Tr::tr("\"opacity\" must be a number from 0 to 1")
                                                          : QString();
        }
        if (read.name == "parallax") {
            const std::optional<QPointF> parallax = pointOfJson(read.value);
            layer.parallax = parallax.value_or(QPointF());
            return parallax ? QString() : Tr::tr("\"parallax\" must be two numbers, as [x, y]");
        }
        return std::visit([&](auto &content) { return readOwn(content, read); }, layer.content);
    }

private:
    QString path(QString &field, const KeyReader &read) const
    {
        if (!read.value.is_string() || displayText(read.value).isEmpty())
            return Tr::tr("\"%1\" must name a file, in quotes").arg(read.name);
        field = resolveBeside(m_file, displayText(read.value));
        return {};
    }

    static std::optional<QString> readRuleOptions(RuleOptions &options, const KeyReader &read)
    {
        if (read.name == "seed")
            return read.number(options.seed, std::numeric_limits<int>::min());
        if (read.name != "groups")
            return {};
        if (!read.value.is_array() || !std::all_of(read.value.begin(), read.value.end(), std::mem_fn(&Json::is_string)))
            return Tr::tr("\"groups\" must be a list of names");
        for (const Json &group : read.value)
            options.groups << displayText(group);
        return QString();
    }

    std::optional<QString> readOwn(CellLayer &cells, const KeyReader &read) const
    {
        if (read.name == "image")
            return path(cells.imagePath, read);
        if (read.name == "legend")
            return path(cells.legendPath, read);
        if (read.name == "part")
            return read.text(cells.part);
        return readRuleOptions(cells.ruleOptions, read);
    }

    static std::optional<QString> readOwn(ObjectLayer & /*objects*/, const KeyReader &read)
    {
        if (read.name != "objects")
            return {};
        return read.value.is_array() ? QString() : Tr::tr("\"objects\" must be an array");
    }

    std::optional<QString> readOwn(PictureLayer &picture, const KeyReader &read) const
    {
        if (read.name == "picture")
            return path(picture.picturePath, read);
        if (read.name != "repeat")
            return {};
        int bits = 0;
        QString cause = read.word(bits, repeatWords);
        picture.repeat = Qt::Orientations::fromInt(bits);
        return cause;
    }

    std::optional<QString> readOwn(RulesLayer &rules, const KeyReader &read) const
    {
        if (read.name == "source")
            return read.text(m_stored.source);
        if (read.name == "rules")
            return path(rules.rulesPath, read);
        return readRuleOptions(rules.ruleOptions, read);
    }

    StoredLayer &m_stored;
    QString m_file;
};

/// How many kinds of layer the keys speak of.
int chooseLayerKind(LevelLayer &layer, const Json &json)
{
    int kinds = 0;
    for (const auto &[name, value] : json.items()) {
        const QString key = QString::fromStdString(name).toLower();
        if (key == "image")
            layer.content = CellLayer();
        else if (key == "objects")
            layer.content = ObjectLayer();
        else if (key == "picture")
            layer.content = PictureLayer();
        else if (key == "rules")
            layer.content = RulesLayer();
        else
            continue;
        ++kinds;
    }
    return kinds;
}

void writeRuleOptions(Json &json, const RuleOptions &options)
{
    if (options.seed != 0)
        json["seed"] = options.seed;
    for (const QString &group : options.groups)
        json["groups"].push_back(group.toStdString());
}

void writeLayerContent(Json &json, const LevelLayer &layer, const Level &level, StoredPaths &paths)
{
    if (const auto *cells = layer.as<CellLayer>()) {
        json["image"] = paths.of(cells->imagePath);
        if (!cells->part.isEmpty())
            json["part"] = cells->part.toStdString();
        if (!cells->legendPath.isEmpty())
            json["legend"] = paths.of(cells->legendPath);
        if (layer.id == level.mainLayer && level.cellLayers().size() > 1)
            json["main"] = true;
        writeRuleOptions(json, cells->ruleOptions);
    } else if (const auto *picture = layer.as<PictureLayer>()) {
        json["picture"] = paths.of(picture->picturePath);
        if (picture->repeat)
            json["repeat"] = repeatWords[picture->repeat.toInt()].toStdString();
    } else if (const auto *rules = layer.as<RulesLayer>()) {
        json["source"] = level.layer(level.sourceOf(*rules))->name.toStdString();
        json["rules"] = paths.of(rules->rulesPath);
        writeRuleOptions(json, rules->ruleOptions);
    }
}

} // namespace

Result<StoredLayer> layerOfJson(const Json &json, const QString &file, JsonPath &failedKey)
{
    StoredLayer stored;
    if (!json.is_object() || chooseLayerKind(stored.layer, json) != 1)
        return fail(file, Tr::tr("a layer needs exactly one of \"image\", \"objects\", \"picture\" and \"rules\""));
    const QString cause = readMembers({{}, json}, stored.layer.unknownFields, LayerKeyReader(stored, file), &failedKey);
    if (!cause.isEmpty())
        return fail(file, cause);
    if (stored.layer.name.isEmpty())
        return fail(file, Tr::tr("a layer needs a \"name\""));
    if (stored.main && !stored.layer.as<CellLayer>())
        return fail(file,
                    Tr::tr("the layer \"%1\" has no \"image\", so it cannot be the main one").arg(stored.layer.name));
    return stored;
}

Json storedLayerJson(const LevelLayer &layer, const Level &level, StoredPaths &paths)
{
    Json json{{"name", layer.name.toStdString()}};
    writeLayerContent(json, layer, level, paths);
    if (!layer.visible)
        json["visible"] = false;
    if (layer.locked)
        json["locked"] = true;
    if (layer.opacity != 1)
        json["opacity"] = numberJson(layer.opacity);
    if (!layer.offset.isNull())
        json["offset"] = pointJson(layer.offset);
    if (layer.parallax != QPointF(1, 1))
        json["parallax"] = pointJson(layer.parallax);
    if (!layer.properties.empty())
        json["properties"] = layer.properties;
    appendMembers(json, layer.unknownFields);
    return json;
}

} // namespace tw
