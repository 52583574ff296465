#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_definitions.h"
#include "core/formats/level_formats.h"
#include "core/formats/text_output.h"
#include "core/level/meaning/painted_objects.h"

#include <QUuid>

namespace tw {
namespace {

enum LdtkUid { LevelUid, EntityLayerUid, ValueLayerUid, FirstFreeUid };

class LdtkProject {
public:
    LdtkProject(const LoadedLevel &source, int gridSize)
        : m_cells(source.level.mainImage().cells),
          m_name(documentStem(source.path)),
          m_gridSize(gridSize),
          m_meanings(source.matcher, source.level.mainImage().info),
          m_entities(gridSize, FirstFreeUid)
    {
    }

    /// The legend's values come first and whether used or not, so that its levels agree on remapped ones.
    Diagnostics define(const QString &file)
    {
        const Legend &legend = m_meanings.legend();
        for (const bool objects : {false, true})
            for (const LegendEntry &entry : legend.entries)
                if (!entry.key.isPattern() && entry.object.has_value() == objects)
                    m_values.add(legend.valueOf(entry), entry.name, colorOf(entry.key));

        std::map<int, const Meaning *> used;
        for (int y = 0; y < m_cells.height(); ++y) {
            m_cells.forEachRun(y, 0, m_cells.width(), [&](Sample sample, int, int) {
                const Meaning &meaning = m_meanings.of(sample);
                if (used.try_emplace(meaning.id, &meaning).second)
                    defineMeaning(meaning, m_meanings.image().colorOf(sample));
            });
        }
        Diagnostics warnings = m_values.settle(file);
        m_numbers.resize(used.rbegin()->first + 1);
        for (const auto &[id, meaning] : used)
            m_numbers[id] = m_values.numberOf(meaning->value);
        return warnings;
    }

    Status write(TextOutput &out)
    {
        out.openList(project(), "levels");
        out.openList(level(), "layerInstances");
        TW_TRY(writeEntities(out));
        out.nextItem();
        Json values = layerInstance("Values", "IntGrid", ValueLayerUid);
        values["entityInstances"] = Json::array();
        out.openList(values, "intGridCsv");
        TW_TRY(out.addNumberRows(m_cells.size(), [this](int y, std::span<int> row) {
            m_cells.forEachRun(y, 0, m_cells.width(), [&](Sample sample, int left, int right) {
                std::fill(row.begin() + left, row.begin() + right, m_numbers[m_meanings.of(sample).id]);
            });
        }));
        out.text += "]}]}]}\n";
        return out.flush();
    }

private:
    [[nodiscard]] QRgb colorOf(const ColorKey &key) const
    {
        const std::vector<QRgb> &palette = m_meanings.image().palette;
        return key.isIndex() && key.bits < palette.size() ? palette[key.bits] : key.color();
    }

    void defineMeaning(const Meaning &meaning, QRgb color)
    {
        m_values.add(meaning.value, {}, color);
        for (const int id : meaning.objects) {
            const ObjectKind &kind = m_meanings.objectKind(id);
            m_entities.add(kind, m_meanings.legend().entries[kind.entry], color);
        }
    }

    /// Made from names, so that a new export of the same level keeps them.
    [[nodiscard]] std::string iid(const QString &part) const
    {
        return QUuid::createUuidV5({}, QString(m_name + u'/' + part)).toString(QUuid::WithoutBraces).toStdString();
    }

    [[nodiscard]] Json layerDefinition(const char *name, const char *type, int uid, const Json &values) const
    {
        static const Json constants = Json::parse(R"({
            "doc": null, "uiColor": null, "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1,
            "inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true,
            "renderInWorldView": true, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0,
            "parallaxScaling": true, "requiredTags": [], "excludedTags": [], "uiFilterTags": [],
            "useAsyncRender": false, "intGridValuesGroups": [], "autoRuleGroups": [], "autoSourceLayerDefUid": null,
            "tilesetDefUid": null, "tilePivotX": 0, "tilePivotY": 0})");
        Json definition{{"__type", type}, {"identifier", name},     {"type", type},
                        {"uid", uid},     {"gridSize", m_gridSize}, {"intGridValues", values}};
        definition.update(constants);
        return definition;
    }

    [[nodiscard]] Json project() const
    {
        Json root = Json::parse(R"({
            "jsonVersion": "1.5.3", "appBuildId": 0, "identifierStyle": "Free", "toc": [], "worlds": [],
            "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256,
            "defaultLevelHeight": 256, "defaultPivotX": 0, "defaultPivotY": 0, "bgColor": "#404050",
            "defaultLevelBgColor": "#686878", "minifyJson": false, "externalLevels": false, "exportTiled": false,
            "simplifiedExport": false, "imageExportMode": "None", "exportLevelBg": true, "backupOnSave": false,
            "backupLimit": 10, "levelNamePattern": "Level_%idx", "customCommands": [], "flags": [],
            "defs": {"tilesets": [], "enums": [], "externalEnums": [], "levelFields": []}})");
        root.update({{"iid", iid("project")},
                     {"dummyWorldIid", iid("world")},
                     {"nextUid", m_entities.nextUid()},
                     {"defaultGridSize", m_gridSize},
                     {"defaultEntityWidth", m_gridSize},
                     {"defaultEntityHeight", m_gridSize}});
        root["defs"]["layers"] =
            Json::array({layerDefinition("Entities", "Entities", EntityLayerUid, Json::array()),
                         layerDefinition("Values", "IntGrid", ValueLayerUid, m_values.definitions())});
        root["defs"]["entities"] = m_entities.definitions();
        return root;
    }

    [[nodiscard]] Json level() const
    {
        Json json{{"identifier", LdtkNames().take(m_name, "Level")},
                  {"iid", iid("level")},
                  {"uid", LevelUid},
                  {"pxWid", qint64{m_cells.width()} * m_gridSize},
                  {"pxHei", qint64{m_cells.height()} * m_gridSize}};
        json.update(Json::parse(R"({
            "worldX": 0, "worldY": 0, "worldDepth": 0, "__bgColor": "#686878", "bgColor": null, "bgRelPath": null,
            "bgPivotX": 0.5, "bgPivotY": 0.5, "__smartColor": "#B0B0B8", "useAutoIdentifier": false,
            "externalRelPath": null, "fieldInstances": [], "__neighbours": []})"));
        return json;
    }

    [[nodiscard]] Json layerInstance(const char *name, const char *type, int uid) const
    {
        Json json{{"__identifier", name},       {"__type", type},           {"__cWid", m_cells.width()},
                  {"__cHei", m_cells.height()}, {"__gridSize", m_gridSize}, {"iid", iid(name)},
                  {"levelId", LevelUid},        {"layerDefUid", uid}};
        json.update(Json::parse(R"({
            "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": null,
            "__tilesetRelPath": null, "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "optionalRules": [], "seed": 0,
            "overrideTilesetUid": null, "autoLayerTiles": [], "gridTiles": []})"));
        return json;
    }

    Status writeEntities(TextOutput &out)
    {
        Json layer = layerInstance("Entities", "Entities", EntityLayerUid);
        layer["intGridCsv"] = Json::array();
        out.nextItem();
        out.openList(layer, "entityInstances");
        const PaintedObjects objects(m_cells, m_meanings, false);
        for (int band = 0; band < objects.bandCount(); ++band) {
            for (const PaintedObject &placed : objects.band(band)) {
                const ObjectKind &kind = m_meanings.objectKind(placed.kind);
                Json entity = m_entities.instance(kind, m_meanings.legend().entries[kind.entry], placed.cells);
                entity["iid"] = iid(QString::asprintf("%d %d %d", placed.cells.x(), placed.cells.y(), kind.entry));
                out.addItem(entity);
                TW_TRY(out.flushIfFull());
            }
        }
        out.text += "]}";
        return {};
    }

    const Raster &m_cells;
    QString m_name;
    int m_gridSize;
    Meanings m_meanings;
    LdtkValues m_values;
    LdtkEntities m_entities;
    std::vector<int> m_numbers; ///< By meaning.
};

} // namespace

Result<ExportFiles> levelAsLdtk(const LoadedLevel &source, ExportJob &job)
{
    const Legend &legend = source.legend();
    std::optional<QSize> cell = legend.cell;
    if (!cell) {
        const Result<LegendArtPtr> art = job.loadArt(legend);
        TW_TRY(art);
        cell = (*art)->cell;
    }
    if (legend.grid != GridKind::Square)
        job.outcome.diagnostics.push_back(
            warning(source.path, Tr::tr("LDtk has no hex grids, so it will show the cells as squares")));

    const auto project = std::make_shared<LdtkProject>(source, cell->width());
    append(job.outcome.diagnostics, project->define(source.path));
    return ExportFiles{textContent(job.progress, [project](TextOutput &out) { return project->write(out); }), {}};
}

} // namespace tw
