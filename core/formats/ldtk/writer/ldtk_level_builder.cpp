#include "core/formats/ldtk/writer/ldtk_level_builder.h"

#include "core/art/blit.h"
#include "core/art/rule_art.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/level/file/level_file.h"
#include "core/level/meaning/census.h"
#include "core/level/meaning/meanings.h"
#include "core/level/objects/listed_objects.h"

#include <algorithm>

namespace tw {
namespace {

constexpr int largestEntityTile = 1024;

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

bool hasAnyArt(const ResolvedLayer &layer)
{
    return layer.picture || layer.dressing || (layer.art && !layer.art->pieces.empty());
}

int ldtkPixels(double length)
{
    return qRound(std::clamp(length, -5e8, 5e8));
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
    quint64 identity = 0;
    for (const ArtPiece &piece : pieces)
        identity = mixBits(identity + piece.identity());
    if (const auto known = m_project.sheets.find({identity, side}); known != m_project.sheets.end())
        return known->second;
    int columns = 0;
    if (keepsColumns && pieces.front().size() == QSize(side, side)) {
        while (columns < std::ssize(pieces) && pieces[columns].frame.top() == pieces.front().frame.top() &&
               pieces[columns].file.path == pieces.front().file.path)
            ++columns;
    }
    LdtkSheet &sheet =
        m_project.sheets
            .try_emplace({identity, side}, m_project.ledger.takeUid(), side, columns, m_resolved.art().cache)
            .first->second;
    sheet.name = pieces.empty() ? QString() : pieces.front().file.path;
    sheet.addInOrder(pieces);
    return sheet;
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
    for (int top = 0; top < layer.grid.size.height(); top += rows) {
        TW_TRY(m_job.progress.check());
        placed.clear();
        pieces.place(CellSet(QRect(0, top, layer.grid.size.width(), rows)), placed);
        for (const PlacedPiece &each : placed) {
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

LdtkEntity LdtkLevelBuilder::entityOf(const ResolvedLayer &layer, const ListedObject &object)
{
    const QRectF box(object.box.topLeft() * layer.grid.cell.width(), object.box.size() * layer.grid.cell.width());
    LdtkEntity entity{.type = object.type,
                      .box = {ldtkPixels(box.x()), ldtkPixels(box.y()), std::max(1, ldtkPixels(box.width())),
                              std::max(1, ldtkPixels(box.height()))},
                      .fields = object.fields};
    if (!object.placed) {
        if (entity.type.isEmpty())
            entity.type = layer.legend().entries[object.entry].label();
        const QString place =
            QString::asprintf("%d %d %d", ldtkPixels(object.box.x()), ldtkPixels(object.box.y()), object.entry);
        entity.name = layer.layer->id == m_resolved.source().level.mainLayer ? place : place + u' ' + layer.layer->name;
        return entity;
    }
    const LevelObject &placed = *object.placed;
    entity.name = u'#' + QString::number(placed.id);
    entity.isEllipse = placed.shape == ObjectShape::Ellipse;
    if (placed.rotation != 0)
        entity.fields["rotation"] = placed.rotation;
    for (const QPointF point : placed.hasPoints() ? placed.points : QPolygonF())
        entity.fields["points"].push_back(pointJson(point));
    if (placed.rotation != 0 || placed.hasPoints())
        m_project.ledger.lose(
            Tr::tr("LDtk's entities are upright boxes, so \"rotation\" and \"points\" became fields of these types"),
            placed.type);
    return entity;
}

void LdtkLevelBuilder::addArt(LdtkEntity &entity, const std::vector<ObjectArt> &art, const QTransform &rotation,
                              int grid, LdtkLayer &loose)
{
    if (!m_project.objectSheet)
        m_project.objectSheet =
            &m_project.sheets.try_emplace({1, 0}, m_project.ledger.takeUid(), m_level.grid(), 0, m_resolved.art().cache)
                 .first->second;
    LdtkSheet &sheet = *m_project.objectSheet;
    QRect bounds;
    for (const ObjectArt &each : art)
        bounds |= rotation.mapRect(each.box).toRect();
    const auto drawn = [&](const QRect &area, LdtkSheet &by) {
        QImage picture = clearPicture(area.size());
        for (const ObjectArt &each : art)
            blitMapped(
                picture, Sprite(by.pictureOf(each.placed)),
                QTransform::fromTranslate(each.box.x(), each.box.y()).scale(each.box.width(), each.box.height()) *
                    rotation * QTransform::fromTranslate(-area.x(), -area.y()));
        return picture;
    };
    if (rotation.isIdentity() && entity.box.contains(bounds) &&
        std::max(entity.box.width(), entity.box.height()) <= std::min(largestEntityTile, sheet.widestPicture())) {
        const PlacedPiece &first = art.front().placed;
        const QPoint within = bounds.topLeft() - entity.box.topLeft();
        QRect once;
        QRect &tile = art.size() > 1 ? once
                                     : m_objectTiles[{first.piece, first.color, first.turn, within.x(), within.y(),
                                                      entity.box.width(), entity.box.height()}];
        if (tile.isNull())
            tile = sheet.place(drawn(entity.box, sheet));
        entity.tile = tile;
        return;
    }
    LdtkSheet &tiles = sheetOf({}, grid, false);
    loose.sheet = &tiles;
    bounds &= QRect(QPoint(), m_level.size(grid) * grid);
    if (!bounds.isEmpty() && limits::checkImageSize(bounds.width(), bounds.height(), {}))
        tiles.lay(drawn(bounds, tiles), bounds.topLeft(), m_level.size(grid), loose.tiles);
}

Status LdtkLevelBuilder::addObjects(const ResolvedLayer &layer, const QString &name)
{
    const int grid = layer.grid.cell.width();
    std::optional<LayerPieces> pieces;
    if (layer.hasPieces())
        pieces.emplace(layer);
    LdtkLayer made;
    LdtkLayer loose;
    PlacedPieces painted;
    const auto add = [&](const ListedObject &object) {
        LdtkEntity entity = entityOf(layer, object);
        std::vector<ObjectArt> art;
        if (const auto own = object.placed && m_drawsArt ? m_resolved.artOf(*object.placed) : std::nullopt)
            art.push_back(*own);
        painted.clear();
        if (!object.placed && m_drawsArt && hasAnyArt(layer))
            pieces->placeObjects(CellSet(object.box.toRect()), painted);
        for (const PlacedPiece &each : painted) {
            if (each.entry == object.entry && !each.isBlank())
                art.push_back({each, QRectF(each.cell * grid + each.offset, each.size(layer.grid.cell))});
        }
        if (!art.empty())
            addArt(entity, art, object.placed ? m_resolved.rotationOf(*object.placed) : QTransform(), grid, loose);
        m_project.entities.add(entity, object.described,
                               object.placed ? 0 : layer.image->colorAt(object.box.topLeft().toPoint()), grid);
        made.entities.push_back(std::move(entity));
        return m_job.progress.check();
    };
    TW_TRY(forEachObject(m_resolved.source(), layer.layer->id, add));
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
