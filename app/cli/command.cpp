#include "app/cli/command.h"

#include "core/base/tr.h"

namespace tw::cli {

Command::Command(CLI::App &program, const char *name, const QString &summary, const char *example)
    : m_parser(program.add_subcommand(name, summary.toStdString()))
{
    m_parser->footer(Tr::tr("Example:").toStdString() + "\n  " + example);
}

CLI::Option *Command::text(const char *names, QString &value, const char *placeholder, const QString &help)
{
    const auto store = [&value](const std::string &given) { value = QString::fromStdString(given); };
    return m_parser->add_option_function<std::string>(names, store, help.toStdString())->type_name(placeholder);
}

CLI::Option *Command::texts(const char *names, QStringList &values, const char *placeholder, const QString &help)
{
    // Raw results, since CLI11's vector conversion gives "{}" a meaning of its own.
    const auto store = [&values](const CLI::results_t &given) {
        for (const std::string &each : given)
            values << QString::fromStdString(each);
        return true;
    };
    return m_parser->add_option(names, CLI::callback_t(store), help.toStdString())
        ->type_name(placeholder)
        ->expected(1, -1)
        ->allow_extra_args()
        ->take_all();
}

CLI::Option *Command::flag(const char *names, bool &value, const QString &help)
{
    return m_parser->add_flag_function(names, [&value](std::int64_t count) { value = count > 0; }, help.toStdString());
}

CLI::Option *Command::flag(const char *names, std::optional<bool> &value, const QString &help)
{
    return m_parser->add_flag_function(
                       names, [&value](std::int64_t count) { value = count > 0; }, help.toStdString())
        ->take_last();
}

void Command::jobsOption(int &jobs)
{
    m_parser->add_option("--jobs", jobs, Tr::tr("Threads to use (default: one per core)").toStdString())
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
}

void Command::strictFlag(bool &strict)
{
    flag("--strict", strict, Tr::tr("Treat warnings as errors"));
}

void Command::batchOptions(BatchOptions &options)
{
    jobsOption(options.jobs);
    strictFlag(options.strict);
    flag("--watch", options.watch, Tr::tr("Keep running, and redo whatever depends on a file that changes"));
}

} // namespace tw::cli
