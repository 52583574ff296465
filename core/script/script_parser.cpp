#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/script/script.h"
#include "core/tile/file/value_syntax.h"

#include <algorithm>

namespace tw {
namespace {

struct CommandLine {
    int number = 0;
    QStringView word;
    QStringView rest;

    [[nodiscard]] bool is(const char *name) const
    {
        return word.compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
    }
};

std::vector<CommandLine> commandLines(const std::vector<TextLine> &lines)
{
    std::vector<CommandLine> found;
    for (int i = 0; i < std::ssize(lines); ++i) {
        const QStringView content = lineContent(lines[i].text);
        qsizetype end = 0;
        while (end < content.size() && (content[end].isLetterOrNumber() || content[end] == '_'))
            ++end;
        if (end == 0)
            end = content.size();
        if (!content.isEmpty())
            found.push_back({i + 1, content.first(end), content.sliced(end).trimmed()});
    }
    return found;
}

Diagnostic unknownCommand(const CommandLine &line)
{
    QStringList names;
    for (const ScriptCommand &command : scriptCommands())
        names << command.name;
    const QString typed = excerpt(line.word.toString() + ' ' + excerpt(line.rest).section('=', 0, 0)).trimmed();
    QString likely = didYouMean(excerpt(line.word).toLower(), names);
    if (likely.isEmpty())
        likely = didYouMean(typed.toLower(), names);
    return error({}, Tr::tr("unknown command \"%1\"").arg(typed),
                 likely.isEmpty() ? Tr::tr("a line reads \"command\" or \"command = argument\"") : likely);
}

Result<ScriptAction> parseArgument(const ScriptCommand &command, QStringView rest)
{
    using enum ScriptCommand::Argument;
    const QString usage = Tr::tr("for example: %1 = %2").arg(command.name, command.example);
    if (rest.isEmpty() && command.argument != Required)
        return command.parse({});
    if (command.argument == None)
        return fail({}, Tr::tr("%1 takes no argument").arg(command.name));
    if (!rest.startsWith('=') || rest.size() == 1)
        return fail({}, Tr::tr("expected \"=\" and an argument after %1").arg(command.name), usage);
    return command.parse(rest.sliced(1).trimmed()).map_error([&](Diagnostic mistake) {
        if (mistake.remedy.isEmpty())
            mistake.remedy = usage;
        return mistake;
    });
}

Result<ScriptAction> parseCommand(const CommandLine &line, std::optional<ScriptType> type)
{
    const std::span commands = scriptCommands();
    const auto command = std::ranges::find_if(commands, [&](const ScriptCommand &each) { return line.is(each.name); });
    if (command == commands.end())
        return fail(unknownCommand(line));
    if (type && command->onlyIn && command->onlyIn != type) {
        if (type == ScriptType::Tile)
            return fail({}, Tr::tr("%1 cannot be used in a tile script").arg(command->name),
                        Tr::tr("move it to a script that starts with \"set_type = operational script\""));
        return fail({}, Tr::tr("%1 cannot be used in an operational script").arg(command->name),
                    Tr::tr("move it to a script that starts with \"set_type = tile script\""));
    }
    return parseArgument(*command, line.rest);
}

Status addLine(Script &script, const CommandLine &line, bool isFirst)
{
    Result<ScriptAction> action = parseCommand(line, script.type);
    TW_TRY(action);
    const auto *setType = std::get_if<step::SetType>(&*action);
    if (!setType) {
        script.steps.push_back({line.number, std::move(*action)});
        return {};
    }
    if (script.type)
        return fail({}, Tr::tr("the script has a second set_type"), Tr::tr("remove this line"));
    script.type = setType->type;
    if (!isFirst)
        return fail({}, Tr::tr("set_type must come before every other command"));
    return {};
}

} // namespace

Script parseScript(const QString &text, const QString &file)
{
    constexpr size_t mostErrors = 100;
    const std::vector<TextLine> lines = splitLines(text);
    const std::vector<CommandLine> commands = commandLines(lines);
    Script script{file};
    if (std::ranges::none_of(commands, [](const CommandLine &line) { return line.is("set_type"); })) {
        script.diagnostics.push_back(
            warning(file, commands.empty() ? 0 : commands.front().number,
                    Tr::tr("the script has no set_type, so it is skipped"),
                    Tr::tr("start it with \"set_type = tile script\" or \"set_type = operational script\"")));
        return script;
    }
    for (size_t i = 0; i < commands.size() && script.diagnostics.size() < mostErrors; ++i) {
        if (const Status added = addLine(script, commands[i], i == 0); !added)
            script.diagnostics.push_back(located(added.error(), file, commands[i].number));
    }
    return script;
}

} // namespace tw
