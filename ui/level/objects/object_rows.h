#pragma once

#include "core/level/level.h"

#include <QAbstractTableModel>

#include <vector>

namespace tw {

/// A level's placed objects that a filter lets through, front to back.
class ObjectRows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const Level &level, const QString &filter);
    [[nodiscard]] ObjectId idAt(int row) const { return m_rows[row].object->id; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Column { Id, Type, Place, Fields, ColumnCount };
    struct Row {
        ObjectPtr object;
        QString layer;

        [[nodiscard]] QString text(int column) const;
    };

    std::vector<Row> m_rows;
};

} // namespace tw
