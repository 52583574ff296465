#pragma once

#include "core/base/json/json.h"
#include "core/grid/grid_kind.h"
#include "core/legend/color_key.h"
#include "core/legend/object_type.h"

namespace tw {

enum class Merge { None, Rows, Columns, Rects };
/// How soft edges and opacity are mixed.
enum class Blend { Linear, Srgb };

struct LegendEntry : EntryArt {
    ColorKey key;
    QString name;
    std::optional<Json> value;
    std::optional<Json> object; ///< Always a JSON object.
    std::optional<int> min;
    std::optional<int> max;
    Merge merge = Merge::None;
    PlayRole role;
    Json unknownFields = Json::object();
    JsonComments comments; ///< Their paths are empty, so that they stay with an entry whose key changes.

    /// For people: the name, else the object's type, else the key.
    [[nodiscard]] QString label() const;
    [[nodiscard]] bool allowsCount(qint64 cells) const { return cells >= min.value_or(0) && (!max || cells <= *max); }

    bool operator==(const LegendEntry &) const = default;
};

constexpr int autoScale = 0;

/// The top-level keys of a legend.
struct LegendSettings {
    int version = 1; ///< As stored; see Legend::isVersion2().
    Json defaultValue = 0;
    int tolerance = 0;
    int scale = 1; ///< Or autoScale.
    bool flipY = false;
    std::optional<ColorKey> empty; ///< As stored; see Legend::emptyKey().
    GridStyle grid;
    std::optional<QSize> cell;
    std::optional<int> tileSize;
    std::optional<QRgb> background;
    Blend blend = Blend::Linear;
    QString rules; ///< A rule file, as stored; see Legend::rulesPath().
    std::optional<PlaySettings> play;
    std::vector<ObjectType> types; ///< In file order; no two share a name.
    Json unknownFields = Json::object();
    JsonComments comments; ///< Those of no entry.

    bool operator==(const LegendSettings &) const = default;
};

/// What the colours of a level or a board mean.
struct Legend : LegendSettings {
    std::vector<LegendEntry> entries; ///< In file order; no two share a key.
    QString path;                     ///< The file that art is relative to.

    /// -1 if no entry has this key.
    [[nodiscard]] int indexOf(const ColorKey &key) const;
    [[nodiscard]] const Json &valueOf(const LegendEntry &entry) const
    {
        return entry.value ? *entry.value : defaultValue;
    }
    /// What the eraser paints.
    [[nodiscard]] ColorKey emptyKey() const;
    /// Empty for an entry without art.
    [[nodiscard]] QString artPath(const EntryArt &entry) const;
    /// Empty without rules.
    [[nodiscard]] QString rulesPath() const;
    /// Null if the type is not described.
    [[nodiscard]] const ObjectType *type(QStringView name) const;
    /// The same for the `type` field of an object.
    [[nodiscard]] const ObjectType *typeOf(const Json &object) const;
    /// Whether it was stored as version 2, or uses something of that. This looks at every entry.
    [[nodiscard]] bool isVersion2() const;
    /// One more than the largest whole-number value, or 0 if there is none.
    [[nodiscard]] qint64 nextValue() const;
    /// The same legend stored at another path, with the paths in it adjusted.
    [[nodiscard]] Legend movedTo(const QString &newPath) const;

    bool operator==(const Legend &) const = default;
};

/// Command-line flags that replace a legend's keys.
struct LegendOverrides {
    std::optional<int> scale;
    std::optional<int> tolerance;
    std::optional<bool> flipY;
    std::optional<int> tileSize;

    void applyTo(LegendSettings &settings) const;
};

} // namespace tw
