#include "core/tile/file/value_syntax.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace tw {
namespace {

/// Stops growing far past every limit, so that any number of digits is safe.
std::optional<qint64> wholeNumber(QStringView text)
{
    text = text.trimmed();
    const bool negative = text.startsWith('-');
    if (negative || text.startsWith('+'))
        text = text.sliced(1).trimmed();
    qint64 value = 0;
    for (const QChar digit : text) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        value = std::min<qint64>(value * 10 + digit.digitValue(), 999'999'999'999);
    }
    return text.isEmpty() ? std::nullopt : std::optional(negative ? -value : value);
}

Result<std::pair<QStringView, QStringView>> splitPair(QStringView text)
{
    const qsizetype comma = text.indexOf(',');
    if (text.startsWith('(') && text.endsWith(')') && comma > 0) {
        const std::pair halves(text.first(comma).sliced(1), text.sliced(comma + 1).chopped(1));
        if (wholeNumber(halves.first) && wholeNumber(halves.second))
            return halves;
    }
    return fail({}, Tr::tr("expected two whole numbers such as (12, 34), not \"%1\"").arg(excerpt(text)));
}

} // namespace

Result<int> parseCoordinate(QStringView text)
{
    const std::optional<qint64> value = wholeNumber(text);
    if (!value)
        return fail({}, Tr::tr("expected a whole number, not \"%1\"").arg(excerpt(text)));
    if (std::abs(*value) > limits::coordinate)
        return fail({}, Tr::tr("%1 is past the limit of 1,000,000 either way").arg(excerpt(text.trimmed())));
    return static_cast<int>(*value);
}

Result<QPoint> parsePoint(QStringView text)
{
    const auto halves = splitPair(text);
    TW_TRY(halves);
    QPoint point;
    TW_TRY(assignParsed(point.rx(), parseCoordinate(halves->first)));
    TW_TRY(assignParsed(point.ry(), parseCoordinate(halves->second)));
    return point;
}

Result<QSize> parseCanvasSize(QStringView text)
{
    const auto halves = splitPair(text);
    if (!halves)
        return fail({}, Tr::tr("expected a canvas size such as (840, 840), not \"%1\"").arg(excerpt(text)));
    const qint64 width = *wholeNumber(halves->first);
    const qint64 height = *wholeNumber(halves->second);
    if (width <= 0 || height <= 0)
        return fail({}, Tr::tr("invalid canvas size %1").arg(excerpt(text)),
                    Tr::tr("the width and the height must be greater than zero"));
    TW_TRY(limits::checkImageSize(width, height, {}));
    return QSize(static_cast<int>(width), static_cast<int>(height));
}

Result<bool> parseFlag(QStringView text)
{
    for (const bool flag : {true, false}) {
        if (text.compare(QLatin1String(flag ? "true" : "false"), Qt::CaseInsensitive) == 0)
            return flag;
    }
    return fail({}, Tr::tr("expected true or false, not \"%1\"").arg(excerpt(text)));
}

Result<QString> parseQuoted(QStringView text)
{
    const bool quoted = text.size() >= 2 && text.startsWith('"') && text.endsWith('"');
    const QStringView inner = quoted ? text.sliced(1).chopped(1) : text;
    if (inner.contains('"'))
        return fail({}, Tr::tr("expected one text between quotation marks, not %1").arg(excerpt(text)));
    return inner.toString();
}

Result<Identifier> parseQuotedIdentifier(QStringView text)
{
    return parseQuoted(text).and_then(parseIdentifier);
}

QString formatPoint(QPoint point)
{
    return '(' + QString::number(point.x()) + ", " + QString::number(point.y()) + ')';
}

QStringView lineContent(QStringView line)
{
    bool quoted = false;
    for (qsizetype at = 0; at + 1 < line.size(); ++at) {
        if (line[at] == '"')
            quoted = !quoted;
        else if (!quoted && line[at] == '/' && line[at + 1] == '/' && (at == 0 || line[at - 1].isSpace()))
            return line.first(at).trimmed();
    }
    return line.trimmed();
}

QString keywordOf(QStringView text)
{
    QString keyword;
    keyword.reserve(text.size());
    for (const QChar character : text) {
        if (!character.isSpace() && character != '_' && character != '-')
            keyword += character.toLower();
    }
    return keyword;
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 120;
    return text.size() > longest ? text.first(longest).toString() + "..." : text.toString();
}

Diagnostic located(Diagnostic diagnostic, const QString &file, int line)
{
    diagnostic.file = file;
    diagnostic.line = line;
    return diagnostic;
}

} // namespace tw
