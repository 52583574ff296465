#include "ui/board/tools/selectable_squares.h"

#include "core/base/tr.h"
#include "ui/board/square_actions.h"

namespace tw {
namespace {

constexpr size_t mostSquaresMovedLive = 3000;

class SquareDrag : public ItemDrag {
public:
    explicit SquareDrag(BoardDocument &document)
        : m_document(document),
          m_board(document.board()),
          m_result(document.solver().result()),
          m_squares(document.selection()),
          m_keys(document.keysOf(m_squares))
    {
        document.gesture().begin();
    }

    void move(QPointF by, Qt::KeyboardModifiers /*modifiers*/) override
    {
        BoardEdit edit(m_board, *m_result);
        for (const int square : m_squares)
            edit.move(square, by.toPoint());
        SquareKeys keys = m_keys;
        for (SquareKey &key : keys)
            key.box.translate(by.toPoint());
        m_document.preview(edit.finish(), keys);
    }

    void commit() override { m_document.gesture().commit(Tr::tr("Move Squares")); }
    void rollBack() override { m_document.gesture().rollBack(); }
    [[nodiscard]] bool isLive() const override { return m_result->squares.size() <= mostSquaresMovedLive; }

private:
    BoardDocument &m_document;
    Board m_board;
    std::shared_ptr<const BoardResult> m_result;
    std::vector<int> m_squares;
    SquareKeys m_keys;
};

} // namespace

QString SelectableSquares::hint() const
{
    return Tr::tr("Click: select · Drag: move · Shift: add, or move straight · Alt+click: the square beneath");
}

Selectables::Items SelectableSquares::itemsAt(const PointerEvent &event) const
{
    Items squares = m_scene.squaresAt(event.position);
    m_isOnHandle = !squares.empty();
    if (const int region = m_isOnHandle ? -1 : m_scene.squareAt(event.position); region >= 0)
        squares.push_back(region);
    return squares;
}

Selectables::Items SelectableSquares::itemsIn(const QRectF &area) const
{
    return m_document.solver().index().inside(area.toAlignedRect());
}

bool SelectableSquares::liesUnder(int selected, int likeliest) const
{
    const std::vector<Square> &squares = m_document.result().squares;
    return squares[selected].box.intersects(squares[likeliest].box);
}

std::unique_ptr<ItemDrag> SelectableSquares::dragSelection(int /*held*/)
{
    return m_isOnHandle ? std::make_unique<SquareDrag>(m_document) : nullptr;
}

void SelectableSquares::nudge(QPoint steps)
{
    moveSelection(m_document, steps);
}

} // namespace tw
