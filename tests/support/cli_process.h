#pragma once

#include "tests/support/scratch.h"

#include <QProcess>

namespace tw::test {

struct CliResult {
    int exitCode = -1; ///< -1 after a crash or a hang.
    QByteArray out;
    QString err;
};

/// The path of a built program.
QString programPath(const QString &name);

/// Runs the built tilewright-cli in the scratch folder. `environment` holds extra NAME=VALUE settings.
CliResult runCli(const Scratch &folder, const QStringList &arguments, const QStringList &environment = {});

/// Starts it and returns at once, for --watch and for tests that kill it.
void startCli(QProcess &process, const Scratch &folder, const QStringList &arguments,
              const QStringList &environment = {});

} // namespace tw::test
