#pragma once

#include "core/formats/ldtk/writer/ldtk_names.h"
#include "core/legend/object_type.h"

#include <deque>
#include <functional>
#include <map>

namespace tw {

/// The enums of a project. Fields with the same values share one.
class LdtkEnums {
public:
    struct Enum {
        std::string identifier;
        qint64 uid = 0;
        Json values;
        std::vector<std::string> ids; ///< One for each value.
    };

    const Enum &of(const TypedField &field, LdtkLedger &ledger);
    [[nodiscard]] Json definitions() const;

private:
    LdtkNames m_names;
    std::deque<Enum> m_enums;
};

/// Gives LDtk's value for a reference, or null if its target is not in the project.
using LdtkRefLookup = std::function<Json(const ObjectRef &)>;

/// The fields of one entity, or those of the levels. A field has the type that the legend gives it while all its
/// values fit that, and else one that they do fit.
class LdtkFields {
public:
    /// `type` may be null. Call it for all values before settle().
    void add(const Json &values, const ObjectType *type, LdtkLedger &ledger);
    void settle(LdtkEnums &enums, LdtkLedger &ledger);

    [[nodiscard]] Json definitions() const;
    [[nodiscard]] Json instances(const Json &values, const LdtkRefLookup &lookUp) const;

    /// A field that makes an entity show a tile of its own.
    static Json lookDefinition(qint64 uid, qint64 tileset);
    static Json lookInstance(qint64 uid, const Json &tileRect);

private:
    struct Field {
        std::string key;
        std::optional<TypedField> described;
        std::optional<FieldKind> seen; ///< What all values fit; nothing while only nulls have been seen.
        bool hasNonText = false;
        bool hasTextLikeJson = false; ///< Such as "12", which an import could not tell from 12.
        std::string identifier;
        qint64 uid = 0;
        FieldKind kind = FieldKind::String; ///< Of an item, so never Points.
        bool isList = false;
        const LdtkEnums::Enum *choices = nullptr;

        [[nodiscard]] std::string typeName() const;
        /// What games read, and what the editor reads.
        [[nodiscard]] std::pair<Json, Json> item(const Json &value, const LdtkRefLookup &lookUp) const;
    };

    Field &fieldNamed(const std::string &key, const ObjectType *type);

    std::vector<Field> m_fields;
};

} // namespace tw
