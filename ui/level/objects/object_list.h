#pragma once

#include "ui/level/objects/object_context.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace tw {

class ObjectRows;

/// The Objects panel: every placed object, narrowed by words that its type, id, layer or fields hold.
class ObjectList : public QWidget {
public:
    /// `reveal` brings an object into sight.
    ObjectList(ObjectContext &context, const std::function<void(ObjectId)> &reveal);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void mirror();
    void mirrorSelection();

    ObjectContext &m_context;
    ObjectRows *m_rows;
    QLineEdit *m_filter;
    QTableView *m_table;
    QLabel *m_empty;
    QTimer m_pending;
    bool m_mirroring = false;
};

} // namespace tw
