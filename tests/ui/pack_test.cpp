#include "core/tile/file/tile_file.h"
#include "tests/support/tile_pack.h"
#include "tests/support/ui/driver.h"
#include "ui/tile/panels/thumbnail_view.h"
#include "ui/tile/tile_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

namespace {

QStringList labelsIn(const QListView *view)
{
    QStringList labels;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        labels << view->model()->index(row, 0).data().toString();
    return labels;
}

QString textsIn(const QDialog &dialog)
{
    QStringList texts;
    for (const QLabel *label : dialog.findChildren<QLabel *>())
        texts << label->text();
    return texts.join('\n');
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

    static constexpr auto wood = "data/Tiles/Vale/wood/wood_0.tile.txt";
    static constexpr auto snow = "data/Tiles/Vale/cold/snow_0.tile.txt";
    std::unique_ptr<Driver> m_user;

    [[nodiscard]] const Scratch &files() const { return m_user->files; }
    [[nodiscard]] const Tile &tile() const { return m_user->document<TileDocument>().tile(); }
    [[nodiscard]] ThumbnailView *grid(const QString &name) const { return m_user->find<ThumbnailView>(name); }

    void openPack()
    {
        m_user->expectFileDialog("data");
        m_user->choose("pack.open");
    }

    void showLibrary()
    {
        auto *pages = m_user->editor()->findChild<QTabBar *>("packPages");
        m_user->clickWidget(pages, pages->tabRect(1).center());
    }

    void clickThumbnail(const QString &view, const QString &label)
    {
        ThumbnailView *pictures = grid(view);
        const QModelIndex index = pictures->model()->index(static_cast<int>(labelsIn(pictures).indexOf(label)), 0);
        QVERIFY2(index.isValid(), qPrintable(label));
        pictures->scrollTo(index);
        m_user->clickWidget(pictures->viewport(), pictures->visualRect(index).center());
    }

    void expectName(const QString &name, const QString &shown = {})
    {
        m_user->expectDialog([=](QDialog &dialog) {
            TW_VERIFY_CONTAINS(textsIn(dialog), shown);
            dialog.findChild<QLineEdit *>()->setText(name);
            dialog.accept();
        });
    }

private slots:
    void init()
    {
        m_user = std::make_unique<Driver>();
        writeTilePack(files());
        files().write(wood, sampleTile());
        files().write(snow, sampleTile().replace("grass", "snow").replace("firs", "frosted").replace("main", "air"));
    }

    void cleanup() { m_user.reset(); }

    void aDataFolderOpensAndIsSearched()
    {
        m_user->expectFileDialog(".");
        m_user->choose("pack.open");
        TW_VERIFY_CONTAINS(m_user->notices(), "not a User Data Folder");
        openPack();
        QCOMPARE(m_user->document().title(), "data");
        QVERIFY(m_user->command("file.save") == nullptr);
        QCOMPARE(labelsIn(grid("tileThumbnails")), QStringList({"snow_0", "wood_0"}));
        QTest::keyClicks(m_user->find<QLineEdit>("tileSearch"), "0 COLD");
        QCOMPARE(labelsIn(grid("tileThumbnails")), QStringList({"snow_0"}));
        showLibrary();
        QTest::keyClicks(m_user->find<QLineEdit>("assetSearch"), "frosted/fir_2");
        QCOMPARE(labelsIn(grid("assets")), QStringList({"fir_2"}));
    }

    void artIsRenamedInEveryTileAndBack()
    {
        QVERIFY(m_user->open(wood));
        clickThumbnail("assets", "stone_0");
        expectName("Vale/firs/fir_0");
        expectName("Vale/stones/boulder", "exists already");
        m_user->choose("tiles.art.rename");
        TW_VERIFY_CONTAINS(files().read(snow), "Vale\\stones\\boulder");
        QTRY_VERIFY(m_user->liveText().contains("boulder"));
        QTRY_VERIFY(labelsIn(grid("assets")).contains("boulder"));
        QTRY_COMPARE(m_user->problems(), "");
        m_user->clickButton("Undo This");
        QCOMPARE(files().read(wood), sampleTile());
        QVERIFY(files().exists("data/Elements/Vale/stones/stone_0.png"));
    }

    void usedAndUnusedArtIsListed()
    {
        openPack();
        showLibrary();
        m_user->expectDialog([](QDialog &dialog) {
            auto *pictures = dialog.findChild<QListView *>();
            QCOMPARE(labelsIn(pictures), QStringList({"firs fir_2", "firs fir_3", "frosted fir_2", "frosted fir_3"}));
            pictures->setCurrentIndex(pictures->model()->index(1, 0));
            dialog.accept();
        });
        m_user->choose("tiles.art.unused");
        QVERIFY(!files().exists("data/Elements/Vale/firs/fir_3.png") &&
                files().exists("data/Elements/Vale/firs/fir_2.png"));

        clickThumbnail("assets", "stone_0");
        m_user->expectDialog([](QDialog &dialog) {
            TW_VERIFY_CONTAINS(textsIn(dialog), "2 tile");
            dialog.reject();
        });
        m_user->choose("tiles.art.trash");
        QVERIFY(files().exists("data/Elements/Vale/stones/stone_0.png"));
        clickThumbnail("assets", "fir_0");
        m_user->expectDialog([](QDialog &dialog) {
            QCOMPARE(labelsIn(dialog.findChild<QListView *>()), QStringList({"wood_0"}));
            dialog.findChild<QListView *>()->selectAll();
            dialog.accept();
        });
        m_user->choose("tiles.art.whereUsed");
        QCOMPARE(m_user->document().title(), "wood_0.tile.txt");
    }

    void tilesAreRenamedDuplicatedAndTrashed()
    {
        files().write("data/Tiles/Vale/wood/wood_0.png", "picture");
        QVERIFY(m_user->open(wood));
        QTRY_COMPARE(grid("tileThumbnails")->selectedRows().size(), 1U);
        m_user->choose("tiles.duplicate");
        QCOMPARE(files().read("data/Tiles/Vale/wood/wood_1.png"), "picture");
        expectName("glade");
        m_user->choose("tiles.rename");
        QCOMPARE(m_user->document().path(), files().path("data/Tiles/Vale/wood/glade.tile.txt"));
        QCOMPARE(labelsIn(grid("tileThumbnails")), QStringList({"glade", "wood_1"}));
        expectName("more");
        m_user->choose("tiles.newFolder");
        QCOMPARE(m_user->find<QTreeWidget>("tileFolders")->findItems("more", Qt::MatchRecursive).size(), 1);
        m_user->expectQuestion("Move to the Trash");
        m_user->choose("tiles.trash");
        QVERIFY(!files().exists("data/Tiles/Vale/wood/glade.png") &&
                files().exists("data/Tiles/Vale/wood/wood_1.tile.txt"));
        QTRY_VERIFY(m_user->editor() == nullptr);
    }

    void theFolderListStaysWhereItIsAfterAWrite()
    {
        for (int i = 0; i < 80; ++i)
            files().write(QString("data/Tiles/f%1/a.tile.txt").arg(i), sampleTile());
        openPack();
        auto *folders = m_user->find<QTreeWidget>("tileFolders");
        folders->verticalScrollBar()->setValue(30);
        expectName("zoo");
        m_user->choose("tiles.newFolder");
        QCOMPARE(folders->findItems("zoo", Qt::MatchRecursive).size(), 1);
        QCOMPARE(folders->verticalScrollBar()->value(), 30);
    }

    void missingArtShowsOnTopAndIsReplacedInAllTiles()
    {
        const QByteArray broken = sampleTile().replace("fir_0", "fir_9").replace("(60, 80)", "(32, 64)");
        files().write(wood, broken);
        files().write(snow, broken);
        QVERIFY(m_user->open(wood));
        // A corner of the box, which the mask cuts off.
        QCOMPARE(m_user->window().grab().toImage().pixel(m_user->toWindow({1, 1})), 0xFFD0207A);
        QTRY_VERIFY(m_user->problems().contains("could not find"));
        m_user->expectDialog([](QDialog &dialog) {
            QTRY_VERIFY(dialog.findChild<QListView *>("assets")->currentIndex().isValid());
            dialog.findChild<QCheckBox *>("inAllTiles")->click();
            dialog.accept();
        });
        m_user->clickButton("Replace by…");
        QVERIFY(!m_user->liveText().contains("fir_9"));
        QCOMPARE(files().read(snow), QByteArray(broken).replace("fir_9", "fir_0"));
        m_user->clickButton("Undo This");
        QCOMPARE(files().read(snow), broken);
    }

    void severalElementsAreAlignedAndEditedTogether()
    {
        QVERIFY(m_user->open(wood));
        m_user->click({60, 60});
        m_user->choose("tile.selectSameGroup");
        QCOMPARE(m_user->document<TileDocument>().selection(), ElementRows({0, 1}));
        QCOMPARE(m_user->find<QLineEdit>("X")->text(), "");
        QCOMPARE(m_user->find<QComboBox>("Flipped")->currentIndex(), -1);
        m_user->enterProperty("Y", "90");
        m_user->expectDialog([](QDialog &dialog) {
            auto *pictures = dialog.findChild<QListView *>("assets");
            QTRY_VERIFY(pictures->currentIndex().isValid());
            pictures->setCurrentIndex(pictures->model()->index(3, 0));
            dialog.accept();
        });
        m_user->choose("tile.replaceWith");
        QCOMPARE(m_user->liveText().count("firs\\fir_3"), 2);

        m_user->document<TileDocument>().select({0, 1, 2});
        m_user->choose("tile.align.across");
        QCOMPARE(tile().elements[2].position, QPoint(90, 150));
        m_user->choose("tile.align.top");
        QCOMPARE(tile().elements[2].position, QPoint(90, 70));
        QCOMPARE(tile().elements[1].position, QPoint(120, 90));
    }

    void newElementsTakeThePacksLayer()
    {
        QVERIFY(m_user->open(wood));
        QTest::keyClicks(m_user->find<QLineEdit>("assetSearch"), "frosted");
        clickThumbnail("assets", "fir_2");
        m_user->keys("Return");
        QCOMPARE(tile().elements.back().id.group, "frosted");
        QCOMPARE(tile().elements.back().layer, Layer::Air);
    }

    void onlyThePickedVariationsAreWritten()
    {
        QVERIFY(m_user->open(wood));
        m_user->click({60, 60});
        m_user->expectDialog([](QDialog &dialog) {
            auto *sheet = dialog.findChild<QListView *>();
            QTRY_COMPARE(sheet->model()->rowCount(), 8);
            QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {},
                              sheet->visualRect(sheet->model()->index(1, 0)).center());
            dialog.accept();
        });
        m_user->choose("tile.variations");
        QVERIFY(!files().exists("data/Tiles/Vale/wood/wood_1.tile.txt"));
        const Tile varied = readTile(files().path("data/Tiles/Vale/wood/wood_2.tile.txt")).tile;
        QVERIFY(varied.elements.at(0) == tile().elements[0] && varied.elements != tile().elements);
    }

    void copyBackWarnsAndIsUndoneAndTheWorkbenchCleared()
    {
        const QByteArray moved = sampleTile().replace("(60, 80)", "(61, 80)");
        files().write("data/Workbench/Vale/wood/wood_0.tile.txt", moved);
        files().write("data/Workbench/Vale/wood/added.tile.txt", sampleTile().replace("stone_0", "STONE_0"));
        files().write("data/Workbench/Vale/cold/snow_0.tile.txt", sampleTile().replace("stone_0", "gone"));
        files().write("data/Scripts/a.script.txt",
                      "set_type = tile script\nremove_elements = name:\"gone\"\nsave_tile\n");
        QVERIFY(m_user->open("data/Scripts/a.script.txt"));
        m_user->keys("F6");
        QCOMPARE(m_user->find<QLabel>("scriptCounts")->text(), "Changed: 1 · Failed: 0 · Unchanged: 2");
        QCOMPARE(labelsIn(grid("scriptPreview")).first(), "snow_0");

        QTRY_COMPARE(grid("tileThumbnails")->thumbnails().size(), 3U);
        m_user->expectQuestion("Leave Them Out");
        m_user->expectQuestion("Copy");
        m_user->choose("tiles.copyBack");
        QCOMPARE(files().read(wood), moved);
        QVERIFY(files().exists("data/Tiles/Vale/wood/added.tile.txt") && !files().read(snow).contains("gone"));
        m_user->clickButton("Undo This");
        QCOMPARE(files().read(wood), sampleTile());
        QVERIFY(!files().exists("data/Tiles/Vale/wood/added.tile.txt"));

        m_user->expectQuestion("Move to the Trash");
        m_user->choose("tiles.clearWorkbench");
        QVERIFY(files().exists("data/Workbench") && !files().exists("data/Workbench/Vale"));
    }
};

TW_UI_TEST_MAIN(PackTest)
#include "pack_test.moc"
