#include "ui/shell/window/action_refresher.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QMenu>

namespace tw {

ActionRefresher::ActionRefresher(std::function<void()> refresh) : m_refresh(std::move(refresh))
{
    connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock, this, m_refresh);
    QCoreApplication::instance()->installEventFilter(this);
}

bool ActionRefresher::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride || type == QEvent::MouseButtonPress ||
        (type == QEvent::Show && qobject_cast<QMenu *>(watched) != nullptr))
        m_refresh();
    return false;
}

} // namespace tw
