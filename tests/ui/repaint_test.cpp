#include "tests/support/layered_fixtures.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/level_driver.h"

#include <QLabel>

using namespace tw;
using namespace tw::test;

namespace {

QString wordsOf(const QDialog &dialog)
{
    QString text;
    for (const QLabel *label : dialog.findChildren<QLabel *>())
        text += label->text();
    return text;
}

void expectWords(Driver &user, const QString &words, const QString &answer)
{
    user.expectDialog([=](QDialog &dialog) {
        const QString said = wordsOf(dialog);
        clickIn(dialog, answer);
        TW_VERIFY_CONTAINS(said, words);
    });
}

/// The walls of a.png and b.png are yellow, and nothing is saved yet.
struct Recoloured : LevelDriver {
    Recoloured() : LevelDriver({".#"})
    {
        writeLevel(files, "b.png", levelOf({"##"}));
        expectQuestion("In All Levels");
        enterProperty("Key", "ffff00");
    }

    [[nodiscard]] QString onDisk() const
    {
        return (lettersOf(levelIn(files, "a.png")) + lettersOf(levelIn(files, "b.png"))).join(' ') +
               (files.read("legend.json").contains("ffff00") ? " new" : " old");
    }
};

} // namespace

class RepaintTest : public QObject {
    Q_OBJECT

private slots:
    void recolouringOffersToRepaintTheFolder()
    {
        LevelDriver user({".#"});
        writeLevel(user.files, "b.png", levelOf({"##"}));
        writeLevel(user.files, "c.png", levelOf({".."}));
        user.expectDialog([](QDialog &dialog) {
            const QString text = wordsOf(dialog);
            dialog.reject();
            QVERIFY2(text.contains("b.png") && !text.contains("c.png"), qPrintable(text));
        });
        user.enterProperty("Key", "ffff00");
        QVERIFY(!user.level().hasUnsavedWork());

        user.expectQuestion("In All Levels");
        user.enterProperty("Key", "ffff00");
        QCOMPARE(user.rows(), QStringList(".y"));
        TW_VERIFY_CONTAINS(user.liveText(), "[[0,1]]");
        user.keys("Ctrl+Z");
        QVERIFY(!user.level().hasUnsavedWork());
        QVERIFY(!user.workspace().find(user.files.path("b.png"))->isModified());
        user.choose("edit.redo");
        QVERIFY(user.open("b.png"));
        QCOMPARE(user.rows(), QStringList("yy"));

        user.keys("5");
        user.clickCell({0, 0});
        QVERIFY(user.open("a.png"));
        user.keys("Ctrl+Z");
        TW_VERIFY_CONTAINS(user.notices(), "b.png was edited");
        QCOMPARE(user.rows(), QStringList(".y"));
        QCOMPARE(user.level().undoStack().index(), 1);
    }

    void aRecolourIsSavedWholeAndNotByAnExport()
    {
        Recoloured user;
        user.keys("Ctrl+E");
        QCOMPARE(user.onDisk(), ".# ## old");
        user.keys("Ctrl+S");
        QCOMPARE(user.onDisk(), ".y yy new");

        QVERIFY(user.open("b.png"));
        user.type("Ctrl+Z Ctrl+S");
        QCOMPARE(user.onDisk(), ".# ## old");
    }

    void aRepaintIsUndoneWithItsLegendStepOrNotAtAll()
    {
        LevelDriver user({".#"});
        user.expectQuestion("Repaint");
        user.enterProperty("Key", "ffff00");
        QVERIFY(user.open(writeLevel(user.files, "b.png", levelOf({".."}))));
        user.enterProperty("Value", "4");
        QVERIFY(user.open("a.png"));
        user.keys("Ctrl+Z");
        QCOMPARE(user.rows(), QStringList(".y"));
        TW_VERIFY_CONTAINS(user.notices(), "another tab");

        QVERIFY(user.open("b.png"));
        user.keys("Ctrl+Z");
        QVERIFY(user.open("a.png"));
        user.keys("Ctrl+Z");
        QCOMPARE(user.rows(), QStringList(".#"));
        QVERIFY(!user.level().hasUnsavedWork());
    }

    void quittingAsksOnceForAllOfARecolour()
    {
        for (const auto &[answer, left] : {std::pair("Discard", ".# ## old"), std::pair("Save", ".y yy new")}) {
            Recoloured user;
            expectWords(user, "b.png", answer);
            QVERIFY(user.window().tabs().closeAll());
            QCOMPARE(user.onDisk(), left);
        }
    }

    void halfOfARecolourIsNotDiscardedInSilence()
    {
        Recoloured user;
        user.files.write("other.json", LevelDriver::standardLegend());
        user.expectFileDialog("other.json");
        expectWords(user, "undo that first", "Cancel");
        user.choose("level.useLegend");
        expectWords(user, "will have unknown colours", "Cancel");
        user.keys("Ctrl+W");
        QCOMPARE(user.rows(), QStringList(".y"));
    }

    void aRecoveredRecolourIsSavedWhole_data()
    {
        QTest::addColumn<QString>("alreadyOpen");
        QTest::newRow("a") << "a.png";
        QTest::newRow("b") << "b.png";
    }

    void aRecoveredRecolourIsSavedWhole()
    {
        QFETCH(QString, alreadyOpen);
        Recoloured user;
        user.window().keepWork();
        user.restart();
        QVERIFY(user.open(alreadyOpen));
        user.clickButton("Restore");
        user.keys("Ctrl+S");
        QCOMPARE(user.onDisk(), ".y yy new");
    }

    void anUndoneRecolourTiesNothing()
    {
        Recoloured user;
        user.keys("Ctrl+Z");
        QVERIFY(user.open("b.png"));
        user.keys("1");
        user.clickCell({0, 0});
        QVERIFY(user.open("a.png"));
        user.enterProperty("Value", "77");
        user.keys("Ctrl+S");
        QCOMPARE(user.onDisk(), ".# ## old");
    }

    void anImageOfTwoLevelsIsSavedFromTheOneThatIsChosen()
    {
        LevelDriver user;
        user.files.write("legend.json", LevelDriver::standardLegend());
        writeLevel(user.files, "base.png", levelOf({"..#"}));
        for (const QString name : {"night.level.json", "day.level.json"}) {
            QVERIFY(user.open(user.files.write(name, R"({"layers": [{"name": "ground", "image": "base.png"}]})")));
            user.keys("2");
            user.clickCell({name.startsWith("day") ? 0 : 1, 0});
        }
        user.expectQuestion("In All Levels");
        user.enterProperty("Key", "ffff00");
        expectWords(user, "base.png has different edits", "Save That of night.level.json");
        user.keys("Ctrl+S");
        QCOMPARE(lettersOf(levelIn(user.files, "base.png")), QStringList(".yy"));
        QTRY_COMPARE_WITH_TIMEOUT(user.rows(), QStringList(".yy"), 20'000);
        user.keys("Ctrl+Z");
        QCOMPARE(user.rows(), QStringList("y.y"));
    }

    void cellsThatCannotBeRepaintedAreNamed()
    {
        LevelDriver user({".#"});
        QImage wall(1, 1, QImage::Format_ARGB32);
        wall.fill(colorOfLetter('#'));
        AsepriteWriter drawing({1, 1});
        drawing.addLayer({"walls"});
        drawing.addCel({{0, 0, 1, 1}, rgbaBytes(wall)});
        user.files.write("d.aseprite", drawing.bytes());
        user.files.write("d.level.json", R"({"layers": [{"name": "ground", "image": "d.aseprite", "part": "walls"}]})");
        user.expectQuestion("In All Levels");
        expectWords(user, "d.aseprite cannot be repainted", "Cancel");
        user.enterProperty("Key", "ffff00");
        QVERIFY(!user.level().hasUnsavedWork());
    }

    void aBoardAndALevelOfOneLegendNameEachOther()
    {
        LevelDriver user;
        user.files.copyFolder(sourcePath("resources/examples/board"), ".");
        writeLevel(user.files, "inn.png", CellImage::blank({1, 1}, 0xFF00B050));
        QVERIFY(user.open("trail.board.json"));
        user.keys("1");
        expectWords(user, "inn.png", "Cancel");
        user.choose("legend.remove");
        QVERIFY(!user.document().hasUnsavedWork());
        QVERIFY(user.open("inn.png"));
        user.keys("1");
        expectWords(user, "trail.board.json", "Cancel");
        user.choose("legend.remove");
    }
};

TW_UI_TEST_MAIN(RepaintTest)
#include "repaint_test.moc"
