#include "tests/support/faults.h"
#include "tests/support/ui/level_driver.h"

using namespace tw;
using namespace tw::test;

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveThatCannotFinishWritesNothing()
    {
        LevelDriver user;
        user.files.write("shared/legend.json", LevelDriver::standardLegend());
        const QString level = writeLevel(user.files, "maps/a.png", levelOf({".."}));
        QVERIFY(QFile::link(user.files.path("shared/legend.json"), user.files.path("maps/legend.json")));
        QVERIFY(QFile::setPermissions(user.files.root(), QFileDevice::Permissions(0x7777)));
        QVERIFY(user.open(level));
        user.type("2");
        user.clickCell({0, 0});
        user.enterProperty("Name", "Rock");
        for (const char *folder : {"shared", "maps"}) {
            {
                const ReadOnlyFolder locked(user.files.path(folder));
                user.keys("Ctrl+S");
            }
            TW_VERIFY_CONTAINS(user.notices(), "Not saved");
            QCOMPARE(lettersOf(levelIn(user.files, "maps/a.png")), QStringList{".."});
            QCOMPARE(user.files.read("shared/legend.json"), LevelDriver::standardLegend());
        }
        user.keys("Ctrl+S");
        QVERIFY(!user.document().hasUnsavedWork());
        QCOMPARE(user.notices(), "");
    }

    void cancellingAQuestionAboutTheLegendSavesNothing()
    {
        LevelDriver user({".."});
        user.type("2");
        user.clickCell({0, 0});
        user.enterProperty("Name", "Rock");
        user.files.write("legend.json", LevelDriver::standardLegend() + ' ');
        user.expectQuestion("Cancel");
        user.keys("Ctrl+S");
        QCOMPARE(lettersOf(levelIn(user.files, "a.png")), QStringList{".."});
    }

    void exportSavesOnlyAProposedLegend()
    {
        {
            LevelDriver user({".#"});
            user.enterProperty("Name", "Sky");
            user.keys("Ctrl+E");
            QVERIFY(user.files.exists("a.json"));
            QCOMPARE(user.files.read("legend.json"), LevelDriver::standardLegend());
        }
        LevelDriver user({".#"}, {});
        user.keys("Ctrl+E");
        TW_VERIFY_CONTAINS(user.files.read("legend.json"), "000000");
    }

    void exportOnChangeEndsAsTheSavedFile_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("answer");
        QTest::newRow("close and discard") << "Ctrl+W" << "Discard";
        QTest::newRow("quit and discard") << "Ctrl+Q" << "Discard";
        QTest::newRow("close and save") << "Ctrl+W" << "Save";
    }

    void exportOnChangeEndsAsTheSavedFile()
    {
        QFETCH(QString, keys);
        QFETCH(QString, answer);
        LevelDriver user({"..."});
        user.choose("file.exportOnChange");
        user.type("2");
        user.clickCell({0, 0});
        QTRY_VERIFY(user.files.read("a.json").contains("[1,0,0]"));
        user.clickCell({1, 0});
        user.expectQuestion(answer);
        user.keys(keys);
        QTRY_VERIFY(user.editor() == nullptr);
        TW_VERIFY_CONTAINS(user.files.read("a.json"), answer == "Save" ? "[1,1,0]" : "[0,0,0]");
    }
};

TW_UI_TEST_MAIN(SavingTest)
#include "saving_test.moc"
