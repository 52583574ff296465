#pragma once

#include "core/formats/tiled/reading/tiled_document.h"
#include "core/legend/object_type.h"

#include <map>

namespace tw::tiled {

/// The custom properties of one thing.
class Properties {
public:
    Properties() = default;
    explicit Properties(Node owner) { add(owner); }

    /// A later one replaces one of its name, as an object's does its template's.
    void add(Node owner);
    /// Text that Tiled keeps apart, such as a class. Beside a property of that name, it gets a trailing `_`.
    void addText(const std::string &name, const QString &text);

    struct Property {
        std::string name;
        Json value;
        std::optional<FieldKind> kind; ///< Nothing for a class or a list.
    };
    [[nodiscard]] const std::vector<Property> &all() const { return m_all; }
    [[nodiscard]] Json toJson() const;

private:
    void set(Property property);

    std::vector<Property> m_all;
    std::map<std::string, size_t> m_indices;
};

/// Works out the object types from the objects, so that a colour or a file stays one.
class TypeGatherer {
public:
    /// Notes a type that objects have, even with no field.
    void note(const QString &type) { m_kinds[type]; }
    void note(const QString &type, const std::string &field, std::optional<FieldKind> kind);
    /// By name. A field is described only where all objects agree on its kind.
    [[nodiscard]] std::vector<ObjectType> types() const;

private:
    std::map<QString, std::map<std::string, std::optional<FieldKind>>> m_kinds;
};

} // namespace tw::tiled
