#pragma once

#include "ui/level/tools/paint_context.h"

namespace tw {

/// A tool that works in cells. It picks on Alt+click, and outlines the cells under the pointer.
class CellTool : public Tool {
public:
    explicit CellTool(PaintContext &context) : m_context(context) {}

    void press(const PointerEvent &event) final;
    void drag(const PointerEvent &event) final;
    void release(const PointerEvent &event) final;
    void cancel() final;
    void hover(const PointerEvent &event) override;
    void leave() final;
    void paint(QPainter &painter, const View &view) override;

protected:
    /// False if there is no gesture to make.
    virtual bool begin(QPoint cell, const PointerEvent &event) = 0;
    /// Called when the pointer enters another cell, or the modifiers change.
    virtual void extend(QPoint /*cell*/, Qt::KeyboardModifiers /*modifiers*/) {}
    virtual void finish() {}
    virtual void rollBack() {}

    /// The cells that a click would touch, and how they would look.
    [[nodiscard]] virtual CellSet ghost(QPoint cell) const { return CellSet(QRect(cell, cell)); }
    virtual void paintGhost(QPainter & /*painter*/, const View & /*view*/, QPoint /*cell*/,
                            const CellSet & /*cells*/) const
    {
    }

    [[nodiscard]] PaintContext &context() const { return m_context; }
    [[nodiscard]] LevelDocument &document() const { return m_context.document; }
    [[nodiscard]] std::optional<QPoint> pointerCell() const { return m_pointer; }
    [[nodiscard]] bool isInGesture() const { return m_mode == Mode::Gesture; }

private:
    enum class Mode { Idle, Picking, Gesture };

    void moveGhost(std::optional<QPoint> cell);

    PaintContext &m_context;
    Mode m_mode = Mode::Idle;
    std::optional<QPoint> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace tw
