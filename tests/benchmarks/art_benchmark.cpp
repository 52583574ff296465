#include "core/base/random.h"
#include "core/image/image_reader.h"
#include "core/image/resample.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/timing.h"
#include "tests/support/ui/driver.h"
#include "ui/level/document/level_document.h"

#include <QElapsedTimer>

#include <array>
#include <cmath>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int terrains = 21;
constexpr int variations = 60;
constexpr int spriteCopies = 10;

QRgb terrainColor(int terrain)
{
    return qRgb(10 * terrain, 200, 100);
}

/// The example art, enlarged to the size of a bought pack's. Returns the elements' identifiers.
QStringList writeLargeArt(const Scratch &files)
{
    const auto enlarged = [](const QString &name, double factor) {
        const QImage small = readPicture(sourcePath("resources/examples/tiles/") + name).value();
        return resampled(small, small.size() * factor);
    };
    writePicture(files, "Grounds/g/hex.png", enlarged("Grounds/Meadow/flat.grass.green/ground_0.png", 1.625));
    QStringList elements;
    for (const char *name :
         {"pines.green/pine", "oaks.green/oak", "bushes.green/bush", "rocks.green/rock", "patches.green/patch"}) {
        for (int number = 0; number < 4; ++number) {
            const QImage sprite = enlarged(QString("Elements/Meadow/%1_%2.png").arg(name).arg(number), 2);
            for (int copy = 0; copy < spriteCopies; ++copy) {
                elements.append(QString("e/%1").arg(elements.size()));
                writePicture(files, "Elements/" + elements.last() + ".png", sprite);
            }
        }
    }
    return elements;
}

/// 200x200 flat hexes, from 1,260 different Tile Files of 840x840.
void writeLargeWorld(const Scratch &files)
{
    const QStringList elements = writeLargeArt(files);
    Random random(1);
    QStringList entries;
    for (int terrain = 0; terrain < terrains; ++terrain) {
        entries.append(
            QString(R"("%1": {"value": %2, "art": "Tiles/%2"})").arg(colorText(terrainColor(terrain))).arg(terrain));
        for (int variation = 0; variation < variations; ++variation) {
            QString text = "# CANVAS\nsize: (840, 840)\n# GROUND\nid: \"g/hex\"\nposition: (56, 108)\n# ELEMENTS\n";
            for (int element = 0; element < 20; ++element)
                text += QString("element: id:\"%1\" position:(%2, %3)\n")
                            .arg(elements[random.below(elements.size())])
                            .arg(random.between(100, 740))
                            .arg(random.between(200, 800));
            files.write(QString("Tiles/%1/%2.tile.txt").arg(terrain).arg(variation), text.toUtf8());
        }
    }
    files.write("legend.json", QString(R"({"grid": "hex-flat", "colors": {%1}})").arg(entries.join(',')).toUtf8());
    QImage world({200, 200}, QImage::Format_ARGB32);
    for (int cell = 0; cell < 200 * 200; ++cell)
        world.setPixel(cell % 200, cell / 200, terrainColor(random.below(terrains)));
    writePicture(files, "world.png", world);
}

/// 4096x4096 cells of rock and air.
void writeCaves(const Scratch &files)
{
    QImage blocks({512, 512}, QImage::Format_ARGB32);
    Random random(2);
    for (int block = 0; block < 512 * 512; ++block)
        blocks.setPixel(block % 512, block / 512, colorOfLetter(random.coin() ? '#' : '.'));
    writePicture(files, "level.png", blocks.scaled(4096, 4096));
}

void measurePanAndPaint(Driver &ui, double cellOnScreen)
{
    const Grid grid = ui.document<LevelDocument>().grid();
    const QString size = QString(" at %1 px a cell").arg(cellOnScreen);
    ui.canvas().setZoom(cellOnScreen / grid.cell.width());
    const QPointF middle = grid.pictureRect().center();
    const double pixel = 1 / ui.canvas().camera().zoom();
    ui.canvas().centerOn(middle);
    ui.settle();
    measureFrames("pan" + size, 100, [&](int frame) { ui.canvas().centerOn(middle + QPointF(3, 2) * pixel * frame); });
    ui.canvas().centerOn(middle);
    ui.settle();
    ui.press(middle);
    measureFrames("paint" + size, 300, [&](int frame) {
        ui.hover(middle + QPointF(std::sin(frame * 0.11), std::sin(frame * 0.07)) * 220 * pixel);
    });
    ui.release();
    ui.choose("edit.undo");
}

/// 0 where the system does not tell.
qint64 peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toLongLong() / 1024;
}

} // namespace

class ArtBenchmark : public QObject {
    Q_OBJECT

private slots:
    void hexWorld()
    {
        Driver ui;
        writeLargeWorld(ui.files);
        QElapsedTimer opening;
        opening.start();
        QVERIFY(ui.open("world.png"));
        QCOMPARE(ui.document<LevelDocument>().legends().ofLevel().art().art()->pieces.size(),
                 size_t{terrains} * variations);
        qInfo("all the art is shown after %lld ms", opening.elapsed());
        ui.restart();
        opening.restart();
        QVERIFY(ui.open("world.png"));
        qInfo("after a restart, after %lld ms", opening.elapsed());

        ui.hover(ui.canvas().visibleArea().center());
        measureFrames("zoom from the whole world to full size and back", 160,
                      [&](int frame) { ui.canvas().setZoom(ui.canvas().camera().steppedZoom(frame % 32 < 16)); });
        for (const double cell : {5.0, 50.0, 300.0})
            measurePanAndPaint(ui, cell);
        qInfo("peak memory %lld MB", peakMegabytes());
    }

    void dressedLevel()
    {
        Driver ui;
        writePicture(ui.files, "sheet.png", noisePicture({320, 160}, 1));
        Random random(3);
        QStringList rules;
        for (int id = 0; id < 200; ++id) {
            QStringList rows;
            for (int place = 0; place < 25; ++place) {
                if (place % 5 == 0)
                    rows << QString();
                rows.last() += std::array{"1 ", "!1 ", "? ", "? ", "? ", "? "}[random.below(6)];
            }
            rules << QString(R"({"id": %1, "put": [%1], "when": ["%2"]})").arg(id).arg(rows.join(R"(", ")"));
        }
        ui.files.write("r.rules.json",
                       QString(R"({"version": 1, "art": "sheet.png", "sheet": {"size": [16, 16]}, "rules": [%1]})")
                           .arg(rules.join(','))
                           .toUtf8());
        ui.files.write(
            "legend.json",
            R"({"version": 2, "rules": "r.rules.json", "colors": {"ffffff": {"value": 0}, "000000": {"value": 1}}})");
        writeCaves(ui.files);
        QVERIFY(ui.open("level.png"));
        for (const double cell : {3.0, 16.0})
            measurePanAndPaint(ui, cell);
    }

    void autotiledLevel()
    {
        Driver ui;
        writePicture(ui.files, "blob.png",
                     readPicture(sourcePath("resources/examples/platformer/art/earth.png")).value());
        ui.files.write("legend.json",
                       R"({"colors": {"ffffff": {}, "000000": {"art": "blob.png", "autotile": "blob"}}})");
        writeCaves(ui.files);
        QVERIFY(ui.open("level.png"));
        for (const double cell : {3.0, 16.0})
            measurePanAndPaint(ui, cell);
    }
};

TW_UI_TEST_MAIN(ArtBenchmark)
#include "art_benchmark.moc"
