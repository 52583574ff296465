#include "core/base/files/paths.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/formats/godot/godot_text.h"
#include "core/formats/godot/object_nodes.h"
#include "core/formats/godot/tile_set.h"
#include "core/formats/level_formats.h"
#include "core/formats/resolving.h"
#include "core/level/objects/listed_objects.h"

#include <QFileInfo>
#include <QList>

#include <algorithm>
#include <cmath>

namespace tw::godot {
namespace {

/// A cell's place is stored in 16 bits with a sign.
constexpr int mostCellsASide = 32'768;

std::set<int> allSourcesOf(const std::vector<TiledTileset> &tilesets)
{
    std::set<int> sources;
    for (int source = 0; source < std::ssize(tilesets); ++source)
        sources.insert(source);
    return sources;
}

class LevelScene {
public:
    LevelScene(ResolvedLevel level, ExportJob &job)
        : m_level(std::move(level)),
          m_job(job),
          m_tiles(m_level, job.request, Engine::Godot),
          m_objects(m_level, job.request.target, m_tiles)
    {
    }

    Status prepare(ExportFiles &files)
    {
        m_tiles.addKnownTiles([this] { m_objects.addTypeTiles(); });
        const QStringList &only = m_job.request.options.layers;
        for (const ResolvedLayer &layer : m_level.layers()) {
            if (only.isEmpty() || only.contains(layer.layer->name))
                TW_TRY(prepareLayer(layer, files));
        }
        m_tiles.sheets.layOut(m_job.request.target, m_sheets, files, m_job.progress);
        TW_TRY(addTileSets(files));
        append(m_job.outcome.diagnostics, blendingNotes(m_level));
        return {};
    }

    Status write(TextOutput &out)
    {
        out.text += std::string("[gd_scene format=3]\n") + exportMark + '\n' + m_resources +
                    m_objects.resources(m_sheets.tilesets);
        SceneWriter scene(out);
        const QString root = scene.addNode({}, documentStem(m_job.request.target), "type=\"Node2D\"");
        if (!hasTileFiles(m_level))
            scene.set("texture_filter", "1");
        scene.setMetadata(levelProperties(m_level.source()));
        if (const std::optional<QRgb> background = m_level.source().legend().background;
            background && m_job.request.options.layers.isEmpty()) {
            const QRectF all = m_level.grid().pictureRect();
            scene.addNode(root, freeName("background"), "type=\"Polygon2D\"");
            scene.set("color", color(*background));
            scene.set("polygon", polygon(QList{all.topLeft(), all.topRight(), all.bottomRight(), all.bottomLeft()}));
        }
        for (const Part &part : m_parts)
            TW_TRY(writeLayer(part, root, scene));
        if (const std::optional<QString> &field = scene.refusedField())
            m_job.outcome.diagnostics.push_back(
                note(m_level.source().path,
                     Tr::tr("Godot takes no metadata named \"%1\", so such fields are in the dictionary \"fields\"")
                         .arg(*field)));
        return out.flush();
    }

private:
    struct Part {
        const ResolvedLayer *layer = nullptr;
        bool hasObjects = false;
        std::string resource; ///< The id of its TileSet or its picture.
    };

    Status prepareLayer(const ResolvedLayer &layer, ExportFiles &files)
    {
        Part part{&layer};
        if (layer.picture) {
            part.resource = "picture_" + std::to_string(m_parts.size());
            m_resources += externalResource("Texture2D", m_tiles.copyOfPicture(layer, files), part.resource);
        } else if (layer.hasPieces()) {
            if (std::max(layer.grid.size.width(), layer.grid.size.height()) > mostCellsASide)
                return fail(m_level.source().path,
                            Tr::tr("the layer \"%1\" is past Godot's limit of %2 cells a side")
                                .arg(layer.layer->name, QString::number(mostCellsASide)),
                            Tr::tr("split the level"));
            TW_TRY(m_tiles.of(layer).read(*m_level.art().cache, m_job.progress));
            append(m_job.outcome.diagnostics, m_tiles.of(layer).warnings(m_level.source().path));
        }
        const Result<bool> hasObjects = m_objects.prepare(layer, m_job.progress);
        TW_TRY(hasObjects);
        append(m_job.outcome.diagnostics, m_objects.takeNotes());
        part.hasObjects = *hasObjects;
        m_parts.push_back(part);
        return {};
    }

    /// The TileSet of a level that has nothing but what its legend lists, and which of this level's sources are on its
    /// sheets.
    [[nodiscard]] std::pair<QByteArray, std::set<int>> plainTileSet() const
    {
        const ResolvedLevel &level = m_tiles.plainLevel();
        LevelTiles tiles(level, m_job.request, Engine::Godot);
        tiles.addKnownTiles([&] { ObjectNodes(level, m_job.request.target, tiles).addTypeTiles(); });
        TiledMap sheets;
        ExportFiles madeByTheLevel;
        tiles.sheets.layOut(m_job.request.target, sheets, madeByTheLevel, m_job.progress);
        std::set<int> sources = allSourcesOf(m_sheets.tilesets);
        std::erase_if(sources, [&](int source) {
            return std::ranges::none_of(sheets.tilesets, [&](const TiledTileset &plain) {
                return plain.image.path == m_sheets.tilesets[source].image.path;
            });
        });
        return {tileSetText(level.grid(), sheets.tilesets, allSourcesOf(sheets.tilesets)), sources};
    }

    /// A TileSet has cells of one size, so there is one for each size.
    Status addTileSets(ExportFiles &files)
    {
        const QString &shared = m_job.request.sharedStem;
        const auto [plainText, known] =
            shared.isEmpty() ? std::pair(QByteArray(), allSourcesOf(m_sheets.tilesets)) : plainTileSet();
        int count = 0;
        for (const Part &first : m_parts) {
            if (!first.layer->hasPieces() || !first.resource.empty())
                continue;
            const Grid &grid = first.layer->grid;
            const std::string id = "tiles_" + std::to_string(count);
            std::set<int> sources = grid.cell == m_level.grid().cell ? known : std::set<int>();
            for (Part &part : m_parts) {
                if (part.layer->hasPieces() && part.layer->grid.cell == grid.cell) {
                    part.resource = id;
                    TW_TRY(addSourcesOf(*part.layer, sources));
                }
            }
            const QByteArray text = tileSetText(grid, m_sheets.tilesets, sources);
            const bool isShared = !shared.isEmpty() && std::ranges::all_of(sources, [&](int source) {
                return m_sheets.tilesets[source].image.path.startsWith(QFileInfo(shared).fileName() + "-tiles");
            });
            // Levels that need the same further tiles find the same file.
            const quint64 number =
                !isShared ? count : (text == plainText ? 0 : 1 + stableHash(text) % 1'000'000'000'000);
            const QString path = (isShared ? shared : ownSideFileStem(m_job.request.target)) + "-tiles" +
                                 (number == 0 ? QString() : u'-' + QString::number(number)) + ".tres";
            files.companions.emplace_back(path, bytesContent(text));
            m_resources += externalResource("TileSet", QFileInfo(path).fileName(), id);
            append(m_job.outcome.diagnostics, gridWarnings(grid, first.layer->legend().path));
            ++count;
        }
        return {};
    }

    Status addSourcesOf(const ResolvedLayer &layer, std::set<int> &sources)
    {
        const LayerTiles &tiles = m_tiles.of(layer);
        for (int plane = 0; plane < tiles.planeCount(); ++plane) {
            TW_TRY(tiles.forEachGid(plane, [&](QPoint, quint32 gid) {
                sources.insert(AtlasTile::of(gid, m_sheets.tilesets).source);
                return m_job.progress.check();
            }));
        }
        return {};
    }

    /// For a node that is no layer, so that every layer keeps its own name.
    [[nodiscard]] QString freeName(const QString &wanted) const
    {
        QString name = wanted;
        for (int number = 2; m_level.source().level.layerNamed(name); ++number)
            name = wanted + ' ' + QString::number(number);
        return name;
    }

    void setLook(const LevelLayer &layer, QPointF position, SceneWriter &scene) const
    {
        if (!layer.visible && m_job.request.options.layers.isEmpty())
            scene.set("visible", "false");
        if (layer.opacity < 1)
            scene.set("modulate", color(~QRgb{0}, layer.opacity));
        if (!(position + layer.offset).isNull())
            scene.set("position", vector(position + layer.offset));
    }

    Status writeLayer(const Part &part, const QString &root, SceneWriter &scene)
    {
        const ResolvedLayer &resolved = *part.layer;
        const LevelLayer &layer = *resolved.layer;
        QString parent = root;
        if (layer.parallax != QPointF(1, 1)) {
            parent = scene.addNode(root, freeName(layer.name + " parallax"), "type=\"Parallax2D\"");
            scene.set("scroll_scale", vector(layer.parallax));
        }
        if (resolved.picture)
            writePicture(part, parent, scene);
        for (int plane = 0; resolved.hasPieces() && plane < m_tiles.of(resolved).planeCount(); ++plane)
            TW_TRY(writePlane(part, plane, parent, scene));
        const bool isPlaced = resolved.kind == ResolvedLayer::Kind::Objects;
        if (!isPlaced && !part.hasObjects)
            return {};
        const QString painted = layer.id == m_level.source().level.mainLayer ? "objects" : layer.name + " objects";
        const QString group = scene.addNode(parent, isPlaced ? layer.name : freeName(painted), "type=\"Node2D\"");
        setLook(layer, {}, scene);
        if (isPlaced)
            scene.setMetadata(layer.properties);
        return m_objects.write(resolved, group, m_sheets.tilesets, scene);
    }

    void writePicture(const Part &part, const QString &parent, SceneWriter &scene) const
    {
        const LevelLayer &layer = *part.layer->layer;
        const Qt::Orientations repeat = layer.as<PictureLayer>()->repeat;
        const QSizeF size = part.layer->picture->size();
        // Enough copies for wherever in the level the camera is, however fast the layer scrolls.
        const QRectF level = m_level.grid().pictureRect();
        const auto span = [](double offset, double length, double parallax, double copy) {
            const double from = std::min(0.0, parallax * length) - offset;
            const double to = std::max(1.0, parallax) * length - offset;
            return std::pair(std::floor(from / copy) * copy, std::ceil(to / copy) * copy);
        };
        const auto [left, right] = repeat.testFlag(Qt::Horizontal)
                                       ? span(layer.offset.x(), level.width(), layer.parallax.x(), size.width())
                                       : std::pair(0.0, size.width());
        const auto [top, bottom] = repeat.testFlag(Qt::Vertical)
                                       ? span(layer.offset.y(), level.height(), layer.parallax.y(), size.height())
                                       : std::pair(0.0, size.height());
        scene.addNode(parent, layer.name, "type=\"Sprite2D\"");
        setLook(layer, {left, top}, scene);
        scene.set("texture", "ExtResource(\"" + part.resource + "\")");
        scene.set("centered", "false");
        if (repeat != Qt::Orientations()) {
            scene.set("texture_repeat", "2");
            scene.set("region_enabled", "true");
            scene.set("region_rect", rect({0, 0, right - left, bottom - top}));
        }
        scene.setMetadata(layer.properties);
    }

    Status writePlane(const Part &part, int plane, const QString &parent, SceneWriter &scene)
    {
        const ResolvedLayer &resolved = *part.layer;
        const LevelLayer &layer = *resolved.layer;
        const Grid &grid = resolved.grid;
        scene.addNode(parent, plane == 0 ? layer.name : freeName(layer.name + ' ' + QString::number(plane + 1)),
                      "type=\"TileMapLayer\"");
        const QSizeF inset = QSizeF(grid.cell - tileSizeFor(grid)) / 2;
        setLook(layer, QPointF(inset.width(), inset.height()) + (grid.isSlanted() ? grid.corner({0, 0}) : QPointF()),
                scene);
        // Otherwise Godot draws column by column, in blocks.
        if (!grid.fillsBoxes() || !resolved.overhang.isNull())
            scene.set("y_sort_enabled", "true");
        scene.set("tile_set", "ExtResource(\"" + part.resource + "\")");
        if (plane == 0)
            scene.setMetadata(layer.properties);
        std::string &text = scene.out.text;
        text += "tile_map_data = PackedByteArray(0, 0";
        TW_TRY(m_tiles.of(resolved).forEachGid(plane, [&](QPoint cell, quint32 gid) {
            const AtlasTile tile = AtlasTile::of(gid, m_sheets.tilesets);
            for (const int number : {cell.x(), cell.y(), tile.source, tile.place.x(), tile.place.y(), tile.turn << 12})
                text.append(", ")
                    .append(std::to_string(number & 0xFF))
                    .append(", ")
                    .append(std::to_string(number >> 8));
            return scene.out.flushIfFull();
        }));
        text += ")\n";
        return {};
    }

    ResolvedLevel m_level;
    ExportJob &m_job;
    LevelTiles m_tiles;
    ObjectNodes m_objects;
    TiledMap m_sheets; ///< Only its tilesets count.
    std::vector<Part> m_parts;
    std::string m_resources;
};

} // namespace
} // namespace tw::godot

namespace tw {

Result<ExportFiles> levelAsGodot(const LoadedLevel &source, ExportJob &job)
{
    const Result<ResolvedLevel> resolved = resolveForExport(source, job);
    TW_TRY(resolved);
    const auto scene = std::make_shared<godot::LevelScene>(*resolved, job);
    ExportFiles files;
    TW_TRY(scene->prepare(files));
    files.content = textContent(job.progress, [scene](TextOutput &out) { return scene->write(out); });
    return files;
}

} // namespace tw
