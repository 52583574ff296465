#include "ui/board/tools/board_tools.h"

#include "core/base/tr.h"
#include "ui/board/square_actions.h"

#include <QPainter>
#include <QPainterPath>
#include <QPainterPathStroker>

namespace tw {
namespace {

/// A link begins at the selected square, so Esc and undo end it like any other selection.
class LinkTool : public Tool {
public:
    LinkTool(const BoardToolContext &context, const SquareLink &style)
        : m_context(context), m_document(context.document), m_style(style)
    {
    }

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr(
            "Drag from a square to another, or click both: link them · Right click on a link, or right drag: unlink");
    }

    void press(const PointerEvent &event) override
    {
        const int square = m_context.scene.squareAt(event.position);
        if (event.button == Qt::RightButton || origin() < 0 || square < 0)
            m_document.select(square < 0 ? std::vector<int>() : std::vector{square});
    }

    void drag(const PointerEvent &event) override { hover(event); }

    void release(const PointerEvent &event) override
    {
        const int from = origin();
        const int to = m_context.scene.squareAt(event.position);
        const bool joinsTwo = from >= 0 && to >= 0 && from != to;
        if (event.button == Qt::LeftButton && !joinsTwo)
            return;
        m_document.select({});
        if (event.button == Qt::LeftButton)
            setSquareLink(m_document, from, to, m_style.kind, m_style.oneWay);
        else if (joinsTwo)
            removeSquareLink(m_document, from, to);
        else if (const std::optional<PlacedLink> link = linkAt(event))
            removeSquareLink(m_document, link->from, link->to);
    }

    void cancel() override { m_document.select({}); }

    void hover(const PointerEvent &event) override
    {
        m_pointer = event.position;
        if (origin() >= 0)
            m_context.host.repaintAll();
    }

    void leave() override
    {
        m_pointer.reset();
        m_context.host.repaintAll();
    }

    void paint(QPainter &painter, const View &view) override
    {
        if (!m_pointer || origin() < 0)
            return;
        painter.resetTransform();
        drawLinkMark(
            painter,
            {view.toScreen.map(QLineF(m_context.scene.middleOf(origin()), *m_pointer)), m_style.kind, m_style.oneWay},
            0, true);
    }

private:
    [[nodiscard]] int origin() const
    {
        return m_document.selection().size() == 1 ? m_document.selection().front() : -1;
    }

    [[nodiscard]] std::optional<PlacedLink> linkAt(const PointerEvent &event) const
    {
        QPainterPathStroker stroker;
        stroker.setWidth(12 / event.zoom);
        const QRectF near(event.position - QPointF(6, 6) / event.zoom, QSizeF(12, 12) / event.zoom);
        for (const PlacedLink &link : m_document.result().links) {
            if (!near.intersects(m_document.result().squares[link.from].box | m_document.result().squares[link.to].box))
                continue;
            QPainterPath line(m_context.scene.middleOf(link.from));
            line.lineTo(m_context.scene.middleOf(link.to));
            if (stroker.createStroke(line).contains(event.position))
                return link;
        }
        return {};
    }

    BoardToolContext m_context;
    BoardDocument &m_document;
    const SquareLink &m_style;
    std::optional<QPointF> m_pointer;
};

} // namespace

std::unique_ptr<Tool> makeLinkTool(const BoardToolContext &context, const SquareLink &style)
{
    return std::make_unique<LinkTool>(context, style);
}

} // namespace tw
