#pragma once

#include <QString>

/// What an export notes in the `doc` of LDtk's definitions, so that an import can undo what LDtk had no place for.
namespace tw::ldtk_remarks {

/// Of an entity whose name was respelled; the type's own name follows. It no longer fits once the entity is renamed.
inline QString typeOf(const QString &identifier)
{
    return identifier + " is, in Tilewright, the type ";
}
/// Of the field that only picks an entity's tile.
inline constexpr const char *look = "The art that it has in Tilewright";
/// Of a text field that holds lists, objects or values of several kinds.
inline constexpr const char *json = "JSON, unless it is plain text";

} // namespace tw::ldtk_remarks
