#include "core/base/tr.h"
#include "ui/board/square_actions.h"
#include "ui/board/tools/board_tools.h"
#include "ui/document/workspace.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace tw {
namespace {

class PlaceTool : public Tool {
public:
    explicit PlaceTool(const BoardToolContext &context) : m_context(context), m_document(context.document) {}

    [[nodiscard]] QString hint() const override
    {
        return Tr::tr("Click: place a square, or retype one · Right click: delete · Alt+click: pick the type");
    }

    void press(const PointerEvent &event) override
    {
        leave();
        m_document.gesture().begin();
        const int square = m_context.scene.squareAt(event.position);
        if (event.button == Qt::RightButton) {
            remove(square);
        } else if (event.modifiers.testFlag(Qt::AltModifier)) {
            if (square >= 0)
                m_context.legend.choose(m_document.entryOf(typeOf(square)));
        } else if (m_context.legend.chosen() == nullptr) {
            m_document.workspace().announce(Tr::tr("Add a legend entry to place squares of its type"));
        } else if (square >= 0) {
            retype(square);
        } else {
            m_placing = {m_document.board(), m_document.solver().result(), usualSize()};
            drag(event);
        }
    }

    void drag(const PointerEvent &event) override
    {
        if (!m_placing || m_context.legend.chosen() == nullptr)
            return;
        const QRect box = boxAround({qFloor(event.position.x()), qFloor(event.position.y())}, m_placing->size);
        BoardEdit edit(m_placing->board, *m_placing->result);
        edit.add(box, m_context.legend.colorOf(*m_context.legend.chosen()));
        m_stepName = Tr::tr("Place Square");
        m_document.preview(edit.finish(), {{box}});
    }

    void release(const PointerEvent & /*event*/) override
    {
        m_placing.reset();
        m_document.gesture().commit(m_stepName);
    }

    void cancel() override
    {
        m_placing.reset();
        m_document.gesture().rollBack();
    }

    void hover(const PointerEvent &event) override
    {
        leave();
        if (m_context.scene.squareAt(event.position) >= 0)
            return;
        m_ghost = event.position;
        repaintGhost();
    }

    void leave() override
    {
        repaintGhost();
        m_ghost.reset();
    }

    void paint(QPainter &painter, const View &view) override
    {
        if (!m_ghost || m_context.legend.chosen() == nullptr)
            return;
        painter.resetTransform();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(0.7);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor::fromRgb(m_context.legend.colorOf(*m_context.legend.chosen())));
        painter.drawEllipse(view.toScreen.map(*m_ghost), handleRadius, handleRadius);
    }

private:
    struct Placing {
        Board board;
        std::shared_ptr<const BoardResult> result;
        QSize size;
    };

    [[nodiscard]] const SquareType &typeOf(int square) const
    {
        return m_document.result().typeOf(m_document.result().squares[square]);
    }

    /// That of the board's median marker, so that the anchor means the same for a new square.
    [[nodiscard]] QSize usualSize() const
    {
        std::vector<QSize> sizes;
        for (const Square &square : m_document.result().squares)
            sizes.push_back(square.box.size());
        if (sizes.empty())
            return {1, 1};
        const auto middle = sizes.begin() + std::ssize(sizes) / 2;
        std::ranges::nth_element(sizes, middle, {}, [](QSize size) { return std::pair(size.width(), size.height()); });
        return *middle;
    }

    void remove(int square)
    {
        if (square < 0)
            return;
        BoardEdit edit = m_document.beginEdit();
        edit.remove(square);
        m_stepName = Tr::tr("Delete Squares");
        m_document.preview(edit.finish(), {});
    }

    void retype(int square)
    {
        BoardEdit edit = m_document.beginEdit();
        edit.recolor(square,
                     retypedColor(m_document, m_context.legend, m_context.legend.chosenIndex(), typeOf(square).color));
        m_stepName = Tr::tr("Change Type");
        m_document.preview(edit.finish(), m_document.keysOf({square}));
    }

    void repaintGhost()
    {
        if (m_ghost)
            m_context.host.repaintArea(QRectF(*m_ghost, QSizeF(1, 1)), static_cast<int>(handleRadius) + 4);
    }

    BoardToolContext m_context;
    BoardDocument &m_document;
    std::optional<Placing> m_placing;
    std::optional<QPointF> m_ghost;
    QString m_stepName;
};

} // namespace

std::unique_ptr<Tool> makePlaceTool(const BoardToolContext &context)
{
    return std::make_unique<PlaceTool>(context);
}

} // namespace tw
