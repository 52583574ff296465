#include "core/formats/ldtk/writer/ldtk_project.h"

#include "core/base/json/json_writer.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_patterns.h"
#include "core/formats/text_output.h"
#include "core/level/meaning/meanings.h"
#include "core/level/objects/listed_objects.h"

#include <algorithm>
#include <ranges>

namespace tw {
namespace {

constexpr QRgb usualLdtkBackground = 0xFF686878;

Json ldtkUidOf(const LdtkSheet *sheet)
{
    return sheet ? Json(sheet->uid()) : Json();
}

Json ldtkLayerJson(const LdtkLayerDefinition &layer, LdtkLedger &ledger)
{
    static const Json constants = Json::parse(R"({
        "doc": null, "uiColor": null, "guideGridWid": 0, "guideGridHei": 0, "inactiveOpacity": 1, "hideInList": false,
        "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true,
        "parallaxScaling": false, "requiredTags": [], "excludedTags": [], "uiFilterTags": [], "useAsyncRender": false,
        "intGridValues": [], "intGridValuesGroups": [], "tilePivotX": 0, "tilePivotY": 0})");
    const LdtkLayerDefinition::Traits &traits = layer.traits;
    Json json{{"__type", traits.type},
              {"identifier", layer.identifier},
              {"type", traits.type},
              {"uid", layer.uid},
              {"gridSize", traits.grid},
              {"displayOpacity", traits.opacity},
              {"pxOffsetX", traits.offset.x()},
              {"pxOffsetY", traits.offset.y()},
              {"parallaxFactorX", std::clamp(1 - traits.parallax.x(), -1.0, 1.0)},
              {"parallaxFactorY", std::clamp(1 - traits.parallax.y(), -1.0, 1.0)},
              {"autoRuleGroups", layer.rules ? layer.rules->groups : Json::array()},
              {"autoSourceLayerDefUid", layer.source ? Json(layer.source->uid) : Json()},
              {"tilesetDefUid", ldtkUidOf(layer.sheet)}};
    json.update(constants);
    if (traits.values)
        traits.values->describeIn(json, ledger);
    return json;
}

class LdtkText {
public:
    LdtkText(const LdtkProject &project, TextOutput &out) : m_project(project), m_out(out) {}

    Status write()
    {
        m_out.openList(root(), "levels");
        for (int index = 0; index < std::ssize(m_project.levels); ++index) {
            const LdtkLevel &level = m_project.levels[index];
            m_out.nextItem();
            m_out.openList(levelJson(index), "layerInstances");
            for (const LdtkLayerDefinition &layer : std::views::reverse(m_project.layers)) {
                const auto own = level.layers.find(&layer);
                const LdtkLayer none{.sheet = layer.sheet};
                TW_TRY(writeLayer(level, originOf(index), layer, own == level.layers.end() ? none : own->second));
            }
            m_out.text += "]}";
        }
        m_out.text += "]}\n";
        return m_out.flush();
    }

private:
    [[nodiscard]] std::string worldIid() const { return ldtkIid(m_project.name + "/world"); }
    static std::string levelIid(const LdtkLevel &level) { return ldtkIid(level.name + "/level"); }
    static std::string layerIid(const LdtkLevel &level, const LdtkLayerDefinition &layer)
    {
        return ldtkIid(level.name + u'/' + QString::fromStdString(layer.identifier));
    }
    static QRgb backgroundOf(const LdtkLevel &level)
    {
        return level.resolved.source().legend().background.value_or(usualLdtkBackground);
    }
    [[nodiscard]] QPoint originOf(int level) const
    {
        const auto pixels = [&](int cells) {
            return static_cast<int>(std::clamp(1.0 * cells * m_project.levels[level].grid(), -1e9, 1e9));
        };
        return {pixels(m_project.places[level].cells.x()), pixels(m_project.places[level].cells.y())};
    }

    [[nodiscard]] LdtkRefLookup refsFrom(const LdtkLevel &from) const
    {
        return [this, &from](const ObjectRef &ref) -> Json {
            const auto [level, layer] = m_project.find(ref, from);
            if (!layer)
                return nullptr;
            return {{"entityIid", ldtkIid(level->name + "/#" + QString::number(ref.id))},
                    {"layerIid", layerIid(*level, *layer)},
                    {"levelIid", levelIid(*level)},
                    {"worldIid", worldIid()}};
        };
    }

    [[nodiscard]] Json root() const
    {
        Json root = Json::parse(R"({
            "jsonVersion": "1.5.3", "appBuildId": 0, "identifierStyle": "Free", "toc": [], "worlds": [],
            "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256,
            "defaultLevelHeight": 256, "defaultPivotX": 0, "defaultPivotY": 0, "bgColor": "#404050",
            "minifyJson": false, "externalLevels": false, "exportTiled": false, "simplifiedExport": false,
            "imageExportMode": "None", "exportLevelBg": true, "backupOnSave": false, "backupLimit": 10,
            "levelNamePattern": "Level_%idx", "customCommands": [], "flags": ["UseMultilinesType"]})");
        const bool isEmpty = m_project.levels.empty();
        const int grid = isEmpty ? cellWithoutArt.width() : m_project.levels.front().grid();
        std::map<qint64, Json> byUid;
        for (const auto &[key, sheet] : m_project.sheets)
            byUid[sheet.uid()] = sheet.definition();
        Json tilesets = Json::array();
        for (const auto &[uid, tileset] : byUid)
            tilesets.push_back(tileset);
        root.update(
            {{"iid", ldtkIid(m_project.name + "/project")},
             {"dummyWorldIid", worldIid()},
             {"nextUid", m_project.ledger.nextUid()},
             {"defaultGridSize", grid},
             {"defaultEntityWidth", grid},
             {"defaultEntityHeight", grid},
             {"defaultLevelBgColor", ldtkColor(isEmpty ? usualLdtkBackground : backgroundOf(m_project.levels.front()))},
             {"defs",
              {{"layers", m_project.layerDefinitions},
               {"entities", m_project.entities.definitions()},
               {"tilesets", std::move(tilesets)},
               {"enums", m_project.enums.definitions()},
               {"externalEnums", Json::array()},
               {"levelFields", m_project.levelFields.definitions()}}}});
        return root;
    }

    [[nodiscard]] Json levelJson(int index) const
    {
        static const Json constants = Json::parse(R"({
            "worldDepth": 0, "bgRelPath": null, "bgPivotX": 0.5, "bgPivotY": 0.5, "__smartColor": "#B0B0B8",
            "useAutoIdentifier": false, "externalRelPath": null})");
        const LdtkLevel &level = m_project.levels[index];
        Json neighbours = Json::array();
        for (const WorldNeighbour &each : neighboursInWorld(m_project.places, index))
            neighbours.push_back({{"levelIid", levelIid(m_project.levels[each.place])},
                                  {"dir", std::string(worldSideName(each.side), 1)}});
        const QRgb background = backgroundOf(level);
        Json json{
            {"identifier", level.identifier},
            {"iid", levelIid(level)},
            {"uid", level.uid},
            {"worldX", originOf(index).x()},
            {"worldY", originOf(index).y()},
            {"pxWid", qint64{level.resolved.grid().size.width()} * level.grid()},
            {"pxHei", qint64{level.resolved.grid().size.height()} * level.grid()},
            {"__bgColor", ldtkColor(background)},
            {"bgColor", background == backgroundOf(m_project.levels.front()) ? Json() : Json(ldtkColor(background))},
            {"fieldInstances", m_project.levelFields.instances(level.properties, refsFrom(level))},
            {"__neighbours", std::move(neighbours)}};
        json.update(constants);
        return json;
    }

    static Json instanceJson(const LdtkLevel &level, const LdtkLayerDefinition &definition, const LdtkLayer &layer)
    {
        const LdtkLayerDefinition::Traits &traits = definition.traits;
        Json optional = Json::array();
        if (definition.rules) {
            for (const auto &[name, uid] : definition.rules->optionalUids) {
                if (layer.ruleOptions.groups.contains(name))
                    optional.push_back(uid);
            }
        }
        return {{"__identifier", definition.identifier},
                {"__type", traits.type},
                {"__cWid", level.size(traits.grid).width()},
                {"__cHei", level.size(traits.grid).height()},
                {"__gridSize", traits.grid},
                {"__opacity", traits.opacity},
                {"__pxTotalOffsetX", traits.offset.x()},
                {"__pxTotalOffsetY", traits.offset.y()},
                {"__tilesetDefUid", ldtkUidOf(layer.sheet)},
                {"__tilesetRelPath", layer.sheet ? Json(layer.sheet->storedPath.toStdString()) : Json()},
                {"iid", layerIid(level, definition)},
                {"levelId", level.uid},
                {"layerDefUid", definition.uid},
                {"pxOffsetX", 0},
                {"pxOffsetY", 0},
                {"visible", layer.visible},
                {"optionalRules", std::move(optional)},
                {"seed", definition.rules ? layer.ruleOptions.seed - definition.rules->shift : 0},
                {"overrideTilesetUid", layer.sheet == definition.sheet ? Json() : ldtkUidOf(layer.sheet)}};
    }

    Status writeLayer(const LdtkLevel &level, QPoint origin, const LdtkLayerDefinition &definition,
                      const LdtkLayer &layer)
    {
        const LdtkLayerDefinition::Traits &traits = definition.traits;
        const QSize size = level.size(traits.grid);
        m_out.nextItem();
        m_out.openList(instanceJson(level, definition, layer), "intGridCsv");
        if (traits.values)
            TW_TRY(writeValues(*traits.values, layer.cells, size));
        m_out.text +=
            definition.rules ? R"(],"gridTiles":[],"autoLayerTiles":[)" : R"(],"autoLayerTiles":[],"gridTiles":[)";
        for (const LdtkTile &tile : layer.tiles) {
            writeTile(tile, definition, *layer.sheet, size.width());
            TW_TRY(m_out.flushIfFull());
        }
        m_out.text += R"(],"entityInstances":[)";
        const LdtkRefLookup refs = refsFrom(level);
        for (const LdtkEntity &entity : layer.entities) {
            Json json = m_project.entities.instance(entity, traits.grid, origin, refs);
            json["iid"] = ldtkIid(level.name + u'/' + entity.name);
            m_out.addItem(json);
            TW_TRY(m_out.flushIfFull());
        }
        m_out.text += "]}";
        return {};
    }

    Status writeValues(const LdtkValues &values, const ResolvedLayer *layer, QSize size)
    {
        if (!layer)
            return m_out.addNumberRows(size, [](int, std::span<int> row) { std::ranges::fill(row, 0); });
        const Raster &cells = layer->image->cells;
        Meanings meanings(layer->matcher, layer->image->info);
        std::vector<int> numbers;
        return m_out.addNumberRows(size, [&](int y, std::span<int> row) {
            std::ranges::fill(row, 0);
            cells.forEachRun(y, 0, y < cells.height() ? std::min(cells.width(), size.width()) : 0,
                             [&](Sample sample, int left, int right) {
                                 const Meaning &meaning = meanings.of(sample);
                                 if (meaning.id == std::ssize(numbers))
                                     numbers.push_back(values.numberOf(meaning.value));
                                 std::fill(row.begin() + left, row.begin() + right, numbers[meaning.id]);
                             });
        });
    }

    void writeTile(const LdtkTile &tile, const LdtkLayerDefinition &definition, const LdtkSheet &sheet, int columns)
    {
        const auto add = [this](const char *before, qint64 number) {
            m_out.text.append(before).append(std::to_string(number));
        };
        const qint64 grid = definition.traits.grid;
        m_out.nextItem();
        add(R"({"px":[)", tile.cell.x() * grid + tile.offset.x());
        add(",", tile.cell.y() * grid + tile.offset.y());
        add(R"(],"src":[)", sheet.cornerOf(tile.id).x());
        add(",", sheet.cornerOf(tile.id).y());
        add(R"(],"f":)", tile.turn);
        add(R"(,"t":)", tile.id);
        m_out.text += R"(,"d":[)";
        if (tile.rule >= 0)
            add("", definition.rules->uids[tile.rule]);
        add(tile.rule >= 0 ? "," : "", qint64{tile.cell.y()} * columns + tile.cell.x());
        const double opacity = tile.rule >= 0 ? definition.rules->opacities[tile.rule] : 1;
        m_out.text.append(R"(],"a":)").append(opacity == 1 ? "1" : shortestNumber(opacity)).append("}");
    }

    const LdtkProject &m_project;
    TextOutput &m_out;
};

} // namespace

std::pair<const LdtkLevel *, const LdtkLayerDefinition *> LdtkProject::find(const ObjectRef &ref,
                                                                            const LdtkLevel &from) const
{
    if (ref.level.isEmpty())
        return {&from, from.layerOfObject.value(ref.id)};
    const auto level = std::ranges::find(levels, ref.level, &LdtkLevel::name);
    if (level == levels.end())
        return {};
    return {&*level, level->layerOfObject.value(ref.id)};
}

void LdtkProject::settle()
{
    for (const LdtkLevel &level : levels) {
        const auto check = [&](const std::string &field, const ObjectRef &ref) {
            if (!find(ref, level).second)
                ledger.lose(Tr::tr("references to objects that are not in the export are left empty, in these fields"),
                            QString::fromStdString(field));
        };
        forEachRef(level.properties, check);
        for (const auto &[definition, layer] : level.layers) {
            for (const LdtkEntity &entity : layer.entities)
                forEachRef(entity.fields, check);
        }
    }
    entities.settle(enums, objectSheet ? objectSheet->uid() : -1);
    levelFields.settle(enums, ledger);

    layerDefinitions = Json::array();
    bool hasMain = false;
    for (const LdtkLayerDefinition &layer : std::views::reverse(layers)) {
        layerDefinitions.push_back(ldtkLayerJson(layer, ledger));
        if (!layer.isMain || std::exchange(hasMain, true))
            continue;
        Json &tags = layerDefinitions.back()["uiFilterTags"];
        tags.push_back(ldtkMainLayerTag);
        if (!levels.front().resolved.source().legend().background)
            tags.push_back(ldtkClearTag);
    }
}

Status LdtkProject::write(TextOutput &out) const
{
    return LdtkText(*this, out).write();
}

LdtkSheet &LdtkProject::sheetOf(std::span<const ArtPiece> pieces, int side, bool keepsColumns,
                                const std::shared_ptr<ArtCache> &cache)
{
    quint64 identity = 0;
    for (const ArtPiece &piece : pieces)
        identity = mixBits(identity + piece.identity());
    if (const auto known = sheets.find({identity, side}); known != sheets.end())
        return known->second;
    int columns = 0;
    if (keepsColumns && pieces.front().size() == QSize(side, side)) {
        while (columns < std::ssize(pieces) && pieces[columns].frame.top() == pieces.front().frame.top() &&
               pieces[columns].file.path == pieces.front().file.path)
            ++columns;
    }
    LdtkSheet &sheet = sheets.try_emplace({identity, side}, ledger.takeUid(), side, columns, cache).first->second;
    sheet.name = pieces.empty() ? QString() : pieces.front().file.path;
    sheet.addInOrder(pieces);
    return sheet;
}

} // namespace tw
