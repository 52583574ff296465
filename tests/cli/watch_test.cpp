#include "tests/support/art_fixtures.h"
#include "tests/support/cli_process.h"
#include "tests/support/level_fixtures.h"

#include <filesystem>

using namespace tw;
using namespace tw::test;

namespace {

constexpr QRgb first = 0xFF102030;
constexpr QRgb second = 0xFF405060;
constexpr QRgb third = 0xFF708090;

/// A watching CLI, ended with the test.
struct Watch {
    Scratch files;
    QProcess process;
    QByteArray messages;

    ~Watch()
    {
        process.kill();
        process.waitForFinished();
        if (QTest::currentTestFailed())
            qInfo("the program said: %s", (messages + process.readAllStandardError()).constData());
    }

    void start(const QStringList &arguments) { startCli(process, files, arguments + QStringList{"--watch"}); }
    bool said(const char *words) { return (messages += process.readAllStandardError()).contains(words); }

    [[nodiscard]] QRgb pixelOf(const QString &name, QPoint at = {}) const
    {
        const QImage picture = files.exists(name) ? pictureIn(files, name) : QImage();
        return picture.valid(at) ? picture.pixel(at) : 0;
    }

    /// As paint programs save: under another name, which then replaces the file.
    void saveByRenaming(const QString &name, QRgb color) const
    {
        const QString saved = writePicture(files, "saving.tmp", plainPicture({2, 2}, color));
        std::filesystem::rename(saved.toStdU16String(), files.path(name).toStdU16String());
    }

    void writeTile(const QString &name, const QByteArray &ground) const
    {
        files.write(name, "# CANVAS\nsize: (2, 2)\n# GROUND\nid: \"g/" + ground + "\"\n");
    }
};

} // namespace

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    void levelFollowsItsImageLegendTilesAndSprites()
    {
        Watch watch;
        const Scratch &files = watch.files;
        writePicture(files, "Grounds/g/a.png", plainPicture({2, 2}, first));
        writePicture(files, "Grounds/g/b.png", plainPicture({2, 2}, third));
        watch.writeTile("Tiles/t.tile.txt", "a");
        files.write("legend.json", R"({"colors": {"000000": {"art": "Tiles"}, "ffffff": {}}})");
        writeLevel(files, "l.png", levelOf({"#"}));
        watch.start({"level", "l.png", "-t", "out.png"});
        QTRY_COMPARE(watch.pixelOf("out.png"), first);

        files.write("Grounds/g/a.png", files.read("Grounds/g/a.png").left(40));
        QTRY_VERIFY(watch.said("a.png"));
        QCOMPARE(watch.pixelOf("out.png"), first);
        watch.saveByRenaming("Grounds/g/a.png", second);
        QTRY_COMPARE(watch.pixelOf("out.png"), second);

        watch.writeTile("Tiles/t.tile.txt", "b");
        QTRY_COMPARE(watch.pixelOf("out.png"), third);
        writeLevel(files, "l.png", levelOf({"."}));
        QTRY_COMPARE(watch.pixelOf("out.png"), 0xFFFFFFFF);

        files.write("legend.json", R"({"colors": {"ffffff": {"art": "later.png"}}})");
        QTRY_VERIFY(watch.said("later.png"));
        watch.saveByRenaming("later.png", first);
        QTRY_COMPARE(watch.pixelOf("out.png"), first);
    }

    void itSaysWhenAnErrorClearsAndRemakesADeletedOutput()
    {
        Watch watch;
        const Scratch &files = watch.files;
        files.write("legend.json", R"({"colors": {"000000": {"value": 1}}})");
        writeLevel(files, "a.png", levelOf({"#"}));
        files.write("a.level.json", "{");
        watch.start({"level", "-d", ".", "-t", "out/"});
        QTRY_VERIFY(watch.said("a.level.json:1: error"));
        files.write("a.level.json", R"({"layers": [{"name": "ground", "image": "a.png"}]})");
        QTRY_VERIFY(watch.said("a.level.json: note: the problem is mended"));
        writeLevel(files, "a.png", levelOf({"##"}));
        QTRY_VERIFY(files.read("out/a.json").contains("[1,1]"));
        QVERIFY(QFile::remove(files.path("out/a.json")));
        QTRY_VERIFY(files.exists("out/a.json"));
    }

    void boardFollowsItsPointMapBackdropAndArt()
    {
        Watch watch;
        const Scratch &files = watch.files;
        writeLevel(files, "points.png", levelOf({"..", ".r"}));
        watch.saveByRenaming("backdrop.png", first);
        watch.saveByRenaming("step.png", second);
        files.write("legend.json", R"({"colors": {"ff0000": {"art": "step.png"}}})");
        watch.start({"board", "points.png", "-c", "legend.json", "--backdrop", "backdrop.png", "-t", "out.png"});
        QTRY_COMPARE(watch.pixelOf("out.png", {1, 1}), second);

        watch.saveByRenaming("step.png", third);
        QTRY_COMPARE(watch.pixelOf("out.png", {1, 1}), third);
        watch.saveByRenaming("backdrop.png", second);
        QTRY_COMPARE(watch.pixelOf("out.png"), second);
        writeLevel(files, "points.png", levelOf({".r", ".."}));
        QTRY_COMPARE(watch.pixelOf("out.png", {1, 0}), third);
    }

    void tileFollowsSpritesAndNewFiles_data()
    {
        QTest::addColumn<QStringList>("target");
        QTest::addColumn<QString>("listing");
        QTest::newRow("files") << QStringList{"-t", "out/"} << "out/u.png";
        QTest::newRow("atlas") << QStringList{"--atlas", "out/t.png"} << "out/t.json";
    }

    void tileFollowsSpritesAndNewFiles()
    {
        QFETCH(QStringList, target);
        QFETCH(QString, listing);
        Watch watch;
        writePicture(watch.files, "Grounds/g/a.png", plainPicture({2, 2}, first));
        watch.writeTile("Tiles/t.tile.txt", "a");
        watch.start(QStringList{"tile", "Tiles"} + target);
        QTRY_COMPARE(watch.pixelOf("out/t.png"), first);

        watch.saveByRenaming("Grounds/g/a.png", second);
        QTRY_COMPARE(watch.pixelOf("out/t.png"), second);
        watch.writeTile("Tiles/u.tile.txt", "a");
        QTRY_VERIFY(listing.endsWith(".png") ? watch.pixelOf(listing) == second
                                             : watch.files.read(listing).contains("u.png"));
    }
};

QTEST_GUILESS_MAIN(WatchTest)
#include "watch_test.moc"
