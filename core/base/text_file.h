#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace tw {

enum class TextEncoding { Utf8, Utf8WithBom, Utf16Little, Utf16Big, Windows1252 };

/// A text file as people save it. Line ends are kept, so encodeText() gives the same bytes back.
struct TextFile {
    QString text;
    TextEncoding encoding = TextEncoding::Utf8;
};

struct TextLine {
    QString text;
    QString ending; ///< LF, CRLF, CR, or empty on a last line without one.

    bool operator==(const TextLine &) const = default;
};

/// UTF-8 or UTF-16 by their BOM, else UTF-8 if valid, else Windows-1252. `file` is for messages.
Result<TextFile> decodeText(QByteArrayView bytes, const QString &file);
/// Both enforce the limit on size.
Result<QByteArray> readTextBytes(const QString &path);
Result<TextFile> readTextFile(const QString &path);
/// Text that Windows-1252 cannot hold is written as UTF-8 with a BOM, so that nothing is lost.
QByteArray encodeText(const QString &text, TextEncoding encoding);
/// `text` has LF line ends, and is stored with the file's encoding and its first line end, or CRLF if it has none.
QByteArray encodeEdited(const TextFile &file, QString text);

std::vector<TextLine> splitLines(const QString &text);
QString withLfLineEnds(QString text);

} // namespace tw
