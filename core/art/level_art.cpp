#include "core/art/level_art.h"

#include "core/art/rule_art.h"
#include "core/base/files/paths.h"
#include "core/base/json/json_writer.h"

#include <algorithm>
#include <set>

namespace tw {
namespace {

/// A rule file, and the legend of the cells that it dresses.
using DressedLegend = std::pair<QString, std::shared_ptr<const Matcher>>;

/// What the layers of a level name, in order.
struct NamedLayerArt {
    std::vector<const LevelLayer *> pictures;
    std::vector<const ObjectLayer *> objects;
    std::vector<DressedLegend> rules;

    explicit NamedLayerArt(const LoadedLevel &source)
    {
        for (const LevelLayer &layer : source.level.layers) {
            if (const auto *picture = layer.as<PictureLayer>(); picture && !picture->picturePath.isEmpty())
                pictures.push_back(&layer);
            if (const auto *placed = layer.as<ObjectLayer>())
                objects.push_back(placed);
            const auto *dressing = layer.as<RulesLayer>();
            if (const QString path = rulesPathOf(source, layer); !path.isEmpty())
                rules.emplace_back(path, source.matcherOf(dressing ? source.level.sourceOf(*dressing) : layer.id));
        }
    }
};

const QString &picturePathOf(const LevelLayer *layer)
{
    return layer->as<PictureLayer>()->picturePath;
}

/// The one piece of art whose path is resolved already.
ArtPiece readResolvedArt(EntryArt art, const ArtOwner &owner, ArtReader &reader)
{
    art.art = relativeTo(owner.file, art.art);
    std::vector<ArtPiece> pieces;
    reader.read(art, owner, pieces);
    return pieces.empty() ? ArtPiece() : pieces.front();
}

void readLooks(const ObjectLayer &layer, const QString &file, ArtReader &reader, LayerArt &art)
{
    for (const ObjectPtr &object : layer.objects) {
        if (object->look.is_null())
            continue;
        const auto [slot, isNew] = art.looks.try_emplace(toJsonText(object->look));
        if (const std::optional<ObjectLook> look = isNew ? lookOf(*object) : std::nullopt; look && look->draw) {
            const ArtOwner owner{file, QStringLiteral("%1 %2").arg(object->type, QString::number(object->id)),
                                 [&object](const char *) { return object->line.number; }};
            slot->second = {readResolvedArt(*look, owner, reader), look->turn};
        }
    }
}

bool hasSameLooks(const ObjectLayer *left, const ObjectLayer *right)
{
    const auto skipPlain = [](auto from, auto end) {
        return std::find_if(from, end, [](const ObjectPtr &object) { return !object->look.is_null(); });
    };
    if (left->objects.isSharedWith(right->objects))
        return true;
    auto a = left->objects.begin();
    auto b = right->objects.begin();
    for (;; ++a, ++b) {
        a = skipPlain(a, left->objects.end());
        b = skipPlain(b, right->objects.end());
        if (a == left->objects.end() || b == right->objects.end())
            return a == left->objects.end() && b == right->objects.end();
        if (*a != *b && (*a)->look != (*b)->look)
            return false;
    }
}

} // namespace

const LayerArt::Look *LayerArt::lookOf(const LevelObject &object) const
{
    const auto found = object.look.is_null() ? looks.end() : looks.find(toJsonText(object.look));
    return found == looks.end() || found->second.piece.isMissing() ? nullptr : &found->second;
}

Outcome LevelArt::outcome() const
{
    Outcome all;
    const auto add = [&all](const Outcome &part) {
        append(all.diagnostics, part.diagnostics);
        all.dependencies += part.dependencies;
    };
    for (const auto &[path, art] : legends)
        add(art->outcome);
    add(layers->outcome);
    return all;
}

QString rulesPathOf(const LoadedLevel &source, const LevelLayer &layer)
{
    if (const auto *rules = layer.as<RulesLayer>())
        return rules->rulesPath;
    const Legend *legend = layer.as<CellLayer>() ? &source.matcherOf(layer.id)->legend() : nullptr;
    return legend && !legend->rules.isEmpty() ? legend->rulesPath() : QString();
}

LayerArtPtr loadLayerArt(const LoadedLevel &source, const ArtCaches &caches, Progress &progress)
{
    const NamedLayerArt named(source);
    const Legend &legend = source.legend();
    ArtReader reader(caches, progress, {.cell = legend.cell});
    LayerArt art;
    for (const LevelLayer *layer : named.pictures) {
        const ArtOwner owner{source.path, layer->name, [layer](const char *) { return layer->line.number; }};
        if (ArtPiece piece = readResolvedArt({.art = picturePathOf(layer)}, owner, reader); !piece.isMissing())
            art.pictures[picturePathOf(layer)] = std::move(piece);
    }
    for (const ObjectLayer *layer : named.objects)
        readLooks(*layer, source.path, reader, art);

    reader.setScaling({legend.tileSize, true, legend.cell});
    std::set<DressedLegend> checked;
    for (const auto &[path, matcher] : named.rules) {
        const auto [slot, isNew] = art.rules.try_emplace(path);
        if (isNew)
            slot->second = loadRuleArt(path, caches, reader);
        if (slot->second && checked.emplace(path, matcher).second)
            append(reader.outcome.diagnostics, slot->second->rules->checkWords(matcher->legend()));
    }
    art.outcome = reader.finish();
    return std::make_shared<const LayerArt>(std::move(art));
}

LevelArt loadLevelArt(const LoadedLevel &source, const ArtCaches &caches, Progress &progress)
{
    LevelArt art{.layers = loadLayerArt(source, caches, progress), .cache = caches.pieces};
    art.legends[{}] = loadLegendArt(source.matcher->legend(), caches, progress);
    for (const auto &[path, matcher] : source.ownLegends)
        art.legends[path] = loadLegendArt(matcher->legend(), caches, progress);
    return art;
}

bool hasSameLayerArt(const LoadedLevel &left, const LoadedLevel &right)
{
    const NamedLayerArt a(left);
    const NamedLayerArt b(right);
    return std::ranges::equal(a.pictures, b.pictures, {}, picturePathOf, picturePathOf) && a.rules == b.rules &&
           std::ranges::equal(a.objects, b.objects, hasSameLooks);
}

} // namespace tw
