#include "core/base/tr.h"
#include "ui/board/tools/board_tools.h"
#include "ui/document/workspace.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace tw {
namespace {

/// The selected square is the last one clicked, so undo and Esc step back through a chain like any other edit.
class OrderTool : public Tool {
public:
    explicit OrderTool(const BoardToolContext &context) : m_context(context), m_document(context.document) {}

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Click or drag over squares in walking order · Shift+click: all in a line · Right click: unpin · "
                      "Esc: begin elsewhere");
    }

    void press(const PointerEvent &event) override
    {
        if (m_document.result().regions) {
            m_document.workspace().announce(Tr::tr("Regions have no route to put in order"));
            return;
        }
        m_document.gesture().begin();
        const int square = m_context.scene.squareAt(event.position);
        m_last = event.position;
        m_stepName = event.button == Qt::RightButton ? Tr::tr("Unpin Order") : Tr::tr("Change Order");
        if (square < 0)
            m_document.select({});
        else if (event.button == Qt::RightButton)
            unpin(square);
        else if (event.modifiers.testFlag(Qt::ShiftModifier) && current() >= 0)
            walkOver(squaresAlong({m_context.scene.middleOf(current()), m_context.scene.middleOf(square)}, event.zoom));
        else
            walkOver({square});
    }

    void drag(const PointerEvent &event) override
    {
        const QPointF from = std::exchange(m_last, event.position);
        if (event.button == Qt::LeftButton && m_document.gesture().isOpen())
            walkOver(squaresAlong({from, event.position}, event.zoom));
    }

    void release(const PointerEvent & /*event*/) override { m_document.gesture().commit(m_stepName); }
    void cancel() override { m_document.gesture().rollBack(); }

    void hover(const PointerEvent &event) override
    {
        m_pointer = event.position;
        if (current() >= 0)
            m_context.host.repaintAll();
    }

    void leave() override
    {
        m_pointer.reset();
        m_context.host.repaintAll();
    }

    void paint(QPainter &painter, const View & /*view*/) override
    {
        if (!m_pointer || current() < 0)
            return;
        QPainterPath lead(m_context.scene.middleOf(current()));
        lead.lineTo(*m_pointer);
        painter.setRenderHint(QPainter::Antialiasing);
        drawOutline(painter, lead, true);
    }

private:
    [[nodiscard]] int current() const
    {
        return m_document.selection().size() == 1 ? m_document.selection().front() : -1;
    }

    /// Those on the path that a line passes over, in its direction. A fast drag reports only its ends.
    [[nodiscard]] std::vector<int> squaresAlong(const QLineF &line, double zoom) const
    {
        std::vector<int> squares;
        const int steps = static_cast<int>(std::min(line.length() * zoom / 3, 4000.0)) + 1;
        for (int step = 0; step <= steps; ++step) {
            const int square = m_context.scene.squareAt(line.pointAt(static_cast<double>(step) / steps));
            if (square >= 0 && m_document.result().squares[square].onPath && std::ranges::count(squares, square) == 0)
                squares.push_back(square);
        }
        return squares;
    }

    /// Whether the pins already lead from `square` to the current one, so that going there would close a ring.
    [[nodiscard]] bool isBehind(int square) const
    {
        const bool reversed = m_document.board().options.reverse;
        const int goal = reversed ? square : current();
        for (int at = reversed ? current() : square; at >= 0; at = m_document.result().squares[at].next) {
            if (at == goal)
                return true;
        }
        return false;
    }

    void walkOver(std::vector<int> squares)
    {
        if (squares.empty())
            return;
        const int clicked = squares.back();
        if (current() >= 0) {
            std::erase_if(squares, [this](int square) { return isBehind(square); });
            squares.insert(squares.begin(), current());
        }
        // Going back over the chain only moves the point from which it goes on.
        if (squares.size() < 2) {
            m_document.select({clicked});
            return;
        }
        BoardEdit edit = m_document.beginEdit();
        edit.pinOrder(squares);
        m_pointer.reset();
        m_document.preview(edit.finish(), m_document.keysOf({squares.back()}));
    }

    void unpin(int square)
    {
        BoardEdit edit = m_document.beginEdit();
        edit.unpin(square);
        m_document.preview(edit.finish(), {});
    }

    BoardToolContext m_context;
    BoardDocument &m_document;
    QPointF m_last;
    std::optional<QPointF> m_pointer;
    QString m_stepName;
};

} // namespace

std::unique_ptr<Tool> makeOrderTool(const BoardToolContext &context)
{
    return std::make_unique<OrderTool>(context);
}

} // namespace tw
