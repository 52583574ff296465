#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "tests/support/ui/samples.h"
#include "ui/common/termination.h"

#include <QProcess>

#include <csignal>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 60'000;

QStringList recoveryFiles()
{
    return listFiles(recoveryRoot(), Depth::Recursive, u".recovery");
}

/// A digest of each open document by its title, legends included.
QStringList describeWork(const Workspace &workspace)
{
    QStringList work;
    for (const std::shared_ptr<Document> &document : workspace.documents())
        work << document->title() + ' ' + digestOf(contentOf(*document));
    work.sort();
    return work;
}

/// The editor that gets killed: it edits a document of every kind, saved and untitled, and waits.
int editAndWait(const QString &folder)
{
    Driver user;
    const QString tile = "tiles/Tiles/Meadow/flat.forest.green/forest_0.tile.txt";
    for (const QString &file :
         QStringList{"platformer/meadow.png", "board/trail.board.json", tile, "tiles/Scripts/winter.script.txt"}) {
        user.open(joinPath(folder, file));
        editSample(user, file);
    }
    user.open(joinPath(folder, "platformer/meadow.png"));
    editSample(user, "legend.json");
    user.setFallbackAnswer([](QDialog &dialog) { dialog.accept(); });
    for (const char *command : {"level.new", "board.new", "script.new"}) {
        user.choose(command);
        editSample(user, {});
    }
    // Any copy that is not up to date by then is late.
    QTest::qWait(4000);
    user.settle();
    QTextStream(stdout) << describeWork(user.workspace()).join('|') << Qt::endl;
    QTest::qWait(10 * patience);
    return 1;
}

/// The editor that is told to end, long before a copy is due.
int editAndEnd(const QString &level)
{
    Driver user;
    beforeTermination(&user.window(), [&] { user.window().keepWork(); });
    user.open(level);
    editSample(user, level);
    std::raise(SIGTERM);
    QTest::qWait(patience);
    return 1;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledEditorsWorkComesBack()
    {
        Driver user;
        user.files.copyFolder(sourcePath("resources/examples"), ".");
        const QByteArray untouched = user.files.read("platformer/meadow.png");
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {"--edit-and-wait", user.files.root()});
        QTRY_VERIFY_WITH_TIMEOUT(editor.canReadLine(), 3 * patience);
        const QStringList work = QString::fromUtf8(editor.readLine()).trimmed().split('|');
        QCOMPARE(recoveryFiles().size(), 7);

        user.restart();
        QCOMPARE(user.notices(), "");

        editor.kill();
        QVERIFY(editor.waitForFinished());
        user.restart();
        for (int i = 0; i < 7; ++i)
            user.clickButton("Restore");
        QCOMPARE(describeWork(user.workspace()), work);
        QCOMPARE(user.window().tabs().editors().size(), 7);
        for (const Editor *tab : user.window().tabs().editors())
            QVERIFY(tab->document()->isModified());
        QCOMPARE(user.files.read("platformer/meadow.png"), untouched);
        QCOMPARE(recoveryFiles().size(), 7);

        for (int i = 0; i < 7; ++i)
            user.expectQuestion("Discard");
        QVERIFY(user.window().tabs().closeAll());
        QCOMPARE(recoveryFiles(), QStringList());
    }

    void restoringReplacesACleanTabAndNoticesALaterChange()
    {
        Driver user;
        QVERIFY(openSample(user, "platformer/meadow.png"));
        editSample(user, "platformer/meadow.png");
        const QByteArray mine = contentOf(user.document());
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles().size(), 1, patience);
        user.restart();
        user.files.write("platformer/meadow.png", user.files.read("platformer/towers.png"));
        QVERIFY(user.open("platformer/meadow.png"));
        user.clickButton("Restore");
        QCOMPARE(user.window().tabs().editors().size(), 1);
        QCOMPARE(contentOf(user.document()), mine);
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("changed by another program"), patience);
        user.clickButton("Keep mine");
        user.keys("Ctrl+S");
        QCOMPARE(user.files.read("platformer/meadow.png"), mine);
        QCOMPARE(recoveryFiles(), QStringList());
    }

    void aTerminatedEditorLeavesACopy()
    {
        Driver user;
        user.files.copyFolder(sourcePath("resources/examples/platformer"), ".");
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {"--edit-and-end", user.files.path("meadow.png")});
        QVERIFY(editor.waitForFinished(patience));
        QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
        user.restart();
        user.clickButton("Restore");
        QVERIFY(user.document().isModified());
    }

    void aCopyFromAnotherMachineIsOffered()
    {
        Driver user;
        TW_VERIFY_OK(writeFile(joinPath(recoveryRoot(), "far/1.recovery"),
                               readFile(sourcePath("tests/data/recovery/version1.recovery")).value()));
        TW_VERIFY_OK(writeFile(joinPath(recoveryRoot(), "far/lock"), "4242\ntilewright\nold-laptop\n0123abcd\n\n"));
        user.restart();
        TW_VERIFY_CONTAINS(user.notices(), "old-laptop");
        user.clickButton("Restore");
        QVERIFY(user.editor() != nullptr);
    }

    void restoringAsksBeforeItReplacesNewerLegendEdits()
    {
        for (const QString answer : {"Keep the Newer Edits", "Replace"}) {
            Driver user;
            QVERIFY(openSample(user, "platformer/meadow.png"));
            user.enterProperty("Name", "Older");
            user.window().keepWork();
            user.restart();
            QVERIFY(user.open("platformer/towers.png"));
            user.enterProperty("Name", "Newer");
            user.expectQuestion("Cancel");
            user.clickButton("Restore");
            user.expectQuestion(answer);
            user.clickButton("Restore");
            QCOMPARE(user.document().title(), "meadow.png");
            TW_VERIFY_CONTAINS(contentOf(*user.workspace().find(user.files.path("platformer/legend.json"))),
                               answer == "Replace" ? "Older" : "Newer");
        }
    }

    void aDamagedCopyDoesNotStopTheStart()
    {
        const QByteArray whole = readFile(sourcePath("tests/data/recovery/version1.recovery")).value();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!decodeRecoveryCopy(whole.left(size), "f"));
        Driver user;
        TW_VERIFY_OK(writeFile(joinPath(recoveryRoot(), "crashed/1.recovery"), whole.chopped(5)));
        user.restart();
        TW_VERIFY_CONTAINS(user.notices(), "damaged");
        user.clickButton("Discard");
        QCOMPARE(recoveryFiles(), QStringList());
    }

    void aCopyOfAStackOpensWhole()
    {
        Driver user;
        TW_VERIFY_OK(writeFile(joinPath(recoveryRoot(), "crashed/1.recovery"),
                               readFile(sourcePath("tests/data/recovery/stack1.recovery")).value()));
        user.restart();
        user.clickButton("Restore");
        QCOMPARE(user.liveText().remove('\n'), R"({"data":[[0,0]],"objects":[],"layers":{"cells":[[2,0]]}})");
    }

    void aVersion1CopyOpensWhole()
    {
        Driver user;
        TW_VERIFY_OK(writeFile(joinPath(recoveryRoot(), "crashed/1.recovery"),
                               readFile(sourcePath("tests/data/recovery/version1.recovery")).value()));
        user.restart();
        user.clickButton("Restore");
        QCOMPARE(user.liveText().remove('\n'),
                 "{\"data\":[[5,0],[0,0]],\"objects\":[{\"type\":\"key\",\"x\":0,\"y\":0}]}");
    }
};

int main(int argc, char **argv)
{
    if (argc < 3 || !std::string_view(argv[1]).starts_with("--edit-and-"))
        return runUiTest<RecoveryTest>(argc, argv, "offscreen");
    prepareUiEnvironment("offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    return arguments[1] == "--edit-and-wait" ? editAndWait(arguments[2]) : editAndEnd(arguments[2]);
}

#include "recovery_test.moc"
