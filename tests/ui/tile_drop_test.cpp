#include "tests/support/tile_pack.h"
#include "tests/support/ui/driver.h"
#include "ui/tile/tile_document.h"

#include <QListView>
#include <QTabBar>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

class TileDropTest : public QObject {
    Q_OBJECT

private slots:
    void dragsArtFromTheLibrary()
    {
        Driver user;
        writeTilePack(user.files);
        user.files.write("data/a.tile.txt", "# CANVAS\nsize: (200, 180)\n");
        QVERIFY(user.open("data/a.tile.txt"));
        const Tile &tile = user.document<TileDocument>().tile();
        const auto dragPicture = [&](int row, QPointF to) {
            auto *pictures = user.find<QListView>("assets");
            pictures->scrollTo(pictures->model()->index(row, 0), QAbstractItemView::PositionAtCenter);
            user.dragAndDrop(pictures->viewport(), pictures->visualRect(pictures->model()->index(row, 0)).center(), to);
        };

        dragPicture(2, {70.5, 90.5});
        QCOMPARE(tile.elements.size(), 1U);
        QCOMPARE(tile.elements[0].id.toString(), "Vale\\firs\\fir_2");
        QCOMPARE(tile.elements[0].position, QPoint(70, 90));

        auto *groups = user.find<QTreeWidget>("groups");
        const QTreeWidgetItem *frosted = groups->findItems("frosted", Qt::MatchRecursive).first();
        groups->scrollToItem(frosted);
        user.dragAndDrop(groups->viewport(), groups->visualItemRect(frosted).center(), {30, 30});
        QCOMPARE(tile.elements.size(), 2U);
        QCOMPARE(tile.elements[1].id.group, "frosted");

        user.find<QTabBar>("assetKinds")->setCurrentIndex(1);
        dragPicture(1, {10, 10});
        QCOMPARE(tile.ground.toString(), "Vale\\snow\\plain");
        QCOMPARE(tile.groundPosition, QPoint(20, 10));
        QCOMPARE(user.document().undoStack().count(), 3);
    }
};

TW_DROP_TEST_MAIN(TileDropTest)
#include "tile_drop_test.moc"
