#pragma once

#include <QKeyEvent>

namespace tw {

/// Null for a key that is no arrow.
inline QPoint arrowStepOf(int key)
{
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

/// Keeps the arrows and the space bar from the editor's shortcuts, for a grid that has the focus.
inline bool claimsGridKey(QEvent &event)
{
    const int key = event.type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent &>(event).key() : 0;
    if (arrowStepOf(key).isNull() && key != Qt::Key_Space)
        return false;
    event.accept();
    return true;
}

} // namespace tw
