#include "core/image/image_reader.h"
#include "core/tile/file/tile_file.h"
#include "tests/support/cli_process.h"
#include "tests/support/tile_pack.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/driver.h"
#include "ui/script/script_text_edit.h"
#include "ui/tile/panels/thumbnail_view.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>

using namespace tw;
using namespace tw::test;

class WorkbenchTest : public QObject {
    Q_OBJECT

    static constexpr auto script = "data/Scripts/cold.script.txt";
    static constexpr auto benchTile = "data/Workbench/b.tile.txt";
    std::unique_ptr<Driver> m_user;

    [[nodiscard]] const Scratch &files() const { return m_user->files; }
    [[nodiscard]] QString scriptText() const { return m_user->document<ScriptDocument>().text(); }

    void type(const QString &text) const
    {
        for (const QChar character : text) {
            QWidget *popup = QApplication::activePopupWidget();
            QWidget *target = popup != nullptr ? popup : m_user->find<ScriptTextEdit>();
            if (character == '\n')
                QTest::keyClick(target, Qt::Key_Return);
            else
                QTest::keyClick(target, character.toLatin1());
            m_user->settle();
        }
    }

private slots:
    void init()
    {
        m_user = std::make_unique<Driver>();
        writeTilePack(files());
        files().write("data/Tiles/Vale/wood/a_0.tile.txt", sampleTile());
        files().write(benchTile, sampleTile());
        files().write(script,
                      "set_type = tile script\r\nset_ground_identifier = group:\"snow\"\r\nresample_elements\r\n"
                      "save_tile\r\nbuild_tile\r\n");
    }

    void cleanup() { m_user.reset(); }

    void typingIsCompletedCheckedAndUndone()
    {
        const QByteArray original = files().read(script);
        QVERIFY(m_user->open(script));
        m_user->keys("Ctrl+End");
        type("remove_el\n = gr\nfro\n\nbuidl");
        QVERIFY2(scriptText().endsWith("\nremove_elements = group:\"frosted\"\nbuidl"), qPrintable(scriptText()));
        QTRY_VERIFY(m_user->problems().contains("unknown command \"buidl\""));
        m_user->keys("Ctrl+Z");
        QTRY_VERIFY(!m_user->problems().contains("buidl"));
        m_user->keys("Ctrl+/");
        QTRY_COMPARE(m_user->problems(), "");
        m_user->keys("Ctrl+S");
        QCOMPARE(files().read(script), original + "// remove_elements = group:\"frosted\"");
        while (m_user->document().undoStack().canUndo())
            m_user->keys("Ctrl+Z");
        QCOMPARE(m_user->find<ScriptTextEdit>()->toPlainText(), withLfLineEnds(original));
    }

    void previewWritesNothingAndRunDoesWhatItShowed()
    {
        QVERIFY(m_user->open(script));
        m_user->keys("F6");
        QCOMPARE(files().read(benchTile), sampleTile());
        QVERIFY(!files().exists("data/Workbench/b.png"));
        const QImage pair = m_user->find<ThumbnailView>("scriptPreview")->thumbnails().at(0).render({400, 200});
        QCOMPARE(pair.pixel(30, 30), grassColor);
        QCOMPARE(pair.pixel(230, 30), snowColor);
        const QStringList log = m_user->find<QPlainTextEdit>("scriptLog")->toPlainText().split('\n');
        QVERIFY(log.contains("+id: \"Vale\\snow\\plain\""));

        m_user->keys("F5");
        QVERIFY(files().exists("data/Workbench/b.png"));
        for (const QString &line : QString(files().read(benchTile)).split("\r\n"))
            QVERIFY2(sampleTile().contains(line.toUtf8()) || log.contains('+' + line), qPrintable(line));
    }

    void runAsksAboutUnsavedTabsWhichThenFollow()
    {
        QVERIFY(m_user->open(benchTile));
        m_user->drag({60, 60}, {70, 60});
        QVERIFY(m_user->open(script));
        m_user->expectQuestion("Cancel");
        m_user->choose("script.run");
        QCOMPARE(files().read(benchTile), sampleTile());
        m_user->expectQuestion("Save");
        m_user->choose("script.run");
        TW_VERIFY_CONTAINS(files().read(benchTile), "(70, 80)");
        QVERIFY(m_user->open(benchTile));
        QTRY_VERIFY(m_user->liveText().contains("snow"));
    }

    void closingDuringARunLeavesWholeFiles()
    {
        for (int i = 0; i < 200; ++i)
            files().write(QString("data/Workbench/%1.tile.txt").arg(i), sampleTile());
        QVERIFY(m_user->open(script));
        m_user->command("script.run")->trigger();
        m_user->choose("file.close");
        QVERIFY(m_user->editor() == nullptr);
        for (int i = 0; i < 200; ++i)
            QCOMPARE(readTile(files().path(QString("data/Workbench/%1.tile.txt").arg(i))).tile.elements.size(), 3U);
    }

    void aNewScriptRunsBeforeItIsSaved()
    {
        QVERIFY(m_user->open(benchTile));
        m_user->choose("script.new");
        m_user->choose("script.run");
        QVERIFY(files().exists("data/Workbench/b.png"));
    }

    void sendsToTheWorkbenchAndCopiesBack()
    {
        files().write("data/Tiles/Vale/wood/other.tile.txt", sampleTile());
        QVERIFY(m_user->open("data/Tiles/Vale/wood/a_0.tile.txt"));
        m_user->expectQuestion("Copy");
        m_user->choose("tiles.send");
        const QString copy = "data/Workbench/Vale/wood/a_0.tile.txt";
        QCOMPARE(files().read(copy), sampleTile());
        QVERIFY(!files().exists("data/Workbench/Vale/wood/other.tile.txt"));

        files().write(copy, sampleTile().replace("grass", "snow"));
        QVERIFY(m_user->open(copy));
        m_user->expectDialog([](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QListWidget *>()->item(0)->text(), "Replaces a_0.tile.txt");
            dialog.accept();
        });
        m_user->choose("tiles.copyBack");
        QCOMPARE(files().read("data/Tiles/Vale/wood/a_0.tile.txt"), files().read(copy));
    }

    void writesVariationsAndExportsThem()
    {
        QVERIFY(m_user->open("data/Tiles/Vale/wood/a_0.tile.txt"));
        m_user->expectQuestion("Write Tiles");
        m_user->choose("tile.variations");
        auto *tiles = m_user->find<ThumbnailView>("tileThumbnails");
        QTRY_COMPARE(tiles->thumbnails().size(), 9U);
        QVERIFY(files().read("data/Tiles/Vale/wood/a_4.tile.txt") != sampleTile());

        m_user->clickWidget(tiles->viewport(), tiles->visualRect(tiles->model()->index(1, 0)).center());
        m_user->expectQuestion("Export");
        m_user->choose("tiles.export");
        QVERIFY(files().exists("data/Tiles/Vale/wood/a_1.png") && !files().exists("data/Tiles/Vale/wood/a_2.png"));

        m_user->expectFileDialog("data/Tiles");
        m_user->expectDialog([&](QDialog &dialog) {
            dialog.findChild<QDoubleSpinBox *>()->setValue(50);
            dialog.findChild<QCheckBox *>("noBorder")->setChecked(true);
            dialog.findChild<QLineEdit *>("folder")->setText(files().path("out"));
            dialog.accept();
        });
        m_user->choose("tile.exportFolder");
        const Result<QImage> small = readPicture(files().path("out/Vale/wood/a_0.png"));
        TW_VERIFY_OK(small);
        QCOMPARE(small->size(), QSize(100, 100));
        QCOMPARE(small->pixel(10, 10), grassColor);
    }

    void anAtlasIsTheCommandLines()
    {
        files().write("data/Tiles/Vale/wood/a_1.tile.txt", sampleTile().replace("grass", "snow"));
        m_user->expectFileDialog("data/Tiles");
        m_user->expectDialog([&](QDialog &dialog) {
            dialog.findChild<QDoubleSpinBox *>()->setValue(50);
            typeInto(dialog, "extrude", "2");
            dialog.accept();
        });
        m_user->expectFileDialog("sheet.png");
        m_user->choose("tile.exportAtlas");
        QCOMPARE(
            runCli(files(), {"tile", "data/Tiles", "--resize", "0.5", "--extrude", "2", "--atlas", "cli/sheet.png"})
                .exitCode,
            0);
        TW_VERIFY_CONTAINS(files().read("sheet.json"), "Vale/wood/a_1.png");
        QCOMPARE(files().read("sheet.json"), files().read("cli/sheet.json"));
        QCOMPARE(files().read("sheet.png"), files().read("cli/sheet.png"));
    }

    void likelySlipsAreProblems()
    {
        files().write(script, "set_type = tile script\nset_ground_identifier = group:\"grass\"->group:\"snwo\"\n"
                              "save_tile\nresample_elements\n");
        QVERIFY(m_user->open(script));
        QTRY_VERIFY(m_user->problems().contains("no art for \"snwo\""));
        TW_VERIFY_CONTAINS(m_user->problems(), "\"snow\"?");
        TW_VERIFY_CONTAINS(m_user->problems(), "not kept");
    }

    void theFirstTileComesWithTheExampleArt()
    {
        m_user->expectDialog([&](QDialog &dialog) {
            dialog.findChild<QLineEdit *>("folder")->setText(files().path("first"));
            dialog.accept();
        });
        m_user->choose("tile.new");
        QVERIFY(!m_user->find<ThumbnailView>("assets")->thumbnails().empty());
        QVERIFY(files().exists("first/Grounds/Meadow"));
    }

    void startsAUserDataFolder()
    {
        QDir(files().root()).mkdir("mine");
        m_user->expectFileDialog("mine");
        m_user->expectQuestion("Create");
        m_user->choose("tile.newDataFolder");
        QVERIFY(files().exists("mine/Elements/Meadow") && files().exists("mine/Workbench"));
        TW_VERIFY_CONTAINS(m_user->document().suggestedPath(), "mine/Tiles/");
    }
};

TW_UI_TEST_MAIN(WorkbenchTest)
#include "workbench_test.moc"
