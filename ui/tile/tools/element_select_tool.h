#pragma once

#include "ui/canvas/tool.h"
#include "ui/tile/tools/placement.h"

namespace tw {

/// Picks elements by their pixels or with a rubber band, and moves them.
class ElementSelectTool : public Tool {
public:
    ElementSelectTool(TileDocument &document, const Placement &placement, ToolHost &host,
                      std::function<void()> showMenu);

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] QCursor cursor() const override;
    void press(const PointerEvent &event) override;
    void drag(const PointerEvent &event) override;
    void release(const PointerEvent &event) override;
    void cancel() override;
    void hover(const PointerEvent &event) override;
    void paint(QPainter &painter, const View &view) override;

private:
    [[nodiscard]] int pick(const std::vector<int> &hits, Qt::KeyboardModifiers modifiers) const;
    void setBand(const QRectF &band);

    TileDocument &m_document;
    const Placement &m_placement;
    ToolHost &m_host;
    std::function<void()> m_showMenu;
    QPointF m_pressed;
    int m_grabbed = -1; ///< The row under the press, or -1 for a rubber band.
    bool m_dragging = false;
    bool m_overElement = false;
    QRectF m_band;
};

} // namespace tw
