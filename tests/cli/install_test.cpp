#include "tests/support/cli_process.h"

using namespace tw::test;

class InstallTest : public QObject {
    Q_OBJECT

    /// Runs a program in the scratch folder; its output is in `m_output`.
    bool succeeds(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_files.root());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        m_output = process.readAll();
        return ended && process.exitCode() == 0;
    }

    Scratch m_files;
    QByteArray m_output;

private slots:
    void initTestCase()
    {
        QVERIFY2(succeeds(TILEWRIGHT_CMAKE, {"--install", programPath(".."), "--prefix", m_files.path("usr")}),
                 m_output.constData());
    }

    void theProgramsRunFromThere()
    {
        QVERIFY(succeeds(m_files.path("usr/bin/tilewright"), {"--version"}));
        QCOMPARE(m_output, "tilewright " TILEWRIGHT_VERSION "\n");
        QVERIFY(succeeds(m_files.path("usr/bin/tilewright-cli"),
                         {"level", "usr/share/tilewright/examples/platformer/meadow.png"}));
        QVERIFY(m_output.startsWith("\n{\"data\":[["));
    }

    void theDesktopFilesAreValid()
    {
        QVERIFY2(succeeds("desktop-file-validate", {"usr/share/applications/org.tilewright.Tilewright.desktop"}),
                 m_output.constData());
        QCOMPARE(m_output, "");
        QStringList validate{"validate", "--no-net", "usr/share/metainfo/org.tilewright.Tilewright.metainfo.xml"};
        // Later versions warn that the project has no home page; earlier ones refuse the option.
        QVERIFY(succeeds("appstreamcli", {"--version"}));
        if (!m_output.contains(": 0."))
            validate << "--override=url-homepage-missing=info";
        QVERIFY2(succeeds("appstreamcli", validate), m_output.constData());
        TW_VERIFY_CONTAINS(m_files.read("usr/share/metainfo/org.tilewright.Tilewright.metainfo.xml"),
                           "version=\"" TILEWRIGHT_VERSION "\"");
    }

    void theManPageHasEveryCommandsFlags()
    {
        QVERIFY(succeeds("gzip", {"-dc", "usr/share/man/man1/tilewright-cli.1.gz"}));
        for (const char *flag : {"\\-\\-flip\\-y", "\\-\\-off\\-path", "\\-\\-atlas", "\\-\\-dry\\-run"})
            TW_VERIFY_CONTAINS(m_output, flag);
    }

    void bashCompletesCommandsAndFlags()
    {
        const QString script =
            ". usr/share/bash-completion/completions/tilewright-cli; COMP_WORDS=(usr/bin/tilewright-cli \"$@\");"
            "COMP_CWORD=$#; _tilewright_cli; echo \"${COMPREPLY[@]}\"";
        QVERIFY(succeeds("bash", {"-c", script, "bash", "le"}));
        QCOMPARE(m_output, "level legend learn\n");
        QVERIFY(succeeds("bash", {"-c", script, "bash", "tile", "--at"}));
        QCOMPARE(m_output, "--atlas --atlas-size\n");
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "install_test.moc"
