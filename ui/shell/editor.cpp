#include "ui/shell/editor.h"

#include <QMenu>
#include <QWidgetAction>

namespace tw {

Editor::Editor(std::shared_ptr<Document> document) : m_document(std::move(document)) {}

void Editor::shutDown()
{
    m_document->disconnect(this);
    m_document->undoStack().disconnect(this);
    for (const Panel &panel : std::exchange(m_panels, {}))
        delete panel.widget;
    qDeleteAll(std::exchange(m_toolOptions, {}));
}

void Editor::addPanel(Dock dock, const QString &title, QWidget *widget)
{
    if (widget->accessibleName().isEmpty())
        widget->setAccessibleName(title);
    m_panels.push_back({dock, title, widget});
}

QAction *Editor::addToolOption(QWidget *widget)
{
    auto *action = new QWidgetAction(this);
    action->setDefaultWidget(widget);
    m_toolOptions << action;
    return action;
}

void Editor::popUpActions(const QList<QList<QAction *>> &sections)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QList<QAction *> &section : sections) {
        menu->addActions(section);
        menu->addSeparator();
    }
    menu->popup(QCursor::pos());
}

} // namespace tw
