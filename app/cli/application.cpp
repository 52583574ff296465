#include "app/cli/application.h"

#include "core/base/translation.h"

#include <QGuiApplication>

#include <clocale>

namespace tw::cli {

Application *Application::s_running = nullptr;

template <typename Kind>
void Application::start()
{
    m_qt.reset();
    m_qt = std::make_unique<Kind>(m_argc, m_argv);
    std::setlocale(LC_NUMERIC, "C");
    // Build logs and scripts read these messages, so they do not follow the system's language.
    installTranslations("en");
}

Application::Application(int &argc, char **argv) : m_argc(argc), m_argv(argv)
{
    s_running = this;
    start<QCoreApplication>();
}

Application::~Application()
{
    s_running = nullptr;
}

void Application::loadFonts()
{
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme or input method would look for the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    // On Windows, Qt 6.4 crashes with this.
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    // The arguments are parsed already, and none is meant for Qt.
    s_running->m_argc = 1;
    s_running->start<QGuiApplication>();
}

} // namespace tw::cli
