#include "core/art/view/resolved_level.h"

#include "core/art/autotile.h"
#include "core/art/blit.h"
#include "core/art/rule_art.h"
#include "core/art/view/layer_pieces.h"
#include "core/base/tr.h"
#include "core/level/meaning/census.h"
#include "core/level/meaning/painted_objects.h"

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

void widenOverhang(QMargins &overhang, const EntryArt &keys, const EntryPieces &owner, const ResolvedLayer &layer,
                   bool flips)
{
    const QSize cell = layer.grid.cell;
    for (int variation = 0; variation < owner.variations; ++variation) {
        const auto frames =
            std::span(layer.art->pieces).subspan(owner.firstPiece + variation * owner.frames, owner.frames);
        const auto piece = std::ranges::find(frames, false, &ArtPiece::isMissing);
        for (int turn = 0; piece != frames.end() && turn <= (flips ? SwapXY : 0); turn += SwapXY) {
            const QSize size = turnedSize(piece->size(), turn);
            QRect box(anchoredOffset(keys, cell, size), size);
            if (owner.autotile == Autotile::Corners)
                box = {keys.offset - QPoint(size.width() / 2, size.height() / 2), size + cell};
            overhang = overhang | QMargins(-box.left(), -box.top(), box.right() + 1 - cell.width(),
                                           box.bottom() + 1 - cell.height());
        }
    }
}

Status forEachPaintedObject(const ResolvedLayer &layer, const std::function<Status(const ResolvedObject &)> &visit)
{
    const Raster &cells = layer.image->cells;
    const std::vector<LegendEntry> &entries = layer.legend().entries;
    if (std::ranges::none_of(entries, [](const LegendEntry &entry) { return entry.object.has_value(); }))
        return {};
    Meanings meanings(layer.matcher, layer.image->info);
    LayerPieces pieces(layer);
    const auto objectOf = [&](int kind, const QRect &area) {
        const Json &fields = meanings.objectKind(kind).fields;
        return ResolvedObject{nullptr,
                              fields,
                              layer.legend().typeOf(fields),
                              layer.grid.boundsOf(area),
                              area,
                              meanings.objectKind(kind).merge != Merge::None};
    };
    const auto artOf = [&](const PlacedPiece &placed) {
        return ObjectArt{placed, QRectF(layer.grid.corner(placed.cell) + placed.offset, placed.size(layer.grid.cell))};
    };

    bool merges = false;
    PlacedPieces placed;
    const int rows = layer.grid.isSlanted() ? cells.height() : Chunk::side;
    for (int top = 0; top < cells.height(); top += rows) {
        placed.clear();
        pieces.placeObjects(CellSet(QRect(0, top, cells.width(), rows)), placed);
        for (const PlacedPiece &each : placed) {
            merges = merges || entries[each.entry].merge != Merge::None;
            for (const int kind : meanings.of(cells.at(each.cell)).objects) {
                if (meanings.objectKind(kind).entry != each.entry || entries[each.entry].merge != Merge::None)
                    continue;
                ResolvedObject object = objectOf(kind, QRect(each.cell, each.cell));
                object.art.push_back(artOf(each));
                TW_TRY(visit(object));
                break;
            }
        }
    }
    if (!merges)
        return {};
    const PaintedObjects painted(cells, meanings, false);
    for (int band = 0; band < painted.bandCount(); ++band) {
        for (const PaintedObject &each : painted.band(band)) {
            if (meanings.objectKind(each.kind).merge == Merge::None)
                continue;
            ResolvedObject object = objectOf(each.kind, each.cells);
            placed.clear();
            pieces.placeObjects(CellSet(each.cells), placed);
            for (const PlacedPiece &part : placed)
                if (part.entry == meanings.objectKind(each.kind).entry)
                    object.art.push_back(artOf(part));
            TW_TRY(visit(object));
        }
    }
    return {};
}

void findMissingPieces(const ResolvedLayer &layer, Diagnostics &found)
{
    if (std::ranges::none_of(layer.art->entries, &EntryPieces::isNumbered))
        return;
    Meanings meanings(layer.matcher, layer.image->info);
    std::vector<bool> seen;
    std::map<int, std::pair<int, Sample>> lowestByEntry;
    forEachSampleCount(layer.image->cells, [&](Sample sample, int) {
        const auto id = static_cast<size_t>(meanings.of(sample).id);
        seen.resize(std::max(seen.size(), id + 1));
        if (seen[id])
            return;
        seen[id] = true;
        const Match match = layer.matcher->match(layer.image->info, sample);
        for (const int entry : match.entries) {
            const EntryPieces &sheet = layer.art->entries[entry];
            const std::pair wanted(layer.matcher->pieceOf(entry, match).number, sample);
            if (sheet.isNumbered && sheet.variations > 0 && wanted.first >= sheet.frames) {
                auto &lowest = lowestByEntry.try_emplace(entry, wanted).first->second;
                lowest = std::min(lowest, wanted);
            }
        }
    });
    LegendLines lines(layer.legend());
    for (const auto &[index, wanted] : lowestByEntry) {
        const LegendEntry &entry = layer.legend().entries[index];
        Diagnostic missing = missingPieceWarning(layer.legend().path, lines.of(entry, "sheet"), entry.label(),
                                                 wanted.first, layer.art->entries[index].frames);
        missing.place =
            firstCellWhere(layer.image->cells, [lacking = wanted.second](Sample each) { return each == lacking; });
        const QPoint cell = missing.place.value_or(QPoint());
        missing.cause =
            Tr::tr("%1, at (%2, %3) of the layer \"%4\"")
                .arg(missing.cause, QString::number(cell.x()), QString::number(cell.y()), layer.layer->name);
        found.push_back(std::move(missing));
    }
}

} // namespace

QPoint anchoredOffset(const EntryArt &keys, QSize box, QSize art)
{
    QPoint offset = centringOffset(box, art);
    if (keys.anchor == ArtAnchor::BottomLeft || keys.anchor == ArtAnchor::TopLeft)
        offset.setX(0);
    if (keys.anchor != ArtAnchor::Center)
        offset.setY(keys.anchor == ArtAnchor::TopLeft ? 0 : box.height() - art.height());
    return offset + keys.offset;
}

QRectF ResolvedLayer::reachOf(const QRect &changed) const
{
    return grid.boundsOf(changed.adjusted(-reach, -reach, reach, reach))
        .marginsAdded(overhang + 1)
        .translated(layer->offset);
}

CellSet ResolvedLayer::cellsShowingIn(const QRectF &area) const
{
    // What sticks out to the left of a cell shows in the area even if the cell is to the right of it.
    return grid.cellsTouching(area.translated(-layer->offset)
                                  .adjusted(-overhang.right(), -overhang.bottom(), overhang.left(), overhang.top()));
}

ResolvedLevel::ResolvedLevel(LoadedLevel source, LevelArt art)
    : m_source(std::make_shared<const LoadedLevel>(std::move(source))), m_art(std::move(art))
{
    const Level &level = m_source->level;
    m_grid = {m_source->legend().grid, cellOfMainLayer(), level.size()};
    // Those of the level's legend come last, and so count.
    addTypes(level.layer(level.mainLayer)->as<CellLayer>()->legendPath, m_source->legend());
    addTypes({}, m_source->matcher->legend());

    for (const LevelLayer &layer : level.layers) {
        ResolvedLayer &resolved = m_layers.emplace_back(ResolvedLayer{.layer = &layer, .grid = m_grid});
        if (const auto *cells = layer.as<CellLayer>()) {
            resolveCells(resolved, layer.id);
            resolveRules(resolved, cells->ruleOptions);
        } else if (const auto *rules = layer.as<RulesLayer>()) {
            resolved.kind = ResolvedLayer::Kind::Rules;
            resolveCells(resolved, level.sourceOf(*rules));
            resolveRules(resolved, rules->ruleOptions);
        } else if (const auto *picture = layer.as<PictureLayer>()) {
            resolved.kind = ResolvedLayer::Kind::Picture;
            if (const auto found = m_art.layers->pictures.find(picture->picturePath);
                found != m_art.layers->pictures.end())
                resolved.picture = &found->second;
        } else {
            resolved.kind = ResolvedLayer::Kind::Objects;
        }
    }
}

/// A legend that gives no size and has no art of its own takes that of the pieces that rules put on its cells.
QSize ResolvedLevel::cellOfMainLayer() const
{
    const Level &level = m_source->level;
    const Legend &legend = m_source->legend();
    if (legend.cell)
        return *legend.cell;
    const LegendArtPtr art = artOfLegend(level.layer(level.mainLayer)->as<CellLayer>()->legendPath, legend);
    if (std::ranges::any_of(art->entries, &EntryPieces::variations))
        return art->cell;
    for (const LevelLayer &layer : level.layers) {
        const auto *rules = layer.as<RulesLayer>();
        const auto found = m_art.layers->rules.find(rulesPathOf(*m_source, layer));
        if ((rules ? level.sourceOf(*rules) : layer.id) == level.mainLayer && found != m_art.layers->rules.end() &&
            found->second)
            return found->second->pieces.front().size();
    }
    return art->cell;
}

void ResolvedLevel::addTypes(const QString &legendPath, const Legend &legend)
{
    const LegendArtPtr art = artOfLegend(legendPath, legend);
    for (size_t index = 0; index < legend.types.size(); ++index)
        m_types.insert(legend.types[index].name, {&legend.types[index], art, art->types[index]});
}

void ResolvedLevel::resolveRules(ResolvedLayer &resolved, const RuleOptions &options) const
{
    const auto found = m_art.layers->rules.find(rulesPathOf(*m_source, *resolved.layer));
    if (found == m_art.layers->rules.end() || !found->second)
        return;
    const RuleArt &art = *found->second;
    const QSize cell = resolved.grid.cell;
    resolved.dressing = found->second;
    resolved.evaluator = std::make_shared<const RuleEvaluator>(art.rules, art.sheet, resolved.matcher,
                                                               RuleUse{cell, options.seed, options.groups});
    const QSize larger = art.pieces.front().size() - cell;
    resolved.groundOverhang = resolved.groundOverhang |
                              (resolved.evaluator->displacement() + QMargins(0, 0, larger.width(), larger.height()));
    resolved.overhang = resolved.overhang | resolved.groundOverhang;
    resolved.reach = std::max(resolved.reach, resolved.evaluator->reach());
}

LegendArtPtr ResolvedLevel::artOfLegend(const QString &path, const Legend &legend) const
{
    const auto found = m_art.legends.find(m_source->ownLegends.contains(path) ? path : QString());
    if (found != m_art.legends.end() && found->second->entries.size() == legend.entries.size() &&
        found->second->types.size() == legend.types.size())
        return found->second;
    return std::make_shared<const LegendArt>(LegendArt{.entries = std::vector<EntryPieces>(legend.entries.size()),
                                                       .types = std::vector<EntryPieces>(legend.types.size())});
}

/// Gives a layer the cells of the cell layer `id`.
void ResolvedLevel::resolveCells(ResolvedLayer &resolved, LayerId id) const
{
    const CellLayer &cells = *m_source->level.layer(id)->as<CellLayer>();
    resolved.image = &cells.image;
    resolved.matcher = m_source->matcherOf(id);
    const Legend &legend = resolved.legend();
    resolved.art = artOfLegend(cells.legendPath, legend);
    const bool hasOwnCell = m_source->ownLegends.contains(cells.legendPath) || cells.image.size() != m_grid.size;
    resolved.grid = {m_grid.style, hasOwnCell ? legend.cell.value_or(m_grid.cell) : m_grid.cell, cells.image.size()};
    if (resolved.kind == ResolvedLayer::Kind::Rules)
        return;
    const auto include = [&](const EntryArt &keys, const EntryPieces &pieces, const LegendEntry &entry) {
        widenOverhang(entry.object ? resolved.overhang : resolved.groundOverhang, keys, pieces, resolved, entry.flips);
        if (pieces.autotile != Autotile::None)
            resolved.reach = resolved.grid.surroundingsReach();
    };
    for (size_t entry = 0; entry < legend.entries.size(); ++entry)
        include(legend.entries[entry], resolved.art->entries[entry], legend.entries[entry]);
    for (const LegendEntry &entry : legend.entries)
        if (const ObjectType *type = entry.object && entry.art.isEmpty() ? legend.typeOf(*entry.object) : nullptr)
            include(*type, resolved.art->types[type - legend.types.data()], entry);
    resolved.overhang = resolved.overhang | resolved.groundOverhang;
}

bool ResolvedLevel::blendsInLinearLight() const
{
    // Pictures of a version 1 legend keep the pixels that they always had.
    const Matcher &matcher = *m_source->matcherOf(m_source->level.mainLayer);
    return matcher.isVersion2() && matcher.legend().blend == Blend::Linear;
}

const ResolvedLayer *ResolvedLevel::layer(LayerId id) const
{
    const int index = m_source->level.indexOf(id);
    return index < 0 ? nullptr : &m_layers[index];
}

QRectF ResolvedLevel::reachOf(LayerId id, const QRect &changed) const
{
    const ResolvedLayer *owner = layer(id);
    QRectF area;
    for (const ResolvedLayer &each : m_layers)
        if (owner && each.hasPieces() && each.image == owner->image)
            area |= each.reachOf(changed);
    return area;
}

std::optional<ObjectArt> ResolvedLevel::artOf(const LevelObject &object) const
{
    const QRectF box = m_grid.objectBox(object.box);
    if (!object.look.is_null()) {
        const LayerArt::Look *look = m_art.layers->lookOf(object);
        if (!look)
            return {};
        return ObjectArt{{.piece = &look->piece, .turn = static_cast<quint8>(look->turn)}, box};
    }
    const auto described = m_types.constFind(object.type);
    if (described == m_types.constEnd())
        return {};
    const EntryArt &keys = *described->type;
    const EntryPieces &pieces = described->pieces;
    // By its id, so that moving an object does not change its variation.
    const int index = pieces.pieceAt({object.id, 0}, typicalFrame(pieces.autotile));
    if (index < 0 || !keys.draw || described->art->pieces[index].isMissing())
        return {};
    const ArtPiece &piece = described->art->pieces[index];
    const QSize room = box.size().boundedTo({1e9, 1e9}).toSize();
    const QPointF corner(std::round(box.left()), std::round(box.top()));
    return ObjectArt{{.piece = &piece}, QRectF(corner + anchoredOffset(keys, room, piece.size()), piece.size())};
}

QTransform ResolvedLevel::rotationOf(const LevelObject &object) const
{
    if (object.rotation == 0)
        return {};
    const QPointF pivot = m_grid.objectBox(object.box).topLeft();
    return QTransform::fromTranslate(pivot.x(), pivot.y()).rotate(object.rotation).translate(-pivot.x(), -pivot.y());
}

QRectF ResolvedLevel::boundsOfArt(const LevelObject &object) const
{
    const std::optional<ObjectArt> art = artOf(object);
    return art ? rotationOf(object).mapRect(art->box) : QRectF();
}

Status ResolvedLevel::forEachObject(const ResolvedLayer &layer,
                                    const std::function<Status(const ResolvedObject &)> &visit) const
{
    if (layer.kind == ResolvedLayer::Kind::Cells)
        return forEachPaintedObject(layer, visit);
    if (layer.kind != ResolvedLayer::Kind::Objects)
        return {};
    for (const auto &placed : layer.layer->as<ObjectLayer>()->objects) {
        ResolvedObject object{placed.get(), Json{{"type", placed->type.toStdString()}},
                              m_types.value(placed->type).type, m_grid.objectBox(placed->box), placed->box};
        object.fields.update(placed->fields);
        if (object.type)
            object.type->addDefaults(object.fields);
        if (const std::optional<ObjectArt> art = artOf(*placed))
            object.art.push_back(*art);
        TW_TRY(visit(object));
    }
    return {};
}

Diagnostics ResolvedLevel::missingPieces() const
{
    Diagnostics found;
    for (const ResolvedLayer &layer : m_layers)
        if (layer.kind == ResolvedLayer::Kind::Cells)
            findMissingPieces(layer, found);
    return found;
}

} // namespace tw
