#pragma once

#include "ui/canvas/selectables.h"
#include "ui/level/objects/object_context.h"

namespace tw {

/// A level's placed objects, by id, for the select tool.
class SelectableObjects : public Selectables {
public:
    explicit SelectableObjects(ObjectContext &context) : m_context(context) {}

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] const Items &selection() const override { return m_context.document.selectedObjects(); }
    void select(Items items) override { m_context.select(std::move(items)); }
    [[nodiscard]] Items itemsAt(const PointerEvent &event) const override;
    [[nodiscard]] Items itemsIn(const QRectF &area) const override { return m_context.objectsIn(area); }
    [[nodiscard]] bool liesUnder(int selected, int likeliest) const override;
    [[nodiscard]] std::unique_ptr<ItemDrag> dragSelection(int held) override;
    [[nodiscard]] std::vector<Grip> grips(double zoom) override;
    void nudge(QPoint steps) override;
    bool activate(const PointerEvent &event) override;

private:
    /// Null unless one object is selected and may be edited.
    [[nodiscard]] const ObjectIndex::Entry *onlyOne() const;

    ObjectContext &m_context;
};

} // namespace tw
