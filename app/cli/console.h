#pragma once

#include "core/base/batch.h"
#include "core/base/files/file_io.h"

namespace tw::cli {

enum ExitCode { Done = 0, Failed = 1, WrongUsage = 2 };

/// Prints to standard error and gives the exit code that the diagnostics call for.
ExitCode report(const Diagnostics &diagnostics, bool strict = false);
ExitCode report(const Status &status);
ExitCode reportWrongUsage(const QString &cause);

/// A line of a log, on standard output.
Status printLine(const QString &text);

/// Writes a result to `target` atomically, or to standard output if that is empty.
Status writeResult(const QString &target, const ContentWriter &writer);

/// Runs `work`, with a progress bar if standard error is a terminal and it takes long enough to need one.
void withProgressBar(const std::function<void(Progress &)> &work);

} // namespace tw::cli
