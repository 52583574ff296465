#include "core/formats/ldtk/writer/ldtk_level_builder.h"

#include "core/art/blit.h"
#include "core/art/rule_art.h"
#include "core/base/tr.h"
#include "core/level/file/level_file.h"
#include "core/level/meaning/census.h"
#include "core/level/meaning/meanings.h"
#include "core/level/objects/listed_objects.h"

#include <algorithm>

namespace tw {
namespace {

/// Once for each meaning, in reading order.
void forEachUsedMeaning(const ResolvedLayer &layer, const std::function<void(const Meaning &, QRgb)> &visit)
{
    const Raster &cells = layer.image->cells;
    Meanings meanings(layer.matcher, layer.image->info);
    int seen = 0;
    for (int y = 0; y < cells.height(); ++y) {
        cells.forEachRun(y, 0, cells.width(), [&](Sample sample, int, int) {
            if (const Meaning &meaning = meanings.of(sample); meaning.id == seen) {
                ++seen;
                visit(meaning, layer.image->info.colorOf(sample));
            }
        });
    }
}

} // namespace

LdtkLevelBuilder::LdtkLevelBuilder(LdtkProject &project, LdtkLevel &level, ExportJob &job)
    : m_project(project),
      m_level(level),
      m_resolved(level.resolved),
      m_job(job),
      m_isBare(!isLevelFile(m_resolved.source().path) && m_resolved.layers().size() == 1),
      m_drawsArt(!job.request.target.isEmpty() && std::ranges::all_of(m_resolved.layers(),
                                                                      [](const ResolvedLayer &layer) {
                                                                          return layer.grid.fillsBoxes() &&
                                                                                 layer.grid.cell.width() ==
                                                                                     layer.grid.cell.height();
                                                                      })),
      m_entityMaker(project, level, m_drawsArt),
      m_next(project.layers.begin())
{
}

bool LdtkLevelBuilder::isWanted(const ResolvedLayer &layer) const
{
    const QStringList &names = m_job.request.options.layers;
    return names.isEmpty() || names.contains(layer.layer->name);
}

const ResolvedLayer &LdtkLevelBuilder::sourceOf(const ResolvedLayer &rules) const
{
    return *m_resolved.layer(m_resolved.source().level.sourceOf(*rules.layer->as<RulesLayer>()));
}

bool LdtkLevelBuilder::isSource(const ResolvedLayer &layer) const
{
    return std::ranges::any_of(m_resolved.layers(), [&](const ResolvedLayer &each) {
        return each.kind == ResolvedLayer::Kind::Rules && isWanted(each) && &sourceOf(each) == &layer;
    });
}

/// A layer of a sheet's pieces needs no values, unless it is the main one and they are not the pieces' numbers.
bool LdtkLevelBuilder::holdsOnlyTiles(const ResolvedLayer &layer) const
{
    const std::vector<EntryPieces> &entries = layer.art->entries;
    if (!m_drawsArt || layer.dressing || isSource(layer) || std::ranges::none_of(entries, &EntryPieces::isNumbered))
        return false;
    const bool isMain = layer.layer->id == m_resolved.source().level.mainLayer;
    bool holds = !isMain || (entries.size() == 1 && !m_isBare);
    forEachUsedMeaning(layer, [&](const Meaning &meaning, QRgb) {
        const PickedPiece piece = meaning.pieces.empty() ? PickedPiece{-1, 0} : meaning.pieces.front();
        holds = holds && std::ranges::all_of(meaning.entries, [&](int entry) { return entries[entry].isNumbered; }) &&
                (!isMain || ((piece.turn & SwapXY) == 0 &&
                             meaning.value == (static_cast<quint32>(piece.number + 1) | flipFlags(piece.turn))));
    });
    return holds;
}

/// LDtk shows such a layer in the colours of its values.
bool LdtkLevelBuilder::showsOnlyColors(const ResolvedLayer &layer) const
{
    return !m_drawsArt || (!layer.dressing && std::ranges::none_of(layer.art->entries, &EntryPieces::variations) &&
                           std::ranges::all_of(layer.legend().entries, &EntryArt::draw));
}

LdtkLayerDefinition::Traits LdtkLevelBuilder::traitsOf(const ResolvedLayer &layer, const char *type,
                                                       const QString &name) const
{
    return {name, type, layer.grid.cell.width(), layer.layer->opacity, layer.layer->offset, layer.layer->parallax};
}

LdtkValues &LdtkLevelBuilder::valuesOf(const ResolvedLayer &layer)
{
    return m_project.values.try_emplace(layer.legend().path, layer.legend().defaultValue).first->second;
}

void LdtkLevelBuilder::addValues()
{
    for (const ResolvedLayer &layer : m_resolved.layers()) {
        if (layer.kind != ResolvedLayer::Kind::Cells || !(isWanted(layer) || isSource(layer)) || holdsOnlyTiles(layer))
            continue;
        // The legend's values come first and whether used or not, so that its levels agree on remapped ones.
        LdtkValues &values = valuesOf(layer);
        const Legend &legend = layer.legend();
        const std::vector<QRgb> &palette = layer.image->info.palette;
        for (const bool objects : {false, true}) {
            for (const LegendEntry &entry : legend.entries) {
                const ColorKey &key = entry.key;
                if (!key.isPattern() && entry.object.has_value() == objects)
                    values.add(legend.valueOf(entry), entry.name,
                               key.isIndex() && key.bits < palette.size() ? palette[key.bits] : key.color());
            }
        }
        forEachUsedMeaning(layer, [&](const Meaning &meaning, QRgb color) { values.add(meaning.value, {}, color); });
    }
    for (const ResolvedLayer &layer : m_resolved.layers()) {
        if (!layer.dressing || !isWanted(layer))
            continue;
        valuesOf(layer).add(layer.legend().defaultValue, {}, 0);
        for (const Rule &rule : layer.dressing->rules->rules)
            valuesOf(layer).add(rule.outside.value_or(layer.legend().defaultValue), {}, 0);
    }
}

LdtkSheet &LdtkLevelBuilder::sheetOf(std::span<const ArtPiece> pieces, int side, bool keepsColumns)
{
    return m_project.sheetOf(pieces, side, keepsColumns, m_resolved.art().cache);
}

LdtkLayerDefinition &LdtkLevelBuilder::definitionOf(const Traits &traits)
{
    auto found = std::ranges::find(m_next, m_project.layers.end(), traits, &LdtkLayerDefinition::traits);
    if (found == m_project.layers.end())
        found =
            m_project.layers.insert(m_next, {traits, m_project.layerNames.take(traits.name, "Layer", m_project.ledger),
                                             m_project.ledger.takeUid()});
    m_next = std::next(found);
    return *found;
}

LdtkLayerDefinition &LdtkLevelBuilder::put(const ResolvedLayer &from, const Traits &traits, LdtkLayer layer)
{
    LdtkLayerDefinition &definition = definitionOf(traits);
    if (!definition.sheet)
        definition.sheet = layer.sheet;
    layer.visible = m_job.request.options.layers.isEmpty() ? from.layer->visible : isWanted(from);
    m_level.layers[&definition] = std::move(layer);
    return definition;
}

std::optional<LdtkRules> LdtkLevelBuilder::rulesOf(const ResolvedLayer &layer, const Traits &traits)
{
    if (const auto known = std::ranges::find(m_next, m_project.layers.end(), traits, &LdtkLayerDefinition::traits);
        known != m_project.layers.end())
        return known->rules;
    const RuleArt &art = *layer.dressing;
    std::optional<LdtkRules> rules;
    if (const QSize piece = art.pieces.front().size(); piece == layer.grid.cell)
        rules = LdtkRules::of(*art.rules, static_cast<int>(art.pieces.size()), valuesOf(layer), m_project.ledger);
    if (!rules)
        m_project.ledger.lose(Tr::tr("LDtk's rules need pieces of the cell's size, sets that share no value and ids "
                                     "that differ, so these layers became plain tiles"),
                              layer.layer->name);
    return rules;
}

LdtkLayer LdtkLevelBuilder::tilesOfRules(const ResolvedLayer &layer)
{
    const auto *cells = layer.layer->as<CellLayer>();
    LdtkLayer made{.sheet = &sheetOf(layer.dressing->pieces, layer.grid.cell.width(), true),
                   .ruleOptions = cells ? cells->ruleOptions : layer.layer->as<RulesLayer>()->ruleOptions};
    const QRect area(QPoint(), m_level.size(layer.grid.cell.width()));
    for (const RuleTile &tile : layer.evaluator->tilesOf(layer.image->cells, layer.image->info, area))
        made.tiles.push_back({tile.cell, tile.offset, tile.piece, tile.turn, tile.rule});
    return made;
}

Result<LdtkLayer> LdtkLevelBuilder::tilesOf(const ResolvedLayer &layer, bool withRules)
{
    const int side = layer.grid.cell.width();
    ResolvedLayer shown = layer;
    if (!withRules)
        shown.dressing = nullptr;
    LayerPieces pieces(shown);
    LdtkLayer made;
    LdtkSheet *sheet = nullptr;
    const auto chooseSheet = [&] {
        if (layer.kind == ResolvedLayer::Kind::Rules)
            return &sheetOf(layer.dressing->pieces, side, true);
        const bool isOneSheet = !layer.art->entries.empty() && layer.art->entries.front().isNumbered &&
                                layer.art->entries.front().variations > 0;
        return &sheetOf(layer.art->pieces, side, isOneSheet);
    };
    if (std::ranges::any_of(layer.art->entries, &EntryPieces::isNumbered))
        sheet = chooseSheet();
    // Rules are drawn one after another over the whole level, so they cannot be taken in bands.
    const int rows = shown.dressing ? layer.grid.size.height() : Chunk::side;
    PlacedPieces placed;
    QRgb unknown = 0;
    for (int top = 0; top < layer.grid.size.height(); top += rows) {
        TW_TRY(m_job.progress.check());
        placed.clear();
        pieces.place(CellSet(QRect(0, top, layer.grid.size.width(), rows)), placed);
        for (PlacedPiece &each : placed) {
            // Unknown colours share a tile, since a photograph has millions.
            if (!each.piece && each.entry < 0 && qAlpha(each.color) > 0)
                each.color = unknown = unknown != 0 ? unknown : each.color;
            if (!sheet)
                sheet = chooseSheet();
            sheet->lay(each, each.cell * side, m_level.size(side), made.tiles);
        }
    }
    made.sheet = sheet;
    return made;
}

Status LdtkLevelBuilder::addCells(const ResolvedLayer &layer)
{
    const QString &name = layer.layer->name;
    const bool isMain = layer.layer->id == m_resolved.source().level.mainLayer;
    if (isWanted(layer) && holdsOnlyTiles(layer)) {
        Result<LdtkLayer> tiles = tilesOf(layer, false);
        TW_TRY(tiles);
        put(layer, traitsOf(layer, "Tiles", name), std::move(*tiles)).isMain |= isMain;
        return {};
    }
    Traits traits = traitsOf(layer, "IntGrid", m_isBare ? "Values" : name);
    traits.values = &valuesOf(layer);
    traits.hidesColors = isWanted(layer) && !showsOnlyColors(layer);
    if (traits.hidesColors && layer.dressing)
        traits.rules = layer.dressing->rules->path;
    std::optional<LdtkRules> rules = !traits.rules.isEmpty() ? rulesOf(layer, traits) : std::nullopt;
    LdtkLayer values = rules ? tilesOfRules(layer) : LdtkLayer();
    if (traits.hidesColors) {
        Result<LdtkLayer> tiles = tilesOf(layer, !rules);
        TW_TRY(tiles);
        // An IntGrid layer that has a tileset shows only what its rules draw.
        if (!values.sheet)
            values.sheet = tiles->sheet ? tiles->sheet : &sheetOf({}, traits.grid, false);
        if (!tiles->tiles.empty())
            put(layer, traitsOf(layer, "Tiles", m_isBare ? "Tiles" : name + " tiles"), std::move(*tiles));
    }
    values.cells = &layer;
    LdtkLayerDefinition &definition = put(layer, traits, std::move(values));
    definition.rules = std::move(rules);
    definition.isMain |= isMain;
    m_valueLayers[layer.layer->id] = &definition;
    return {};
}

Status LdtkLevelBuilder::addRules(const ResolvedLayer &layer)
{
    Traits traits = traitsOf(layer, "AutoLayer", layer.layer->name);
    traits.rules = layer.dressing->rules->path;
    traits.source = sourceOf(layer).layer->name + u'\n' + layer.legend().path;
    if (std::optional<LdtkRules> rules = rulesOf(layer, traits)) {
        LdtkLayerDefinition &definition = put(layer, traits, tilesOfRules(layer));
        definition.rules = std::move(rules);
        m_sources[&definition] = sourceOf(layer).layer->id;
        return {};
    }
    Result<LdtkLayer> tiles = tilesOf(layer, true);
    TW_TRY(tiles);
    put(layer, traitsOf(layer, "Tiles", layer.layer->name), std::move(*tiles));
    return {};
}

void LdtkLevelBuilder::addPicture(const ResolvedLayer &layer)
{
    const int side = m_level.grid();
    const QSize cells = m_level.size(side);
    LdtkSheet &sheet = sheetOf({layer.picture, 1}, side, false);
    const QImage picture = sheet.pictureOf({.piece = layer.picture});
    if (picture.isNull())
        return;
    const Sprite sprite(picture);
    const Qt::Orientations repeat = layer.layer->as<PictureLayer>()->repeat;
    const auto starts = [](int offset, int step, int from, int to, bool repeats) {
        std::vector<int> all;
        for (int at = repeats ? from - ((from - offset) % step + step) % step : offset;
             at < to && (repeats || all.empty()); at += step)
            all.push_back(at);
        return all;
    };
    LdtkLayer made{.sheet = &sheet};
    const QPoint offset = layer.layer->offset;
    for (int top = 0; top < cells.height() * side && !m_job.progress.isCancelled(); top += side) {
        QImage row = clearPicture({cells.width() * side, side});
        for (const int y : starts(offset.y(), picture.height(), top, top + side, repeat.testFlag(Qt::Vertical))) {
            for (const int x : starts(offset.x(), picture.width(), 0, row.width(), repeat.testFlag(Qt::Horizontal)))
                blit(row, sprite, {x, y - top});
        }
        sheet.lay(row, {0, top}, cells, made.tiles);
    }
    Traits traits = traitsOf(layer, "Tiles", layer.layer->name);
    traits.offset = {};
    put(layer, traits, std::move(made));
}

Status LdtkLevelBuilder::addObjects(const ResolvedLayer &layer, const QString &name)
{
    LdtkLayer made;
    LdtkLayer loose;
    TW_TRY(m_entityMaker.fill(layer, made, loose, m_job.progress));
    if (!loose.tiles.empty())
        put(layer, traitsOf(layer, "Tiles", name + " art"), std::move(loose));
    if (made.entities.empty() && layer.hasPieces() && !m_isBare)
        return {};
    const LdtkLayerDefinition &definition = put(layer, traitsOf(layer, "Entities", name), std::move(made));
    if (const auto *placed = layer.layer->as<ObjectLayer>()) {
        for (const ObjectPtr &object : placed->objects)
            m_level.layerOfObject.insert(object->id, &definition);
    }
    return {};
}

Status LdtkLevelBuilder::addLayers()
{
    const LoadedLevel &source = m_resolved.source();
    if (!m_resolved.grid().fillsBoxes())
        m_project.ledger.lose(
            Tr::tr("LDtk has no hex or isometric grids, so it will show the cells as squares, without art"));
    else if (!m_drawsArt && !m_job.request.target.isEmpty() && std::ranges::any_of(m_resolved.layers(), hasAnyArt))
        m_project.ledger.lose(Tr::tr("LDtk's cells are square, so the art is left out"));
    m_next = m_project.layers.begin();
    for (const ResolvedLayer &layer : m_resolved.layers()) {
        const QString &name = layer.layer->name;
        if (layer.kind == ResolvedLayer::Kind::Cells && (isWanted(layer) || isSource(layer)))
            TW_TRY(addCells(layer));
        if (!isWanted(layer))
            continue;
        if (layer.kind == ResolvedLayer::Kind::Cells)
            TW_TRY(addObjects(layer, layer.layer->id == source.level.mainLayer ? QStringLiteral("Entities")
                                                                               : name + " objects"));
        else if (layer.kind == ResolvedLayer::Kind::Objects)
            TW_TRY(addObjects(layer, name));
        else if (layer.dressing && m_drawsArt)
            TW_TRY(addRules(layer));
        else if (layer.picture && m_drawsArt)
            addPicture(layer);
        if (!layer.layer->properties.empty())
            m_project.ledger.lose(Tr::tr("LDtk's layers have no properties, so those of these are left out"), name);
    }
    for (const auto &[definition, id] : m_sources)
        definition->source = m_valueLayers[id];
    for (const ObjectType &type : source.matcher->legend().types)
        m_project.entities.describe(type, m_level.grid());
    m_level.properties = levelProperties(source);
    m_project.levelFields.add(m_level.properties, source.type(levelTypeName), m_project.ledger);
    return {};
}

} // namespace tw
