#include "core/base/files/paths.h"
#include "tests/support/cli_process.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

namespace {

const QString oddFolder = "mes cartes é 地图";

QMap<QString, QByteArray> contentOf(const Scratch &files, const QString &folder)
{
    QMap<QString, QByteArray> content;
    for (const QString &file : listFiles(files.path(folder), Depth::Recursive)) {
        const QString name = QDir(files.path(folder)).relativeFilePath(file);
        content.insert(name, files.read(joinPath(folder, name)));
    }
    return content;
}

/// One job of each kind, with fractions in and out, writing under `out`.
QList<QStringList> jobsWritingTo(const QString &out)
{
    const QString in = oddFolder + '/';
    return {{"level", in + "platformer/meadow.png", "-c", in + "épée.json", "-t", out + "/niveau é.json"},
            {"level", in + "platformer/meadow.png", "-c", in + "épée.json", "-t", out + "/niveau.tmx"},
            {"level", in + "platformer/meadow.png", "-c", in + "épée.php", "-t", out + "/niveau.csv"},
            {"board", in + "board/trail.board.json", "-t", out + "/棋盘.tmj"},
            {"tile", in + "tiles/Tiles/Meadow/flat.farm.green", "--resize", "0.25", "-t", out + '/'}};
}

} // namespace

/// What the programs meet on users' machines: locales, odd names and full disks.
class EnvironmentTest : public QObject {
    Q_OBJECT

    Scratch m_files;

private slots:
    void initTestCase()
    {
        m_files.copyFolder(sourcePath("resources/examples"), oddFolder);
        m_files.write(oddFolder + "/épée.json",
                      "{\"colors\": {\"\?\?\?\?\?\?\": {\"value\": 1234.5, \"object\": {\"speed\": 0.25}}}}");
        m_files.write(oddFolder + "/épée.php",
                      "<?php return ['default' => 2.5, 'colors' => ['000001' => ['value' => 1.5]]];");
        for (const QStringList &job : jobsWritingTo("plain"))
            QCOMPARE(runCli(m_files, job, {"LC_ALL=C.UTF-8"}).exitCode, 0);
        TW_VERIFY_CONTAINS(m_files.read("plain/niveau é.json"), "[1234.5,1234.5,");
    }

    void theLocaleChangesNoByte_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("ascii") << "C";
        QTest::newRow("comma") << "de_DE.UTF-8";
    }

    void theLocaleChangesNoByte()
    {
        TW_SKIP_ON_WINDOWS("locales of the C library");
        QFETCH(QString, locale);
        if (locale != "C")
            QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_files.path(locale)}), 0);
        const QString out = QTest::currentDataTag();
        for (const QStringList &job : jobsWritingTo(out))
            QCOMPARE(runCli(m_files, job, {"LC_ALL=" + locale, "LOCPATH=" + m_files.root()}).exitCode, 0);
        QVERIFY(contentOf(m_files, out) == contentOf(m_files, "plain"));
    }

    void aFullDiskLeavesTheOldFiles()
    {
        TW_SKIP_ON_WINDOWS("a cap on file size");
        const QMap<QString, QByteArray> before = contentOf(m_files, "plain");
        for (const QStringList &job : jobsWritingTo("plain")) {
            QProcess capped;
            capped.setWorkingDirectory(m_files.root());
            capped.start("sh",
                         QStringList{"-c", "ulimit -f 0; exec \"$@\"", "sh", programPath("tilewright-cli")} + job);
            QVERIFY(capped.waitForFinished(180'000));
            QCOMPARE(capped.exitCode(), 1);
            TW_VERIFY_CONTAINS(capped.readAllStandardError(), "cannot write the file");
        }
        QVERIFY(contentOf(m_files, "plain") == before);
    }

    void wrongUsageExitsWithTwo()
    {
        for (const QStringList &arguments : {QStringList{}, QStringList{"paint"}, QStringList{"level", "--nope"},
                                             QStringList{"check"}, QStringList{"tile", "x", "--jobs", "0"}}) {
            const CliResult result = runCli(m_files, arguments);
            QCOMPARE(result.exitCode, 2);
            QCOMPARE(result.out, "");
            TW_VERIFY_CONTAINS(result.err, "--help");
        }
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)
#include "environment_test.moc"
