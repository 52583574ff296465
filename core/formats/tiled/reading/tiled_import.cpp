#include "core/formats/tiled/reading/tiled_import.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/tiled/reading/map_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <list>

namespace tw::tiled {
namespace {

struct MapOfWorld {
    QString path;
    QPointF pixels;
    int line = 0;
};

Result<std::vector<MapOfWorld>> mapsOfWorld(const Document &world)
{
    const Node root = world.root;
    std::vector<MapOfWorld> maps;
    for (const Node map : root.list("maps"))
        maps.push_back(
            {resolveBeside(world.path, map.text("fileName")), {map.number("x"), map.number("y")}, map.line()});
    for (const Node pattern : root.list("patterns")) {
        const QRegularExpression expression(pattern.text("regexp"));
        if (!expression.isValid() || expression.captureCount() != 2)
            return fail(
                world.path,
                Tr::tr("the pattern \"%1\" must be a regular expression with two captures").arg(expression.pattern()));
        QStringList files = listFiles(QFileInfo(world.path).path(), Depth::Flat);
        std::sort(files.begin(), files.end(), naturalLess);
        for (const QString &path : std::as_const(files)) {
            if (const QRegularExpressionMatch match = expression.match(QFileInfo(path).fileName()); match.hasMatch())
                maps.push_back(
                    {path,
                     {match.captured(1).toInt() * pattern.number("multiplierX", 1) + pattern.number("offsetX"),
                      match.captured(2).toInt() * pattern.number("multiplierY", 1) + pattern.number("offsetY")}});
        }
    }
    if (maps.empty())
        return fail(world.path, Tr::tr("the world has no maps"));
    return maps;
}

std::optional<QPoint> placeInWorld(const MapOfWorld &map, const MapReader &reader, const Projection &first,
                                   ImportedProject &project)
{
    const auto lose = [&](const QString &cause) {
        project.lose(cause, project.source(), map.line, QFileInfo(map.path).fileName());
    };
    const Projection &grid = reader.grid();
    if (grid.cell != first.cell || grid.style != first.style) {
        lose(Tr::tr("maps with another grid or tile size than the first are not placed in the world"));
        return {};
    }
    // Of the first cell's corner, which on a slant lies as far along the top of the picture as the map has rows.
    const QPointF corner = map.pixels + reader.pictureOrigin() + grid.pointAt({});
    const QPointF cells = first.placeAt(corner);
    if (cells.manhattanLength() > limits::coordinate) {
        lose(Tr::tr("maps past the limit of %1 cells are not placed in the world").arg(limits::coordinate));
        return {};
    }
    if ((cells - cells.toPoint()).manhattanLength() > 1e-6)
        lose(Tr::tr("places in the world are rounded to whole cells"));
    return cells.toPoint();
}

Status importWorld(const Document &world, SharedFiles &files)
{
    ImportedProject &project = files.project();
    const Result<std::vector<MapOfWorld>> maps = mapsOfWorld(world);
    TW_TRY(maps);
    TypeGatherer types;
    std::list<std::pair<const MapOfWorld *, MapReader>> readers;
    QSet<QString> seen;
    for (const MapOfWorld &map : *maps) {
        const qsizetype before = seen.size();
        if (seen.insert(canonicalPath(map.path)); seen.size() == before) {
            project.lose(Tr::tr("a map that the world has twice is placed once"), world.path, map.line,
                         QFileInfo(map.path).fileName());
            continue;
        }
        Result<Document> document =
            project.readInput(map.path, world.path, map.line).and_then([&](const QByteArray &bytes) {
                return parseDocument(bytes, map.path);
            });
        TW_TRY(document);
        readers.emplace_back(std::piecewise_construct, std::tuple(&map),
                             std::forward_as_tuple(files, std::move(*document)));
        TW_TRY(readers.back().second.read(types));
    }
    const std::vector<ObjectType> described = types.types();
    for (auto &[map, reader] : readers)
        TW_TRY(reader.add(described, placeInWorld(*map, reader, readers.front().second.grid(), project)));
    return {};
}

} // namespace
} // namespace tw::tiled

namespace tw {

Status importTiled(ImportedProject &project)
{
    using namespace tiled;
    Result<Document> document = project.readInput(project.source()).and_then([&](QByteArray bytes) {
        return parseDocument(std::move(bytes), project.source());
    });
    TW_TRY(document);
    SharedFiles files(project);
    const Node root = document->root;
    if (root.has("maps") || root.has("patterns"))
        return importWorld(*document, files);
    if (!root.has("width") && !root.has("layers"))
        return fail(project.source(), Tr::tr("this is a tileset or a template, not a map"),
                    Tr::tr("import a map that uses it"));
    TypeGatherer types;
    MapReader reader(files, std::move(*document));
    TW_TRY(reader.read(types));
    return reader.add(types.types(), {});
}

} // namespace tw
