#pragma once

#include "ui/tile/tile_document.h"

#include <QTreeView>

namespace tw {

/// The tile's elements under their layers, frontmost first, with each layer's switches to hide and to lock it.
class ElementList : public QTreeView {
public:
    explicit ElementList(TileDocument &document);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    class Model;

    void showElements();
    void showSelection();
    void toggle(const QModelIndex &index);

    TileDocument &m_document;
    Model *m_model;
    bool m_syncing = false;
};

} // namespace tw
