#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/script/script.h"
#include "core/tile/file/tile_syntax.h"
#include "core/tile/file/value_syntax.h"

#include <array>

namespace tw {
namespace {

Result<ScriptAction> parseSetType(QStringView argument)
{
    const QString type = keywordOf(argument);
    if (type == u"tilescript")
        return step::SetType{ScriptType::Tile};
    if (type == u"operationalscript")
        return step::SetType{ScriptType::Operational};
    return fail({}, Tr::tr("unknown script type \"%1\"").arg(excerpt(argument)),
                Tr::tr("write \"set_type = tile script\" or \"set_type = operational script\""));
}

template <typename Step>
Result<ScriptAction> parseBare(QStringView /*argument*/)
{
    return Step{};
}

template <TileField field>
Result<ScriptAction> parseSetField(QStringView argument)
{
    Tile trial;
    TW_TRY(readField(trial, field, argument));
    return step::SetField{field, argument.toString()};
}

template <TileField field>
Result<ScriptAction> parseMapField(QStringView argument)
{
    return parseMapping(argument).map(
        [](Mapping mapping) -> ScriptAction { return step::MapField{field, std::move(mapping)}; });
}

Result<ScriptAction> parseMapElements(QStringView argument)
{
    return parseMapping(argument).map(
        [](Mapping mapping) -> ScriptAction { return step::MapElements{std::move(mapping)}; });
}

template <typename Step>
Result<ScriptAction> parseSelection(QStringView argument)
{
    Step selection;
    if (!argument.isEmpty())
        TW_TRY(assignParsed(selection.which, parseSelector(argument)));
    return selection;
}

/// Consumes a quoted text, or else a word.
Result<QStringList> takeFolder(QStringView &rest)
{
    qsizetype end = rest.startsWith('"') ? rest.indexOf('"', 1) + 1 : 0;
    while (!rest.startsWith('"') && end < rest.size() && !rest[end].isSpace())
        ++end;
    if (end == 0)
        return fail({}, Tr::tr("gather takes two folders, each between quotation marks"));
    const QStringView folder = rest.first(end);
    rest = rest.sliced(end).trimmed();
    return parseQuoted(folder).and_then(splitRelativePath);
}

Result<ScriptAction> parseGather(QStringView argument)
{
    step::Gather gather;
    TW_TRY(assignParsed(gather.from, takeFolder(argument)));
    TW_TRY(assignParsed(gather.to, takeFolder(argument)));
    if (!argument.isEmpty())
        return fail({}, Tr::tr("gather takes two folders, each between quotation marks"));
    return gather;
}

Result<ScriptAction> parseExecuteScript(QStringView argument)
{
    return scriptFileName(argument).map(
        [](QString name) -> ScriptAction { return step::ExecuteScript{std::move(name)}; });
}

} // namespace

std::span<const ScriptCommand> scriptCommands()
{
    using enum ScriptCommand::Argument;
    using enum TileField;
    constexpr auto tile = ScriptType::Tile;
    static constexpr auto commands = std::to_array<ScriptCommand>({
        {"set_type", {}, Required, "tile script", parseSetType},
        {"save_tile", tile, None, "", parseBare<step::SaveTile>},
        {"build_tile", tile, None, "", parseBare<step::BuildTile>},
        {"set_version", tile, Required, "1.0", parseSetField<Version>},
        {"set_canvas_size", tile, Required, "(512, 512)", parseSetField<Size>},
        {"set_element_offset", tile, Required, "(0, -20)", parseSetField<ElementOffset>},
        {"set_ground_identifier", tile, Required, R"("Pack\Group\Name")", parseMapField<GroundId>},
        {"set_ground_position", tile, Required, "(40, 60)", parseSetField<GroundPosition>},
        {"set_ground_render", tile, Required, "true", parseSetField<GroundRender>},
        {"set_border_identifier", tile, Required, R"("Pack\Group\Name")", parseMapField<BorderId>},
        {"set_border_position", tile, Required, "(30, 50)", parseSetField<BorderPosition>},
        {"set_render_mask", tile, Required, "true", parseSetField<MaskActive>},
        {"set_elements_identifier", tile, Required, R"(group:"old"->group:"new")", parseMapElements},
        {"resample_elements", tile, Optional, R"("Pack\Group")", parseSelection<step::ResampleElements>},
        {"remove_elements", tile, Optional, R"(group:"Group")", parseSelection<step::RemoveElements>},
        {"gather", ScriptType::Operational, Required, R"("Pack\Folder" "Folder")", parseGather},
        {"execute_script", {}, Required, "export.script.txt", parseExecuteScript},
    });
    return commands;
}

Result<QString> scriptFileName(QStringView name)
{
    const Result<QString> bare = parseQuoted(name.trimmed());
    TW_TRY(bare);
    if (bare->isEmpty())
        return fail({}, Tr::tr("the script's name is empty"));
    if (!isIdentifierPart(*bare))
        return fail({}, Tr::tr("\"%1\" is a path, not a script's name").arg(excerpt(*bare)),
                    Tr::tr("give only the name of a script in the Scripts folder"));
    return hasEnding(*bare, scriptFileEnding) ? *bare : *bare + scriptFileEnding.toString();
}

} // namespace tw
