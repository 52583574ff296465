#pragma once

#include "core/tile/identifier.h"

#include <QPoint>
#include <QSize>

namespace tw {

// The values that Tile Files, scripts and their side files share. Errors have no file or line: see located().

Result<int> parseCoordinate(QStringView text);
/// `(x, y)`
Result<QPoint> parsePoint(QStringView text);
Result<QSize> parseCanvasSize(QStringView text);
Result<bool> parseFlag(QStringView text);
/// The text between its quotation marks, if it has them. A backslash is never an escape.
Result<QString> parseQuoted(QStringView text);
Result<Identifier> parseQuotedIdentifier(QStringView text);

QString formatPoint(QPoint point);

/// A line without the spaces around it and without its `//` comment; still a view into the line.
QStringView lineContent(QStringView line);
/// Lower case, without spaces, underscores and hyphens, for comparing keys as people type them.
QString keywordOf(QStringView text);
/// Text short enough for a message.
QString excerpt(QStringView text);

Diagnostic located(Diagnostic diagnostic, const QString &file, int line);

/// Stores a parsed value, or passes its error on.
template <typename Target, typename Value>
Status assignParsed(Target &target, Result<Value> parsed)
{
    TW_TRY(parsed);
    target = std::move(*parsed);
    return {};
}

} // namespace tw
