#include "core/base/diagnostic.h"

#include <QDir>

#include <algorithm>

namespace tw {

QString Diagnostic::toString() const
{
    QString where = QDir::toNativeSeparators(file);
    if (!where.isEmpty() && line > 0)
        where += ':' + QString::number(line);
    if (!where.isEmpty())
        where += ": ";
    // Build tools and editors look for these two words, so they are not translated.
    return where + (severity == Severity::Error ? "error: " : "warning: ") + message();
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
    return strict ? !diagnostics.empty() : hasErrors(diagnostics);
}

} // namespace tw
