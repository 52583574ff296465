#include "app/cli/commands.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/picture/verdict_png.h"
#include "core/formats/source_files.h"
#include "core/level/level_check.h"
#include "core/project/level_loader.h"

namespace tw::cli {
namespace {

struct PlayArguments {
    QString level;
    QString legend;
    QString target;
    bool strict = false;
};

Result<ExportFiles> verdictFiles(const LoadedLevel &level, ExportJob &job)
{
    Result<Course> read = readCourse(level);
    TW_TRY(read);
    TW_TRY(read->checkEnds());
    const auto course = std::make_shared<const Course>(std::move(*read));
    const Result<Verdict> verdict = searchCourse(*course, {.progress = &job.progress});
    TW_TRY(verdict);
    append(job.outcome.diagnostics, verdictWarnings(*course, *verdict));
    if (job.request.target.endsWith(".png", Qt::CaseInsensitive))
        return verdictAsPng(level, course, *verdict, job);
    return ExportFiles{bytesContent(verdictJson(*verdict)), {}};
}

Diagnostics judgeLevel(const PlayArguments &given, Progress &progress)
{
    const ExportRequest request{.target = given.target, .strict = given.strict, .deliver = writeResult};
    ExportJob job{request, progress};
    const std::optional<LoadedLevel> level = LevelLoader(given.legend).load(given.level, job.outcome);
    if (!level)
        return job.outcome.diagnostics;
    append(job.outcome.diagnostics, levelDiagnostics(*level));
    return finishExport(verdictFiles(*level, job), job, sourceFilesOf(*level)).diagnostics;
}

} // namespace

Command playCommand(CLI::App &program)
{
    const auto given = std::make_shared<PlayArguments>();
    Command command(program, "play", Tr::tr("Find out whether a level can be finished"),
                    "tilewright-cli play cave.level.json -t reach.png");
    command.text("level", given->level, "LEVEL", Tr::tr("An image or a level file"))->required();
    command.text("-c,--config", given->legend, "LEGEND", Tr::tr("The legend, in place of the level's own"));
    command.text("-t,--target", given->target, "FILE",
                 Tr::tr("A .json or .png file (default: JSON on standard output)"));
    command.strictFlag(given->strict);

    command.run = [given] {
        if (isFolderTarget(given->target))
            given->target = joinPath(given->target, documentStem(given->level) + ".play.json");
        Diagnostics diagnostics;
        withProgressBar([&](Progress &progress) { diagnostics = judgeLevel(*given, progress); });
        return report(diagnostics, given->strict);
    };
    return command;
}

} // namespace tw::cli
