#include "core/formats/ldtk/reader/ldtk_layer_reader.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_patterns.h"
#include "core/formats/ldtk/reader/ldtk_rule_reader.h"
#include "core/rules/rule_file.h"

#include <algorithm>
#include <ranges>

namespace tw {
namespace {

LdtkNode ldtkInstanceIn(LdtkNode level, LdtkNode definition)
{
    for (const LdtkNode instance : level["layerInstances"].items()) {
        if (!definition.isNull() && instance["layerDefUid"].uid() == definition["uid"].uid())
            return instance;
    }
    return {};
}

LevelLayer layerOfLdtk(LdtkNode definition, LdtkNode instance)
{
    const auto offset = [&](const char *total, const char *own) {
        return instance[total].whole(instance[own].pixels() + definition[own].pixels(), -limits::coordinate,
                                     limits::coordinate);
    };
    return {.name = instance["__identifier"].orElse(definition["identifier"]).text(),
            .visible = instance["visible"].flag(true),
            .opacity = instance["__opacity"].orElse(definition["displayOpacity"]).real(1, 0, 1),
            .offset = {offset("__pxTotalOffsetX", "pxOffsetX"), offset("__pxTotalOffsetY", "pxOffsetY")},
            .parallax = {1 - definition["parallaxFactorX"].real(0, -1, 1),
                         1 - definition["parallaxFactorY"].real(0, -1, 1)}};
}

RuleOptions ruleOptionsOfLdtk(LdtkNode definition, LdtkNode instance, LdtkNode level)
{
    return {instance["seed"].whole(), groupsOfLdtkLayer(definition, instance, level)};
}

LayerId appendLayer(Level &level, LevelLayer layer)
{
    return level.insertLayer(static_cast<int>(level.layers.size()), std::move(layer));
}

} // namespace

LdtkLayerReader::LdtkLayerReader(const LdtkSource &source, const LdtkTilesets &tilesets, ImportedProject &project)
    : m_source(source),
      m_tilesets(tilesets),
      m_project(project),
      m_main(source.mainDefinition()),
      m_grid(m_main.isNull() ? source.root()["defaultGridSize"].whole(16, 1, 4096) : ldtkGridOf(m_main)),
      m_entities(source.root()["defs"], m_grid, tilesets, project)
{
}

QRgb LdtkLayerReader::background() const
{
    if (std::ranges::count(m_main["uiFilterTags"].items(), QString(ldtkClearTag), &LdtkNode::text) > 0)
        return 0;
    return m_source.root()["defaultLevelBgColor"].orElse(m_source.root()["bgColor"]).color().value_or(0);
}

const LdtkTileset *LdtkLayerReader::tilesetOf(LdtkNode definition, LdtkNode instance) const
{
    return m_tilesets.find(instance["__tilesetDefUid"]
                               .orElse(instance["overrideTilesetUid"])
                               .orElse(definition["tilesetDefUid"])
                               .orElse(definition["autoTilesetDefUid"])
                               .uid());
}

/// The IntGrid layer that a layer's rules read, or null.
LdtkNode LdtkLayerReader::valuesFor(LdtkNode definition) const
{
    const LdtkNode source = ldtkLayerType(definition) == u"AutoLayer"
                                ? m_source.layerDefinition(definition["autoSourceLayerDefUid"].uid())
                                : definition;
    return ldtkLayerType(source) == u"IntGrid" ? source : LdtkNode();
}

/// LDtk gives a layer with an offset a row more or less, but layers on one grid have one size here.
QSize LdtkLayerReader::sizeIn(const Reading &reading, LdtkNode definition, LdtkNode instance) const
{
    return ldtkGridOf(definition) == m_grid ? reading.size : ldtkSizeOf(instance);
}

const LdtkValueColors &LdtkLayerReader::colorsOf(LdtkNode definition)
{
    const int uid = definition["uid"].uid();
    if (!m_colors.contains(uid))
        m_colors.try_emplace(uid, definition, m_source.instancesOf(definition));
    return m_colors.at(uid);
}

QString LdtkLayerReader::legendOf(LdtkNode definition, const LdtkTileset *tileset)
{
    const auto [known, isNew] = m_legends.try_emplace({definition["uid"].uid(), tileset});
    if (!isNew)
        return known->second;
    Legend legend;
    legend.version = 2;
    const int grid = definition.isNull() ? m_grid : ldtkGridOf(definition);
    legend.cell = QSize(grid, grid);
    QString name = definition["identifier"].text();
    if (ldtkLayerType(definition) == u"IntGrid") {
        if (const QString rules = rulesOf(definition, tileset); !rules.isEmpty())
            legend.rules = m_project.storedName(rules);
        legend.entries = colorsOf(definition).entries(tileset == nullptr);
    } else if (tileset) {
        legend.entries.push_back(ldtkTileEntry(definition, *tileset));
        name = tileset->name;
    }
    if (definition["uid"].uid() == m_main["uid"].uid()) {
        legend.types = m_entities.types();
        legend.blend = Blend::Srgb;
        if (background() != 0)
            legend.background = background();
    }
    return known->second = m_project.addLegend(name, legend);
}

QString LdtkLayerReader::rulesOf(LdtkNode definition, const LdtkTileset *tileset)
{
    const auto [known, isNew] = m_rules.try_emplace({definition["uid"].uid(), tileset});
    if (!isNew || !tileset || valuesFor(definition).isNull())
        return known->second;
    RuleSet rules = rulesOfLdtkLayer(definition, valuesFor(definition), *tileset);
    if (rules.rules.empty() && ldtkLayerType(definition) == u"IntGrid")
        return {};
    const auto sum = [](const std::map<const Json *, qint64> &counts) {
        qint64 total = 0;
        for (const auto &[instance, count] : counts)
            total += count;
        return total;
    };
    auto others = countOtherTiles(rules, definition, *tileset);
    if (sum(others) > 0) {
        // The saved tiles tell whether they were chosen as older versions did, whichever version saved them last.
        RuleSet older = rules;
        for (Rule &rule : older.rules)
            rule.sameChoice = rule.mirror != RuleMirror::None && rule.put.size() > 1;
        if (auto fewer = countOtherTiles(older, definition, *tileset); sum(fewer) < sum(others)) {
            rules = std::move(older);
            others = std::move(fewer);
        }
    }
    m_otherTiles.merge(others);
    known->second = m_project.freePath(definition["identifier"].text(), ruleFileEnding.toString());
    m_project.addFile(known->second, ruleFileText(rules));
    return known->second;
}

std::map<const Json *, qint64> LdtkLayerReader::countOtherTiles(const RuleSet &rules, LdtkNode definition,
                                                                const LdtkTileset &tileset)
{
    const LdtkNode values = valuesFor(definition);
    const int grid = ldtkGridOf(values);
    Legend legend;
    legend.entries = colorsOf(values).entries(true);
    const auto matcher = std::make_shared<const Matcher>(std::move(legend));
    const auto shared = std::make_shared<const RuleSet>(rules);
    std::map<const Json *, qint64> counts;
    for (const LdtkSource::SavedLevel &level : m_source.levels()) {
        const LdtkNode instance = ldtkInstanceIn(level.node, definition);
        const LdtkNode source = ldtkInstanceIn(level.node, values);
        if (instance.isNull() || tilesetOf(definition, instance) != &tileset || m_project.progress().isCancelled())
            continue;
        const RuleOptions options = ruleOptionsOfLdtk(definition, instance, level.node);
        const RuleEvaluator evaluator(shared, tileset.sheet, matcher, {{grid, grid}, options.seed, options.groups});
        const CellImage image = colorsOf(values).cellsOf(source, ldtkSizeOf(source));
        counts[&instance.json()] = countOtherLdtkTiles(
            instance, tileset, evaluator.tilesOf(image.cells, image.info, image.cells.rect()), grid);
    }
    return counts;
}

Result<Level> LdtkLayerReader::read(const LdtkSource::SavedLevel &saved, const QString &name)
{
    const LdtkNode main = ldtkInstanceIn(saved.node, m_main);
    const auto cellsAlong = [&](const char *key) {
        return std::max(1, (saved.node[key].pixels() + m_grid - 1) / m_grid);
    };
    Reading reading{
        saved, name, {}, main.isNull() ? QSize(cellsAlong("pxWid"), cellsAlong("pxHei")) : ldtkSizeOf(main)};
    TW_TRY(limits::checkImageSize(reading.size.width(), reading.size.height(), saved.file));
    Level &level = reading.level;
    level.legendPath = legendOf(m_main, tilesetOf(m_main, main));
    if (main.isNull())
        level.mainLayer =
            appendLayer(level, {.name = "ground", .content = CellLayer{CellImage::blank(reading.size, 0)}});
    const std::vector<LdtkNode> instances = saved.node["layerInstances"].items();
    for (const LdtkNode instance : std::views::reverse(instances)) {
        TW_TRY(m_project.progress().check());
        addLayer(reading, instance);
    }
    for (const auto &[id, uid] : reading.sourceUids)
        level.layer(id)->as<RulesLayer>()->source = reading.idsByUid[uid];
    level.properties = m_entities.propertiesOf(saved.node, name);
    return std::move(level);
}

void LdtkLayerReader::addLayer(Reading &reading, LdtkNode instance)
{
    const LdtkNode definition = m_source.layerDefinition(instance["layerDefUid"].uid());
    const QString type = ldtkLayerType(definition);
    const LdtkTileset *tileset = tilesetOf(definition, instance);
    const QSize size = sizeIn(reading, definition, instance);
    LevelLayer layer = layerOfLdtk(definition, instance);
    const RuleOptions options = ruleOptionsOfLdtk(definition, instance, reading.saved.node);
    const QString rules = rulesOf(definition, tileset);

    if (definition["parallaxScaling"].flag(true) && layer.parallax != QPointF(1, 1))
        lose(reading, layer, Tr::tr("parallax moves a layer, but does not scale it"));
    if (!rules.isEmpty() && !definition["autoTilesKilledByOtherLayerUid"].isNull())
        lose(reading, layer, Tr::tr("rules also draw under the tiles of another layer"));
    if (!rules.isEmpty() && (definition["tilePivotX"].real() != 0 || definition["tilePivotY"].real() != 0))
        lose(reading, layer, Tr::tr("rules do not follow their layer's tile pivot"));
    if (rules.isEmpty() && !instance["autoLayerTiles"].items().empty())
        lose(reading, layer, Tr::tr("tiles whose rules or whose tileset image are gone are left out"));

    if (type == u"IntGrid") {
        if (size.expandedTo(ldtkSizeOf(instance)) != size)
            lose(reading, layer, Tr::tr("a layer of values is cropped to the size of the main layer"));
        CellLayer cells{.image = colorsOf(definition).cellsOf(instance, size)};
        cells.ruleOptions = rules.isEmpty() ? RuleOptions() : options;
        addCells(reading, layer, std::move(cells), definition, tileset);
        reading.idsByUid[definition["uid"].uid()] = reading.level.lastLayerId;
    } else if (type == u"Tiles") {
        LdtkTileStacks stacks = ldtkTileStacks(instance, tileset, size, ldtkGridOf(definition));
        if (stacks.leftOut > 0)
            lose(reading, layer,
                 Tr::tr("tiles that lie outside the level, or are not in a tileset image, are left out"));
        for (CellImage &plane : stacks.planes)
            addCells(reading, layer, {.image = std::move(plane)}, definition, tileset);
    } else if (!rules.isEmpty()) {
        layer.content = RulesLayer{0, rules, options};
        reading.sourceUids[appendLayer(reading.level, layer)] = valuesFor(definition)["uid"].uid();
    } else if (type != u"Entities") {
        lose(reading, layer, Tr::tr("a layer of rules without a tileset image or a source is left out"));
    }
    if (type == u"Entities" || !instance["entityInstances"].items().empty()) {
        layer.content = m_entities.objectsOf(instance, reading.name, reading.level.lastObjectId);
        appendLayer(reading.level, layer);
    }
    addSavedTiles(reading, layer, instance, tileset);
}

void LdtkLayerReader::addCells(Reading &reading, LevelLayer layer, CellLayer cells, LdtkNode definition,
                               const LdtkTileset *tileset)
{
    Level &level = reading.level;
    if (const QString legend = legendOf(definition, tileset); legend != level.legendPath)
        cells.legendPath = legend;
    layer.content = std::move(cells);
    const LayerId id = appendLayer(level, std::move(layer));
    if (definition["uid"].uid() == m_main["uid"].uid() && !level.layer(level.mainLayer))
        level.mainLayer = id;
}

/// Where the rules give other tiles, nothing is lost: those that were saved become a hidden picture.
void LdtkLayerReader::addSavedTiles(Reading &reading, LevelLayer layer, LdtkNode instance, const LdtkTileset *tileset)
{
    const auto others = m_otherTiles.find(&instance.json());
    if (others == m_otherTiles.end() || others->second == 0)
        return;
    Diagnostic found = warning(
        reading.saved.file, Tr::tr("the rules of the layer \"%1\" in \"%2\" differ from what LDtk saved in %n tile(s)",
                                   nullptr, static_cast<int>(others->second))
                                .arg(layer.name, reading.name));
    const QSize size = reading.size * m_grid;
    if (!instance["autoLayerTiles"].items().empty() && limits::checkImageSize(size.width(), size.height(), {})) {
        layer.name = Tr::tr("%1 as saved").arg(layer.name);
        layer.visible = false;
        layer.content = PictureLayer{
            m_project.addArt(reading.name + u'-' + layer.name, savedLdtkTiles(instance, *tileset, size)).path, {}};
        found.remedy = Tr::tr("the hidden layer \"%1\" shows the saved ones").arg(layer.name);
        appendLayer(reading.level, std::move(layer));
    }
    m_project.tell(found);
}

void LdtkLayerReader::lose(const Reading &reading, const LevelLayer &layer, const QString &cause)
{
    m_project.lose(cause, reading.saved.file, 0, Tr::tr("layer \"%1\" of \"%2\"").arg(layer.name, reading.name));
}

} // namespace tw
