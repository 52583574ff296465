#pragma once

#include "core/script/selector.h"
#include "core/tile/tile.h"

#include <span>
#include <variant>

namespace tw {

constexpr QStringView scriptFileEnding = u".script.txt";

enum class ScriptType { Tile, Operational };

/// What a line of a script asks for.
namespace step {

struct SetType {
    ScriptType type = ScriptType::Tile;
};
struct SaveTile {};
struct BuildTile {};
struct SetField {
    TileField field = TileField::Version;
    QString value; ///< As a Tile File would hold it.
};
struct MapField {
    TileField field = TileField::GroundId;
    Mapping mapping;
};
struct MapElements {
    Mapping mapping;
};
struct ResampleElements {
    std::optional<Selector> which;
};
struct RemoveElements {
    std::optional<Selector> which;
};
struct Gather {
    QStringList from; ///< Folder names below Tiles.
    QStringList to;   ///< Folder names below Workbench.
};
struct ExecuteScript {
    QString fileName;
};

} // namespace step

using ScriptAction =
    std::variant<step::SetType, step::SaveTile, step::BuildTile, step::SetField, step::MapField, step::MapElements,
                 step::ResampleElements, step::RemoveElements, step::Gather, step::ExecuteScript>;

struct ScriptCommand {
    enum class Argument { None, Optional, Required };

    const char *name;
    std::optional<ScriptType> onlyIn;
    Argument argument;
    const char *example; ///< Of the argument.
    Result<ScriptAction> (*parse)(QStringView argument);
};

std::span<const ScriptCommand> scriptCommands();

struct ScriptStep {
    int line = 0;
    ScriptAction action;
};

struct Script {
    QString file;
    std::optional<ScriptType> type; ///< A script without one is skipped, and has no steps.
    std::vector<ScriptStep> steps;
    Diagnostics diagnostics;
};

/// Finds every mistake that the text alone shows.
Script parseScript(const QString &text, const QString &file);

/// `NAME.script.txt`, from a name given with or without that ending. Errors have no file or line.
Result<QString> scriptFileName(QStringView name);

} // namespace tw
