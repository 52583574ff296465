#include "tests/support/cli_process.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/project_driver.h"
#include "ui/common/settings.h"
#include "ui/panels/notice_bar.h"
#include "ui/project/document/project_index.h"
#include "ui/shell/pages/examples.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

using namespace tw;
using namespace tw::test;

namespace {

const QStringList usualItems{"l1", "l2", "l10", "legend.json"};

/// The levels `hall` and `vault`, with a switch in the first that opens a door in the second.
void addLinkedLevels(const GameFolder &game)
{
    game.draw("levels/hall.png", {"..", "##"});
    game.draw("levels/vault.png", {"r.", "##"});
    game.write("levels/hall.level.json", R"({"version": 1, "layers": [{"name": "ground", "image": "hall.png"},
        {"name": "things", "objects": [ // the way on
        {"id": 1, "type": "switch", "x": 0, "y": 0, "sound": "7", "opens": {"ref": 2, "level": "vault"}}]}]})");
    game.write("levels/vault.level.json", R"({"version": 1, "layers": [{"name": "ground", "image": "vault.png"},
        {"name": "things", "objects": [{"id": 2, "type": "door", "x": 1, "y": 0, "sound": 7, "keys": 7}]}]})");
}

void expectReplacement(Driver &user, const QString &subject, const QMap<QString, QString> &fields, int levels)
{
    user.expectDialog([=](QDialog &dialog) {
        chooseIn(dialog, "subject", subject);
        for (const auto &[field, text] : fields.asKeyValueRange())
            typeInto(dialog, field, text);
        QTRY_COMPARE(dialog.findChild<QTreeWidget *>("matches")->topLevelItemCount(), levels);
        clickIn(dialog, "Replace");
    });
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void openFolderOffersToMakeAProject()
    {
        ProjectDriver user;
        QVERIFY(QFile::remove(user.game.path("tilewright.json")));
        user.expectFileDialog(user.game.root());
        user.expectQuestion("Cancel");
        user.keys("Ctrl+Shift+O");
        QVERIFY(!user.game.exists("tilewright.json") && !user.command("project.build")->isEnabled());

        user.expectFileDialog(user.game.root());
        user.expectQuestion("Make a Project");
        user.keys("Ctrl+Shift+O");
        QCOMPARE(user.listed(), usualItems);
        QCOMPARE(user.tabs(), {"tilewright.json"});
    }

    void aProjectWithoutLevelsOpensItsFirstFile()
    {
        Driver user;
        user.files.copyFolder(sourcePath("resources/examples/board"), "board");
        user.window().open({user.files.path("board/tilewright.json")});
        QCOMPARE(user.document().title(), "trail.board.json");
    }

    void aBadProjectFileIsExplainedWithItsLine()
    {
        ProjectDriver user;
        user.game.write("tilewright.json", "{\n\"world\": 3}");
        user.openGame();
        TW_VERIFY_CONTAINS(user.notices(), "tilewright.json:2");
        QVERIFY(user.open(user.game.path("levels/l1.png")));
    }

    void everyExampleOpensInAProject()
    {
        Driver user;
        for (const Example &example : examples()) {
            user.choose("example." + example.id);
            QVERIFY2(user.editor() != nullptr, qPrintable(user.notices()));
            const std::shared_ptr<ProjectDocument> project =
                ProjectDocument::around(user.workspace(), user.document().path());
            QVERIFY2(project && project->index().item(user.document().path()), qPrintable(example.id));
            QVERIFY(!project->project().targets.empty() && user.command("project.build")->isEnabled());
            QCOMPARE(user.notices(), "");
            user.choose("project.close");
            QVERIFY(user.editor() == nullptr);
        }
    }

    void thePanelSearchesCountsProblemsAndFollowsTheDisk()
    {
        ProjectDriver user;
        user.openGame();
        QCOMPARE(user.listed(), usualItems);
        ItemSummaries &summaries = user.project().index().summaries();
        const QString l2 = user.game.path("levels/l2.png");
        QVERIFY(!summaries.of(l2)->thumbnail.isNull());
        QCOMPARE(problemCount(*summaries.of(l2)), 0);

        user.game.draw("levels/l2.png", {"g..b", "####"});
        user.game.draw("levels/deep/pit.png", {"r"});
        QTRY_COMPARE(problemCount(*summaries.of(l2)), 2);
        QTRY_VERIFY(user.listed().contains("pit"));
        QTRY_VERIFY(user.problems().contains("00ff00"));

        auto *search = user.find<QLineEdit>("projectSearch");
        QTest::keyClicks(search, "DEEP");
        QCOMPARE(user.listed(), {"pit"});
        QTest::keyClick(search, Qt::Key_Return);
        user.settle();
        QCOMPARE(user.document().title(), "pit.png");
    }

    void aFileOpensByName()
    {
        ProjectDriver user;
        user.openGame();
        for (const auto &[typed, opened] : {std::pair("leg", "l1.png"), std::pair("l10", "l10.png")}) {
            user.expectDialog([typed = typed](QDialog &dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit *>(), typed);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            user.keys("Ctrl+P");
            QCOMPARE(user.document().title(), opened);
        }
        QCOMPARE(user.level().legend().path, user.game.path("legend.json"));
    }

    void theLastProjectAndItsTabsComeBack()
    {
        ProjectDriver user;
        for (const char *name : {"l2", "l1", "l2"})
            QVERIFY(user.open(user.game.path(QString("levels/%1.png").arg(name))));
        QVERIFY(user.window().close());
        user.restart();
        user.window().resumeSession();
        QCOMPARE(user.tabs(), (QStringList{"l2.png", "l1.png"}));
        QCOMPARE(user.document().title(), "l2.png");
        QCOMPARE(user.listed(), usualItems);

        user.choose("project.close");
        QVERIFY(user.window().close());
        user.restart();
        user.window().resumeSession();
        QCOMPARE(user.tabs(), {});
    }

    void buildSavesFirstAndCanFollowEverySave()
    {
        ProjectDriver user;
        QVERIFY(user.open(user.game.path("levels/l2.png")));
        const auto isUpToDate = [&user] { return runCli(user.game, {"build", "--check"}).exitCode == 0; };
        user.type("2");
        user.clickCell({0, 0});
        user.expectQuestion("Save");
        user.keys("Ctrl+B");
        TW_VERIFY_CONTAINS(user.notices(), "3 file");
        TW_VERIFY_CONTAINS(user.game.read("game/levels/l2.json"), "[[1,0,0,0]");
        QVERIFY(isUpToDate());

        user.choose("project.buildOnSave");
        user.clickCell({1, 0});
        user.keys("Ctrl+S");
        QTRY_VERIFY(user.game.read("game/levels/l2.json").contains("[[1,1,0,0]"));
        user.game.write("levels/l1.png", "broken");
        user.keys("Ctrl+B");
        TW_VERIFY_CONTAINS(user.notices(), "Not all");
    }

    void targetsAreEditedInADialog()
    {
        ProjectDriver user;
        user.openGame();
        const QByteArray before = projectFileText(user.savedProject());
        user.expectDialog([](QDialog &dialog) {
            dialog.findChild<QCheckBox *>("pretty")->click();
            chooseIn(dialog, "flip_y", "Yes");
            typeInto(dialog, "only", "l1*, l2");
            clickIn(dialog, "Add");
            chooseIn(dialog, "of", "The world");
            typeInto(dialog, "to", "maps/");
            clickIn(dialog, "Save");
            TW_VERIFY_CONTAINS(dialog.findChild<QLabel *>("mistake")->text(), "cannot be a folder");
            chooseIn(dialog, "format", formatsOf(ExportSubject::World)[1]->name());
            clickIn(dialog, "Save");
        });
        user.choose("project.targets");
        const std::vector<ProjectTarget> targets = user.savedProject().targets;
        QCOMPARE(targets.size(), 2U);
        QCOMPARE(displayText(targets[0].keys), R"({"pretty":true,"flip_y":true})");
        QCOMPARE(targets[0].only, (QStringList{"l1*", "l2"}));
        QCOMPARE(targets[1].to, "maps/world." + formatsOf(ExportSubject::World)[1]->extension);
        QVERIFY(!user.document().isModified());
        user.keys("Ctrl+Z");
        QCOMPARE(user.game.read("tilewright.json"), before);
    }

    void levelsAreMadeCopiedAndTrashed()
    {
        ProjectDriver user;
        addLinkedLevels(user.game);
        user.openGame();
        user.expectDialog([](QDialog &dialog) {
            for (const char *refused : {"L1", "a/b", ""}) {
                typeInto(dialog, "name", refused);
                clickIn(dialog, "Create");
                QVERIFY2(dialog.isVisible(), refused);
            }
            typeInto(dialog, "name", "Höhle 1");
            clickIn(dialog, "Create");
        });
        user.choose("project.newLevel");
        QCOMPARE(user.document().path(), user.game.path("levels/Höhle 1.png"));
        QCOMPARE(user.rows().first(), QString(40, '.'));

        user.pick("vault");
        user.expectName("crypt", "Duplicate");
        user.choose("project.duplicate");
        TW_VERIFY_CONTAINS(user.game.read("levels/crypt.level.json"), "\"crypt.png\"");
        QCOMPARE(user.game.read("levels/crypt.png"), user.game.read("levels/vault.png"));

        for (const char *name : {"crypt", "l2"}) {
            user.pick(name);
            user.expectQuestion("Move to Trash");
            user.choose("project.trash");
            QVERIFY2(!user.listed().contains(name), qPrintable(user.notices()));
        }
        QVERIFY(!user.game.exists("levels/crypt.png") && user.savedProject().positionOf("l2") == nullptr);
    }

    void renamingMendsReferencesTheWorldAndTabsAndCanBeUndone()
    {
        ProjectDriver user;
        addLinkedLevels(user.game);
        user.game.setTargets(R"({"of": "levels", "to": "game/", "only": ["vault"]})", R"("world": {"vault": [3, 4]},)");
        const QMap<QString, QByteArray> before = user.game.contentOf("levels");
        user.openGame();
        QVERIFY(user.open(user.game.path("levels/vault.level.json")));
        user.expectName("safe", "Rename");
        user.expectQuestion("Rename");
        user.choose("project.rename");
        QCOMPARE(user.tabs(), (QStringList{"tilewright.json", "safe.level.json"}));
        QVERIFY(user.game.exists("levels/safe.png") && !user.game.exists("levels/vault.png"));
        TW_VERIFY_CONTAINS(user.game.read("levels/hall.level.json"), "\"safe\"");
        TW_VERIFY_CONTAINS(user.game.read("levels/hall.level.json"), "// the way on");
        QCOMPARE(user.savedProject().positionOf("safe")->cell, QPoint(3, 4));
        QCOMPARE(user.savedProject().targets[0].only, {"safe"});
        QCOMPARE(runCli(user.game, {"build", "--strict"}).exitCode, 0);

        user.clickWidget(user.find<NoticeBar>()->findChildren<QPushButton *>().last());
        QCOMPARE(user.game.contentOf("levels"), before);
        QVERIFY(user.savedProject().positionOf("vault") != nullptr);
        QCOMPARE(user.document().title(), "vault.level.json");
    }

    void aReferenceIntoAnotherLevelIsCheckedAsThatChanges()
    {
        ProjectDriver user;
        addLinkedLevels(user.game);
        QVERIFY(user.open(user.game.path("levels/hall.level.json")));
        const QByteArray vault = user.game.read("levels/vault.level.json");
        user.game.write("levels/vault.level.json", QByteArray(vault).replace("\"id\": 2", "\"id\": 3"));
        QTRY_VERIFY(user.problems().contains("object 2 of the level \"vault\""));
        user.game.write("levels/vault.level.json", vault);
        QTRY_COMPARE(user.problems(), "");
    }

    void replacingAnEntryEverywhereIsOneUndoStep()
    {
        ProjectDriver user;
        const QMap<QString, QByteArray> before = user.game.contentOf("levels");
        QVERIFY(user.open(user.game.path("levels/l2.png")));
        const LevelDocument &open = user.level();
        expectReplacement(user, "Cells of an entry", {{"find", "lava"}, {"with", "Wall"}}, 2);
        user.keys("Ctrl+Shift+F");
        TW_VERIFY_CONTAINS(user.notices(), "Replaced 3 in 2 file");
        QCOMPARE(lettersOf(levelIn(user.game, "levels/l10.png")), (QStringList{"y.", "##"}));
        QTRY_COMPARE(lettersOf(open.cells()), (QStringList{"....", "####"}));
        user.keys("Ctrl+Z");
        QCOMPARE(user.game.contentOf("levels"), before);

        user.keys("Ctrl+Y");
        user.game.draw("levels/l10.png", {"yy"});
        user.keys("Ctrl+Z");
        TW_VERIFY_CONTAINS(user.notices(), "was left as it is");
        QCOMPARE(lettersOf(levelIn(user.game, "levels/l2.png")), (QStringList{"....", "####"}));
        QCOMPARE(user.document().undoStack().index(), 1);
    }

    void typesAndValuesAreReplacedAndTextStaysText()
    {
        ProjectDriver user;
        addLinkedLevels(user.game);
        user.openGame();
        expectReplacement(user, "A value of a field", {{"field", "sound"}, {"find", "7"}, {"with", "8"}}, 2);
        user.keys("Ctrl+Shift+F");
        expectReplacement(user, "Objects of a type", {{"find", "door"}, {"with", "gate"}}, 1);
        user.keys("Ctrl+Shift+F");
        expectReplacement(user, "Objects of a type", {{"find", "coin"}, {"with", "gem"}}, 1);
        user.keys("Ctrl+Shift+F");
        TW_VERIFY_CONTAINS(user.game.read("legend.json"), R"("type": "gem")");
        TW_VERIFY_CONTAINS(user.game.read("legend.json"), "// ours");
        TW_VERIFY_CONTAINS(user.game.read("levels/hall.level.json"), R"("sound": "8")");
        TW_VERIFY_CONTAINS(user.game.read("levels/vault.level.json"),
                           R"("gate", "x": 1, "y": 0, "sound": 8, "keys": 7)");
    }

    void rememberedSettingsAreHonouredAndMoveIntoTheProject()
    {
        ProjectDriver user;
        const QString level = user.game.path("levels/l10.png");
        const QString legend = user.game.write("other.json", R"({"default": 5, "colors": {"ffffff": {"value": 9}}})");
        setFileSetting(level, "legend", legend);
        setFileSetting(level, "exportTarget", user.game.path("old/ten.csv"));
        QVERIFY(user.open(level));
        user.keys("Ctrl+E");
        const QByteArray exported = user.game.read("old/ten.csv");
        TW_VERIFY_CONTAINS(exported, "9");
        user.clickButton("Move into the Project");
        QVERIFY(QFile::remove(user.game.path("old/ten.csv")));
        QCOMPARE(runCli(user.game, {"build"}).exitCode, 0);
        QCOMPARE(user.game.read("old/ten.csv"), exported);
        QVERIFY(!user.notices().contains("Only your settings"));
    }

    void aFileThatIsNotListedCanBeAdded()
    {
        ProjectDriver user;
        user.game.draw("extra/side.png", {"#."});
        QVERIFY(user.open(user.game.path("extra/side.png")));
        user.clickButton("Add to the Project");
        QVERIFY(user.listed().contains("side"));
        QCOMPARE(user.savedProject().levels.last(), "extra/side.png");
    }

    void draggingInTheWorldSnapsUndoesAndSaves()
    {
        ProjectDriver user;
        user.game.draw("levels/l1.png", QStringList(60, QString(200, '#')));
        user.game.draw("levels/l2.png", QStringList(60, QString(100, 'r')));
        user.game.setTargets(jsonForEachLevel, R"("world": {"l1": [0, 0], "l2": [230, 20]},)");
        user.openGame();
        QCOMPARE(user.shownAt(user.middleOf("l2")), qRgb(255, 0, 0));
        const auto placeOf = [&user](const char *name) { return user.project().project().positionOf(name)->cell; };
        user.drag(user.middleOf("l2"), user.middleOf("l2", {-28, -18}));
        QCOMPARE(placeOf("l2"), QPoint(200, 0));
        user.keys("Shift+Down");
        user.keys("Left");
        QTRY_VERIFY(user.problems().contains("\"l2\" overlaps \"l1\""));
        user.keys("Ctrl+Z");
        QCOMPARE(placeOf("l2"), QPoint(200, 0));

        user.press(user.middleOf("l1"));
        user.hover(user.middleOf("l1", {0, 30}));
        user.keys("Esc");
        user.release();
        QCOMPARE(placeOf("l1"), QPoint(0, 0));
        user.keys("Ctrl+S");
        QCOMPARE(user.savedProject().positionOf("l2")->cell, QPoint(200, 0));

        user.click(user.middleOf("l2"));
        user.keys("Del");
        QVERIFY(user.project().project().positionOf("l2") == nullptr && user.game.exists("levels/l2.png"));
        user.expectQuestion("Discard");
        user.keys("Ctrl+W");
        QCOMPARE(placeOf("l2"), QPoint(200, 0));
        QVERIFY(!user.project().isModified());
    }

    void theWorldPlacesMakesAndOpensLevels()
    {
        ProjectDriver user;
        user.openGame();
        user.drag(user.middleOf("l10"), user.middleOf("l1", {-1, 2}));
        QCOMPARE(user.project().project().positionOf("l10")->cell, QPoint(0, 2));
        user.keys("N");
        user.expectName("new", "Create");
        user.drag(user.middleOf("l2", {-2, 1}), user.middleOf("l2", {1, 3}));
        QCOMPARE(levelIn(user.game, "levels/new.png").size(), QSize(3, 2));
        QCOMPARE(user.savedProject().positionOf("new")->cell, QPoint(4, 2));
        user.doubleClick(user.middleOf("new"));
        QCOMPARE(user.document().title(), "new.png");
    }

    void neighboursShowFaintlyAndAClickGoesThere()
    {
        ProjectDriver user;
        QVERIFY(user.open(user.game.path("levels/l1.png")));
        user.canvas().setZoom(user.canvas().camera().zoom() / 4);
        user.settle();
        const QPointF lava = user.centreOf({5, 1});
        const QRgb faint = user.shownAt(lava);
        QVERIFY(qRed(faint) > qGreen(faint) + 60 && faint != qRgb(255, 0, 0));
        user.choose("level.neighbours");
        QVERIFY(user.shownAt(lava) != faint);
        user.choose("level.neighbours");

        user.type("2");
        user.dragCells({5, 0}, {2, 0});
        QCOMPARE(user.rows().first(), "y.##");
        user.click(lava);
        QCOMPARE(user.document().title(), "l2.png");
        QVERIFY(!user.command("level.go.east")->isEnabled());
        user.choose("level.go.west");
        QCOMPARE(user.document().title(), "l1.png");
    }

    void comparingMarksCellsAndObjectsAndFollowsEdits()
    {
        ProjectDriver user;
        addLinkedLevels(user.game);
        QVERIFY(user.open(user.game.path("levels/hall.level.json")));
        const QPointF differing = user.centreOf({0, 0}) + QPointF(0.3, 0.4);
        const QRgb unmarked = user.shownAt(differing);
        user.expectFileDialog(user.game.path("levels/vault.level.json"));
        user.choose("level.compare");
        QVERIFY2(user.notices().contains(QRegularExpression("1 cell.* 2 object")), qPrintable(user.notices()));
        QVERIFY(user.shownAt(differing) != unmarked);
        TW_VERIFY_CONTAINS(user.canvas().scene()->describe(differing), "Lava");
        QTRY_VERIFY(user.problems().contains("door 2 is only in vault.level.json"));

        user.type("B 3");
        user.clickCell({0, 0});
        QTRY_VERIFY(user.notices().contains("in 2 object"));
        user.clickButton("Stop Comparing");
        QTRY_VERIFY(!user.problems().contains("only in"));
    }
};

TW_UI_TEST_MAIN(ProjectTest)
#include "project_test.moc"
