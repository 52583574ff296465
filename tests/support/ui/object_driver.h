#pragma once

#include "tests/support/ui/level_driver.h"

namespace tw::test {

/// A level of 12 by 8 cells with a painted sign at (2, 6) and coin at (10, 7), and an object layer that is active. Its
/// legend describes door, switch, sign and bat. All JSON here has `'` for `"`.
class ObjectDriver : public LevelDriver {
public:
    /// `settings` are members of the legend, each followed by a comma.
    explicit ObjectDriver(const QByteArray &objects = {}, const QByteArray &settings = {});

    void writeStack(const QString &name, const QByteArray &objects);

    /// With the id -1 if there is none.
    [[nodiscard]] LevelObject object(ObjectId id) const;
    [[nodiscard]] QString fields(ObjectId id) const;
    /// The position of a place in cells.
    [[nodiscard]] QPointF at(double x, double y) const { return level().grid().pointAt({x, y}); }

    void chooseType(const QString &name);
    /// The small button beside a property.
    void pressSideButton(const QString &name);
};

} // namespace tw::test
