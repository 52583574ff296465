#pragma once

#include "core/level/level.h"

#include <QAbstractListModel>

#include <vector>

namespace tw {

class LevelDocument;

/// A level's layers from the front to the back, for a list view that can rename and reorder them.
class LayerRows : public QAbstractListModel {
public:
    LayerRows(LevelDocument &document, QObject *parent) : QAbstractListModel(parent), m_document(document) {}

    void refresh();
    /// Null and -1 where there is none.
    [[nodiscard]] const LevelLayer *layerAt(int row) const;
    [[nodiscard]] int rowOf(LayerId layer) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex &sourceParent, int row, int count, const QModelIndex &destinationParent,
                  int before) override;

private:
    LevelDocument &m_document;
    std::vector<LayerId> m_layers;
};

} // namespace tw
