#pragma once

#include "app/cli/plan_runner.h"

#include <CLI/CLI.hpp>

namespace tw::cli {

/// A subcommand's flags, bound to the caller's variables, and what it does once they are parsed.
class Command {
public:
    Command(CLI::App &program, const char *name, const QString &summary, const char *example);

    CLI::Option *text(const char *names, QString &value, const char *placeholder, const QString &help);
    CLI::Option *texts(const char *names, QStringList &values, const char *placeholder, const QString &help);
    CLI::Option *flag(const char *names, bool &value, const QString &help);
    /// For a pair such as "--flip-y,!--no-flip-y", or a flag that overrides a file only when given.
    CLI::Option *flag(const char *names, std::optional<bool> &value, const QString &help);

    void jobsOption(int &jobs);
    void strictFlag(bool &strict);
    /// --jobs, --strict and --watch.
    void batchOptions(BatchOptions &options);

    [[nodiscard]] CLI::App &parser() const { return *m_parser; }

    /// Keeps the bound variables alive by capturing them.
    std::function<ExitCode()> run;

private:
    CLI::App *m_parser;
};

} // namespace tw::cli
