#pragma once

#include "core/formats/ldtk/writer/ldtk_fields.h"

namespace tw {

struct LdtkEntity {
    QString type;
    QString name; ///< Unique in its level, for its iid.
    QRect box;    ///< In pixels.
    Json fields;
    QRect tile; ///< On the objects' sheet; null for none.
    bool isEllipse = false;
};

/// An entity definition for each type of object.
class LdtkEntities {
public:
    explicit LdtkEntities(LdtkLedger &ledger) : m_ledger(ledger) {}

    /// Defines a type of the legend, whether or not it has objects.
    void describe(const ObjectType &type, int grid);
    /// Call it for every entity before settle(). `described` may be null.
    void add(LdtkEntity &entity, const ObjectType *described, QRgb color, int grid);
    /// `tileset` is the uid of the objects' sheet.
    void settle(LdtkEnums &enums, qint64 tileset);

    [[nodiscard]] Json definitions() const;
    /// Without `iid`. `origin` is its layer's place in the world.
    [[nodiscard]] Json instance(const LdtkEntity &entity, int grid, QPoint origin, const LdtkRefLookup &lookUp) const;

private:
    struct Definition {
        std::string identifier;
        qint64 uid = 0;
        QRgb color = 0;
        QSize size;
        LdtkFields fields;
        bool isResizable = false;
        qint64 count = 0;
        qint64 ellipses = 0;
        QRect tile;          ///< That of all its entities, unless they have looks.
        qint64 lookUid = -1; ///< Of the field that gives each entity a tile of its own, if they differ.
    };

    Definition &definitionOf(const QString &type, const ObjectType *described, QRgb color, int grid);
    [[nodiscard]] Json tileJson(const QRect &tile) const;

    LdtkLedger &m_ledger;
    LdtkNames m_names;
    std::map<QString, Definition> m_definitions;
    qint64 m_tileset = -1;
};

} // namespace tw
