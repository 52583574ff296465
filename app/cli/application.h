#pragma once

#include <QCoreApplication>

#include <memory>

namespace tw::cli {

/// The program's Qt application. There is one at a time.
class Application {
public:
    Application(int &argc, char **argv);
    ~Application();
    Q_DISABLE_COPY_MOVE(Application)

    /// Changes to an application that can draw text, still without a display. It takes longer to start and needs one of
    /// Qt's plugins, so it is only for commands that do. Call it from the main thread, outside an event loop.
    static void loadFonts();

private:
    template <typename Kind>
    void start();

    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_qt;
    static Application *s_running;
};

} // namespace tw::cli
