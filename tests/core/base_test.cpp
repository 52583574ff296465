#include "core/base/batch.h"
#include "core/base/files/file_io.h"
#include "core/base/files/file_watcher.h"
#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QSignalSpy>

#include <thread>

using namespace tw;
using test::Scratch;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void decodesTextAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << QByteArray::fromHex("c3a9e282ac0d0a");
        QTest::newRow("UTF-8 with BOM") << QByteArray::fromHex("efbbbfc3a9e282ac0d0a");
        QTest::newRow("UTF-16 LE") << QByteArray::fromHex("fffee900ac200d000a00");
        QTest::newRow("UTF-16 BE") << QByteArray::fromHex("feff00e920ac000d000a");
        QTest::newRow("Windows-1252") << QByteArray::fromHex("e9800d0a");
    }

    void decodesTextAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        const Result<TextFile> file = decodeLegacyText(bytes, "f");
        TW_VERIFY_OK(file);
        QCOMPARE(file->text, "é€\r\n");
        QCOMPARE(encodeText(file->text, file->encoding), bytes);
    }

    void anyDecodedTextEncodesBack()
    {
        Random random(2);
        const QByteArrayList starts{"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
        int decoded = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray bytes = starts[random.below(starts.size())];
            for (int i = random.below(6); i > 0; --i)
                bytes += static_cast<char>(random.below(256));
            if (const Result<TextFile> file = decodeLegacyText(bytes, "f")) {
                QCOMPARE(encodeText(file->text, file->encoding), bytes);
                ++decoded;
            }
        }
        QVERIFY(decoded > 1000);
    }

    void bytesThatAreNotUnicodeAreNamedByLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a stray byte") << QByteArray::fromHex("c3a90d0a610d920a62");
        QTest::newRow("after a BOM") << QByteArray::fromHex("efbbbf0a0a920a62");
        QTest::newRow("cut off") << QByteArray::fromHex("0a0ae282");
        QTest::newRow("a zero") << QByteArray::fromHex("0a0a000a62");
        QTest::newRow("half a surrogate pair") << QByteArray::fromHex("fffe0a000a0000d80a006200");
        QTest::newRow("UTF-16 cut off") << QByteArray::fromHex("fffe0a000a0062");
    }

    void bytesThatAreNotUnicodeAreNamedByLine()
    {
        QFETCH(QByteArray, bytes);
        TW_VERIFY_CONTAINS(test::failureOf(decodeText(bytes, "f")), "f:3: error");
    }

    void windows1252IsNeverReadInSilence()
    {
        const TextFile file = decodeLegacyText("caf\xC3\xA9\nit\x92s", "f").value();
        QCOMPARE(file.notes.size(), 1U);
        TW_VERIFY_CONTAINS(file.notes[0].toString(), "f:2: note");
        QVERIFY(decodeLegacyText("caf\xC3\xA9", "f")->notes.empty());
    }

    void textBeyondWindows1252IsKept()
    {
        QCOMPARE(decodeLegacyText(encodeText("森", TextEncoding::Windows1252), "f")->text, "森");
    }

    void splitsEveryKindOfLineEnd()
    {
        QVERIFY(splitLines("a\r\nb\rc\n\nd") ==
                std::vector<TextLine>({{"a", "\r\n"}, {"b", "\r"}, {"c", "\n"}, {"", "\n"}, {"d", ""}}));
    }

    void refusesPastTheLimits()
    {
        const Scratch files;
        TW_VERIFY_OK(readTextFile(files.write("most.txt", QByteArray(limits::textBytes, ' '))));
        TW_VERIFY_CONTAINS(
            test::failureOf(readTextFile(files.write("over.txt", QByteArray(limits::textBytes + 1, ' ')))),
            "limit of 16 MiB");
        TW_VERIFY_OK(limits::checkImageSize(65'536, 4096, "f"));
        TW_VERIFY_CONTAINS(test::failureOf(limits::checkImageSize(65'536, 4097, "f")), "268,435,456");
        TW_VERIFY_CONTAINS(test::failureOf(limits::checkImageSize(65'537, 1, "f")), "65,536");
    }

    void aFailedWriterLeavesTheOldFile()
    {
        const Scratch files;
        const Status written = writeFile(files.write("a", "old"), [](ByteSink &sink) -> Status {
            TW_TRY(sink.write("half"));
            return fail("a", "stopped");
        });
        QCOMPARE(test::failureOf(written), "a: error: stopped");
        QCOMPARE(files.read("a"), "old");
        QCOMPARE(QDir(files.root()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
    }

    void writingKeepsPermissionsAndFollowsASymlink()
    {
        TW_SKIP_ON_WINDOWS("symbolic links");
        const Scratch files;
        const QString real = files.write("real/a", "old");
        QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const QFile::Permissions before = QFile::permissions(real);
        QVERIFY(QFile::link(real, files.path("link")));
        TW_VERIFY_OK(writeFile(files.path("link"), "new"));
        QVERIFY(QFileInfo(files.path("link")).isSymLink());
        QCOMPARE(files.read("real/a"), "new");
        QCOMPARE(QFile::permissions(real), before);
        TW_VERIFY_CONTAINS(test::failureOf(checkNotAnInput(files.path("link"), {real})), "one of the inputs");
    }

    void aFileHasOneNameInAnyLetterCaseThatTheDiskTakes()
    {
        const Scratch files;
        const QString real = files.write("Game/Cave.png", "old");
        const QString typed = files.path("gAME/cave.PNG");
        const bool isSameFile = QFileInfo::exists(typed);
        QVERIFY(canonicalPath(real).endsWith("/Game/Cave.png"));
        QCOMPARE(canonicalPath(typed) == canonicalPath(real), isSameFile);
        QCOMPARE(checkNotAnInput(typed, {real}).has_value(), !isSameFile);
    }

    void aFileThatIsBrieflyOpenIsReplaced()
    {
        const Scratch files;
        QFile reader(files.write("a", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread closer([&reader] {
            QTest::qSleep(100);
            reader.close();
        });
        TW_VERIFY_OK(writeFile(files.path("a"), "new"));
        QCOMPARE(files.read("a"), "new");
    }

    void aFileThatIsReadAgainAndAgainIsAlwaysWhole()
    {
        const Scratch files;
        const QString path = files.write("a", "0000");
        std::atomic<int> badReads = 0;
        std::jthread reader([&](const std::stop_token &stop) {
            for (; !stop.stop_requested(); QThread::msleep(1))
                badReads += readFile(path).value_or(QByteArray()).size() == 4 ? 0 : 1;
        });
        for (int version = 1000; version < 1100; ++version)
            TW_VERIFY_OK(writeFile(path, QByteArray::number(version)));
        reader = {};
        QCOMPARE(badReads, 0);
        QCOMPARE(files.read("a"), "1099");
        QCOMPARE(QDir(files.root()).entryList(QDir::Files), QStringList{"a"});
    }

    void aBlockedFolderIsAnError()
    {
        const Scratch files;
        TW_VERIFY_CONTAINS(test::failureOf(writeFile(files.write("a", "") + "/b/c", "x")), "cannot make the folder");
    }

    void ordersNames()
    {
        QStringList names{"level10", "level2", "Level3", "level02", "level"};
        std::sort(names.begin(), names.end(), naturalLess);
        QCOMPARE(names, QStringList({"Level3", "level", "level02", "level2", "level10"}));
        QVERIFY(byteOrderLess("\uFF21", "😀"));
    }

    void listsFilesWithoutHiddenOnesOrLoops()
    {
        const Scratch files;
        for (const char *name : {"b.TXT", "a/c.txt", ".d.txt", ".git/e.txt", "f.png"})
            files.write(name, "");
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(files.root(), files.path("a/loop")));
#endif
        QCOMPARE(listFiles(files.root(), Depth::Recursive, u".txt"),
                 QStringList({files.path("a/c.txt"), files.path("b.TXT")}));
    }

    void suggestsOnlyNearWords()
    {
        QCOMPARE(didYouMean("biuld_tile", {"save_tile", "build_tile"}), "did you mean \"build_tile\"?");
        QCOMPARE(didYouMean("gather", {"save_tile", "build_tile"}), "");
    }

    void seededNumbersNeverChange()
    {
        // The published first outputs of SplitMix64 from a state of 0.
        Random random(0);
        QCOMPARE(random.next(), quint64{0xE220A8397B1DCDAF});
        QCOMPARE(random.next(), quint64{0x6E789E6AA1B965F4});
    }

    void aBatchKeepsItsOrderAndStopsWhenCancelled()
    {
        Progress progress;
        std::vector<Task> tasks;
        tasks.reserve(50);
        for (int i = 0; i < 50; ++i)
            tasks.push_back({{}, [i] { return Outcome{{}, {QString::number(i)}}; }});
        const std::vector<Outcome> outcomes = runTasks(tasks, 4, progress);
        for (int i = 0; i < 50; ++i)
            QCOMPARE(outcomes[i].dependencies, QStringList{QString::number(i)});

        Progress cancelled;
        tasks[9].run = [&] {
            cancelled.cancel();
            return Outcome();
        };
        runTasks(tasks, 1, cancelled);
        QCOMPARE(cancelled.done(), 10);
    }

    void parallelWorkNestsAndPassesOnWhatItThrows()
    {
        std::atomic<qsizetype> sum = 0;
        parallelFor(8, 4, [&](qsizetype outer) { parallelFor(8, 4, [&](qsizetype inner) { sum += outer * inner; }); });
        QCOMPARE(sum.load(), 28 * 28);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelFor(8, 4, [](qsizetype) { throw std::bad_alloc(); }));
    }

    void theWatcherFollowsAFileIntoFoldersMadeLater()
    {
        const Scratch files;
        FileWatcher watcher;
        QSignalSpy changes(&watcher, &FileWatcher::changed);
        watcher.setPaths({files.path("a/b/c")});
        QVERIFY(QDir().mkpath(files.path("a/b")));
        QVERIFY(!changes.wait(300));
        files.write("a/b/c", "made");
        QVERIFY(changes.wait());
        QFile inPlace(files.path("a/b/c"));
        QVERIFY(inPlace.open(QIODevice::Append | QIODevice::Unbuffered) && inPlace.write(" longer") > 0);
        QVERIFY(changes.wait());
        QVERIFY(QDir().rename(files.path("a/b"), files.path("a/gone")));
        QVERIFY(changes.wait());
        QCOMPARE(changes.size(), 3);
    }

    void theWatcherSurvivesReplacementAndDeletion()
    {
        const Scratch files;
        FileWatcher watcher;
        QSignalSpy changes(&watcher, &FileWatcher::changed);
        watcher.setPaths({files.path("a")});
        for (const QByteArray content : {"made", "replaced", "", "back again"}) {
            if (content.isEmpty())
                QFile::remove(files.path("a"));
            else
                files.write("a", content);
            QVERIFY(changes.wait());
            QCOMPARE(changes.takeLast().first().toStringList(), QStringList{files.path("a")});
        }
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
