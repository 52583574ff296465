#pragma once

#include "core/legend/entry_art.h"

#include <QRgb>
#include <QSizeF>

namespace tw {

enum class FieldKind { Bool, Int, Float, String, Text, Enum, Color, File, Point, Points, Ref };

/// One field that the objects of a type may hold.
struct TypedField {
    std::string name;
    FieldKind kind = FieldKind::String;
    bool list = false;
    bool required = false;
    std::optional<Json> defaultValue;
    std::optional<double> min;
    std::optional<double> max;
    Json values = Json::array(); ///< Of an enum.
    QStringList to;              ///< The types that a reference may lead to; any if empty.
    Json unknownFields = Json::object();

    /// Whether a value has the right form and range. Where a reference leads is not looked at.
    [[nodiscard]] bool allows(const Json &value) const;
    /// For a message: "a whole number from 1 to 9".
    [[nodiscard]] QString allowedText() const;

    bool operator==(const TypedField &) const = default;
};

/// What the objects of one `type` hold and look like, be they placed, painted or a board's squares.
struct ObjectType : EntryArt {
    QString name;
    std::optional<QRgb> color;
    std::optional<QSizeF> size; ///< Of a new object, in cells.
    QString scene;              ///< A Godot scene, as stored.
    PlayRole role;
    std::vector<TypedField> fields;
    Json unknownFields = Json::object();

    /// Null if there is none.
    [[nodiscard]] const TypedField *field(std::string_view fieldName) const;
    /// Appends the default of each field that `values` lacks.
    void addDefaults(Json &values) const;

    bool operator==(const ObjectType &) const = default;
};

/// The type that describes a level's `properties`.
inline constexpr QStringView levelTypeName = u"level";

/// As files spell them, in the order of FieldKind.
const QStringList &fieldKindWords();

/// The value of a `ref` field.
struct ObjectRef {
    int id = 0;
    QString level; ///< Empty for the same level.

    /// Nothing unless the value is `{"ref": ID}`, perhaps with a `level`.
    static std::optional<ObjectRef> of(const Json &value);
    [[nodiscard]] Json toJson() const;

    bool operator==(const ObjectRef &) const = default;
};

/// Nothing unless the value is `[x, y]`.
std::optional<QPointF> pointOfJson(const Json &value);
/// Whole numbers are written without a fraction.
Json numberJson(double number);
Json pointJson(QPointF point);

} // namespace tw
