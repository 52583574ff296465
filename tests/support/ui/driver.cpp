#include "tests/support/ui/driver.h"

#include "ui/common/theme.h"
#include "ui/panels/notice_bar.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressDialog>
#include <QScrollArea>
#include <QSettings>

namespace tw::test {
namespace {

bool hasCaption(const QWidget *widget, const QString &text)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button != nullptr && plainName(button->text()) == plainName(text);
}

void forgetEarlierRuns()
{
    QSettings(QSettings::IniFormat, QSettings::UserScope, "Tilewright", "Tilewright").clear();
    QDir(recoveryRoot()).removeRecursively();
}

} // namespace

void prepareUiEnvironment(const char *platform)
{
    // A child process of a test shares its parent's.
    if (!qEnvironmentVariableIsSet("TILEWRIGHT_TEST_HOME")) {
        static const QTemporaryDir folder;
        qputenv("TILEWRIGHT_TEST_HOME", folder.path().toUtf8());
    }
    const QByteArray home = qgetenv("TILEWRIGHT_TEST_HOME");
    for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
    // TILEWRIGHT_TEST_PLATFORM=xcb shows the tests, or runs the benchmarks, in a real window.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TILEWRIGHT_TEST_PLATFORM", platform).toUtf8());
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setApplicationName("Tilewright");
}

Driver::Driver()
{
    forgetEarlierRuns();
    applyTheme("light");
    restart();
    // Queued, so that the timer can fire again while an answer opens a further dialog.
    QObject::connect(
        &m_dialogWatch, &QTimer::timeout, &m_dialogWatch, [this] { answerDialog(); }, Qt::QueuedConnection);
    m_dialogWatch.start(10);
}

Driver::~Driver()
{
    if (m_button != Qt::NoButton)
        release();
    if (!m_answers.empty())
        QTest::qFail("an expected dialog never came", __FILE__, __LINE__);
}

void Driver::restart()
{
    m_window.reset();
    m_workspace = std::make_unique<Workspace>(documentKinds());
    m_window = std::make_unique<MainWindow>(*m_workspace, makeProjectSession);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    settle();
}

CanvasView &Driver::canvas() const
{
    return dynamic_cast<CanvasEditor &>(*editor()).canvas();
}

bool Driver::open(const QString &name)
{
    const bool opened = m_workspace->showFile(QDir(files.root()).filePath(name)) != nullptr;
    settle();
    return opened;
}

void Driver::settle() const
{
    for (int quietRounds = 0; quietRounds < 3;) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        quietRounds = m_workspace->jobs().running().empty() ? quietRounds + 1 : 0;
        if (quietRounds == 0)
            QTest::qWait(1);
    }
    m_window->refreshCommands();
    // Without a window manager, nothing hands the focus back after a dialog.
    if (QApplication::activeWindow() != m_window.get() && QApplication::activeModalWidget() == nullptr &&
        QApplication::activePopupWidget() == nullptr && m_window->isVisible()) {
        m_window->activateWindow();
        QCoreApplication::processEvents();
    }
}

QPoint Driver::toWindow(QPointF position) const
{
    const QPointF inView = canvas().camera().toScreen().map(position);
    return canvas().viewport()->mapTo(m_window.get(), inView.toPoint());
}

void Driver::sendMouse(QTest::MouseAction action, QPoint inWindow)
{
    m_pointer = inWindow;
    const Qt::MouseButton button = action == QTest::MouseMove ? Qt::NoButton : m_button;
    if (action != QTest::MouseMove && action != QTest::MousePress)
        m_button = Qt::NoButton;
    QTest::mouseEvent(action, m_window->windowHandle(), button, m_modifiers, inWindow);
}

void Driver::hover(QPointF position, Qt::KeyboardModifiers modifiers)
{
    if (m_button == Qt::NoButton || modifiers != Qt::NoModifier)
        m_modifiers = modifiers;
    sendMouse(QTest::MouseMove, toWindow(position));
}

void Driver::press(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    hover(position, modifiers);
    m_button = button;
    sendMouse(QTest::MousePress, m_pointer);
}

void Driver::release()
{
    sendMouse(QTest::MouseRelease, m_pointer);
    settle();
}

void Driver::click(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    press(position, button, modifiers);
    release();
}

void Driver::doubleClick(QPointF position)
{
    hover(position);
    m_button = Qt::LeftButton;
    sendMouse(QTest::MouseDClick, m_pointer);
    settle();
}

void Driver::drag(QPointF from, QPointF to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    constexpr int steps = 4;
    press(from, button, modifiers);
    for (int step = 1; step <= steps; ++step)
        hover(from + (to - from) * step / steps);
    release();
}

void Driver::dragAndDrop(QWidget *source, QPoint from, QPointF to)
{
    const QPoint start = source->mapTo(m_window.get(), from);
    m_modifiers = {};
    sendMouse(QTest::MouseMove, start);
    m_button = Qt::LeftButton;
    sendMouse(QTest::MousePress, start);
    // QDrag::exec() blocks inside one of the first moves, so the rest of the gesture is queued.
    bool released = false;
    QTimer::singleShot(100, m_window.get(), [&] {
        for (const QPoint offset : {QPoint(-6, 0), QPoint(-3, 0), QPoint()})
            sendMouse(QTest::MouseMove, toWindow(to) + offset);
        sendMouse(QTest::MouseRelease, toWindow(to));
        released = true;
    });
    for (int step = 1; step <= 4 && !released; ++step)
        sendMouse(QTest::MouseMove, start + QPoint(8 * step, 0));
    QVERIFY(QTest::qWaitFor([&] { return released; }));
    settle();
}

void Driver::dropFiles(const QStringList &paths, QPoint at, QWidget *target)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls << QUrl::fromLocalFile(QDir(files.root()).filePath(path));
    QMimeData data;
    data.setUrls(urls);
    const QPoint inWindow = (target != nullptr ? target : canvas().viewport())->mapTo(m_window.get(), at);
    QDragEnterEvent enter(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(inWindow, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
        QCoreApplication::sendEvent(m_window->windowHandle(), event);
    settle();
}

void Driver::clickWidget(QWidget *widget, std::optional<QPoint> at, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(widget != nullptr);
    m_modifiers = modifiers;
    sendMouse(QTest::MouseMove, widget->mapTo(m_window.get(), at.value_or(widget->rect().center())));
    m_button = Qt::LeftButton;
    sendMouse(QTest::MousePress, m_pointer);
    release();
}

void Driver::clickButton(const QString &text)
{
    QWidget *button = findWidget({}, [&](const QWidget *widget) { return hasCaption(widget, text); });
    QVERIFY2(button != nullptr, qPrintable("no button " + text));
    clickWidget(button);
}

void Driver::keys(const QString &sequence)
{
    const QKeyCombination combination = QKeySequence(sequence)[0];
    QTest::keyClick(m_window->windowHandle(), combination.key(), combination.keyboardModifiers());
    settle();
}

QAction *Driver::command(const QString &commandId) const
{
    for (const ActionSet::Entry &entry : m_window->activeCommands()) {
        if (entry.spec.id == commandId)
            return entry.action;
    }
    return nullptr;
}

void Driver::choose(const QString &commandId)
{
    QAction *action = command(commandId);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(commandId + " is missing or disabled"));
    action->trigger();
    settle();
}

void Driver::enterProperty(const QString &label, const QString &text)
{
    QWidget *field = findWidget(label, [](QWidget *) { return true; });
    QVERIFY2(field != nullptr, qPrintable("no property " + label));
    field->setFocus();
    QWidget *typedIn = field->focusProxy() != nullptr ? field->focusProxy() : field;
    QTest::keyClick(typedIn, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(typedIn, Qt::Key_Delete);
    QTest::sendKeyEvent(QTest::Click, typedIn, Qt::Key_unknown, text, Qt::NoModifier);
    QTest::keyClick(typedIn, Qt::Key_Return);
    settle();
    editor()->setFocus();
}

QWidget *Driver::findWidget(const QString &objectName, const std::function<bool(QWidget *)> &accept) const
{
    settle();
    for (QWidget *widget : m_window->findChildren<QWidget *>(objectName)) {
        if (!widget->isVisible() || !accept(widget))
            continue;
        for (QWidget *outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (auto *scroller = qobject_cast<QScrollArea *>(outer))
                scroller->ensureWidgetVisible(widget);
            else if (qobject_cast<QDockWidget *>(outer) != nullptr)
                outer->raise();
        }
        QCoreApplication::processEvents();
        return widget;
    }
    return nullptr;
}

QString Driver::liveText() const
{
    for (const Editor::Panel &panel : editor()->panels()) {
        if (const auto *view = panel.widget->findChild<LiveTextView *>())
            return view->text();
    }
    return {};
}

QString Driver::notices() const
{
    QStringList texts;
    for (const QLabel *label : find<NoticeBar>()->findChildren<QLabel *>()) {
        if (label->isVisible() && !label->text().isEmpty())
            texts << label->text();
    }
    return texts.join('\n');
}

QString Driver::problems() const
{
    QStringList texts;
    for (const Problem &problem : m_window->docks().problems().problems())
        texts << problem.diagnostic.message();
    return texts.join('\n');
}

void Driver::expectDialog(const std::function<void(QDialog &)> &answer)
{
    m_answers.push_back(answer);
}

void Driver::expectQuestion(const QString &buttonText)
{
    expectDialog([buttonText](QDialog &dialog) {
        for (QAbstractButton *button : dialog.findChildren<QAbstractButton *>()) {
            if (hasCaption(button, buttonText))
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        dialog.reject();
        QFAIL(qPrintable("the dialog has no button " + buttonText));
    });
}

void Driver::expectFileDialog(const QString &name)
{
    expectDialog([path = QDir(files.root()).filePath(name)](QDialog &dialog) {
        auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
        if (field == nullptr) {
            dialog.reject();
            QFAIL("the dialog is not a file dialog");
        }
        static_cast<QFileDialog &>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        field->setText(path);
        dialog.accept();
    });
}

void Driver::answerDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (dialog == nullptr || qobject_cast<QProgressDialog *>(dialog) != nullptr ||
        dialog->property("answering").toBool())
        return;
    std::function<void(QDialog &)> answer = m_fallback;
    if (!m_answers.empty()) {
        answer = m_answers.front();
        m_answers.pop_front();
    }
    const QPointer<QDialog> open(dialog);
    dialog->setProperty("answering", true);
    if (answer)
        answer(*dialog);
    if (open && open->isVisible()) {
        QStringList texts{open->windowTitle()};
        for (const QLabel *label : open->findChildren<QLabel *>())
            texts << label->text();
        open->reject();
        QFAIL(qPrintable("a dialog was not expected, or its answer left it open: " + texts.join(" | ")));
    }
    if (open)
        open->setProperty("answering", false);
}

} // namespace tw::test
