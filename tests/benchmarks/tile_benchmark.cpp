#include "core/base/random.h"
#include "core/image/image_writer.h"
#include "core/tile/tile_file.h"
#include "tests/support/cli_process.h"
#include "tests/support/tile_pack.h"
#include "tests/support/ui/driver.h"
#include "ui/tile/thumbnail_view.h"
#include "ui/tile/tile_document.h"

#include <QPainter>
#include <QScrollBar>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int spriteCount = 2000;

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

/// Sprites of 336x416 that are a fifth full, or else solid.
void writeLargePack(const Scratch &files, int sprites, bool solid = false)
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

/// Seconds, and the peak of resident memory in MB where the system tells it.
std::pair<double, double> measureCli(const Scratch &files, const QStringList &arguments)
{
    QElapsedTimer clock;
    clock.start();
    QProcess process;
    startCli(process, files, arguments);
    double peak = 0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(20)) {
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        if (status.open(QIODevice::ReadOnly))
            peak = std::max(peak, QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024);
    }
    QTest::qVerify(process.exitCode() == 0, "the batch succeeds", "", __FILE__, __LINE__);
    return {static_cast<double>(clock.elapsed()) / 1000, peak};
}

double millisecondsOf(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

} // namespace

class TileBenchmark : public QObject {
    Q_OBJECT

private slots:
    void dragging_data()
    {
        QTest::addColumn<int>("elements");
        for (const int elements : {50, 500, 5000})
            QTest::addRow("%d", elements) << elements;
    }

    void dragging()
    {
        QFETCH(int, elements);
        Driver user;
        writeLargePack(user.files, 50);
        QVERIFY(user.open(user.files.write(QString("data/%1.tile.txt").arg(elements), crowdedTile(elements, 0, 50))));
        const TileDocument &document = user.document<TileDocument>();
        user.press(document.placed(0).bounds().center());
        std::vector<double> times;
        for (int step = 0; step < 500; ++step) {
            QElapsedTimer clock;
            clock.start();
            user.hover({420 + 300 * std::cos(step / 40.0), 420 + 300 * std::sin(step / 40.0)});
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            times.push_back(millisecondsOf(clock));
        }
        user.release();
        QVERIFY(document.isModified());
        std::ranges::sort(times);
        qInfo("dragging among %d elements: median %.1f ms, 99th percentile %.1f ms", elements, times[250], times[495]);
    }

    void openingALargeLibrary()
    {
        Driver user;
        writeLargePack(user.files, spriteCount);
        user.files.write("data/a.tile.txt", crowdedTile(46, 0, spriteCount));
        double longestPause = 0;
        QElapsedTimer sinceTick;
        QTimer ticker;
        connect(&ticker, &QTimer::timeout, this, [&] {
            longestPause = std::max(longestPause, millisecondsOf(sinceTick));
            sinceTick.start();
        });
        QElapsedTimer clock;
        clock.start();
        sinceTick.start();
        ticker.start(1);
        QVERIFY(user.open("data/a.tile.txt"));
        auto *pictures = user.find<ThumbnailView>("assets");
        QCOMPARE(pictures->thumbnails().size(), size_t{spriteCount});
        qInfo("opening a tile with %d sprites in its library: %.0f ms to the last visible thumbnail, longest pause "
              "%.0f ms",
              spriteCount, millisecondsOf(clock), std::exchange(longestPause, 0));
        for (int step = 1; step <= 20; ++step) {
            pictures->verticalScrollBar()->setValue(pictures->verticalScrollBar()->maximum() * step / 20);
            user.settle();
        }
        qInfo("scrolling through it: longest pause %.0f ms", longestPause);
    }

    void batches()
    {
        for (const bool solid : {false, true}) {
            const Scratch files;
            writeLargePack(files, spriteCount, solid);
            for (const int tiles : solid ? std::vector{126} : std::vector{126, 1260}) {
                const QString folder = QString("data/%1").arg(tiles);
                for (int i = 0; i < tiles; ++i)
                    files.write(folder + QString("/%1.tile.txt").arg(i), crowdedTile(24, i * 24, spriteCount));
                const auto [seconds, megabytes] = measureCli(files, {"tile", folder});
                qInfo("%d tiles of %d %s sprites: %.1f s, peak %.0f MB", tiles, spriteCount,
                      solid ? "solid" : "typical", seconds, megabytes);
            }
        }
    }
};

TW_UI_TEST_MAIN(TileBenchmark)
#include "tile_benchmark.moc"
