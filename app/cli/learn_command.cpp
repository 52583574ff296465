#include "app/cli/commands.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/formats/source_files.h"
#include "core/level/file/load_level.h"
#include "core/rules/learning.h"
#include "core/rules/rule_file.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

struct LearnArguments {
    QStringList levels;
    QString source;
    QString tiles;
    QString target;
    bool force = false;
};

Result<LearnedRules> learnFromLevels(const LearnArguments &given, Diagnostics &warnings, Progress &progress)
{
    if (QFileInfo::exists(given.target) && !given.force)
        return fail(given.target, Tr::tr("this file exists"), Tr::tr("use --force to replace it"));
    std::vector<RuleExample> examples;
    QStringList inputs = given.levels;
    for (const QString &path : given.levels) {
        const Result<LoadedLevel> level = loadLevel(path, LevelSources{.progress = &progress}, warnings);
        TW_TRY(level);
        const Result<RuleExample> example = RuleExample::of(*level, given.source, given.tiles);
        TW_TRY(example);
        examples.push_back(*example);
        inputs << sourceFilesOf(*level);
        // Learning again replaces the rules that the level is dressed with.
        inputs.removeIf([](const QString &input) { return hasEnding(input, ruleFileEnding); });
    }
    Result<LearnedRules> learned = learnRules(examples, given.target, progress);
    TW_TRY(learned);
    TW_TRY(checkNotAnInput(given.target, inputs << learned->rules.artPath()));
    append(warnings, learned->warnings);
    TW_TRY(writeFile(given.target, ruleFileText(learned->rules)));
    return learned;
}

} // namespace

Command learnCommand(CLI::App &program)
{
    const auto given = std::make_shared<LearnArguments>();
    Command command(program, "learn", Tr::tr("Learn rules from tiles that were laid by hand"),
                    "tilewright-cli learn cave.level.json --source ground --tiles tiles -t cave.rules.json");
    command.texts("levels", given->levels, "LEVEL", Tr::tr("The level files that are the examples"))->required();
    command.text("--source", given->source, "LAYER", Tr::tr("The layer of plain values"))->required();
    command.text("--tiles", given->tiles, "LAYER", Tr::tr("The layer of tiles over it"))->required();
    command.text("-t,--target", given->target, "FILE", Tr::tr("The rule file to write"))->required();
    command.flag("--force", given->force, Tr::tr("Replace the target if it exists"));

    command.run = [given] {
        if (isFolderTarget(given->target))
            given->target = joinPath(given->target, documentStem(given->levels.first()) + ruleFileEnding.toString());
        Diagnostics warnings;
        Result<LearnedRules> learned;
        withProgressBar([&](Progress &progress) { learned = learnFromLevels(*given, warnings, progress); });
        report(warnings);
        return report(learned.and_then([](const LearnedRules &rules) { return printLine(rules.summary()); }));
    };
    return command;
}

} // namespace tw::cli
