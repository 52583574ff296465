#include "tests/support/faults.h"
#include "tests/support/ui/samples.h"

#include <QThread>

using namespace tw;
using namespace tw::test;

namespace {

constexpr int patience = 30'000;

/// An open sample, with the original on disk and a different valid content at hand.
struct Opened {
    Opened()
    {
        QFETCH(QString, file);
        QFETCH(QString, tab);
        name = file;
        QVERIFY(openSample(user, tab));
        document = user.workspace().find(user.files.path(file)).get();
        original = contentOf(*document);
        onDisk = user.files.read(file);
        editSample(user, file);
        other = contentOf(*document);
        QVERIFY(other != original);
        user.choose("edit.undo");
        QVERIFY(!user.document().hasUnsavedWork());
    }

    /// Leaves content that is neither the original nor `other`.
    QByteArray editOtherwise()
    {
        editSample(user, name);
        editSample(user, name);
        return contentOf(*document);
    }

    Driver user;
    QString name;
    Document *document = nullptr;
    QByteArray original;
    QByteArray onDisk;
    QByteArray other;
};

} // namespace

/// Files that change, vanish or cannot be written while they are open, for every kind of document.
class DiskTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanDocumentReloadsAsAnUndoStep_data() { addSampleRows(); }
    void aCleanDocumentReloadsAsAnUndoStep()
    {
        Opened sample;
        sample.user.files.write(sample.name, sample.other);
        QTRY_COMPARE_WITH_TIMEOUT(contentOf(*sample.document), sample.other, patience);
        QVERIFY(!sample.document->isModified());
        sample.user.choose("edit.undo");
        QCOMPARE(contentOf(*sample.document), sample.original);
        QVERIFY(sample.document->isModified());
    }

    void aModifiedDocumentAsks_data() { addSampleRows(); }
    void aModifiedDocumentAsks()
    {
        Opened sample;
        Driver &user = sample.user;
        const QByteArray mine = sample.editOtherwise();
        user.files.write(sample.name, sample.other);
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("changed by another program"), patience);
        QCOMPARE(contentOf(*sample.document), mine);
        user.expectQuestion("Cancel");
        user.keys("Ctrl+S");
        QCOMPARE(user.files.read(sample.name), sample.other);

        user.clickButton("Reload");
        QCOMPARE(contentOf(*sample.document), sample.other);
        user.choose("edit.undo");
        user.files.write(sample.name, sample.onDisk);
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("changed by another program"), patience);
        user.clickButton("Keep mine");
        user.keys("Ctrl+S");
        QCOMPARE(user.files.read(sample.name), mine);
    }

    void savingAsksEvenBeforeTheChangeIsNoticed()
    {
        Driver user;
        QVERIFY(openSample(user, "platformer/meadow.png"));
        editSample(user, "platformer/meadow.png");
        user.files.write("platformer/meadow.png", user.files.read("platformer/towers.png"));
        user.expectQuestion("Replace");
        user.keys("Ctrl+S");
        QCOMPARE(user.files.read("platformer/meadow.png"), contentOf(user.document()));
    }

    void aHalfWrittenFileIsWaitedOut_data() { addSampleRows(); }
    void aHalfWrittenFileIsWaitedOut()
    {
        Opened sample;
        // Any start of a script is a script, so zeros stand for the part that is not written yet.
        sample.user.files.write(sample.name, sample.other.left(sample.other.size() / 2) + QByteArray(8, '\0'));
        QTRY_VERIFY_WITH_TIMEOUT(sample.user.notices().contains("not reloaded"), patience);
        QCOMPARE(contentOf(*sample.document), sample.original);
        sample.user.files.write(sample.name, sample.other);
        QTRY_COMPARE_WITH_TIMEOUT(contentOf(*sample.document), sample.other, patience);
        QVERIFY(!sample.user.notices().contains("not reloaded"));
    }

    void aDeletedFileIsWrittenAgain_data() { addSampleRows(); }
    void aDeletedFileIsWrittenAgain()
    {
        Opened sample;
        QVERIFY(QFile::remove(sample.user.files.path(sample.name)));
        QTRY_VERIFY_WITH_TIMEOUT(sample.user.notices().contains("deleted or moved"), patience);
        QVERIFY(sample.user.window().isWindowModified());
        sample.user.keys("Ctrl+S");
        QCOMPARE(sample.user.files.read(sample.name), sample.original);
        QVERIFY(!sample.user.window().isWindowModified());
    }

    void aRenamedFileCanBeFollowed_data() { addSampleRows(); }
    void aRenamedFileCanBeFollowed()
    {
        Opened sample;
        const QByteArray mine = sample.editOtherwise();
        const QString newName = "new-" + QFileInfo(sample.name).fileName();
        const QString renamed = QFileInfo(sample.name).path() + '/' + newName;
        QVERIFY(QFile::rename(sample.user.files.path(sample.name), sample.user.files.path(renamed)));
        QTRY_VERIFY_WITH_TIMEOUT(sample.user.notices().contains("deleted or moved"), patience);
        sample.user.clickButton("Continue as " + newName);
        sample.user.keys("Ctrl+S");
        QCOMPARE(sample.user.files.read(renamed), mine);
        QVERIFY(!sample.user.files.exists(sample.name));
    }

    void aFailedSaveLosesNothing_data() { addSampleRows(); }
    void aFailedSaveLosesNothing()
    {
        Opened sample;
        const QByteArray mine = sample.editOtherwise();
        {
            const FullDisk full;
            sample.user.keys("Ctrl+S");
        }
        TW_VERIFY_CONTAINS(sample.user.notices(), "Not saved");
        QCOMPARE(sample.user.files.read(sample.name), sample.onDisk);
        QVERIFY(sample.document->isModified());
        sample.user.keys("Ctrl+S");
        QCOMPARE(sample.user.files.read(sample.name), mine);
        QVERIFY(!sample.user.notices().contains("Not saved"));
    }

    void aReadOnlyFolderLosesNothing()
    {
        Driver user;
        QVERIFY(openSample(user, "platformer/meadow.png"));
        const QByteArray before = user.files.read("platformer/meadow.png");
        editSample(user, "platformer/meadow.png");
        {
            const ReadOnlyFolder locked(user.files.path("platformer"));
            user.keys("Ctrl+S");
        }
        TW_VERIFY_CONTAINS(user.notices(), "Not saved");
        QCOMPARE(user.files.read("platformer/meadow.png"), before);
        user.expectFileDialog("elsewhere.png");
        user.clickButton("Save As…");
        QCOMPARE(user.files.read("elsewhere.png"), contentOf(user.document()));
    }

    void closingAsksAboutUnsavedWork_data() { addSampleRows(); }
    void closingAsksAboutUnsavedWork()
    {
        Opened sample;
        const QByteArray mine = sample.editOtherwise();
        sample.user.expectQuestion("Cancel");
        sample.user.keys("Ctrl+Q");
        QVERIFY(sample.user.window().isVisible());
        sample.user.expectQuestion("Save");
        sample.user.keys("Ctrl+W");
        QVERIFY(sample.user.editor() == nullptr);
        QCOMPARE(sample.user.files.read(sample.name), mine);
        sample.user.choose("project.close");
        QVERIFY(sample.user.workspace().documents().empty());
    }

    void closingCancelsBackgroundWork_data() { addSampleRows(); }
    void closingCancelsBackgroundWork()
    {
        QFETCH(QString, tab);
        Driver user;
        QVERIFY(openSample(user, tab));
        for (const bool quit : {false, true}) {
            user.window().tabs().closeAll();
            // Not settled, so that whatever opening starts is still running too.
            user.workspace().showFile(user.files.path(tab));
            bool delivered = false;
            const auto untilCancelled = [](Progress &progress) {
                while (!progress.isCancelled())
                    QThread::msleep(1);
                return true;
            };
            const auto job = user.workspace().jobs().start(user.editor(), "Working", untilCancelled,
                                                           [&](bool) { delivered = true; });
            QVERIFY(user.window().tabs().closeAll());
            if (quit)
                user.restart();
            user.settle();
            QVERIFY(job->isCancelled());
            QVERIFY(!delivered);
        }
    }
};

TW_UI_TEST_MAIN(DiskTest)
#include "disk_test.moc"
