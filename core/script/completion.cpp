#include "core/script/completion.h"

#include "core/base/files/paths.h"
#include "core/script/script_program.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/value_syntax.h"

namespace tw {
namespace {

/// Those that start with the typed text come first.
Completion narrowed(const QString &typed, QStringList choices)
{
    choices.removeDuplicates();
    QStringList starting;
    QStringList holding;
    for (const QString &choice : choices) {
        if (const qsizetype at = choice.indexOf(typed, 0, Qt::CaseInsensitive); at >= 0)
            (at == 0 ? starting : holding) << choice;
    }
    return {typed, choices.contains(typed) && starting.size() == 1 ? QStringList() : starting + holding};
}

QStringList commandChoices()
{
    QStringList choices;
    for (const ScriptCommand &command : scriptCommands())
        choices << QString(command.name) + (command.argument == ScriptCommand::Argument::Required ? " = " : "");
    return choices;
}

/// `lead` is what stands before the opening quotation mark.
QStringList identifierChoices(const QString &command, const QString &lead, const ScriptVocabulary &vocabulary)
{
    const AssetKind kind = command.contains(u"ground")   ? AssetKind::Ground
                           : command.contains(u"border") ? AssetKind::Border
                                                         : AssetKind::Element;
    QStringList choices;
    for (const Identifier &id : vocabulary.assets[static_cast<size_t>(kind)]) {
        if (lead.endsWith(u"pack:"))
            choices << id.pack;
        else if (lead.endsWith(u"group:"))
            choices << id.group;
        else if (lead.endsWith(u"name:"))
            choices << id.name;
        else
            choices << (command == u"resample_elements" ? id.withName({}) : id).toString();
    }
    return choices;
}

Completion completeQuoted(const QString &command, const QString &argument, const ScriptVocabulary &vocabulary)
{
    const qsizetype quote = argument.lastIndexOf('"');
    QStringList choices;
    if (command == u"gather" && quote == 0)
        choices = vocabulary.tileFolders;
    else if (command == u"execute_script")
        choices = vocabulary.scripts;
    else if (command.endsWith(u"_identifier") || command.endsWith(u"_elements"))
        choices = identifierChoices(command, keywordOf(argument.first(quote)), vocabulary);
    for (QString &choice : choices)
        choice += '"';
    return narrowed(argument.sliced(quote + 1), choices);
}

QString withoutLeadingSpace(const QString &text)
{
    return (text + '|').trimmed().chopped(1);
}

} // namespace

ScriptVocabulary ScriptVocabulary::of(const AssetLibrary &library)
{
    if (library.dataFolder().isEmpty())
        return {};
    const QString tiles = tilesFolder(library.dataFolder());
    QStringList folders = listFolders(tiles).mid(1);
    for (QString &folder : folders)
        folder = folder.sliced(tiles.size() + 1).replace('/', '\\');
    return {{library.list(AssetKind::Element), library.list(AssetKind::Ground), library.list(AssetKind::Border)},
            scriptNames(library.dataFolder()),
            folders};
}

Completion completeScriptLine(const QString &line, const ScriptVocabulary &vocabulary)
{
    if (lineContent(line) != QStringView(line).trimmed())
        return {};
    if (!line.contains('='))
        return narrowed(withoutLeadingSpace(line), commandChoices());
    const QString command = line.section('=', 0, 0).trimmed().toLower();
    const QString argument = withoutLeadingSpace(line.section('=', 1));
    if (argument.count('"') % 2 == 1)
        return completeQuoted(command, argument, vocabulary);
    if (command == u"set_type")
        return narrowed(argument, {"tile script", "operational script"});
    if (command == u"set_ground_render" || command == u"set_render_mask")
        return narrowed(argument, {"true", "false"});
    if (command == u"execute_script")
        return narrowed(argument, vocabulary.scripts);
    if (command == u"gather")
        return narrowed(argument, {"\""});
    if (command.endsWith(u"_identifier") || command.endsWith(u"_elements"))
        return narrowed(withoutLeadingSpace(argument.section("->", -1)), {"group:\"", "name:\"", "pack:\"", "\""});
    return {};
}

} // namespace tw
