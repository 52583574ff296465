#include "tests/support/project_fixtures.h"

#include "core/base/files/paths.h"
#include "tests/support/level_fixtures.h"

#include <QDir>

namespace tw::test {

GameFolder::GameFolder(const QByteArray &targets, const QByteArray &more)
{
    write("legend.json", R"({"version": 2, "cell": [2, 2], "colors": { // ours
        "ffffff": {"name": "Air", "value": 0},
        "000000": {"name": "Wall", "value": 1, "art": "levels/wall.png"},
        "ff0000": {"name": "Lava", "value": 2},
        "ffff00": {"value": 0, "object": {"type": "coin"}}},
        "types": {"switch": {"fields": {"opens": {"type": "ref", "to": "door"}}}}})");
    draw("levels/wall.png", {"gb", "bg"});
    draw("levels/l1.png", {"y..y", "####"});
    draw("levels/l2.png", {"....", "#rr#"});
    draw("levels/l10.png", {"y.", "r#"});
    setTargets(targets, more);
}

void GameFolder::setTargets(const QByteArray &targets, const QByteArray &more) const
{
    write("tilewright.json",
          R"({"version": 1, "legend": "legend.json", "levels": ["levels/**/*.png", "levels/*.level.json"],)"
          "\n" +
              more + "\n\"targets\": [" + targets + "]}");
}

void GameFolder::draw(const QString &name, const QStringList &rows) const
{
    writeLevel(*this, name, levelOf(rows));
}

QMap<QString, QByteArray> GameFolder::contentOf(const QString &folder) const
{
    QMap<QString, QByteArray> content;
    for (const QString &file : listFiles(path(folder), Depth::Recursive)) {
        const QString name = QDir(path(folder)).relativeFilePath(file);
        content.insert(name, read(folder + '/' + name));
    }
    return content;
}

} // namespace tw::test
