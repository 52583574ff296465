#pragma once

#include <QPoint>
#include <QString>

#include <optional>
#include <vector>

namespace tw {

/// A note tells something that may be intended, so it never fails `--strict`.
enum class Severity { Note, Warning, Error };

/// One problem with an input, as the CLI prints it and the Problems panel lists it.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString file;
    int line = 0; ///< From 1; 0 when there is none.
    QString cause;
    QString remedy;
    std::optional<QPoint> place; ///< The cell or pixel to show; the cause names it in words.

    /// `FILE:LINE: error: cause; remedy`
    [[nodiscard]] QString toString() const;
    /// The cause and the remedy.
    [[nodiscard]] QString message() const;

    bool operator==(const Diagnostic &) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic error(const QString &file, const QString &cause, const QString &remedy = {});
Diagnostic error(const QString &file, int line, const QString &cause, const QString &remedy = {});
Diagnostic warning(const QString &file, const QString &cause, const QString &remedy = {});
Diagnostic warning(const QString &file, int line, const QString &cause, const QString &remedy = {});
Diagnostic note(const QString &file, const QString &cause, const QString &remedy = {});
Diagnostic note(const QString &file, int line, const QString &cause, const QString &remedy = {});

void append(Diagnostics &to, const Diagnostics &more);
bool hasErrors(const Diagnostics &diagnostics);
/// Whether these stop an input's output: any error, or when strict any warning too.
bool stopsOutput(const Diagnostics &diagnostics, bool strict);

} // namespace tw
