#include "core/formats/formats.h"
#include "tests/support/cli_process.h"
#include "tests/support/ui/dialog_steps.h"
#include "tests/support/ui/level_driver.h"
#include "tests/support/ui/samples.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

using namespace tw;
using namespace tw::test;

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheOptionsAndTheFileIsTheCommandLines()
    {
        LevelDriver user({"#.r", "###"});
        QString previewed;
        user.expectDialog([&](QDialog &dialog) {
            const auto *text = dialog.findChild<QPlainTextEdit *>("previewText");
            QTRY_VERIFY(text->toPlainText().contains("[[1,0,0],"));
            dialog.findChild<QCheckBox *>("pretty")->click();
            QTRY_VERIFY(text->toPlainText().startsWith("{\n"));
            previewed = text->toPlainText();
            QVERIFY(!user.files.exists("a.json"));
            typeInto(dialog, "target", "game/first");
            clickIn(dialog, "Export");
        });
        user.keys("Ctrl+Shift+E");
        QCOMPARE(runCli(user.files, {"level", "a.png", "--pretty", "-t", "cli.json"}).exitCode, 0);
        QCOMPARE(user.files.read("game/first.json"), user.files.read("cli.json"));
        QCOMPARE(previewed, user.files.read("cli.json"));

        user.restart();
        QVERIFY(user.open("a.png") && QFile::remove(user.files.path("game/first.json")));
        user.keys("Ctrl+E");
        QCOMPARE(user.files.read("game/first.json"), user.files.read("cli.json"));
    }

    void everyFormatHasItsFieldsAndAPreview_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"platformer/meadow.png", "board/trail.board.json"})
            QTest::newRow(file) << file;
    }

    void everyFormatHasItsFieldsAndAPreview()
    {
        QFETCH(QString, file);
        Driver user;
        QVERIFY(openSample(user, file));
        const QStringList before = QDir(QFileInfo(user.files.path(file)).path()).entryList();
        user.expectDialog([&](QDialog &dialog) {
            for (const ExportFormat *format : user.document().exportFormats()) {
                chooseIn(dialog, "format", format->name());
                for (const ExportOption *row : format->optionRows())
                    QVERIFY2(dialog.findChild<QWidget *>(row->key) || row->key == "shared_tiles", qPrintable(row->key));
                const auto *files = dialog.findChild<QComboBox *>("previewFiles");
                QTRY_VERIFY_WITH_TIMEOUT(files->itemText(0).contains('.' + format->extension + " ("), 30'000);
                QVERIFY(!dialog.findChild<QPlainTextEdit *>("previewText")->toPlainText().isEmpty() ||
                        !dialog.findChild<QLabel *>("previewPicture")->pixmap().isNull());
            }
            dialog.reject();
        });
        user.keys("Ctrl+Shift+E");
        QCOMPARE(QDir(QFileInfo(user.files.path(file)).path()).entryList(), before);
    }

    void aBadValueIsExplainedAndAGoodOneIsUsed()
    {
        Driver user;
        const QString tile = "tiles/Tiles/Meadow/flat.forest.green/forest_0.tile.txt";
        QVERIFY(openSample(user, tile));
        user.expectDialog([&](QDialog &dialog) {
            typeInto(dialog, "resize", "half");
            QTRY_VERIFY(
                dialog.findChild<QPlainTextEdit *>("previewProblems")->toPlainText().contains("expected a factor"));
            clickIn(dialog, "Export");
            QVERIFY(dialog.isVisible());
            typeInto(dialog, "resize", "0,25");
            typeInto(dialog, "target", user.files.path("small.png"));
            clickIn(dialog, "Export");
        });
        user.keys("Ctrl+Shift+E");
        QCOMPARE(runCli(user.files, {"tile", tile, "--resize", "0.25", "-t", "cli.png"}).exitCode, 0);
        QCOMPARE(user.files.read("small.png"), user.files.read("cli.png"));
    }

    void aPdfsPreviewCountsItsPages()
    {
        LevelDriver user({"#."});
        user.expectDialog([](QDialog &dialog) {
            chooseIn(dialog, "format", chooseFormat(levelFormats(), "pdf", {})->name());
            const auto *files = dialog.findChild<QComboBox *>("previewFiles");
            QTRY_VERIFY(files->itemText(0).contains("(1 page"));
            typeInto(dialog, "cell_mm", "180");
            QTRY_VERIFY(files->itemText(0).contains("(3 page"));
            dialog.reject();
        });
        user.keys("Ctrl+Shift+E");
    }

    void anotherFileIsReplacedOnlyAfterAsking()
    {
        LevelDriver user({"#."});
        user.files.write("a.json", "mine");
        user.expectDialog([](QDialog &dialog) {
            clickIn(dialog, "Export");
            dialog.reject();
        });
        user.expectQuestion("Cancel");
        user.keys("Ctrl+Shift+E");
        QCOMPARE(user.files.read("a.json"), "mine");
    }

    void aCancelledExportWritesNothing()
    {
        LevelDriver user({"#.r", "###"});
        for (const ExportFormat *format : user.document().exportFormats()) {
            const QString name = "out/a." + format->extension;
            Progress progress;
            progress.cancel();
            QVERIFY2(hasErrors(user.document().exporter(*format, {.target = user.files.path(name)})(progress)),
                     qPrintable(name));
            QVERIFY2(!user.files.exists(name), qPrintable(name));
        }
    }
};

TW_UI_TEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"
