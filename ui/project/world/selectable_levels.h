#pragma once

#include "ui/canvas/selectables.h"
#include "ui/project/world/world_scene.h"

namespace tw {

class CanvasView;

/// The levels of the World view, for the select tool. Moving one that is not placed places it.
class SelectableLevels : public Selectables {
public:
    SelectableLevels(ProjectDocument &document, WorldScene &scene, CanvasView &canvas);

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] const Items &selection() const override { return m_scene.selection(); }
    void select(Items items) override;
    [[nodiscard]] Items itemsAt(const PointerEvent &event) const override { return m_scene.spotsAt(event.position); }
    [[nodiscard]] Items itemsIn(const QRectF &area) const override;
    [[nodiscard]] std::unique_ptr<ItemDrag> dragSelection(int held) override;
    void nudge(QPoint steps) override;
    bool activate(const PointerEvent &event) override;

    void openSelected();
    /// Takes them out of the world, and leaves their files.
    void unplaceSelected();

    std::function<void()> selectionChanged;

private:
    ProjectDocument &m_document;
    WorldScene &m_scene;
    CanvasView &m_canvas;
};

/// How many cells away an edge attracts another, at this zoom.
int snapReach(const WorldLayout &layout, double zoom);

} // namespace tw
