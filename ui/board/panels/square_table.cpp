#include "ui/board/panels/square_table.h"

#include "core/base/tr.h"
#include "ui/board/square_actions.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>

namespace tw {

SquareTable::SquareTable(BoardDocument &document) : m_document(document), m_rows(new SquareRows(document, this))
{
    setModel(m_rows);
    setAccessibleName(Tr::tr("Squares"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setIconSize({12, 12});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("00000") + 10);
    horizontalHeader()->setSectionResizeMode(SquareRows::Type, QHeaderView::Stretch);
    connect(&document, &Document::changed, this, &SquareTable::mirror);
    connect(&document, &BoardDocument::selectionChanged, this, &SquareTable::mirror);
    mirror();
}

void SquareTable::mirror()
{
    if (m_mirroring)
        return;
    const QScopedValueRollback mirroring(m_mirroring, true);
    m_rows->refresh();
    setColumnWidth(SquareRows::Number, fontMetrics().horizontalAdvance(QString::number(10 * m_rows->rowCount())) + 28);
    std::vector<int> rows;
    for (const int square : m_document.selection())
        rows.push_back(m_rows->rowOf(square));
    std::ranges::sort(rows);
    QItemSelection selection;
    for (size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        selection.select(m_rows->index(rows[first], 0), m_rows->index(rows[last], SquareRows::ColumnCount - 1));
    }
    // Qt compares old and new selections range by range, which takes quadratic time.
    selectionModel()->reset();
    selectionModel()->select(selection, QItemSelectionModel::Select);
    if (!rows.empty())
        selectionModel()->setCurrentIndex(m_rows->index(rows.front(), 0), QItemSelectionModel::NoUpdate);
    viewport()->update();
}

void SquareTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    if (m_mirroring)
        return;
    QTableView::selectionChanged(selected, deselected);
    const QScopedValueRollback mirroring(m_mirroring, true);
    std::vector<int> squares;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            squares.push_back(m_rows->squareAt(row));
    }
    m_document.select(squares);
    if (squares.size() == 1)
        emit squareChosen(squares.front());
}

void SquareTable::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex row = indexAt(event->pos());
    const bool grabs = row.isValid() && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    m_pressed = grabs ? std::optional(event->pos()) : std::nullopt;
    // Grabbing one of several selected rows must keep the others.
    if (!grabs || !selectionModel()->isSelected(row))
        QTableView::mousePressEvent(event);
}

void SquareTable::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressed ||
        (m_dropRow < 0 && (event->pos() - *m_pressed).manhattanLength() < QApplication::startDragDistance()))
        return;
    const int half = verticalHeader()->defaultSectionSize() / 2;
    const int row = rowAt(std::clamp(event->pos().y() + half, 0, viewport()->height() + half));
    const int stops = static_cast<int>(m_document.result().path.size());
    m_dropRow = row < 0 ? stops : std::min(row, stops);
    if (!viewport()->rect().contains(event->pos()))
        scrollTo(m_rows->index(std::max(m_dropRow - (event->pos().y() < 0 ? 1 : 0), 0), 0));
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void SquareTable::mouseReleaseEvent(QMouseEvent *event)
{
    const int dropRow = m_dropRow;
    const std::optional<QPoint> pressed = m_pressed;
    endDrag();
    if (dropRow >= 0)
        moveSelectionInOrder(m_document, dropRow);
    else if (pressed)
        selectionModel()->setCurrentIndex(indexAt(*pressed),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        QTableView::mouseReleaseEvent(event);
}

void SquareTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        QTableView::keyPressEvent(event);
    else if (m_pressed)
        endDrag();
    else
        m_document.select({});
}

void SquareTable::endDrag()
{
    m_pressed.reset();
    m_dropRow = -1;
    viewport()->unsetCursor();
    viewport()->update();
}

void SquareTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (m_rows->rowCount() == 0) {
        painter.setPen(mutedColor(palette()));
        painter.drawText(viewport()->rect().adjusted(12, 8, -12, -8), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("No squares yet. Choose a point map, or place some."));
    } else if (m_dropRow >= 0) {
        const int y = rowViewportPosition(0) + m_dropRow * verticalHeader()->defaultSectionSize();
        painter.fillRect(0, y - 1, viewport()->width(), 3, palette().text());
    }
}

} // namespace tw
