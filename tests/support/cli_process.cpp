#include "tests/support/cli_process.h"

#include "core/base/files/paths.h"

#include <QDir>

namespace tw::test {

QString programPath(const QString &name)
{
    return joinPath(TILEWRIGHT_BIN_DIR, name);
}

void startCli(QProcess &process, const Scratch &folder, const QStringList &arguments, const QStringList &environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        variables.remove(name);
    for (const QString &setting : environment)
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder.root());
    process.start(programPath("tilewright-cli"), arguments);
}

CliResult runCli(const Scratch &folder, const QStringList &arguments, const QStringList &environment)
{
    QProcess process;
    startCli(process, folder, arguments, environment);
    const bool ended = process.waitForFinished(180'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QDir::fromNativeSeparators(QString::fromUtf8(process.readAllStandardError()))};
}

} // namespace tw::test
