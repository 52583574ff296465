#include "core/base/program_exit.h"
#include "core/base/tr.h"
#include "core/base/translation.h"
#include "ui/common/english_names.h"
#include "ui/common/settings.h"
#include "ui/common/termination.h"
#include "ui/common/theme.h"
#include "ui/kinds.h"
#include "ui/shell/window/main_window.h"

#include <QApplication>
#include <QTextStream>

#include <clocale>
#include <csignal>

using namespace tw;

namespace {

/// Answers --version and --help, which need no display. False if there is neither.
bool answerWithoutWindow(std::span<char *> arguments)
{
    for (const std::string_view argument : arguments) {
        if (argument == "--")
            break;
        if (argument == "--version") {
            QTextStream(stdout) << "tilewright " TILEWRIGHT_VERSION "\n";
            return true;
        }
        if (argument == "--help" || argument == "-h") {
            QTextStream(stdout) << Tr::tr("Usage: tilewright [FILE|FOLDER...]\n"
                                          "Opens projects, levels, boards, Tile Files and scripts in the editor.\n\n"
                                          "Example:\n  tilewright cave.png\n");
            return true;
        }
    }
    return false;
}

int runEditor(int argc, char **argv)
{
    if (answerWithoutWindow(std::span(argv, argc).subspan(1)))
        return 0;
#ifdef SIGXFSZ
    // A file-size cap is then a failed save, not the end of the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationName("Tilewright");
    QApplication::setApplicationVersion(TILEWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.tilewright.Tilewright");
    installTranslations(setting("language", "system").toString());
    rememberEnglishNames();
    applyTheme(setting("theme").toString());

    Workspace workspace(documentKinds());
    MainWindow window(workspace, makeProjectSession);
    beforeTermination(&window, [&window] { window.keepWork(); });
    window.show();
    QTimer::singleShot(0, &window, [&window] {
        QStringList paths = QApplication::arguments().sliced(1);
        paths.removeAll("--");
        if (paths.isEmpty())
            window.resumeSession();
        else
            window.open(paths);
    });
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    return exitWith(runEditor(argc, argv));
}
