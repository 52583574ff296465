#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "tests/support/cli_process.h"

#include <QRegularExpression>

using namespace tw;
using namespace tw::test;

namespace {

QStringList manualPages()
{
    return QStringList{sourcePath("README.md")} + listFiles(sourcePath("docs"), Depth::Flat, u".md");
}

QStringList matchesIn(const QString &text, const QString &pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void itsCommandsWork_data()
    {
        QTest::addColumn<QString>("script");
        for (const QString &page : manualPages()) {
            if (const QStringList blocks = matchesIn(readTextFile(page)->text, "```sh\n(.*?)```"); !blocks.isEmpty())
                QTest::newRow(qPrintable(documentStem(page))) << blocks.join('\n');
        }
    }

    void itsCommandsWork()
    {
        TW_SKIP_ON_WINDOWS("a POSIX shell");
        QFETCH(QString, script);
        const Scratch files;
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", programPath({}) + ':' + environment.value("PATH"));
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(files.copyFolder(sourcePath("resources/examples"), "examples"));
        shell.start("sh", {"-exc", script});
        QVERIFY(shell.waitForFinished(300'000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError().right(600).constData());
    }

    void itsLinksLeadSomewhere()
    {
        QStringList linked;
        for (const QString &page : manualPages()) {
            for (const QString &link : matchesIn(readTextFile(page)->text, "\\]\\((?!http)([^)#]+)")) {
                linked << resolveBeside(page, link);
                QVERIFY2(QFileInfo::exists(linked.last()), qPrintable(page + " links to " + link));
            }
        }
        for (const QString &page : manualPages().mid(1))
            QVERIFY2(linked.contains(page), qPrintable("nothing links to " + page));
    }

    void itsSnippetsAreCutFromTheStarterGames()
    {
        QString games;
        for (const char *file : {"phaser/game.js", "love/main.lua", "godot/player.gd"})
            games += readTextFile(sourcePath("resources/examples/games/") + '/' + file)->text;
        const QStringList snippets =
            matchesIn(readTextFile(sourcePath("docs/engines.md"))->text, "```(?:js|lua|gdscript)\n(.*?)```");
        QVERIFY(snippets.size() >= 3);
        for (const QString &snippet : snippets)
            QVERIFY2(games.contains(snippet), qPrintable(snippet));
    }

    void itNamesEveryFlag()
    {
        QString manual;
        for (const QString &page : manualPages())
            manual += readTextFile(page)->text;
        const Scratch files;
        const QStringList commands = matchesIn(runCli(files, {"--help"}).out, "\n  ([a-z]+)  ");
        QVERIFY(commands.contains("level"));
        for (const QString &command : commands) {
            const CliResult help = runCli(files, {command, "--help"});
            TW_VERIFY_CONTAINS(help.out, "Example:");
            for (const QString &flag : matchesIn(help.out, "(--[a-z-]+)"))
                QVERIFY2(manual.contains(flag), qPrintable(flag));
        }
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
