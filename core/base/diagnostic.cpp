#include "core/base/diagnostic.h"

#include <QDir>

#include <algorithm>
#include <array>

namespace tw {

QString Diagnostic::toString() const
{
    QString where = QDir::toNativeSeparators(file);
    if (!where.isEmpty() && line > 0)
        where += ':' + QString::number(line);
    if (!where.isEmpty())
        where += ": ";
    // Build tools and editors look for these words, so they are not translated.
    constexpr std::array words{"note: ", "warning: ", "error: "};
    return where + words[static_cast<size_t>(severity)] + message();
}

QString Diagnostic::message() const
{
    return remedy.isEmpty() ? cause : cause + "; " + remedy;
}

Diagnostic error(const QString &file, const QString &cause, const QString &remedy)
{
    return error(file, 0, cause, remedy);
}

Diagnostic error(const QString &file, int line, const QString &cause, const QString &remedy)
{
    return {Severity::Error, file, line, cause, remedy};
}

Diagnostic warning(const QString &file, const QString &cause, const QString &remedy)
{
    return warning(file, 0, cause, remedy);
}

Diagnostic warning(const QString &file, int line, const QString &cause, const QString &remedy)
{
    return {Severity::Warning, file, line, cause, remedy};
}

Diagnostic note(const QString &file, const QString &cause, const QString &remedy)
{
    return note(file, 0, cause, remedy);
}

Diagnostic note(const QString &file, int line, const QString &cause, const QString &remedy)
{
    return {Severity::Note, file, line, cause, remedy};
}

void append(Diagnostics &to, const Diagnostics &more)
{
    to.insert(to.end(), more.begin(), more.end());
}

bool hasErrors(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic &each) { return each.severity == Severity::Error; });
}

bool stopsOutput(const Diagnostics &diagnostics, bool strict)
{
    const Severity least = strict ? Severity::Warning : Severity::Error;
    return std::ranges::any_of(diagnostics, [&](const Diagnostic &each) { return each.severity >= least; });
}

} // namespace tw
