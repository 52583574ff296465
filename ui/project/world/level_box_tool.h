#pragma once

#include "ui/canvas/tool.h"
#include "ui/project/world/world_scene.h"

namespace tw {

/// Draws the box of a new level. Its corners snap to the edges of the others.
class LevelBoxTool : public Tool {
public:
    LevelBoxTool(const WorldScene &scene, ToolHost &host, std::function<void(const QRect &cells)> drawn);

    [[nodiscard]] QString hint() const override;
    void press(const PointerEvent &event) override;
    void drag(const PointerEvent &event) override;
    void release(const PointerEvent &event) override;
    void cancel() override;
    void paint(QPainter &painter, const View &view) override;

private:
    /// The corner between cells that is nearest to the pointer.
    [[nodiscard]] QPoint cornerAt(const PointerEvent &event) const;

    const WorldScene &m_scene;
    ToolHost &m_host;
    std::function<void(const QRect &)> m_drawn;
    QPoint m_start;
    QRect m_cells;
};

} // namespace tw
