#include "tests/support/example_stack.h"

#include "tests/support/art_fixtures.h"
#include "tests/support/level_fixtures.h"

namespace tw::test {

void writeStack(const Scratch &files, const QString &grid)
{
    writePicture(files, "art/sheet.png", noisePicture({48, 32}, 1));
    writePicture(files, "art/tree.png", noisePicture({14, 18}, 2));
    files.write("r.rules.json", R"({"version": 1, "art": "art/sheet.png", "sheet": {"size": [12, 8]}, "rules": [
        {"id": 1, "when": ["? ? ?", "!1 1 ?", "? ? ?"], "put": [2, 3], "mirror": "x", "offset": [3, -2], "chance": 0.5}]})");
    files.write("legend.json", QString(R"({"version": 2, "grid": "%1", "cell": [12, 8], "blend": "srgb", "colors": {
        "ffffff": {"value": 0, "draw": false},
        "000000": {"value": 1, "art": "art/sheet.png", "sheet": {"size": [12, 8], "index": 5}, "flips": true},
        "0000ff": {"value": 2, "art": "art/sheet.png", "autotile": "corners", "under": "000000"},
        "00ff00": {"value": 1, "object": {"type": "tree"}, "art": "art/tree.png", "anchor": "bottom"}},
        "types": {"door": {"art": "art/tree.png", "fields": {"opens": {"type": "ref"}, "patrol": {"type": "points"}}}}})")
                                   .arg(grid)
                                   .toUtf8());
    writeLevel(files, "ground.png", levelOf(randomRows({7, 8}, "..####bg", 3)));
    QImage turned = pictureIn(files, "ground.png");
    for (int turn = 1; turn < 8; ++turn)
        turned.setPixel(turn - 1, 3, qRgba(0, 0, 0, 255 - turn));
    writePicture(files, "ground.png", turned);
    writeLevel(files, "back.png", levelOf(randomRows({7, 8}, "  #", 4)));
    // Tiled draws an outline for an object without art, so those are hidden.
    files.write("l.level.json", R"({"version": 1, "properties": {"music": "drips"}, "layers": [
        {"name": "sky", "picture": "art/tree.png"},
        {"name": "back", "image": "back.png", "opacity": 0.5, "offset": [2, 0], "parallax": [0.25, 1]},
        {"name": "ground", "image": "ground.png", "main": true},
        {"name": "moss", "source": "ground", "rules": "r.rules.json"},
        {"name": "doors", "objects": [{"id": 2, "type": "door", "x": 3, "y": 2}]},
        {"name": "things", "visible": false, "objects": [
          {"id": 3, "type": "door", "x": 1, "y": 1, "opens": {"ref": 7}, "patrol": [[1, 1], [3, 2]]},
          {"id": 7, "type": "zone", "x": 2, "y": 2, "name": "a\n\u0022b\u0022"}]}]})");
}

} // namespace tw::test
