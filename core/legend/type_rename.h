#pragma once

#include "core/legend/legend.h"

#include <vector>

namespace tw {

/// A new name for a type, for one of its fields, or for one value of an enum.
struct TypeRename {
    enum class Of { Type, Field, Value };

    Of of = Of::Type;
    QString type;
    std::string field; ///< Unless a type is renamed.
    Json from;         ///< Of a value.
    Json to;

    static TypeRename ofType(const QString &type, const QString &to);
    static TypeRename ofField(const QString &type, const std::string &field, const std::string &to);
    static TypeRename ofValue(const QString &type, const std::string &field, const Json &from, const Json &to);

    /// To one object's type and fields.
    void applyTo(QString &objectType, Json &fields) const;
    /// To the type itself, its defaults, the references that may lead to it, and the entries' objects.
    void applyTo(Legend &legend) const;
};

/// In the order in which they were made.
using TypeRenames = std::vector<TypeRename>;

} // namespace tw
