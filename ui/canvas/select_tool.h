#pragma once

#include "ui/canvas/selectables.h"
#include "ui/common/actions.h"

#include <optional>

namespace tw {

/// Selects by click or rubber band, and drags the selection or one of its grips. Shift adds to the selection or keeps a
/// move straight, Alt reaches what lies under, and the right button ends in a menu.
class SelectTool : public Tool {
public:
    SelectTool(Selectables &items, ToolHost &host, std::function<void()> showMenu);

    [[nodiscard]] QString hint() const override { return m_items.hint(); }
    [[nodiscard]] QCursor cursor() const override { return m_cursor; }
    void press(const PointerEvent &event) override;
    void drag(const PointerEvent &event) override;
    void release(const PointerEvent &event) override;
    void cancel() override;
    bool doubleClick(const PointerEvent &event) override { return m_items.activate(event); }
    void hover(const PointerEvent &event) override;
    void paint(QPainter &painter, const View &view) override;

private:
    struct Press {
        QPointF origin;
        Selectables::Items before;
        bool adds = false;
        int likeliest = -1;
        int held = -1;
        bool narrows = false; ///< The press left the selection as it was, so a mere click still has to change it.
        std::optional<Grip> grip;
        bool hasMoved = false;
        std::unique_ptr<ItemDrag> drag;
    };

    [[nodiscard]] bool isSelected(int item) const;
    [[nodiscard]] std::optional<Grip> gripAt(const PointerEvent &event) const;
    [[nodiscard]] int heldItem(const Selectables::Items &hits, Qt::KeyboardModifiers modifiers) const;
    void selectAlso(Selectables::Items items);
    void narrowSelection();
    void moveTo(const PointerEvent &event);
    void showOutline(std::optional<QLineF> diagonal);

    Selectables &m_items;
    ToolHost &m_host;
    std::function<void()> m_showMenu;
    Press m_press;
    std::optional<QLineF> m_outline; ///< The rubber band's diagonal, or the way of a drag that is not live.
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

/// Adds the arrow keys, which move by one step or with Shift by ten, as commands in the submenu that `place` names.
/// Their ids begin with its id. They work while the canvas has the focus, since lists and fields need those keys.
void addNudgeCommands(ActionSet &commands, QWidget &canvas, const ActionSpec &place, Selectables &items);

} // namespace tw
