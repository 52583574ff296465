#pragma once

#include "tests/support/level_fixtures.h"
#include "tests/support/ui/driver.h"
#include "ui/level/document/level_document.h"

namespace tw::test {

/// The window with a level's steps, in cells. Levels are drawn in the letters of level_fixtures.h.
class LevelDriver : public Driver {
public:
    /// Air `.`, Wall `#`, Bat `r` (an object), Start `g` (an object, at most one) and Water `b`: keys 1 to 5.
    static QByteArray standardLegend();

    LevelDriver() = default;
    /// Opens these rows as a.png, beside this legend.json.
    explicit LevelDriver(const QStringList &rows, const QByteArray &legend = standardLegend());

    [[nodiscard]] LevelDocument &level() const { return document<LevelDocument>(); }
    [[nodiscard]] QStringList rows() const { return lettersOf(level().cells()); }
    [[nodiscard]] QPointF centreOf(QPoint cell) const { return level().grid().centre(cell); }
    /// The colour on screen at a document position.
    [[nodiscard]] QRgb shownAt(QPointF position) const;

    /// Several keys in turn, such as "B 2".
    void type(const QString &sequences);
    void clickCell(QPoint cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void dragCells(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {});
    void selectCells(const QRect &cells);
};

} // namespace tw::test
