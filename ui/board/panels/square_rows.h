#pragma once

#include "ui/board/board_document.h"

#include <QAbstractTableModel>

namespace tw {

/// A row per square: the path in walking order, then the others.
class SquareRows : public QAbstractTableModel {
public:
    enum Column { Number, Type, X, Y, ColumnCount };

    SquareRows(const BoardDocument &document, QObject *parent);

    /// Takes up the document's current result.
    void refresh();
    [[nodiscard]] int squareAt(int row) const;
    [[nodiscard]] int rowOf(int square) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(int row, int column) const;
    [[nodiscard]] bool isPinned(int row) const;

    const BoardDocument &m_document;
    std::shared_ptr<const BoardResult> m_result;
};

} // namespace tw
