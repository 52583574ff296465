#pragma once

#include "core/legend/legend.h"

#include <QImage>

namespace tw {

/// A change to an entry's colour, or its removal, which leaves pixels behind that meant it.
struct KeyChange {
    QString text;
    Legend after;
    LegendEntry entry;
    std::optional<ColorKey> newKey;
};

/// What a legend's controls need from the level or board that they are shown with.
class LegendHost {
public:
    virtual ~LegendHost() = default;

    /// Applies the change, together with whatever has the old colour, or drops it.
    virtual void changeKey(const KeyChange &change) = 0;
    /// May add to what any other edit is about to make of the legend, in the same undo step.
    virtual void completeEdit(Legend & /*after*/) {}

    [[nodiscard]] virtual QRgb indexColor(int index) const = 0;
    /// Whether setIndexColor() can change the image's palette.
    [[nodiscard]] virtual bool editsPalette() const { return false; }
    virtual void setIndexColor(int /*index*/, QRgb /*color*/) {}

    /// The picture that the palette shows for an entry, or a null one.
    [[nodiscard]] virtual QImage thumbnail(int entry) const = 0;
};

} // namespace tw
