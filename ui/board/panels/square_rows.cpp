#include "ui/board/panels/square_rows.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/legend/legend_palette.h"

#include <algorithm>

namespace tw {

SquareRows::SquareRows(const BoardDocument &document, QObject *parent)
    : QAbstractTableModel(parent), m_document(document), m_result(document.solver().result())
{
}

void SquareRows::refresh()
{
    // Rows come and go at the end, since a reset would lose the view's place.
    const int before = rowCount();
    const int after = static_cast<int>(m_document.result().squares.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_result = m_document.solver().result();
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, ColumnCount - 1));
}

int SquareRows::squareAt(int row) const
{
    const int stops = static_cast<int>(m_result->path.size());
    return row < stops ? m_result->path[row] : m_result->others[row - stops];
}

int SquareRows::rowOf(int square) const
{
    if (const int stop = m_document.solver().stopOf(square); stop >= 0)
        return stop;
    const std::vector<int> &others = m_result->others;
    return static_cast<int>(std::ssize(m_result->path) + (std::ranges::lower_bound(others, square) - others.begin()));
}

int SquareRows::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_result->squares.size());
}

int SquareRows::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString SquareRows::text(int row, int column) const
{
    const Square &square = m_result->squares[squareAt(row)];
    if (column == Number)
        return m_result->regions ? QString::number(square.id)
               : square.onPath   ? QString::number(row + 1)
                                 : QString(u'–');
    if (column == Type)
        return m_result->labelOf(square);
    return QString::number(column == X ? square.position.x() : square.position.y());
}

bool SquareRows::isPinned(int row) const
{
    const int square = squareAt(row);
    const auto leadsHere = [&](int other) {
        return other >= 0 && other < rowCount() && m_result->squares[squareAt(other)].next == square;
    };
    return m_result->squares[square].next >= 0 || leadsHere(row - 1) || leadsHere(row + 1);
}

QVariant SquareRows::data(const QModelIndex &index, int role) const
{
    const Square &square = m_result->squares[squareAt(index.row())];
    const bool isType = index.column() == Type;
    const bool pinned = index.column() == Number && isPinned(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return text(index.row(), index.column());
    case Qt::DecorationRole:
        return isType   ? swatchIcon(m_result->typeOf(square).color | alphaChannel)
               : pinned ? themedIcon("pin")
                        : QVariant();
    case Qt::ToolTipRole:
        return pinned ? Tr::tr("Pinned: the solver keeps this square next to its neighbour")
                      : plainToolTip(
                            displayText(m_result->regions ? m_result->fieldsOf(square) : m_result->toJson(square)));
    case Qt::TextAlignmentRole:
        return static_cast<int>((isType ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    default:
        return {};
    }
}

QVariant SquareRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{"#", Tr::tr("Type"), "x", "y"}.value(section);
    return {};
}

} // namespace tw
