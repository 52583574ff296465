#include "app/cli/console.h"

#include "core/base/tr.h"
#include "core/project/outcomes.h"

#include <cerrno>
#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tw::cli {
namespace {

void printMessage(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stderr);
}

bool messagesGoToTerminal()
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

class StandardOutput : public ByteSink {
public:
    Status write(QByteArrayView bytes) override
    {
        const auto size = static_cast<size_t>(bytes.size());
        if (size > 0 && std::fwrite(bytes.data(), 1, size, stdout) != size)
            return failure();
        return {};
    }

    static Status flush() { return std::fflush(stdout) == 0 ? Status() : failure(); }

private:
    static Status failure()
    {
        const QString reason = qt_error_string(errno);
        return fail({}, Tr::tr("cannot write to standard output: %1").arg(reason));
    }
};

QString progressLine(const Progress &progress)
{
    constexpr int width = 30;
    const qint64 filled = width * progress.done() / std::max<qint64>(progress.total(), 1);
    return QString("\r[%1] %2/%3")
        .arg(QString(filled, '#').leftJustified(width))
        .arg(progress.done())
        .arg(progress.total());
}

} // namespace

ExitCode report(const Diagnostics &diagnostics, bool strict)
{
    for (const Diagnostic &diagnostic : oneMessageACause(diagnostics))
        printMessage(diagnostic.toString() + '\n');
    return stopsOutput(diagnostics, strict) ? Failed : Done;
}

ExitCode report(const Status &status)
{
    return status ? Done : report(Diagnostics{status.error()});
}

ExitCode reportWrongUsage(const QString &cause)
{
    report(Diagnostics{error("tilewright-cli", cause, Tr::tr("see --help"))});
    return WrongUsage;
}

Status printLine(const QString &text)
{
    return writeResult({}, [&](ByteSink &sink) { return sink.write(text.toUtf8() + '\n'); });
}

Status writeResult(const QString &target, const ContentWriter &writer)
{
    if (!target.isEmpty())
        return writeFile(target, writer);
    StandardOutput output;
    TW_TRY(writer(output));
    return StandardOutput::flush();
}

void withProgressBar(const std::function<void(Progress &)> &work)
{
    Progress progress;
    if (!messagesGoToTerminal()) {
        work(progress);
        return;
    }
    std::future<void> running = std::async(std::launch::async, [&] { work(progress); });
    qsizetype drawn = 0;
    while (running.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
        if (progress.total() > 1) {
            const QString line = progressLine(progress);
            drawn = line.size();
            printMessage(line);
        }
    }
    if (drawn > 0)
        printMessage('\r' + QString(drawn, ' ') + '\r');
    running.get();
}

} // namespace tw::cli
