#include "tests/support/large_pack.h"
#include "tests/support/timing.h"
#include "tests/support/ui/driver.h"
#include "ui/tile/panels/thumbnail_view.h"
#include "ui/tile/tile_document.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int spriteCount = 2000;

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
        measureFrames(QString("dragging among %1 elements").arg(elements), 500, [&](int step) {
            user.hover({420 + 300 * std::cos(step / 40.0), 420 + 300 * std::sin(step / 40.0)});
        });
        user.release();
        QVERIFY(document.isModified());
    }

    void openingALargeLibrary()
    {
        Driver user;
        writeLargePack(user.files, spriteCount);
        user.files.write("data/a.tile.txt", crowdedTile(46, 0, spriteCount));
        PauseMeter pauses;
        const double time = millisecondsFor([&] { QVERIFY(user.open("data/a.tile.txt")); });
        auto *pictures = user.find<ThumbnailView>("assets");
        QCOMPARE(pictures->thumbnails().size(), size_t{spriteCount});
        qInfo("opening a tile with %d sprites in its library: %.0f ms to the last visible thumbnail, longest pause "
              "%.0f ms",
              spriteCount, time, pauses.takeLongest());
        for (int step = 1; step <= 20; ++step) {
            pictures->verticalScrollBar()->setValue(pictures->verticalScrollBar()->maximum() * step / 20);
            user.settle();
        }
        qInfo("scrolling through it: longest pause %.0f ms", pauses.takeLongest());
    }

    void searchingALargePack()
    {
        constexpr int tileCount = 1260;
        Driver user;
        writeLargePack(user.files, spriteCount);
        for (int i = 0; i < tileCount; ++i)
            user.files.write(QString("data/Tiles/P/folder%1/tile_%2.tile.txt").arg(i / 10).arg(i),
                             crowdedTile(24, i, spriteCount));
        user.expectFileDialog("data");
        user.choose("pack.open");
        const auto measure = [&](const QString &what, const char *field, const char *view, int count) {
            auto *search = user.find<QLineEdit>(field);
            QCOMPARE(std::ssize(user.find<ThumbnailView>(view)->thumbnails()), count);
            // Types three characters and rubs them out, over and over.
            measureFrames(QString("a keystroke in the search of %1 %2").arg(count).arg(what), 120, [&](int step) {
                QTest::keyClick(search, step % 6 < 3 ? std::array{Qt::Key_P, Qt::Key_Space, Qt::Key_1}[step % 6]
                                                     : Qt::Key_Backspace);
            });
        };
        measure("tiles", "tileSearch", "tileThumbnails", tileCount);
        user.editor()->findChild<QTabBar *>("packPages")->setCurrentIndex(1);
        measure("sprites", "assetSearch", "assets", spriteCount);
    }
};

TW_UI_TEST_MAIN(TileBenchmark)
#include "tile_benchmark.moc"

#include <array>
