#include "core/base/random.h"
#include "core/level/file/level_file.h"
#include "tests/support/layered_fixtures.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/level_driver.h"

#include <QDir>
#include <QFile>
#include <QListView>
#include <QSlider>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 30'000;

const QByteArray stackLegend = R"({"version": 2, "colors": {"ffffff": {"name": "Air", "value": 0, "draw": false},
  "000000": {"name": "Wall", "value": 1}, "0000ff": {"name": "Water", "value": 2}},
  "types": {"bat": {"fields": {"patrol": {"type": "points"}}}}})";

const QByteArray stackFile = R"({"version": 1, // By hand.
  "layers": [{"name": "back", "image": "a.back.png"}, {"name": "ground", "image": "a.png", "main": true, "properties": {"damage": 5}},
    {"name": "things", "objects": [{"id": 1, "type": "bat", "x": 1, "y": 0, "patrol": [[1, 0], [2, 1]]},
                                   {"id": 2, "type": "switch", "x": 0, "y": 0, "opens": {"ref": 1}}]}]})";

class StackDriver : public LevelDriver {
public:
    StackDriver()
    {
        files.write("legend.json", stackLegend);
        writeLevel(files, "a.png", levelOf({"#...", "...."}));
        writeLevel(files, "a.back.png", levelOf({" b  ", "    "}));
        QVERIFY(open(files.write("a.level.json", stackFile)));
    }

    [[nodiscard]] QStringList rowsOf(const QString &layer) const
    {
        return lettersOf(level().level().image(level().level().layerNamed(layer)->id));
    }

    [[nodiscard]] QString layers() const
    {
        QStringList names;
        for (const LevelLayer &layer : level().level().layers)
            names << layer.name;
        return names.join(' ');
    }

    /// `fromRight` is 12 for the lock and 36 for the eye.
    void clickLayer(const QString &name, int fromRight = 80)
    {
        auto *list = find<QListView>("layers");
        const QModelIndex index = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, name).value(0);
        list->scrollTo(index);
        const QRect row = list->visualRect(index);
        clickWidget(list->viewport(), QPoint(row.right() - fromRight, row.center().y()));
        editor()->setFocus();
    }

    /// All that a save must keep, wherever its images lie.
    [[nodiscard]] QByteArray content() const
    {
        Level stack = level().level();
        QByteArray cells;
        for (const LayerId id : stack.cellLayers()) {
            stack.layer(id)->as<CellLayer>()->imagePath = files.path("any.png");
            cells += lettersOf(stack.image(id)).join('/').toUtf8() + '\n';
        }
        stack.lastObjectId = 0;
        stack.legendPath.clear();
        return levelFileText(stack, files.path("a.level.json")) + cells;
    }

    void reopen()
    {
        const QString path = level().path();
        choose("file.close");
        QVERIFY(editor() == nullptr);
        QVERIFY(open(path));
    }
};

QStringList filesIn(const Scratch &folder)
{
    return QDir(folder.root()).entryList(QDir::Files, QDir::Name);
}

void editAtRandom(StackDriver &user, Random &random)
{
    static const QStringList commands{"layer.addCells",   "layer.addObjects", "layer.duplicate", "layer.mergeDown",
                                      "layer.remove",     "layer.raise",      "layer.lower",     "layer.makeMain",
                                      "layer.above",      "layer.below",      "layer.hide",      "level.crop",
                                      "level.flipAcross", "edit.duplicate",   "edit.delete",     "level.allLayers"};
    const QSize size = user.level().level().size();
    const auto anyCell = [&] { return QPoint(random.below(size.width()), random.below(size.height())); };
    const int choice = random.below(static_cast<int>(commands.size()) + 8);
    if (choice < commands.size()) {
        if (user.command(commands[choice])->isEnabled())
            user.choose(commands[choice]);
    } else if (choice < commands.size() + 5) {
        user.type(QString("Esc B %1").arg(1 + random.below(3)));
        const QPoint from = anyCell();
        user.dragCells(from, anyCell());
    } else {
        const QPoint from = anyCell();
        user.level().select(CellSet(QRect::span(from, anyCell())));
    }
}

} // namespace

class LevelLayersTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelFileIsWrittenOnlyOnceItIsNeeded()
    {
        LevelDriver user({".#"});
        const QByteArray image = user.files.read("a.png");
        user.type("Ctrl+Shift+L Ctrl+Z Ctrl+S");
        QCOMPARE(filesIn(user.files), QStringList({"a.png", "legend.json"}));

        user.type("Ctrl+Shift+L 5");
        user.clickCell({0, 0});
        TW_VERIFY_CONTAINS(user.liveText(), "\"cells\":[[2,0]]");
        user.keys("Ctrl+S");
        QCOMPARE(filesIn(user.files), QStringList({"a.cells.png", "a.level.json", "a.png", "legend.json"}));
        QCOMPARE(user.files.read("a.png"), image);
        QCOMPARE(lettersOf(levelIn(user.files, "a.cells.png")), QStringList("b "));
        QCOMPARE(user.document().title(), "a.level.json");
        QVERIFY(!user.level().hasUnsavedWork());

        // The layer keeps its file through undo.
        user.type("Ctrl+Z Ctrl+Z Ctrl+Shift+Z Ctrl+S");
        QCOMPARE(filesIn(user.files).size(), 4);
        QCOMPARE(lettersOf(levelIn(user.files, "a.cells.png")), QStringList("  "));
    }

    void paintingRewritesOnlyThatImage()
    {
        StackDriver user;
        const QDateTime written = QFileInfo(user.files.path("a.png")).lastModified();
        user.clickLayer("back");
        user.keys("2");
        user.clickCell({3, 1});
        user.clickCell({1, 0}, Qt::RightButton);
        user.keys("Ctrl+S");
        QCOMPARE(lettersOf(levelIn(user.files, "a.back.png")), QStringList({"    ", "   #"}));
        QCOMPARE(QFileInfo(user.files.path("a.png")).lastModified(), written);
        QCOMPARE(user.files.read("a.level.json"), stackFile);
    }

    void aCopyHasImagesOfItsOwn()
    {
        StackDriver user;
        user.clickCell({1, 1});
        user.expectFileDialog("b.level.json");
        user.choose("file.saveAs");
        QCOMPARE(lettersOf(levelIn(user.files, "b.png")), QStringList({"#...", ".#.."}));
        QCOMPARE(lettersOf(levelIn(user.files, "b.back.png")), QStringList({" b  ", "    "}));
        QCOMPARE(lettersOf(levelIn(user.files, "a.png")), QStringList({"#...", "...."}));
        TW_VERIFY_CONTAINS(user.files.read("b.level.json"), "// By hand.");
    }

    void aSaveThatFailsHalfwayChangesNothing()
    {
        StackDriver user;
        user.clickCell({1, 1});
        user.clickLayer("back");
        user.clickCell({1, 1});
        user.choose("layer.addObjects");
        const QByteArray ground = user.files.read("a.png");
        const QByteArray back = user.files.read("a.back.png");
        QVERIFY(QFile::remove(user.files.path("a.png")) && QDir(user.files.root()).mkdir("a.png"));
        user.keys("Ctrl+S");
        TW_VERIFY_CONTAINS(user.notices(), "Not saved");
        QVERIFY(user.level().isModified());
        QCOMPARE(user.files.read("a.level.json"), stackFile);
        QCOMPARE(user.files.read("a.back.png"), back);

        QVERIFY(QDir(user.files.root()).rmdir("a.png"));
        user.files.write("a.png", ground);
        const QByteArray wanted = user.content();
        user.keys("Ctrl+S");
        user.reopen();
        QCOMPARE(user.content(), wanted);
    }

    void badStacksSayWhereAndWhy()
    {
        LevelDriver user;
        user.files.write("legend.json", stackLegend);
        writeLevel(user.files, "a.png", levelOf({"#."}));
        QVERIFY(!user.open(user.files.write("a.level.json", stackFile)));
        TW_VERIFY_CONTAINS(user.notices(), "a.back.png");
        writeLevel(user.files, "a.back.png", levelOf({"#.."}));
        QVERIFY(!user.open("a.level.json"));
        TW_VERIFY_CONTAINS(user.notices(), "3x1");
    }

    void filesThatChangeOnDiskAreReloadedOrOffered()
    {
        StackDriver user;
        writeLevel(user.files, "a.back.png", levelOf({"bbbb", "    "}));
        QTRY_COMPARE_WITH_TIMEOUT(user.rowsOf("back")[0], "bbbb", patience);
        QVERIFY(!user.level().isModified());
        user.keys("Ctrl+Z");
        QCOMPARE(user.rowsOf("back")[0], " b  ");

        writeLevel(user.files, "a.back.png", levelOf({"####", "    "}));
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("another program"), patience);
        QCOMPARE(user.rowsOf("back")[0], " b  ");
        user.clickButton("Reload");
        QCOMPARE(user.rowsOf("back")[0], "####");
        QVERIFY(!user.level().isModified());

        user.files.write("a.level.json", stackFile.left(60));
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("not reloaded"), patience);
        user.files.write("a.level.json", QByteArray(stackFile).replace("things", "bats"));
        QTRY_COMPARE_WITH_TIMEOUT(user.layers(), "back ground bats", patience);
        QVERIFY(!user.level().isModified());
        user.keys("Ctrl+Z");
        QCOMPARE(user.layers(), "back ground things");
    }

    void unsavedLayersAreRecovered()
    {
        StackDriver user;
        user.clickCell({1, 1});
        user.type("Ctrl+Shift+L 3");
        user.clickCell({2, 1});
        const QByteArray wanted = user.content();
        user.window().keepWork();
        user.restart();
        user.clickButton("Restore");
        QCOMPARE(user.content(), wanted);
        QVERIFY(user.level().isModified());
        user.keys("Ctrl+S");
        user.reopen();
        QCOMPARE(user.content(), wanted);
        QCOMPARE(filesIn(user.files),
                 QStringList({"a.back.png", "a.cells.png", "a.level.json", "a.png", "legend.json"}));
    }

    void thePanelHidesLocksRenamesAndFades()
    {
        StackDriver user;
        user.keys("Ctrl+G");
        const QPointF water = user.centreOf({1, 0}) + QPointF(0, 5);
        user.clickLayer("things", 36);
        QCOMPARE(user.shownAt(water), colorOfLetter('b'));
        user.clickLayer("back", 36);
        QCOMPARE(user.shownAt(water), colorOfLetter('.'));
        QCOMPARE(user.level().activeLayer().name, "ground");

        user.clickLayer("ground", 12);
        user.clickCell({3, 1});
        QCOMPARE(user.rows()[1], "....");
        user.clickButton("Unlock Layer");
        user.choose("layer.rename");
        user.type("B A C K Return");
        QCOMPARE(user.layers(), "back ground things");
        user.choose("layer.rename");
        user.type("F L O O R Return");
        QTest::keyClick(user.find<QSlider>("layerOpacity"), Qt::Key_PageDown);
        QCOMPARE(user.level().activeLayer().opacity, 0.9);
        user.find<QListView>("layers")->model()->moveRow({}, 2, {}, 0);
        QCOMPARE(user.layers(), "floor things back");
    }

    void layersAreDuplicatedMergedAndRemoved()
    {
        StackDriver user;
        user.clickLayer("things");
        user.choose("layer.duplicate");
        TW_VERIFY_CONTAINS(user.liveText().remove('\n'), R"("id":4,"type":"switch","opens":{"ref":3})");
        user.choose("layer.mergeDown");
        user.clickLayer("ground");
        user.choose("layer.mergeDown");
        QCOMPARE(user.layers(), "back things");
        QCOMPARE(user.level().level().layers.front().properties.dump(), "{\"damage\":5}");
        QCOMPARE(user.rows(), QStringList({"#b..", "...."}));
        QVERIFY(!user.command("layer.remove")->isEnabled());
        user.keys("Ctrl+S");
        TW_VERIFY_CONTAINS(user.notices(), "no longer uses a.png");
    }

    void anImageOfAnotherLevelIsNeitherCroppedNorTrashed()
    {
        StackDriver user;
        user.files.write("b.level.json", R"({"layers": [{"name": "ground", "image": "a.back.png"}]})");
        user.clickLayer("back");
        user.choose("layer.remove");
        user.keys("Ctrl+S");
        QCOMPARE(user.notices(), "");
        user.keys("Ctrl+Z");
        user.clickLayer("ground");
        user.selectCells({1, 0, 2, 2});
        user.choose("level.crop");
        user.keys("Ctrl+S");
        QCOMPARE(levelIn(user.files, "a.back.png").size(), QSize(4, 2));
        user.reopen();
        QCOMPARE(user.rowsOf("back"), QStringList({"b ", "  "}));
    }

    void aSelectionMovesAndCopiesAllLayers()
    {
        StackDriver user;
        user.type("M Shift+M");
        user.selectCells({0, 0, 2, 1});
        user.dragCells({0, 0}, {1, 1});
        QCOMPARE(user.rowsOf("ground"), QStringList({"....", ".#.."}));
        QCOMPARE(user.rowsOf("back"), QStringList({"    ", "  b "}));
        TW_VERIFY_CONTAINS(user.liveText().remove('\n'), R"("patrol":[[2,1],[3,2]],"x":2,"y":1)");
        user.keys("Ctrl+C");

        QVERIFY(user.open(writeLevel(user.files, "b.png", levelOf({".."}))));
        user.type("Shift+M Ctrl+V");
        QCOMPARE(user.layers(), "back ground things");
        QCOMPARE(user.rowsOf("back") + user.rowsOf("ground"), QStringList({" b", "#."}));
        TW_VERIFY_CONTAINS(user.liveText().remove('\n'), R"("opens":{"ref":1},"x":0,"y":0)");
    }

    void croppingTakesEveryLayerAndTheObjects()
    {
        StackDriver user;
        user.selectCells({1, 0, 2, 2});
        user.choose("level.crop");
        QCOMPARE(user.rowsOf("back"), QStringList({"b ", "  "}));
        TW_VERIFY_CONTAINS(user.liveText().remove('\n'), R"("patrol":[[0,0],[1,1]],"x":0,"y":0)");
        QVERIFY(!user.liveText().contains("switch"));
        user.keys("Ctrl+Z");
        QVERIFY(!user.level().isModified());
    }

    void picturesFollowTheViewByTheirParallax()
    {
        LevelDriver user({"    "});
        QImage sky(32, 16, QImage::Format_RGB32);
        sky.fill(colorOfLetter('b'));
        for (int index = 0; index < 16 * 16; ++index)
            sky.setPixel(index % 16, index / 16, colorOfLetter('r'));
        QVERIFY(sky.save(user.files.path("sky.png")));
        user.expectFileDialog("sky.png");
        user.choose("layer.addPicture");
        user.keys("Ctrl+G");
        QCOMPARE(user.shownAt({24, 8}), colorOfLetter('b'));
        user.enterProperty("Parallax %", "0");
        user.canvas().centerOn({48, 8});
        user.settle();
        QCOMPARE(user.shownAt({24, 8}), colorOfLetter('r'));
        user.choose("level.parallax");
        QCOMPARE(user.shownAt({24, 8}), colorOfLetter('b'));
    }

    void levelPropertiesReachTheJson()
    {
        LevelDriver user({".#"}, R"({"version": 2, "colors": {"ffffff": {"value": 0}, "000000": {"value": 1}},
                                     "types": {"level": {"fields": {"music": {"type": "string"}}}}})");
        user.expectDialog([](QDialog &dialog) {
            QTRY_VERIFY(dialog.findChild<QWidget *>("music") != nullptr);
            typeInto(dialog, "music", "drips.ogg");
            QTest::keyClick(dialog.findChild<QWidget *>("music"), Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            dialog.accept();
        });
        user.choose("level.properties");
        TW_VERIFY_CONTAINS(user.liveText().remove('\n'), R"("properties":{"music":"drips.ogg"})");
        user.keys("Ctrl+S");
        TW_VERIFY_CONTAINS(user.files.read("a.level.json"), "drips.ogg");
    }

    void anAsepriteFileIsReadOnlyButCanGainLayers()
    {
        const auto drawing = [](QRgb color) {
            QImage pixel(1, 1, QImage::Format_ARGB32);
            pixel.fill(color);
            AsepriteWriter file({2, 1});
            for (const QString name : {"walls", "water"}) {
                file.addLayer({name});
                file.addCel({{name == "walls" ? 0 : 1, 0, 1, 1}, rgbaBytes(pixel)});
            }
            return file.bytes();
        };
        LevelDriver user;
        user.files.write("legend.json", stackLegend);
        QVERIFY(user.open(user.files.write("a.aseprite", drawing(colorOfLetter('#')))));
        user.clickCell({1, 0});
        QCOMPARE(user.rows(), QStringList("# "));
        TW_VERIFY_CONTAINS(user.notices(), "\"walls\" is read-only");
        const QByteArray repainted = drawing(colorOfLetter('b'));
        user.files.write("a.aseprite", repainted);
        QTRY_COMPARE_WITH_TIMEOUT(user.rows(), QStringList("b "), patience);

        user.type("Ctrl+Shift+L Ctrl+S");
        QCOMPARE(filesIn(user.files), QStringList({"a.aseprite", "a.cells.png", "a.level.json", "legend.json"}));
        QCOMPARE(user.files.read("a.aseprite"), repainted);
        TW_VERIFY_CONTAINS(user.files.read("a.level.json"), R"("part": "water")");
    }

    void randomEditsSurviveUndoRedoSaveAndReopening()
    {
        for (quint64 seed = 1; seed <= 4; ++seed) {
            StackDriver user;
            Random random(seed);
            QUndoStack &history = user.level().undoStack();
            QByteArrayList states{user.content()};
            for (int step = 0; step < 30; ++step) {
                editAtRandom(user, random);
                states.resize(history.index() + 1);
                states.back() = user.content();
                if (step == 15)
                    user.keys("Ctrl+S");
            }
            QVERIFY(states.size() > 5);
            while (history.canUndo()) {
                history.undo();
                QCOMPARE(user.content(), states[history.index()]);
            }
            while (history.canRedo()) {
                history.redo();
                QCOMPARE(user.content(), states[history.index()]);
            }
            const QString text = user.liveText();
            user.keys("Ctrl+S");
            QVERIFY(!user.level().hasUnsavedWork());
            user.reopen();
            QCOMPARE(user.content(), states.back());
            QCOMPARE(user.liveText(), text);
        }
    }
};

TW_UI_TEST_MAIN(LevelLayersTest)
#include "level_layers_test.moc"
