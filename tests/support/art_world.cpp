#include "tests/support/art_world.h"

#include "core/art/level_picture.h"
#include "core/level/file/load_level.h"
#include "tests/support/level_fixtures.h"

namespace tw::test {
namespace {

Legend legendAmong(const Scratch &files, const QString &json)
{
    Legend legend = legendOf(json);
    legend.path = files.path("legend.json");
    return legend;
}

} // namespace

LegendArtPtr ArtWorld::artOf(const QString &json)
{
    return loadLegendArt(legendAmong(files, json), caches, progress);
}

QString ArtWorld::troubleWith(const QString &json)
{
    QStringList lines;
    const LegendArtPtr art = artOf(json);
    for (const Diagnostic &diagnostic : art->outcome.diagnostics)
        lines.append(diagnostic.toString());
    return lines.join('\n');
}

ResolvedLevel ArtWorld::resolve(const QString &json, const QStringList &rows)
{
    return resolve(LoadedLevel::ofCells(
        {files.path("level.png"), levelOf(rows), std::make_shared<const Matcher>(legendAmong(files, json))}));
}

ResolvedLevel ArtWorld::resolve(const LoadedLevel &level)
{
    return {level, loadLevelArt(level, caches, progress)};
}

LoadedLevel ArtWorld::load(const QString &name)
{
    Diagnostics warnings;
    return loadLevel(files.path(name), {}, warnings).value();
}

QImage ArtWorld::draw(const QString &json, const QStringList &rows)
{
    return wholePicture(resolve(json, rows));
}

QImage wholePicture(const ResolvedLevel &level, const QStringList &layers)
{
    return renderLevel(level, QRect({}, levelPictureSize(level).value()), {.layers = layers}).value();
}

} // namespace tw::test
