#include "ui/shell/window/typing_keys.h"

#include "ui/panels/live_text_panel.h"
#include "ui/shell/window/main_window.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace tw {
namespace {

/// The line edit that takes a field's typing, or null.
QLineEdit *lineEditOf(QObject *field)
{
    return qobject_cast<QAbstractSpinBox *>(field) != nullptr ? field->findChild<QLineEdit *>()
                                                              : qobject_cast<QLineEdit *>(field);
}

/// There, Enter means the next match.
bool isInFindBar(const QObject *field)
{
    return field != nullptr && (dynamic_cast<const LiveTextPanel *>(field) != nullptr || isInFindBar(field->parent()));
}

bool belongsToWindow(const MainWindow &window, const QKeyEvent &key, const QLineEdit *line)
{
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))
        return line != nullptr && !line->isModified();
    return key.modifiers().testFlag(Qt::ControlModifier) &&
           std::ranges::any_of(window.activeCommands(), [&](const ActionSet::Entry &entry) {
               return entry.spec.menu == Menu::File &&
                      entry.action->shortcuts().contains(QKeySequence(key.keyCombination()));
           });
}

/// Such a field is closed by its view, which also takes the focus back.
bool isInItemView(const QObject *field)
{
    return qobject_cast<const QAbstractItemView *>(field->parent()->parent()) != nullptr;
}

} // namespace

TypingKeys::TypingKeys(MainWindow &window) : QObject(&window), m_window(window)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (lineEditOf(now) != nullptr || qobject_cast<QPlainTextEdit *>(now) != nullptr) {
            if (now->window() == &m_window)
                now->installEventFilter(this);
        }
    });
}

bool TypingKeys::eventFilter(QObject *field, QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride)
        return belongsToWindow(m_window, *static_cast<QKeyEvent *>(event), lineEditOf(field));
    if (event->type() != QEvent::KeyPress || lineEditOf(field) == nullptr || isInFindBar(field) || isInItemView(field))
        return false;
    if (const int key = static_cast<QKeyEvent *>(event)->key();
        key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        // Afterwards, since the field has yet to take the key, and may pass the focus on by itself.
        QTimer::singleShot(0, field, [this, field] {
            if (Editor *editor = m_window.tabs().current(); editor != nullptr && QApplication::focusWidget() == field)
                editor->setFocus();
        });
    }
    return false;
}

void commitFocusedField()
{
    if (QWidget *focused = QApplication::focusWidget();
        lineEditOf(focused) != nullptr || qobject_cast<QPlainTextEdit *>(focused) != nullptr) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace tw
