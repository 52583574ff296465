#pragma once

#include "core/tile/scatter.h"
#include "ui/canvas/tool.h"
#include "ui/tile/tools/placement.h"

namespace tw {

/// Paints elements of the chosen groups, or rubs them out.
class ScatterTool : public Tool {
public:
    using Choices = std::function<std::vector<Identifier>()>;

    ScatterTool(TileDocument &document, const Placement &placement, ToolHost &host, Choices choices);

    /// The toolbar's controls for this tool, which must outlive them or never be used again.
    [[nodiscard]] QWidget *makeOptions();

    [[nodiscard]] QString hint() const override;
    void press(const PointerEvent &event) override;
    void drag(const PointerEvent &event) override;
    void release(const PointerEvent &event) override;
    void cancel() override;
    void hover(const PointerEvent &event) override;
    void leave() override;
    void paint(QPainter &painter, const View &view) override;

private:
    [[nodiscard]] int spacingFor(const std::vector<Identifier> &choices) const;
    void dab(TileState &state, Qt::MouseButton button);
    void movePointer(std::optional<QPointF> position);

    TileDocument &m_document;
    const Placement &m_placement;
    ToolHost &m_host;
    Choices m_choices;
    ScatterSettings m_settings;
    int m_density = 50;
    int m_seed = 1;
    Random m_random{0};
    std::optional<QPointF> m_pointer;
    QPointF m_lastDab;
};

} // namespace tw
