#pragma once

#include "ui/board/drawing/board_scene.h"
#include "ui/canvas/selectables.h"

namespace tw {

/// A board's squares by their index in its result.
class SelectableSquares : public Selectables {
public:
    SelectableSquares(BoardDocument &document, const BoardScene &scene) : m_document(document), m_scene(scene) {}

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] const Items &selection() const override { return m_document.selection(); }
    void select(Items items) override { m_document.select(std::move(items)); }
    [[nodiscard]] Items itemsAt(const PointerEvent &event) const override;
    [[nodiscard]] Items itemsIn(const QRectF &area) const override;
    [[nodiscard]] bool liesUnder(int selected, int likeliest) const override;
    [[nodiscard]] std::unique_ptr<ItemDrag> dragSelection(int held) override;
    void nudge(QPoint steps) override;

private:
    BoardDocument &m_document;
    const BoardScene &m_scene;
    mutable bool m_isOnHandle = false; ///< At the last press. Elsewhere a region is selected, but its point stays.
};

} // namespace tw
