#pragma once

#include "core/base/json.h"
#include "core/level/meaning/meanings.h"

#include <QSet>

// What an LDtk project must define before a level can use it.
namespace tw {

/// Hands out LDtk identifiers: letters, digits and underscores, not starting with a digit, each only once.
class LdtkNames {
public:
    std::string take(const QString &wanted, const QString &fallback);

private:
    QSet<QString> m_taken;
};

std::string ldtkColor(QRgb color);

/// The values of the IntGrid layer, which holds whole numbers from 1 up, and 0 for an empty cell.
class LdtkValues {
public:
    /// The first name and colour given for a value are kept.
    void add(const Json &value, const QString &name, QRgb color);
    /// Finds numbers for the values that cannot stay as they are, and returns a warning if there are any.
    Diagnostics settle(const QString &file);

    [[nodiscard]] int numberOf(const Json &value) const;
    [[nodiscard]] Json definitions() const;

private:
    struct Value {
        std::string text;
        QString name;
        QRgb color = 0;
        int number = -1;
    };

    std::vector<Value> m_values;
    std::map<std::string, size_t> m_byText;
};

/// An entity for each type of object, with a field for each of its other keys.
class LdtkEntities {
public:
    /// The uids that it hands out start at `firstUid`.
    LdtkEntities(int gridSize, int firstUid) : m_gridSize(gridSize), m_nextUid(firstUid) {}

    /// Call it for every kind of object before anything else.
    void add(const ObjectKind &kind, const LegendEntry &entry, QRgb color);

    [[nodiscard]] Json definitions() const;
    /// Without `iid`.
    [[nodiscard]] Json instance(const ObjectKind &kind, const LegendEntry &entry, const QRect &cells) const;
    [[nodiscard]] int nextUid() const { return m_nextUid; }

private:
    struct Field {
        std::string key;
        std::string identifier;
        int uid = 0;
        std::string type; ///< Empty while only nulls have been seen.
    };
    struct Entity {
        std::string identifier;
        int uid = 0;
        QRgb color = 0;
        bool resizable = false;
        std::vector<Field> fields;
        LdtkNames fieldNames;
    };

    static Json fieldDefinition(const Field &field);
    static Json fieldInstance(const Field &field, const Json &object);

    int m_gridSize;
    int m_nextUid;
    LdtkNames m_names;
    std::map<QString, Entity> m_entities;
};

} // namespace tw
