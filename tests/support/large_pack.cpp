#include "tests/support/large_pack.h"

#include "core/base/random.h"
#include "core/image/image_writer.h"
#include "core/tile/file/tile_file.h"
#include "tests/support/tile_pack.h"

#include <QPainter>

namespace tw::test {
namespace {

QByteArray shapePng(QSize size, const QPolygon &outline, QRgb color)
{
    QImage picture = plainPicture(size, 0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, 8));
    painter.setBrush(QColor(color));
    painter.drawPolygon(outline);
    painter.end();
    return encodePng(picture);
}

} // namespace

void writeLargePack(const Scratch &files, int sprites, bool solid)
{
    const QPolygon hexagon({{40, 420}, {230, 90}, {610, 90}, {800, 420}, {610, 750}, {230, 750}});
    files.write("data/Grounds/P/g/ground.png", shapePng({840, 840}, hexagon, grassColor));
    const QByteArray tree = solid ? encodePng(plainPicture({336, 416}, firColor))
                                  : shapePng({336, 416}, QPolygon({{168, 60}, {250, 390}, {86, 390}}), firColor);
    for (int i = 0; i < sprites; ++i)
        files.write(QString("data/Elements/P/g%1/s%2.png").arg(i / 50).arg(i), tree);
}

QByteArray crowdedTile(int elements, int firstSprite, int sprites)
{
    Random random(firstSprite);
    Tile tile = newTile({840, 840});
    tile.ground = {"P", "g", "ground"};
    for (int i = 0; i < elements; ++i) {
        const int sprite = (firstSprite + i) % sprites;
        const int x = random.below(840);
        tile.elements.push_back({{"P", QString("g%1").arg(sprite / 50), QString("s%1").arg(sprite)},
                                 Layer::Main,
                                 {x, random.between(100, 940)},
                                 random.coin()});
    }
    return tileBytes(tile);
}

} // namespace tw::test
