#include "core/base/tr.h"
#include "ui/board/square_actions.h"
#include "ui/board/tools/board_tools.h"

#include <QPainterPath>

#include <algorithm>

namespace tw {
namespace {

/// In screen units, so that a click never moves a square.
constexpr double squareDragThreshold = 4;
/// On a larger board an edit takes longer than a frame, so a drag shows only where it leads until it ends.
constexpr size_t mostSquaresMovedLive = 3000;

class SquareSelectTool : public Tool {
public:
    SquareSelectTool(const BoardToolContext &context, std::function<void()> showMenu)
        : m_context(context), m_document(context.document), m_showMenu(std::move(showMenu))
    {
    }

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Click: select · Drag: move · Shift: add, or move straight · Alt+click: the square beneath");
    }
    [[nodiscard]] QCursor cursor() const override { return Qt::ArrowCursor; }

    void press(const PointerEvent &event) override
    {
        m_origin = event.position;
        m_dragging = false;
        m_before = m_document.keysOf(m_document.selection());
        m_adding = event.modifiers.testFlag(Qt::ShiftModifier);
        const int square = pickedSquare(event);
        m_wasSelected = m_document.isSelected(square);
        m_picked = square < 0 ? SquareKeys() : m_document.keysOf({square});
        if (!m_wasSelected || event.modifiers.testFlag(Qt::AltModifier))
            selectAlso(m_document.squaresOf(m_picked));
    }

    void drag(const PointerEvent &event) override
    {
        const bool slipped =
            !m_dragging && QLineF(m_origin, event.position).length() * event.zoom < squareDragThreshold;
        if (slipped || event.button == Qt::RightButton)
            return;
        m_dragging = true;
        if (m_picked.empty())
            stretchBand(event.position);
        else if (m_document.result().squares.size() > mostSquaresMovedLive)
            leadTo(event);
        else
            moveTo(event);
    }

    void release(const PointerEvent &event) override
    {
        if (m_lead)
            moveTo(event);
        if (event.button == Qt::RightButton)
            m_showMenu();
        else if (!m_dragging && m_wasSelected)
            narrowSelection();
        m_document.commitPreview(Tr::tr("Move Squares"));
        endGesture();
    }

    void cancel() override
    {
        m_document.dropPreview();
        m_document.select(m_document.squaresOf(m_before));
        endGesture();
    }

    bool keyPress(const QKeyEvent &event) override { return nudgeSquares(m_document, event); }

    void paint(QPainter &painter, const View & /*view*/) override
    {
        if (m_band)
            drawOutline(painter, *m_band, true);
        if (m_lead) {
            QPainterPath line(m_origin);
            line.lineTo(*m_lead);
            drawOutline(painter, line, true);
        }
    }

private:
    /// The board as the drag found it. Each move is made from this, so that nothing piles up.
    struct Grabbed {
        Board board;
        std::shared_ptr<const BoardResult> result;
        std::vector<int> squares;
        SquareKeys keys;
    };

    [[nodiscard]] int pickedSquare(const PointerEvent &event) const
    {
        const std::vector<int> squares = m_context.scene.squaresAt(event.position);
        if (squares.empty())
            return -1;
        const auto selected =
            std::ranges::find_if(squares, [this](int square) { return m_document.isSelected(square); });
        if (selected == squares.end())
            return squares.front();
        if (event.modifiers.testFlag(Qt::AltModifier))
            return selected + 1 == squares.end() ? squares.front() : selected[1];
        // Of squares that lie on each other, the one that was reached stays in hand.
        const std::vector<Square> &all = m_document.result().squares;
        return all[*selected].box.intersects(all[squares.front()].box) ? *selected : squares.front();
    }

    void selectAlso(std::vector<int> squares)
    {
        if (m_adding)
            std::ranges::copy(m_document.squaresOf(m_before), std::back_inserter(squares));
        m_document.select(std::move(squares));
    }

    /// A click on a selected square leaves it alone selected, or with Shift drops it.
    void narrowSelection()
    {
        const std::vector<int> picked = m_document.squaresOf(m_picked);
        std::vector<int> rest;
        std::ranges::set_difference(m_document.selection(), picked, std::back_inserter(rest));
        m_document.select(m_adding ? rest : picked);
    }

    void stretchBand(QPointF to)
    {
        m_band = QRectF(m_origin, to).normalized();
        selectAlso(m_document.solver().index().inside(m_band->toAlignedRect()));
        m_context.host.repaintAll();
    }

    void leadTo(const PointerEvent &event)
    {
        for (const QPointF end : {m_lead.value_or(m_origin), event.position})
            m_context.host.repaintArea(QRectF(m_origin, end).normalized());
        m_lead = event.position;
    }

    void moveTo(const PointerEvent &event)
    {
        if (!m_grabbed)
            m_grabbed = {m_document.board(), m_document.solver().result(), m_document.selection(),
                         m_document.keysOf(m_document.selection())};
        QPoint by = (event.position - m_origin).toPoint();
        if (event.modifiers.testFlag(Qt::ShiftModifier))
            (std::abs(by.x()) < std::abs(by.y()) ? by.rx() : by.ry()) = 0;
        BoardEdit edit(m_grabbed->board, *m_grabbed->result);
        for (const int square : m_grabbed->squares)
            edit.move(square, by);
        SquareKeys keys = m_grabbed->keys;
        for (SquareKey &key : keys)
            key.box.translate(by);
        m_document.preview(edit.finish(), keys);
    }

    void endGesture()
    {
        m_grabbed.reset();
        m_band.reset();
        m_lead.reset();
        m_context.host.repaintAll();
    }

    BoardToolContext m_context;
    BoardDocument &m_document;
    std::function<void()> m_showMenu;
    QPointF m_origin;
    SquareKeys m_before;
    SquareKeys m_picked;
    bool m_adding = false;
    bool m_wasSelected = false;
    bool m_dragging = false;
    std::optional<QRectF> m_band;
    std::optional<QPointF> m_lead;
    std::optional<Grabbed> m_grabbed;
};

} // namespace

std::unique_ptr<Tool> makeSquareSelectTool(const BoardToolContext &context, std::function<void()> showMenu)
{
    return std::make_unique<SquareSelectTool>(context, std::move(showMenu));
}

bool nudgeSquares(BoardDocument &document, const QKeyEvent &event)
{
    const int key = event.key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (direction.isNull() || document.selection().empty())
        return false;
    moveSelection(document, direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    return true;
}

} // namespace tw
