#pragma once

#include "core/legend/object_type.h"

#include <optional>

namespace tw {

/// A value as people type it: `4, 2.5` for a point, `4, 2; 9, 2` for points, `#12` or `cave#12` for a reference, and
/// one item a line for a list. A value of the wrong form shows as JSON.
QString fieldText(const TypedField &field, const Json &value);
/// The reverse. Nothing unless the field allows what was typed.
std::optional<Json> parseFieldText(const TypedField &field, const QString &text);
/// Why parseFieldText() refuses.
QString expectedFieldText(const TypedField &field);

} // namespace tw
