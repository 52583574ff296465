#pragma once

#include "core/base/limits.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace tw {

enum class TextEncoding { Utf8, Utf8WithBom, Utf16Little, Utf16Big, Windows1252 };

/// A text file as people save it. Line ends are kept, so encodeText() gives the same bytes back.
struct TextFile {
    QString text;
    TextEncoding encoding = TextEncoding::Utf8;
    Diagnostics notes; ///< Says that it was read as Windows-1252, and why.
};

struct TextLine {
    QString text;
    QString ending; ///< LF, CRLF, CR, or empty on a last line without one.

    bool operator==(const TextLine &) const = default;
};

/// UTF-8, or UTF-16 with a BOM. Other bytes are an error with their line. `file` is for messages.
Result<TextFile> decodeText(QByteArrayView bytes, const QString &file);
Result<QByteArray> readTextBytes(const QString &path, qint64 sizeLimit = limits::textBytes);
Result<TextFile> readTextFile(const QString &path, qint64 sizeLimit = limits::textBytes);

/// Only for what the first release stored in Windows-1252: legends, board files, Tile Files, scripts, meta.txt and
/// config.txt. Pass the file's `notes` on.
Result<TextFile> decodeLegacyText(QByteArrayView bytes, const QString &file);
Result<TextFile> readLegacyTextFile(const QString &path);

/// Text that Windows-1252 cannot hold is written as UTF-8 with a BOM, so that nothing is lost.
QByteArray encodeText(const QString &text, TextEncoding encoding);
/// `text` has LF line ends, and is stored with the file's encoding and its first line end, or CRLF if it has none.
QByteArray encodeEdited(const TextFile &file, QString text);

std::vector<TextLine> splitLines(const QString &text);
QString withLfLineEnds(QString text);

} // namespace tw
