#pragma once

#include "core/board/squares/squares.h"
#include "core/legend/type_rename.h"

#include <functional>

namespace tw {

/// Turns what a user does to squares into a board's corrections. Indices are those of the result that it was made with,
/// which must be the board's and outlive it.
class BoardEdit {
public:
    BoardEdit(Board board, const BoardResult &result);

    void add(const QRect &box, QRgb color, std::optional<bool> onPath = {}, const Json &fields = {});
    void move(int square, QPoint by);
    void recolor(int square, QRgb color);
    void remove(int square);
    void setOnPath(int square, bool onPath);
    void setAnchor(Anchor anchor);
    /// For all but the anchor.
    [[nodiscard]] BoardOptions &options() { return m_board.options; }
    void changeFields(int square, const std::function<void(Json &)> &change);
    void applyRenames(const TypeRenames &renames);

    /// In place of any link between the two. The route stays as it is.
    void setLink(int from, int to, const QString &kind = {}, bool oneWay = false);
    /// Also one that a drawn line or a shared border gives.
    void removeLink(int one, int other);

    /// The walk then begins at this square.
    void setStart(int square);
    /// An open walk then ends at this square.
    void setEnd(int square);
    /// Pins these different squares to be walked one after another.
    void pinOrder(std::vector<int> squares);
    /// Makes `wanted` the path, by pinning the stretch in which it differs and the start.
    void reorder(const Route &wanted);
    /// Leaves the hops to and from a square to the solver again.
    void unpin(int square);
    void unpinAll();

    /// Drops the corrections and the places in the order that have nothing near them, and links to no square.
    void discardStrays(const Scan &scan);

    [[nodiscard]] Board finish() const;

private:
    /// A square, or after the squares a place in the order that has none.
    struct Stop {
        QPoint center;
        int previous = -1;
        int next = -1;
    };

    Correction &correctionOf(int square);
    void link(int from, int to);
    void cutAfter(int stop);
    void closeUpOver(int stop);
    void startAt(int square);
    void endAt(int square);
    [[nodiscard]] bool isReversedList() const;
    [[nodiscard]] QPoint positionOf(int square) const;
    void rememberMarkers(Board &board) const;

    Board m_before;
    Board m_board;
    const BoardResult &m_result;
    std::vector<int> m_corrections; ///< By square.
    std::vector<Stop> m_stops;
    int m_start = -1;
    bool m_startMoved = false;
    int m_end = -1;
    bool m_endMoved = false;
};

} // namespace tw
