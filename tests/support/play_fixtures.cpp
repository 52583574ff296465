#include "tests/support/play_fixtures.h"

namespace tw::test {
namespace {

constexpr QStringView playInks = u".#-H^SGokKjJ=";

QRgb colorOfInk(QChar ink)
{
    return qRgb(255 - 16 * static_cast<int>(playInks.indexOf(ink)), 0xC0, 0xC0);
}

} // namespace

QString platformer(int jumpHeight, int jumpDistance, int height)
{
    return QString(R"({"movement": "platformer", "jump_height": %1, "jump_distance": %2, "height": %3})")
        .arg(jumpHeight)
        .arg(jumpDistance)
        .arg(height);
}

QString topDown(bool diagonal)
{
    return QString(R"({"movement": "top-down", "diagonal": %1})").arg(diagonal ? "true" : "false");
}

QString playLegend(const QString &play)
{
    const QStringList roles{"none",   "solid", "platform", "ladder", "hazard", "start", "goal",
                            "pickup", "key",   "door",     "key",    "door",   "spring"};
    QStringList entries;
    for (int index = 0; index < roles.size(); ++index) {
        const QChar ink = playInks[index];
        entries << QString(R"("%1": {"value": %2, "role": "%3"%4})")
                       .arg(colorOfInk(ink) & 0xFFFFFF, 6, 16, QChar('0'))
                       .arg(index)
                       .arg(roles[index], QString("kj").contains(ink.toLower())
                                              ? QString(R"(, "lock": "%1")").arg(ink.toLower())
                                              : "");
    }
    return QString(R"({"version": 2, "colors": {%1}, "types": {"pad": {"role": "portal"},
                       "spawn": {"role": "start"}, "rock": {"role": "solid"}}, "play": %2})")
        .arg(entries.join(", "), play);
}

CellImage playCells(const QStringList &rows)
{
    CellImage image = CellImage::blank(QSize(rows[0].size(), rows.size()), colorOfInk('.'));
    image.cells = Raster::fromRows(
        image.size(), [&](int y, std::span<Sample> row) { std::ranges::transform(rows[y], row.begin(), colorOfInk); });
    return image;
}

LoadedLevel playLevelOf(const QStringList &rows, const QString &play)
{
    return loadedLevel(playCells(rows), legendOf(playLegend(play)));
}

Course courseOf(const QStringList &rows, const QString &play)
{
    return readCourse(playLevelOf(rows, play)).value();
}

void addPad(LoadedLevel &level, ObjectId id, QPoint cell, const ObjectRef &to)
{
    const LevelObject pad{.id = id, .type = "pad", .box = QRectF(cell, QSizeF(1, 1)), .fields = {{"to", to.toJson()}}};
    const ObjectLayer pads{{std::make_shared<const LevelObject>(pad)}};
    level.level.insertLayer(1, {.name = QString::number(id), .content = pads});
}

} // namespace tw::test
