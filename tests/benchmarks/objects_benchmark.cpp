#include "core/base/random.h"
#include "core/level/objects/object_edits.h"
#include "tests/support/timing.h"
#include "tests/support/ui/object_driver.h"

#include <QImage>

#include <cmath>
#include <numeric>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int levelSide = 1024;

/// 8 layers of cells, and 10,000 objects of which a third are links and a third have paths. The first 100 stand
/// together at the middle.
void openCrowdedLevel(ObjectDriver &user)
{
    Random random(8);
    QByteArray layers;
    for (int layer = 0; layer < 8; ++layer) {
        QImage cells(levelSide, levelSide, QImage::Format_ARGB32);
        cells.fill(layer == 0 ? Qt::white : Qt::transparent);
        for (int cell = 0; cell < levelSide * levelSide; ++cell) {
            if (mixBits(cell / 8 % 128 + cell / (8 * levelSide) * 128 + (layer << 20)) % 9 == 0)
                cells.setPixel(cell % levelSide, cell / levelSide, 0xFFFFFFFF);
        }
        cells.save(user.files.path(QString("big.%1.png").arg(layer)));
        layers += QString("{'name': 'layer %1', 'image': 'big.%1.png'},").arg(layer).toUtf8();
    }
    QByteArray objects;
    QPoint place;
    for (int id = 1; id <= 10'000; ++id) {
        if (id <= 100)
            place = {500 + id % 10 * 2, 500 + (id - 1) / 10 * 2};
        else
            place = id % 3 == 2 ? place + QPoint(4, 1)
                                : QPoint{random.between(0, levelSide - 9), random.between(0, levelSide - 9)};
        const QString own =
            id % 3 == 1 ? QString("'door'")
            : id % 3 == 2
                ? QString("'switch', 'opens': {'ref': %1}").arg(id - 1)
                : QString("'bat', 'patrol': [[%1, %2], [%1, %3]]").arg(place.x() + 1).arg(place.y()).arg(place.y() + 1);
        objects += QString("{'id': %1, 'x': %2, 'y': %3, 'type': %4},")
                       .arg(id)
                       .arg(place.x())
                       .arg(place.y())
                       .arg(own)
                       .toUtf8();
    }
    QByteArray text = "{'version': 1, 'layers': [" + layers + "{'name': 'things', 'objects': [" + objects + "]}]}";
    user.files.write("big.level.json", text.replace('\'', '"'));
    QVERIFY(user.open("big.level.json"));
}

} // namespace

class ObjectsBenchmark : public QObject {
    Q_OBJECT

private slots:
    void paintingAndDragging()
    {
        ObjectDriver user;
        openCrowdedLevel(user);
        for (const bool close : {false, true}) {
            const QString view = close ? "at 100%" : "zoomed to fit";
            const QPointF middle = user.centreOf({510, 510});
            if (close) {
                user.canvas().setZoom(1);
                user.canvas().centerOn(middle);
            }
            const double pixel = 1 / user.canvas().camera().zoom();
            const auto circle = [&](int step) {
                user.hover(middle + QPointF(std::cos(step / 5.0), std::sin(step / 5.0)) * 90 * pixel);
            };
            user.canvas().setFocus();
            user.type("B 2");
            user.press(middle);
            measureFrames("a stroke among 8 layers and 10,000 objects, " + view, 150, circle);
            user.release();
            user.keys("Ctrl+Z");

            ObjectIds hundred(100);
            std::iota(hundred.begin(), hundred.end(), 1);
            user.level().setActiveLayer(user.level().level().layers.back().id);
            user.level().selectObjects(hundred);
            user.settle();
            user.press(middle);
            measureFrames("dragging 100 of those objects, " + view, 150, circle);
            user.release();
            QVERIFY(user.object(1).box.topLeft() != QPointF(502, 500));
            user.keys("Ctrl+Z");
        }
    }
};

TW_UI_TEST_MAIN(ObjectsBenchmark)
#include "objects_benchmark.moc"
