#include "core/base/random.h"
#include "core/level/objects/object_edits.h"
#include "core/level/objects/object_geometry.h"
#include "tests/support/cli_process.h"
#include "tests/support/ui/object_driver.h"
#include "ui/art/frame_picker.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

namespace {

const QByteArray doorAndSwitch = "{'id': 1, 'type': 'door', 'x': 6, 'y': 1, 'height': 2, 'wood': 'ash'}, "
                                 "{'id': 2, 'type': 'switch', 'x': 1, 'y': 4, 'opens': {'ref': 1}}";

void typeInto(QDialog &dialog, const QString &field, const QString &text)
{
    QTest::qWait(20);
    auto *edit = dialog.findChildren<QLineEdit *>(field).last();
    edit->setFocus();
    edit->selectAll();
    QTest::keyClicks(edit, text);
    QTest::keyClick(edit, Qt::Key_Return);
    QTest::qWait(20);
}

void chooseInTree(QDialog &dialog, const QString &name)
{
    auto *tree = dialog.findChild<QTreeWidget *>("types");
    const QTreeWidgetItem *item = tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item).center());
}

} // namespace

class LevelObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void placesMovesAndResizesOnEveryGrid_data()
    {
        QTest::addColumn<QByteArray>("grid");
        for (const char *grid : {"square", "hex-pointy", "hex-flat", "isometric"})
            QTest::newRow(grid) << QByteArray(grid);
    }

    void placesMovesAndResizesOnEveryGrid()
    {
        QFETCH(QByteArray, grid);
        ObjectDriver app({}, "'cell': [32, 32], 'grid': '" + grid + "',");
        app.chooseType("door");
        app.clickCell({3, 1});
        QCOMPARE(app.object(1).box, QRectF(3, 1, 1, 2));
        QVERIFY(app.shownAt(app.centreOf({3, 1})) != app.shownAt(app.centreOf({8, 1})));
        app.keys("S");
        app.drag(app.centreOf({3, 1}), app.centreOf({6, 4}) + QPointF(2, 1));
        QCOMPARE(app.object(1).box, QRectF(6, 4, 1, 2));
        app.keys("Left");
        QCOMPARE(app.object(1).box, QRectF(5, 4, 1, 2));
        const QTransform frame = objectFrame(app.level().grid(), app.object(1));
        app.drag(frame.map(QPointF(1, 2)), frame.map(QPointF(3.1, 2.9)));
        QCOMPARE(app.object(1).box, QRectF(5, 4, 3, 3));
        QCOMPARE(app.level().undoStack().count(), 4);
        app.keys("Ctrl+S");
        QCOMPARE(runCli(app.files, {"level", "a.level.json"}).out.trimmed(), app.liveText().toUtf8().trimmed());
    }

    void snapsToHalvesOrNotAtAllAndEscapeRollsBack()
    {
        ObjectDriver app(doorAndSwitch);
        app.find<QComboBox>("Snapping")->setCurrentIndex(1);
        app.drag(app.at(1.5, 4.5), app.at(2.1, 4.5));
        QCOMPARE(app.object(2).box.topLeft(), QPointF(1.5, 4));
        app.drag(app.at(2, 4.5), app.at(2.3, 4.5), Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(std::abs(app.object(2).box.x() - 1.8) < 0.05);
        const Level before = app.level().level();
        app.press(app.at(2.3, 4.5));
        app.hover(app.at(9, 6));
        QVERIFY(app.level().level() != before);
        app.keys("Esc");
        app.release();
        QVERIFY(app.level().level() == before);
    }

    void rotatesAboutTheCentreAndDrawsShapes()
    {
        ObjectDriver app("{'id': 1, 'type': 'zone', 'x': 4, 'y': 3, 'width': 2, 'height': 2}");
        app.clickCell({4, 3});
        app.drag(app.at(5, 3) - QPointF(0, 26 / app.canvas().camera().zoom()), app.at(9, 4));
        QCOMPARE(app.object(1).rotation, 90.0);
        QCOMPARE(app.object(1).box, QRectF(6, 3, 2, 2));

        app.chooseType("zone");
        app.find<QComboBox>("Shape of new objects")->setCurrentIndex(static_cast<int>(ObjectShape::Polygon));
        for (const QPointF corner : {app.at(8, 1), app.at(11, 1), app.at(11, 4), app.at(8, 1)})
            app.click(corner);
        QCOMPARE(app.object(2).box, QRectF(8, 1, 3, 3));
        QCOMPARE(app.object(2).points, QPolygonF({{0, 0}, {3, 0}, {3, 3}}));
        app.keys("S");
        app.drag(app.at(8, 1), app.at(7, 0.1));
        QCOMPARE(app.object(2).box, QRectF(7, 0, 4, 4));
        QCOMPARE(app.object(2).points, QPolygonF({{0, 0}, {4, 1}, {4, 4}}));
        app.keys("X");
        QCOMPARE(app.object(2).points, QPolygonF({{4, 0}, {0, 1}, {0, 4}}));
    }

    void aPaintedSignTakesOneClickAndTyping()
    {
        ObjectDriver app;
        app.files.write("bare.png", app.files.read("ground.png"));
        QVERIFY(app.open("bare.png"));
        const Level painted = app.level().level();
        app.keys("S");
        app.clickCell({2, 6});
        QTRY_VERIFY(qobject_cast<QPlainTextEdit *>(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), "Beware");
        app.keys("Ctrl+S");
        QCOMPARE(app.fields(1), "{'text':'Beware'}");
        QCOMPARE(app.object(1).box, QRectF(2, 6, 1, 1));
        QCOMPARE(app.liveText().count("sign"), 1);
        TW_VERIFY_CONTAINS(app.files.read("bare.level.json"), "Beware");
        QCOMPARE(app.level().undoStack().count(), 1);
        app.canvas().setFocus();
        app.keys("Ctrl+Z");
        QCOMPARE(app.level().level().layers.size(), 1U);
        QVERIFY(app.level().cells().cells == painted.mainImage().cells);
    }

    void placingOnABareImageAddsALayerAndTakesTyping()
    {
        ObjectDriver app;
        QVERIFY(app.open("ground.png"));
        app.keys("P");
        app.clickCell({1, 1});
        QCOMPARE(app.object(1).type, "door");
        QCOMPARE(app.level().activeLayer().name, "things");
        app.keys("Ctrl+Z");
        app.keys("P");
        app.chooseType("sign");
        app.clickCell({4, 1});
        QTRY_VERIFY(qobject_cast<QPlainTextEdit *>(QApplication::focusWidget()));
        QTest::keyClicks(QApplication::focusWidget(), "Hi");
        app.clickCell({6, 1});
        QCOMPARE(app.fields(2), "{'text':'Hi'}");
    }

    void aTypeTakesOneSpriteOfASheet()
    {
        ObjectDriver app({}, "'cell': [4, 4],");
        app.expectDialog([&app](QDialog &dialog) {
            QTest::qWait(20);
            app.expectFileDialog("ground.png");
            dialog.findChild<QWidget *>("Art")->findChild<QToolButton *>()->click();
            QTest::qWait(20);
            app.expectDialog([](QDialog &picker) {
                picker.findChild<SheetView *>()->setFrame({4, 0, 4, 8});
                picker.accept();
            });
            dialog.findChild<QPushButton *>("Pick Frame…")->click();
            dialog.accept();
        });
        app.choose("level.editTypes");
        QCOMPARE(app.level().legend().types[0].art, "ground.png");
        QCOMPARE(app.level().legend().types[0].frame, QRect(4, 0, 4, 8));
    }

    void paintedTypesKeepTheirDataWhenLiftedOrPlaced()
    {
        ObjectDriver app;
        app.clickCell({10, 7});
        app.enterProperty("Add field", "shiny");
        QCOMPARE(app.fields(1), "{'points':10,'id_':'gold','shiny':''}");
        app.clickButton("Give Them to the Type");
        QCOMPARE(app.level().legend().type(u"coin")->role.kind, Role::Pickup);
        app.canvas().setFocus();
        app.type("Ctrl+Z B P");
        app.chooseType("coin");
        app.clickCell({4, 4});
        QCOMPARE(app.fields(2), "{'points':10,'id_':'gold'}");

        app.chooseType("switch");
        app.clickCell({6, 4});
        app.pressSideButton("Click the target of opens");
        app.clickCell({8, 4});
        QCOMPARE(app.object(4).id, -1);
    }

    void aRefIsSetByClickingItsTargetAndProblemsLeadToObjects()
    {
        ObjectDriver app("{'id': 1, 'type': 'door', 'x': 8, 'y': 4}, {'id': 2, 'type': 'switch', 'x': 1, 'y': 4}, "
                         "{'id': 3, 'type': 'bat', 'x': 4, 'y': 1}");
        QTRY_VERIFY(app.problems().contains("opens"));
        app.editor()->problems().at(0).reveal();
        QCOMPARE(app.level().selectedObjects(), ObjectIds{2});
        const QRgb between = app.shownAt(app.at(5, 4.5));
        app.pressSideButton("Click the target of opens");
        app.clickCell({4, 1});
        QCOMPARE(app.fields(2), "{}");
        app.clickCell({8, 4});
        QCOMPARE(app.fields(2), "{'opens':{'ref':1}}");
        QCOMPARE(app.level().selectedObjects(), ObjectIds{2});
        QVERIFY(app.shownAt(app.at(5, 4.5)) != between);
        QTRY_COMPARE(app.problems(), QString());
    }

    void pointsAreClickedDraggedAndGoWithTheirObject()
    {
        ObjectDriver app("{'id': 1, 'type': 'bat', 'x': 1, 'y': 1}");
        app.clickCell({1, 1});
        app.pressSideButton("Click the points of patrol");
        app.clickCell({3, 2});
        app.clickCell({9, 2});
        app.keys("Esc");
        QCOMPARE(app.fields(1), "{'patrol':[[3,2],[9,2]]}");
        app.dragCells({6, 2}, {6, 5});
        app.dragCells({9, 2}, {10, 3});
        QCOMPARE(app.fields(1), "{'patrol':[[3,2],[6,5],[10,3]]}");
        app.doubleClick(app.centreOf({3, 2}));
        app.dragCells({1, 1}, {1, 2});
        QCOMPARE(app.fields(1), "{'patrol':[[6,6],[10,4]]}");
    }

    void severalAreEditedAtOnceAndWrongValuesRefused()
    {
        ObjectDriver app("{'id': 1, 'type': 'bat', 'x': 1, 'y': 1, 'hp': 2}, {'id': 2, 'type': 'bat', 'x': 3, 'y': 2}, "
                         "{'id': 3, 'type': 'bat', 'x': 9, 'y': 2}");
        app.dragCells({0, 0}, {5, 4});
        QCOMPARE(app.level().selectedObjects(), (ObjectIds{1, 2}));
        QCOMPARE(app.find<QLineEdit>("hp")->placeholderText(), "Mixed");
        app.enterProperty("hp", "12");
        QCOMPARE(app.level().undoStack().count(), 0);
        app.enterProperty("hp", "7");
        app.enterProperty("Add field", "mood");
        app.enterProperty("mood", "cross");
        QCOMPARE(app.fields(1), "{'hp':7,'mood':'cross'}");
        QCOMPARE(app.fields(2), app.fields(1));
        QCOMPARE(app.fields(3), "{}");
    }

    void copiesKeepTheirLinks()
    {
        ObjectDriver app(doorAndSwitch);
        app.type("Ctrl+A Ctrl+C Ctrl+D");
        QCOMPARE(app.fields(4), "{'opens':{'ref':3}}");
        app.writeStack("b", "{'id': 7, 'type': 'bat', 'x': 0, 'y': 0}");
        const auto pasteIn = [&app](const QString &file) {
            QVERIFY(app.open(file));
            app.level().setActiveLayer(app.level().level().layers.back().id);
            app.canvas().setFocus();
            app.keys("Ctrl+V");
        };
        pasteIn("b.level.json");
        QCOMPARE(app.fields(9), "{'opens':{'ref':8}}");
        app.level().selectObjects({9});
        app.keys("Ctrl+C");
        pasteIn("a.level.json");
        QCOMPARE(app.fields(5), "{'opens':{'ref':8,'level':'b'}}");
        app.level().selectObjects({1});
        app.type("Ctrl+X Ctrl+V");
        QCOMPARE(app.fields(2), "{'opens':{'ref':6}}");
    }

    void renamesReachTheObjectsOfEveryLevel()
    {
        ObjectDriver app(doorAndSwitch);
        app.writeStack("b", doorAndSwitch);
        app.expectDialog([](QDialog &dialog) {
            chooseInTree(dialog, "wood");
            typeInto(dialog, "Value 2", "elm");
            typeInto(dialog, "Name", "timber");
            chooseInTree(dialog, "door");
            typeInto(dialog, "Name", "sign");
            typeInto(dialog, "Name", "gate");
            dialog.findChild<QPushButton *>("Add Field")->click();
            typeInto(dialog, "Name", "motto");
            typeInto(dialog, "Default", "Keep out");
            QVERIFY(dialog.isVisible());
            dialog.accept();
        });
        const LayerId active = app.level().activeLayer().id;
        app.choose("level.editTypes");
        app.settle();
        QCOMPARE(app.level().activeLayer().id, active);
        TW_VERIFY_CONTAINS(app.liveText().replace('"', '\''),
                           "'type':'gate','timber':'elm','locked':false,'motto':'Keep out'");
        app.keys("Ctrl+S");
        const auto other = runCli(app.files, {"level", "b.level.json", "--strict"});
        QCOMPARE(other.exitCode, 0);
        TW_VERIFY_CONTAINS(QString(other.out).replace('"', '\''), "'type':'gate','timber':'elm'");
        app.canvas().setFocus();
        app.keys("Ctrl+Z");
        QCOMPARE(app.object(1).type, "door");
        QVERIFY(app.level().legend().type(u"door") != nullptr);
    }

    void theObjectsPanelFiltersAndSelects()
    {
        ObjectDriver app(doorAndSwitch);
        auto *filter = app.find<QLineEdit>("objectFilter");
        auto *table = app.find<QTableView>("objectList");
        QCOMPARE(table->model()->rowCount(), 2);
        QTest::keyClicks(filter, "ash");
        QCOMPARE(table->model()->rowCount(), 1);
        app.clickWidget(table->viewport(), table->visualRect(table->model()->index(0, 1)).center());
        QCOMPARE(app.level().selectedObjects(), ObjectIds{1});
        app.keys("Del");
        QTRY_COMPARE(table->model()->rowCount(), 0);
    }

    void aLockedLayerIsLeftAlone()
    {
        ObjectDriver app(doorAndSwitch);
        app.keys("Ctrl+A");
        Level locked = app.level().level();
        locked.layers.back().locked = true;
        app.level().edit("Lock", locked);
        app.type("Del Right Ctrl+D P");
        app.clickCell({4, 4});
        app.keys("S");
        app.dragCells({6, 1}, {8, 1});
        QVERIFY(app.level().level() == locked);
    }

    void randomEditsSurviveUndoAndSaving()
    {
        ObjectDriver app(doorAndSwitch);
        app.chooseType("bat");
        const QString start = app.liveText();
        const QStringList keys{"P", "S", "S",      "Ctrl+A", "Ctrl+D", "Del",
                               "Z", "Y", "Ctrl+X", "Ctrl+V", "Down",   "Ctrl+Z"};
        Random random(12);
        const auto anywhere = [&] { return app.at(random.between(0, 119) / 10.0, random.between(0, 79) / 10.0); };
        for (int step = 0; step < 60; ++step) {
            app.canvas().setFocus();
            app.keys(keys[random.below(keys.size())]);
            const QPointF from = anywhere();
            app.drag(from, anywhere());
        }
        app.settle();
        QVERIFY(app.liveText() != start);
        app.keys("Ctrl+S");
        QCOMPARE(runCli(app.files, {"level", "a.level.json"}).out.trimmed(), app.liveText().toUtf8().trimmed());
        app.level().undoStack().setIndex(0);
        app.settle();
        QCOMPARE(app.liveText(), start);
    }
};

TW_UI_TEST_MAIN(LevelObjectsTest)
#include "level_objects_test.moc"
