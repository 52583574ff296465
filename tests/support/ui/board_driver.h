#pragma once

#include "tests/support/board_fixtures.h"
#include "tests/support/ui/driver.h"
#include "ui/board/board_document.h"

namespace tw::test {

/// The window, with the steps of someone working on a board.
class BoardDriver : public Driver {
public:
    /// Writes map.png with red markers of 9 pixels centred on these places, a legend that names red "road" and blue
    /// "house", and a.board.json with `options` (JSON members, with `'` for `"`). Then opens that.
    bool openBoard(const Places &centers, QByteArray options = {});
    void writeMap(const Places &centers);

    [[nodiscard]] BoardDocument &board() const { return document<BoardDocument>(); }
    /// The centres along the path, once the route is found.
    [[nodiscard]] Places walk() const;
    [[nodiscard]] Places selected() const;

    void clickRow(int row);
    void dragRow(int row, int before);
};

} // namespace tw::test
