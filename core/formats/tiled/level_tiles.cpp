#include "core/formats/tiled/level_tiles.h"

#include "core/art/rule_art.h"
#include "core/base/files/paths.h"
#include "core/base/random.h"

#include <QFileInfo>

#include <set>

namespace tw {
namespace {

/// Where a file's sheets start among those that levels share, so that every level finds them under one name.
qint64 sharedSeriesOf(const QString &sharedStem, const QString &file)
{
    return static_cast<qint64>(100'000 + stableHash(relativeTo(sharedStem, file).toUtf8()) % 900'000) * 1000;
}

} // namespace

QString ownSideFileStem(const QString &target)
{
    return joinPath(QFileInfo(target).path(), documentStem(target));
}

LevelTiles::LevelTiles(const ResolvedLevel &level, const ExportRequest &request, Engine engine)
    : sheets(level.art().cache, level.grid(), request.options.extrusion(), engine),
      m_level(level),
      m_plainLevel(LoadedLevel::ofCells({level.source().path, CellImage::blank({1, 1}, 0), level.source().matcher}),
                   level.art()),
      m_request(request),
      m_engine(engine)
{
    sheets.keepsAnimationsApart = engine == Engine::Godot;
    for (const ResolvedLayer &layer : level.layers()) {
        if (layer.hasPieces())
            m_tiles.try_emplace(layer.layer->id, layer, level.grid(), engine, sheets);
    }
}

void LevelTiles::addKnownTiles(const std::function<void()> &addTypeTiles)
{
    const QString ownStem = ownSideFileStem(m_request.target);
    const QString &shared = m_request.sharedStem;
    const LoadedLevel &source = m_level.source();
    sheets.startSeries(shared.isEmpty() ? ownStem : shared, 0);
    std::set<const void *> added;
    const auto addOnce = [&](const void *what, const QString &file) {
        const bool isNew = what && added.insert(what).second;
        if (isNew && !shared.isEmpty() && added.size() > 1)
            sheets.startSeries(shared, sharedSeriesOf(shared, file));
        return isNew;
    };
    const auto addTilesOf = [&](const ResolvedLayer &layer, LayerTiles &tiles) {
        if (layer.kind == ResolvedLayer::Kind::Cells && addOnce(layer.art.get(), layer.legend().path)) {
            tiles.addLegendTiles();
            if (added.size() == 1)
                addTypeTiles();
        }
        if (addOnce(layer.dressing.get(), layer.dressing ? layer.dressing->rules->path : QString()))
            tiles.addDressingTiles();
    };
    if (!shared.isEmpty()) {
        LayerTiles tiles(m_plainLevel.layers().front(), m_plainLevel.grid(), m_engine, sheets);
        addTilesOf(m_plainLevel.layers().front(), tiles);
    }
    addTilesOf(*m_level.layer(source.level.mainLayer), m_tiles.at(source.level.mainLayer));
    for (auto &[id, tiles] : m_tiles)
        addTilesOf(*m_level.layer(id), tiles);
    if (!shared.isEmpty())
        sheets.startSeries(ownStem, canonicalPath(ownStem) == canonicalPath(shared) ? 1000 : 0);
}

QString LevelTiles::copyOfPicture(const ResolvedLayer &layer, ExportFiles &files)
{
    const QString &path = layer.layer->as<PictureLayer>()->picturePath;
    const QString &shared = m_request.sharedStem;
    const auto [copy, isNew] = m_pictures.try_emplace(path);
    if (isNew) {
        copy->second = shared.isEmpty() ? sheets.nextPath() : tileImagePath(shared, sharedSeriesOf(shared, path));
        files.companions.emplace_back(copy->second, [this, &layer](ByteSink &sink) -> Status {
            const Result<SpritePtr> sprite = m_level.art().cache->sprite(*layer.picture, layer.picture->size());
            TW_TRY(sprite);
            return pngContent((*sprite)->toImage())(sink);
        });
    }
    return relativeTo(m_request.target, copy->second);
}

} // namespace tw
