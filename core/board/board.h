#pragma once

#include "core/base/json.h"
#include "core/board/field.h"
#include "core/board/markers/marker.h"

namespace tw {

enum class Anchor { TopLeft, Center };
enum class RouteKind { Open, Loop, Scan, Order };

/// What the command line's flags and a board file's keys set.
struct BoardOptions {
    ScanOptions scan;
    Anchor anchor = Anchor::TopLeft;
    bool withSize = false;
    std::vector<Field> fields;
    std::optional<RouteKind> route; ///< As given; see routeKind().
    std::optional<QPoint> start;
    bool reverse = false;
    std::optional<QStringList> offPath;
    bool unpadded = false;

    [[nodiscard]] const Field *field(QStringView name) const;
    [[nodiscard]] RouteKind routeKind() const;
    /// Whether alpha is data, and so no part of the colour that the legend is asked about.
    [[nodiscard]] bool readsAlpha() const;

    bool operator==(const BoardOptions &) const = default;
};

/// A change to the marker at a place, or a square added there. Places are centres, whatever the anchor.
struct Correction {
    QPoint at;
    std::optional<QSize> addedSize; ///< Set for an added square, which has a colour too.
    std::optional<QPoint> movedTo;
    std::optional<QRgb> color;
    std::optional<bool> onPath;
    bool removed = false;

    bool operator==(const Correction &) const = default;
};

/// The centres of squares that follow one another, before the route is reversed.
using OrderRun = std::vector<QPoint>;

/// A board file's content. Its paths are ready to open, and empty where there is no such file.
struct Board {
    QString path;
    QString pointMap;
    QString backdrop;
    QString legend;
    BoardOptions options;
    std::vector<Correction> corrections;
    std::vector<OrderRun> order;
    Json unknownFields = Json::object();
    JsonComments comments;

    /// The file to name in messages.
    [[nodiscard]] const QString &name() const { return path.isEmpty() ? pointMap : path; }
    /// The point map and the backdrop, where there are any.
    [[nodiscard]] QStringList images() const;
    /// Every file that the result depends on.
    [[nodiscard]] QStringList files() const;

    bool operator==(const Board &) const = default;
};

} // namespace tw
