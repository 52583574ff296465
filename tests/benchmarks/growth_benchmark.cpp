#include "core/base/random.h"
#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/large_pack.h"

#include <QPainter>

using namespace tw;
using namespace tw::test;

namespace {

/// Prints the time, and the peak of resident memory where the system tells it. The peak is sampled, so a run of a few
/// milliseconds may show less than it took.
void measureCli(const Scratch &files, const QString &what, const QStringList &arguments)
{
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    startCli(process, files, arguments);
    double peak = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(2)) {
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        if (status.open(QIODevice::ReadOnly))
            peak = std::max(peak, QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024);
    }
    QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0, process.readAllStandardError());
    qInfo("%s: %lld ms, peak %.0f MB", qPrintable(what), clock.elapsed(), peak);
}

/// Black patches of 8x8 on white, which serve as a level's terrain and as a board's markers.
QImage patchedPicture(int side, int patches)
{
    constexpr int pitch = 16;
    QImage picture = plainPicture({side, side}, 0xFFFFFFFF);
    QPainter painter(&picture);
    Random random(1);
    const int columns = side / pitch;
    for (int slot = 0, open = columns * columns; open > 0; ++slot, --open) {
        if (random.below(open) < patches) {
            painter.fillRect(slot % columns * pitch + 4, slot / columns * pitch + 4, 8, 8, Qt::black);
            --patches;
        }
    }
    return picture;
}

void measureBoard(int side, int squares)
{
    const Scratch files;
    writePicture(files, "b.png", patchedPicture(side, squares));
    measureCli(files, QString("board of %1x%1 with %2 squares").arg(side).arg(squares),
               {"board", "b.png", "-t", "b.json"});
}

void measureBatch(int tiles, bool solid)
{
    constexpr int sprites = 2000;
    constexpr int elements = 24;
    const Scratch files;
    writeLargePack(files, sprites, solid);
    for (int i = 0; i < tiles; ++i)
        files.write(QString("data/Tiles/%1.tile.txt").arg(i), crowdedTile(elements, i * elements, sprites));
    measureCli(files, QString("%1 tiles from %2 %3 sprites").arg(tiles).arg(sprites).arg(solid ? "solid" : "typical"),
               {"tile", "data/Tiles"});
}

} // namespace

/// Each job at one size and at ten times that.
class GrowthBenchmark : public QObject {
    Q_OBJECT

private slots:
    void levelCells()
    {
        const Scratch files;
        files.write("legend.json", "{\"colors\": {\"ffffff\": {\"value\": 0}, \"000000\": {\"value\": 1}}}");
        for (const int side : {2048, 6480}) {
            writePicture(files, "l.png", patchedPicture(side, side * side / 512));
            measureCli(files, QString("level of %1x%1").arg(side), {"level", "l.png", "-t", "l.json"});
        }
    }

    void layersAndObjects()
    {
        const Scratch files;
        files.write("legend.json", "{\"colors\": {\"ffffff\": {\"value\": 0}, \"000000\": {\"value\": 1}}}");
        writePicture(files, "l.png", patchedPicture(1024, 2048));
        for (const int count : {8, 80}) {
            QByteArray text = "{\"layers\": [";
            for (int layer = 0; layer < count; ++layer)
                text += QString("{\"name\": \"%1\", \"image\": \"l.png\"},").arg(layer).toUtf8();
            text += "{\"name\": \"things\", \"objects\": [";
            for (int id = 0; id < count * 1250; ++id)
                text += QString("{\"id\": %1, \"type\": \"bat\", \"x\": 1, \"y\": 2, \"hp\": 3},\n").arg(id).toUtf8();
            files.write("l.level.json", text + "]}]}");
            measureCli(files, QString("%1 layers of 1024x1024 with %2 objects").arg(count).arg(count * 1250),
                       {"level", "l.level.json", "-t", "l.json"});
        }
    }

    void importedCells()
    {
        const Scratch files;
        files.write("legend.json", "{\"colors\": {\"ffffff\": {\"value\": 0}, \"000000\": {\"value\": 1}}}");
        for (const int side : {1024, 3240}) {
            writePicture(files, "l.png", patchedPicture(side, side * side / 512));
            QCOMPARE(runCli(files, {"level", "l.png", "-t", "l.json"}).exitCode, 0);
            measureCli(files, QString("import of %1 MB of JSON").arg(files.read("l.json").size() >> 20),
                       {"import", "l.json", "-c", "legend.json", "-t", "back.png", "--force"});
        }
    }

    void importedTiledCells()
    {
        const Scratch files;
        files.write("legend.json", "{\"colors\": {\"ffffff\": {\"value\": 0}, \"000000\": {\"value\": 1}}}");
        for (const int side : {1024, 3240}) {
            writePicture(files, "l.png", patchedPicture(side, side * side / 512));
            for (const QString map : {"m.tmx", "m.tmj"}) {
                QCOMPARE(runCli(files, {"level", "l.png", "-t", map}).exitCode, 0);
                measureCli(files, QString("import of %1, %2x%2").arg(map).arg(side),
                           {"import", map, "-t", "in/", "--force"});
            }
        }
    }

    /// Every pixel has a colour of its own, one step from an entry's or unknown.
    void legendEntries()
    {
        const Scratch files;
        QImage picture(512, 512, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 512 * 512; ++pixel)
            picture.setPixel(pixel % 512, pixel / 512, 0xFF000000 | pixel * 61);
        writePicture(files, "l.png", picture);
        for (const int entries : {1000, 10'000}) {
            QByteArray table = "id,hex\n";
            for (int entry = 0; entry < entries; ++entry)
                table += QString("%1,%2\n")
                             .arg(entry)
                             .arg(entry * 61 * (512 * 512 / entries) + 1, 6, 16, QChar('0'))
                             .toUtf8();
            files.write("c.csv", table);
            measureCli(files, QString("262,144 colours against %1 entries").arg(entries),
                       {"level", "l.png", "-c", "c.csv", "--tolerance", "8", "-t", "l.json"});
        }
    }

    void boardPixels()
    {
        for (const int side : {2048, 6480})
            measureBoard(side, 100);
    }

    void boardSquares()
    {
        for (const int squares : {100, 1000, 10'000})
            measureBoard(2048, squares);
    }

    void elementsPerTile()
    {
        const Scratch files;
        writeLargePack(files, 50);
        for (const int elements : {50, 500, 5000}) {
            files.write("data/a.tile.txt", crowdedTile(elements, 0, 50));
            measureCli(files, QString("tile of %1 elements").arg(elements), {"tile", "data/a.tile.txt"});
        }
    }

    void tilesPerBatch()
    {
        for (const int tiles : {126, 1260})
            measureBatch(tiles, false);
    }

    /// The most that sprites of the usual size can ask of the cache.
    void solidSprites() { measureBatch(126, true); }
};

QTEST_GUILESS_MAIN(GrowthBenchmark)
#include "growth_benchmark.moc"
