#pragma once

#include <QObject>

namespace tw {

class MainWindow;

/// Stops the window's text fields from swallowing commands. Qt's fields claim Ctrl+E and other Emacs keys on X11, and
/// Undo even with nothing to undo; and they keep the focus after Enter, so that a tool's key would be typed as text.
class TypingKeys : public QObject {
public:
    explicit TypingKeys(MainWindow &window);

protected:
    bool eventFilter(QObject *field, QEvent *event) override;

private:
    MainWindow &m_window;
};

/// Enters text that is still being typed into a field, so that saving or closing does not miss it.
void commitFocusedField();

} // namespace tw
