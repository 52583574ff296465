#include "core/formats/ldtk/reader/ldtk_source.h"

#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_patterns.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qint64 mostUnlistedCells = 1 << 22;

JsonPath ldtkItemPath(JsonPath path, const char *list, size_t index)
{
    path.emplace_back(list);
    path.push_back(std::to_string(index));
    return path;
}

} // namespace

Result<LdtkNode> LdtkSource::readFile(const QString &path, const QString &owner, int line, ImportedProject &project)
{
    const Result<QByteArray> bytes = project.readInput(path, owner, line);
    TW_TRY(bytes);
    m_bytes += bytes->size();
    if (m_bytes > limits::mapBytes)
        return fail(path, Tr::tr("the project's files together are past the limit of 256 MiB"));
    Result<JsonFile> file =
        decodeText(*bytes, path).and_then([&](const TextFile &text) { return parseJson(text.text, path); });
    TW_TRY(file);
    return LdtkNode(m_files.emplace_back(std::move(*file)).root);
}

Status LdtkSource::read(ImportedProject &project)
{
    TW_TRY(readFile(project.source(), {}, 0, project));
    if (!root()["layerInstances"].isNull())
        return fail(project.source(), Tr::tr("this is one level of an LDtk project"),
                    Tr::tr("import the project's .ldtk file"));
    if (!root()["defs"]["layers"].json().is_array())
        return fail(project.source(), m_files.front().lineOf({"defs", "layers"}),
                    Tr::tr("this LDtk project has no list of layers"));
    for (const LdtkNode layer : root()["defs"]["layers"].items())
        m_layers.emplace(layer["uid"].uid(), layer);
    TW_TRY(readWorld(root(), {}, project));
    const std::vector<LdtkNode> worlds = root()["worlds"].items();
    for (size_t index = 0; index < worlds.size(); ++index)
        TW_TRY(readWorld(worlds[index], ldtkItemPath({}, "worlds", index), project));
    if (m_levels.empty())
        return fail(project.source(), m_files.front().lineOf({"levels"}), Tr::tr("this LDtk project has no levels"));
    return {};
}

Status LdtkSource::readWorld(LdtkNode world, const JsonPath &path, ImportedProject &project)
{
    const std::vector<LdtkNode> levels = world["levels"].items();
    for (size_t index = 0; index < levels.size(); ++index) {
        SavedLevel level{levels[index], project.source(), m_worlds, world["worldLayout"].text()};
        const JsonPath here = ldtkItemPath(path, "levels", index);
        const QString external = level.node["externalRelPath"].text();
        if (!external.isEmpty() && level.node["layerInstances"].items().empty()) {
            level.file = resolveBeside(project.source(), external);
            const Result<LdtkNode> whole =
                readFile(level.file, project.source(), m_files.front().lineOf(here), project);
            TW_TRY(whole);
            level.node = *whole;
            TW_TRY(checkLayers(level, m_files.back(), {}));
        } else {
            TW_TRY(checkLayers(level, m_files.front(), here));
        }
        m_levels.push_back(std::move(level));
    }
    m_worlds += levels.empty() ? 0 : 1;
    return {};
}

Status LdtkSource::checkLayers(const SavedLevel &level, const JsonFile &file, const JsonPath &path) const
{
    if (!level.node["layerInstances"].json().is_array())
        return fail(level.file, file.lineOf(path), Tr::tr("this level has no list of layers"));
    const std::vector<LdtkNode> layers = level.node["layerInstances"].items();
    for (size_t index = 0; index < layers.size(); ++index) {
        const int line = file.lineOf(ldtkItemPath(path, "layerInstances", index));
        const QString name = layers[index]["__identifier"].text();
        const LdtkNode definition = layerDefinition(layers[index]["layerDefUid"].uid());
        if (definition.isNull())
            return fail(level.file, line, Tr::tr("the layer \"%1\" has no definition in the project").arg(name));
        const QSize size = ldtkSizeOf(layers[index]);
        TW_TRY(limits::checkImageSize(size.width(), size.height(), level.file, line));
        const Json &values = layers[index]["intGridCsv"].json();
        const qint64 cells = qint64{size.width()} * size.height();
        // The oldest files list only the cells that are not empty, so their length does not bound the work.
        if (ldtkLayerType(definition) == u"IntGrid" && values.is_null() && cells > mostUnlistedCells)
            return fail(level.file, line,
                        Tr::tr("the layer \"%1\" has more cells than the limit of %2")
                            .arg(name, QString::number(mostUnlistedCells)));
        if (ldtkLayerType(definition) == u"IntGrid" && !values.is_null() &&
            (!values.is_array() || std::ssize(values) != cells ||
             !std::all_of(values.begin(), values.end(), std::mem_fn(&Json::is_number))))
            return fail(
                level.file, line,
                Tr::tr("the layer \"%1\" should have %2 numbers, one for each cell").arg(name, QString::number(cells)));
    }
    return {};
}

LdtkNode LdtkSource::layerDefinition(int uid) const
{
    const auto found = m_layers.find(uid);
    return found == m_layers.end() ? LdtkNode() : found->second;
}

LdtkNode LdtkSource::mainDefinition() const
{
    LdtkNode topValues;
    LdtkNode lowestTiles;
    for (const LdtkNode layer : root()["defs"]["layers"].items()) {
        const QString type = ldtkLayerType(layer);
        if (type != u"IntGrid" && type != u"Tiles")
            continue;
        if (std::ranges::count(layer["uiFilterTags"].items(), QString(ldtkMainLayerTag), &LdtkNode::text) > 0)
            return layer;
        if (type == u"Tiles")
            lowestTiles = layer;
        else
            topValues = topValues.orElse(layer);
    }
    return topValues.orElse(lowestTiles);
}

std::vector<LdtkNode> LdtkSource::instancesOf(LdtkNode definition) const
{
    std::vector<LdtkNode> instances;
    for (const SavedLevel &level : m_levels) {
        for (const LdtkNode instance : level.node["layerInstances"].items()) {
            if (instance["layerDefUid"].uid() == definition["uid"].uid())
                instances.push_back(instance);
        }
    }
    return instances;
}

QString ldtkLayerType(LdtkNode definition)
{
    return definition["__type"].orElse(definition["type"]).text();
}

int ldtkGridOf(LdtkNode definition)
{
    return definition["gridSize"].whole(16, 1, 4096);
}

QSize ldtkSizeOf(LdtkNode instance)
{
    return {instance["__cWid"].whole(1, 1), instance["__cHei"].whole(1, 1)};
}

} // namespace tw
