#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/project/build/build.h"

#include <QDir>
#include <QFileInfo>

#include "app/cli/application.h"
#include <algorithm>

namespace tw::cli {
namespace {

struct BuildArguments {
    QString place = ".";
    BuildOptions options;
    BatchOptions batch;
};

Result<QString> projectFileAt(const QString &place)
{
    if (!QFileInfo::exists(place))
        return fail(place, Tr::tr("there is no such file or folder"));
    if (QString path = QFileInfo(place).isDir() ? findProjectFile(place) : place; !path.isEmpty())
        return path;
    return fail(place, Tr::tr("there is no tilewright.json in this folder or above it"),
                Tr::tr("make one with \"tilewright-cli init\""));
}

bool projectDrawsText(const QString &path)
{
    Diagnostics reportedByTheBuild;
    const Project project = readProject(path, reportedByTheBuild).value_or(Project());
    return std::ranges::any_of(project.targets, [&](const ProjectTarget &target) {
        return chooseFormat(formatsOf(target.of), target.format, {})
            ->drawsText(targetOptions(target, path).value_or(ExportOptions()));
    });
}

/// A build works with absolute paths, and people read them from the working folder.
Diagnostics withShortPaths(Diagnostics diagnostics)
{
    const QDir here = QDir::current();
    for (Diagnostic &each : diagnostics) {
        if (QDir::isAbsolutePath(each.file))
            each.file = here.relativeFilePath(each.file);
        if (!here.isRoot())
            each.cause.remove(here.path() + '/').remove(QDir::toNativeSeparators(here.path() + '/'));
    }
    return diagnostics;
}

QString buildSummaryLine(const BuildReport &built)
{
    QStringList parts;
    if (!built.written.isEmpty())
        parts << Tr::tr("Wrote %n file(s).", nullptr, static_cast<int>(built.written.size()));
    if (!built.removed.isEmpty())
        parts << Tr::tr("Removed %n file(s).", nullptr, static_cast<int>(built.removed.size()));
    return parts.join(' ');
}

class BuildRounds {
public:
    BuildRounds(QString path, const BuildOptions &options) : m_path(std::move(path)), m_options(options) {}

    Round run(const QStringList &changed)
    {
        BuildReport built{.dependencies = {m_path}};
        Diagnostics met;
        if (const Result<Project> project = readProject(m_path, met))
            withProgressBar([&](Progress &progress) { built = buildProject(*project, m_options, progress); });
        else
            met.push_back(project.error());
        append(met, withShortPaths(built.diagnostics));
        m_options.force = false;

        const QString summary = buildSummaryLine(built);
        const Diagnostics before = std::exchange(m_said, met);
        const bool hasFailed = stopsOutput(met, m_options.strict);
        // A watched build is also woken by its own outputs, and then has nothing new to say.
        if (!changed.isEmpty() && summary.isEmpty() && met == before)
            return {hasFailed ? Failed : Done, built.dependencies};
        if (stopsOutput(before, m_options.strict) && !hasFailed)
            met.push_back(note(m_path, Tr::tr("the problem is mended")));
        ExitCode code = report(met, m_options.strict);
        if (!summary.isEmpty() || !hasFailed)
            code = std::max(code, report(printLine(summary.isEmpty() ? Tr::tr("Everything is up to date.") : summary)));
        return {code, built.dependencies, built.written};
    }

private:
    QString m_path;
    BuildOptions m_options;
    Diagnostics m_said;
};

} // namespace

Command buildCommand(CLI::App &program)
{
    const auto given = std::make_shared<BuildArguments>();
    Command command(program, "build", Tr::tr("Make everything that a project asks for"),
                    "tilewright-cli build --check --strict");
    command.text("project", given->place, "DIR|tilewright.json",
                 Tr::tr("The project (default: that of the working folder, or above it)"));
    command.flag("--check", given->options.check,
                 Tr::tr("Write nothing, and fail if an output is missing or out of date"));
    command.flag("--force", given->options.force, Tr::tr("Make everything again, whatever the cache says"));
    command.batchOptions(given->batch);
    command.run = [given] {
        const Result<QString> path = projectFileAt(given->place);
        if (!path)
            return report(Diagnostics{path.error()});
        given->options.strict = given->batch.strict;
        given->options.jobs = given->batch.jobs;
        // A watched project may gain such a target.
        if (given->batch.watch || projectDrawsText(*path))
            Application::loadFonts();
        BuildRounds rounds(*path, given->options);
        return runRounds(given->batch.watch, std::bind_front(&BuildRounds::run, &rounds));
    };
    return command;
}

} // namespace tw::cli
