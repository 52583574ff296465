#pragma once

#include "core/base/json/json.h"
#include "core/board/markers/marker.h"
#include "core/board/squares/field.h"

#include <QList>

namespace tw {

enum class Anchor { TopLeft, Center };
enum class RouteKind { Open, Loop, Scan, Order };

/// Whether a start or an end was set among the board's `markers`, and so moves with them, or has just been given by a
/// flag. It is no part of a value, so all are equal.
struct FollowsMarkers {
    bool yes = false;

    bool operator==(const FollowsMarkers & /*other*/) const { return true; }
};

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
    std::optional<QPoint> end;
    bool ids = false;
    FollowsMarkers startFollows;
    FollowsMarkers endFollows;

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
    std::optional<QRgb> region; ///< In a map of regions, the colour names one in place of `at`.
    int id = 0;                 ///< Of an added square.
    Json fields;                ///< The square's own; null for none.

    bool operator==(const Correction &) const = default;
};

/// A way between two squares, by their ids, that is no hop of the route.
struct SquareLink {
    int from = 0;
    int to = 0;
    QString kind;
    bool oneWay = false;
    bool removed = false; ///< It takes away what a drawn line or a shared border gives.

    bool operator==(const SquareLink &) const = default;
};

/// A marker of the point map as it was when the board was last edited.
struct KnownMarker {
    QPoint center;
    std::optional<QRgb> region; ///< In a map of regions, the colour names one in place of `center`.
    int id = 0;                 ///< 0 on a board that has never had ids.

    bool operator==(const KnownMarker &) const = default;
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
    std::vector<SquareLink> links;
    QList<KnownMarker> markers; ///< To tell how the point map has moved since, and to keep the ids.
    int lastId = 0;             ///< The highest that was ever used.

    /// The file to name in messages.
    [[nodiscard]] const QString &name() const { return path.isEmpty() ? pointMap : path; }
    /// The point map and the backdrop, where there are any.
    [[nodiscard]] QStringList images() const;
    /// Whether the output gives each square an id.
    [[nodiscard]] bool hasIds() const;
    /// Every file that the result depends on.
    [[nodiscard]] QStringList files() const;

    bool operator==(const Board &) const = default;
};

} // namespace tw
