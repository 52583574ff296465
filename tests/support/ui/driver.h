#pragma once

#include "tests/support/scratch.h"
#include "ui/kinds.h"
#include "ui/shell/canvas_editor.h"
#include "ui/shell/window/main_window.h"

#include <QApplication>
#include <QDialog>

#include <deque>

namespace tw::test {

/// The real window with fresh settings, driven as a user would. Events go in at the QWindow, so they meet the real
/// focus, shortcuts and drag and drop. Positions are in document coordinates.
class Driver {
public:
    Driver();
    /// Fails the test if an expected dialog never came.
    ~Driver();

    /// Declared first, so that it outlasts the window.
    Scratch files;

    [[nodiscard]] Workspace &workspace() const { return *m_workspace; }
    [[nodiscard]] MainWindow &window() const { return *m_window; }
    [[nodiscard]] Editor *editor() const { return m_window->tabs().current(); }
    [[nodiscard]] CanvasView &canvas() const;
    template <typename Kind = Document>
    [[nodiscard]] Kind &document() const
    {
        return dynamic_cast<Kind &>(*editor()->document());
    }

    /// Drops the window without asking anything, and starts again with the settings and recovery copies it left.
    void restart();

    /// Opens a file of the scratch folder (or any absolute path) and waits for background work. False if it failed.
    bool open(const QString &name);
    /// Lets pending repaints, refreshes and background jobs finish.
    void settle() const;

    void hover(QPointF position, Qt::KeyboardModifiers modifiers = {});
    void press(QPointF position, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    /// Releases the pressed button where the pointer is.
    void release();
    void click(QPointF position, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPointF position);
    void drag(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    /// A real drag and drop from a point in `source` to the canvas. It needs TW_DROP_TEST_MAIN.
    void dragAndDrop(QWidget *source, QPoint from, QPointF to);
    /// Drops files on a widget (by default the canvas) as a file manager would; `at` is in that widget's coordinates.
    void dropFiles(const QStringList &paths, QPoint at, QWidget *target = nullptr);
    /// At a point in the widget, or its centre.
    void clickWidget(QWidget *widget, std::optional<QPoint> at = {}, Qt::KeyboardModifiers modifiers = {});
    /// A visible button, such as one on a notice, under a problem or in the property panel.
    void clickButton(const QString &text);

    /// Such as "Ctrl+S" or "B".
    void keys(const QString &sequence);
    /// Runs a command by its id, as choosing it in its menu would; fails the test if it is missing or disabled.
    void choose(const QString &commandId);
    [[nodiscard]] QAction *command(const QString &commandId) const;
    /// Types into the property field with this label, and presses Enter.
    void enterProperty(const QString &label, const QString &text);

    /// A widget of the active editor, its panels or the window, that is not hidden. It is brought to the front.
    template <typename Widget>
    [[nodiscard]] Widget *find(const QString &objectName = {}) const
    {
        const auto isOfType = [](QWidget *widget) { return dynamic_cast<Widget *>(widget) != nullptr; };
        return static_cast<Widget *>(findWidget(objectName, isOfType));
    }
    [[nodiscard]] QString liveText() const;
    /// The visible notices' texts, one a line.
    [[nodiscard]] QString notices() const;
    /// The Problems panel's messages, one a line. It refreshes a moment after a change, so poll with QTRY_VERIFY.
    [[nodiscard]] QString problems() const;

    /// Queue what to do in the next modal dialogs before the step that opens them. One that nobody expects is
    /// rejected and fails the test.
    void expectDialog(const std::function<void(QDialog &)> &answer);
    /// Clicks the button with this text.
    void expectQuestion(const QString &buttonText);
    /// Chooses a file or folder of the scratch folder.
    void expectFileDialog(const QString &name);
    /// For random tests: handles every dialog that nobody queued an answer for.
    void setFallbackAnswer(const std::function<void(QDialog &)> &answer) { m_fallback = answer; }

    /// Where a document position is in the window.
    [[nodiscard]] QPoint toWindow(QPointF position) const;

private:
    [[nodiscard]] QWidget *findWidget(const QString &objectName, const std::function<bool(QWidget *)> &accept) const;
    void sendMouse(QTest::MouseAction action, QPoint inWindow);
    void answerDialog();

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
    QPoint m_pointer;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    std::deque<std::function<void(QDialog &)>> m_answers;
    std::function<void(QDialog &)> m_fallback;
    QTimer m_dialogWatch;
};

/// Chooses the display-less platform and a private home folder. Call it before the QApplication is made.
void prepareUiEnvironment(const char *platform);

template <typename Test>
int runUiTest(int argc, char **argv, const char *platform)
{
    prepareUiEnvironment(platform);
    const QApplication application(argc, argv);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace tw::test

#define TW_UI_TEST_MAIN(Test)                                                                                          \
    int main(int argc, char **argv)                                                                                    \
    {                                                                                                                  \
        return ::tw::test::runUiTest<Test>(argc, argv, "offscreen");                                                   \
    }

/// A real QDrag never drops on the offscreen platform. The minimal one has no fonts, so use it only for drops.
#define TW_DROP_TEST_MAIN(Test)                                                                                        \
    int main(int argc, char **argv)                                                                                    \
    {                                                                                                                  \
        return ::tw::test::runUiTest<Test>(argc, argv, "minimal");                                                     \
    }
