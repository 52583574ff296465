#pragma once

#include "ui/canvas/selectables.h"
#include "ui/tile/tools/placement.h"

namespace tw {

/// A tile's elements by row, picked by their visible pixels.
class SelectableElements : public Selectables {
public:
    SelectableElements(TileDocument &document, const Placement &placement)
        : m_document(document), m_placement(placement)
    {
    }

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] const Items &selection() const override { return m_document.selection(); }
    void select(Items items) override { m_document.select(std::move(items)); }
    [[nodiscard]] Items itemsAt(const PointerEvent &event) const override;
    [[nodiscard]] Items itemsIn(const QRectF &area) const override;
    [[nodiscard]] std::unique_ptr<ItemDrag> dragSelection(int held) override;
    void nudge(QPoint steps) override;

private:
    TileDocument &m_document;
    const Placement &m_placement;
};

} // namespace tw
