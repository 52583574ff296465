#include "core/formats/ldtk/reader/ldtk_import.h"

#include "core/art/blit.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/reader/ldtk_layer_reader.h"
#include "core/image/image_reader.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

/// Puts the levels' backgrounds under their layers.
class LdtkBackgrounds {
public:
    LdtkBackgrounds(QRgb usual, ImportedProject &project) : m_usual(usual), m_project(project) {}

    Status addTo(Level &level, const LdtkSource::SavedLevel &saved, const QString &name)
    {
        if (const QString stored = saved.node["bgRelPath"].text(); !stored.isEmpty()) {
            const Result<LevelLayer> picture = pictureOf(resolveBeside(m_project.source(), stored), saved, name);
            TW_TRY(picture);
            addUnder(level, "background", *picture);
        }
        const QRgb color = saved.node["bgColor"].color().value_or(m_usual);
        if (color == m_usual)
            return {};
        // The legend's background is for all levels, so one with a colour of its own gets a layer of it.
        QString &path = m_colors[color];
        if (path.isEmpty()) {
            QImage plain = clearPicture({64, 64});
            plain.fill(color);
            path = m_project.addArt(colorText(color), plain).path;
        }
        addUnder(level, "backdrop", {.content = PictureLayer{path, Qt::Horizontal | Qt::Vertical}});
        return {};
    }

private:
    static void addUnder(Level &level, const QString &name, LevelLayer layer)
    {
        for (layer.name = name; level.layerNamed(layer.name);)
            layer.name += u'_';
        level.insertLayer(0, std::move(layer));
    }

    Result<LevelLayer> pictureOf(const QString &path, const LdtkSource::SavedLevel &saved, const QString &name)
    {
        const Result<ImportedArt> art = m_project.copyArt(path, saved.file);
        TW_TRY(art);
        const QSize size(std::max(1, saved.node["pxWid"].pixels()), std::max(1, saved.node["pxHei"].pixels()));
        if (saved.node["bgPos"].text() == u"Repeat") {
            const QSize room = size - art->size;
            return LevelLayer{
                .content = PictureLayer{art->path, Qt::Horizontal | Qt::Vertical},
                .offset = {qRound(room.width() * saved.node["bgPivotX"].real(0, 0, 1)) % art->size.width(),
                           qRound(room.height() * saved.node["bgPivotY"].real(0, 0, 1)) % art->size.height()}};
        }
        const LdtkNode place = saved.node["__bgPos"];
        const QPointF scale(place["scale"].at(0).real(1, 1e-4, 1e4), place["scale"].at(1).real(1, 1e-4, 1e4));
        const auto start = [&](size_t axis, double factor) {
            return place["topLeftPx"].at(axis).real(0, -1e5, 1e5) - place["cropRect"].at(axis).real(0, 0, 1e5) * factor;
        };
        const QPointF corner(start(0, scale.x()), start(1, scale.y()));
        if (scale == QPointF(1, 1))
            return LevelLayer{.content = PictureLayer{art->path, {}}, .offset = corner.toPoint()};

        TW_TRY(limits::checkImageSize(size.width(), size.height(), saved.file));
        const Result<QImage> original = readPicture(path);
        TW_TRY(original);
        QImage fitted = clearPicture(size);
        blitMapped(fitted, Sprite(*original),
                   QTransform::fromTranslate(corner.x(), corner.y())
                       .scale(scale.x() * original->width(), scale.y() * original->height()));
        return LevelLayer{.content = PictureLayer{m_project.addArt(name + "-background", fitted).path, {}}};
    }

    QRgb m_usual;
    ImportedProject &m_project;
    std::map<QRgb, QString> m_colors;
};

/// Finds each level's place in the one world that a project has here.
class LdtkWorldPlaces {
public:
    LdtkWorldPlaces(const LdtkSource &source, int grid, ImportedProject &project)
        : m_source(source), m_grid(grid), m_project(project)
    {
    }

    /// Takes the levels in their order.
    QPoint placeOf(const LdtkSource::SavedLevel &saved, const QString &name, QSize size)
    {
        const auto lose = [&](const QString &cause) { m_project.lose(cause, saved.file, 0, name); };
        if (saved.world != m_world) {
            lose(Tr::tr("the worlds become one, each below the one before"));
            startWorld(saved);
        }
        QPoint place = m_next;
        if (saved.layout == u"LinearVertical") {
            m_next.ry() += size.height();
        } else if (saved.layout == u"LinearHorizontal" || saved.node["worldX"].isNull()) {
            m_next.rx() += size.width();
        } else {
            const QPoint pixels(saved.node["worldX"].pixels(), saved.node["worldY"].pixels());
            place += pixels / m_grid;
            if (pixels / m_grid * m_grid != pixels)
                lose(Tr::tr("a level's place in the world is rounded to whole cells"));
        }
        if (saved.node["worldDepth"].whole() != 0)
            lose(Tr::tr("the world has no depths, so a level's becomes its property \"worldDepth\""));
        const auto held = [](int cells) { return std::clamp(cells, -limits::coordinate, limits::coordinate); };
        place = {held(place.x()), held(place.y())};
        m_next = {held(m_next.x()), held(m_next.y())};
        m_bottom = std::max(m_bottom, place.y() + size.height());
        return place;
    }

private:
    void startWorld(const LdtkSource::SavedLevel &first)
    {
        constexpr int gap = 8;
        int top = 0;
        for (const LdtkSource::SavedLevel &level : m_source.levels()) {
            if (level.world == first.world && !level.layout.startsWith(u"Linear"))
                top = std::min(top, level.node["worldY"].pixels() / m_grid);
        }
        m_world = first.world;
        m_next = {0, m_bottom + gap - top};
    }

    const LdtkSource &m_source;
    int m_grid;
    ImportedProject &m_project;
    int m_world = 0;
    QPoint m_next; ///< The place of a line's next level, or a free layout's origin.
    int m_bottom = 0;
};

} // namespace

Status importLdtk(ImportedProject &project)
{
    LdtkSource source;
    TW_TRY(source.read(project));
    LdtkTilesets tilesets;
    TW_TRY(tilesets.read(source.root()["defs"]["tilesets"], project));
    LdtkLayerReader layers(source, tilesets, project);
    QStringList names;
    for (const LdtkSource::SavedLevel &saved : source.levels()) {
        names << project.freeLevelName(saved.node["identifier"].text());
        layers.entities().numberEntities(saved.node, names.last());
    }
    project.progress().addSteps(names.size());
    LdtkBackgrounds backgrounds(layers.background(), project);
    LdtkWorldPlaces places(source, layers.grid(), project);
    for (const LdtkSource::SavedLevel &saved : source.levels()) {
        const QString name = names.takeFirst();
        Result<Level> level = layers.read(saved, name);
        TW_TRY(level);
        TW_TRY(backgrounds.addTo(*level, saved, name));
        if (const int depth = saved.node["worldDepth"].whole(); depth != 0)
            level->properties.emplace("worldDepth", depth);
        const QPoint place = places.placeOf(saved, name, level->size());
        TW_TRY(project.addLevel(name, std::move(*level), place));
        project.progress().advance();
    }
    return {};
}

} // namespace tw
