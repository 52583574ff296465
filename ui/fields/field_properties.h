#pragma once

#include "core/legend/object_type.h"
#include "ui/panels/property.h"

#include <functional>
#include <string>
#include <vector>

namespace tw {

/// Whatever has fields: some objects, some squares, or a level's properties.
struct FieldOwners {
    using Change = std::function<void(Json &fields)>;

    std::optional<ObjectType> type; ///< If they share one that is described.
    std::vector<Json> fields;       ///< Of each; never empty.
    QString file;                   ///< What a `file` field is relative to.
    /// Changes each one's fields, as one undo step.
    std::function<void(const QString &text, const Change &)> edit;
    /// Names that cannot be a field's.
    std::function<bool(std::string_view)> isReserved;
    /// Lets the user click a `ref`, a `point` or `points` on the canvas. Without it they can only be typed.
    std::function<void(const TypedField &)> pick;
    /// Holds the name of a field that is to get the keyboard when its row next shows. May be null.
    std::shared_ptr<QString> focus;
};

/// An editor that suits each of the type's fields, then one for each other field, and a row that adds one. Where the
/// owners differ, a row shows no value.
Properties fieldProperties(const FieldOwners &owners);

/// The row of one field. `values` has null where it is not set, and `set` gets null to unset it.
Property typedProperty(const QString &label, const TypedField &field, const std::vector<Json> &values,
                       const QString &file, const std::function<void(const Json &)> &set);

} // namespace tw
