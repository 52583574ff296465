#pragma once

#include "ui/level/objects/object_context.h"

#include <QTimer>
#include <QWidget>

class QAction;
class QLineEdit;
class QListWidget;

namespace tw {

/// The types to place objects of: those that the legend describes, and any others that the level uses.
class TypePalette : public QWidget {
public:
    /// `chosen` is called when the user chooses one, which is then the context's `newType`.
    TypePalette(ObjectContext &context, QAction *editTypes, const std::function<void()> &chosen);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void mirror();
    [[nodiscard]] QIcon iconOf(const QString &name) const;

    ObjectContext &m_context;
    QLineEdit *m_search;
    QListWidget *m_list;
    QTimer m_pending;
    QStringList m_shown;
    bool m_hasChosen = false; ///< Until the user has, the first type is.
};

} // namespace tw
