#include "core/base/text_file.h"

#include "core/base/file_io.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace tw {
namespace {

constexpr QByteArrayView utf8Bom("\xEF\xBB\xBF");
constexpr QByteArrayView littleBom("\xFF\xFE");
constexpr QByteArrayView bigBom("\xFE\xFF");

// Bytes 0x80 to 0x9F of Windows-1252, which Qt 6.4 has no codec for. Unassigned ones stand for themselves.
constexpr QStringView windowsExtras = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
constexpr int firstExtra = 0x80;

bool isExtra(int code)
{
    return code >= firstExtra && code < firstExtra + windowsExtras.size();
}

QString fromWindows1252(QByteArrayView bytes)
{
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (isExtra(character.unicode()))
            character = windowsExtras[character.unicode() - firstExtra];
    }
    return text;
}

std::optional<QByteArray> toWindows1252(const QString &text)
{
    QByteArray bytes;
    bytes.reserve(text.size());
    for (const QChar character : text) {
        if (character.unicode() <= 0xFF && !isExtra(character.unicode()))
            bytes += static_cast<char>(character.unicode());
        else if (const qsizetype extra = windowsExtras.indexOf(character); extra >= 0)
            bytes += static_cast<char>(firstExtra + extra);
        else
            return std::nullopt;
    }
    return bytes;
}

std::optional<QString> fromUtf8(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    QString text = decoder(bytes);
    return decoder.hasError() || text.toUtf8() != bytes ? std::nullopt : std::optional(text);
}

QString fromUtf16(QByteArrayView bytes, bool little)
{
    QString text(bytes.size() / 2, Qt::Uninitialized);
    for (qsizetype i = 0; i < text.size(); ++i)
        text[i] = little ? QChar(uchar(bytes[2 * i]), uchar(bytes[2 * i + 1]))
                         : QChar(uchar(bytes[2 * i + 1]), uchar(bytes[2 * i]));
    return text;
}

QByteArray toUtf16(const QString &text, bool little)
{
    QByteArray bytes = (little ? littleBom : bigBom).toByteArray();
    for (const QChar character : text) {
        bytes += static_cast<char>(little ? character.cell() : character.row());
        bytes += static_cast<char>(little ? character.row() : character.cell());
    }
    return bytes;
}

tl::unexpected<Diagnostic> tooLarge(const QString &file)
{
    return fail(file, Tr::tr("the file is past the limit of 16 MiB for text"));
}

} // namespace

Result<TextFile> decodeText(QByteArrayView bytes, const QString &file)
{
    if (bytes.startsWith(littleBom) || bytes.startsWith(bigBom)) {
        if (bytes.size() % 2 != 0)
            return fail(file, Tr::tr("the UTF-16 text is cut off in the middle of a character"));
        const bool little = bytes.startsWith(littleBom);
        return TextFile{fromUtf16(bytes.sliced(2), little),
                        little ? TextEncoding::Utf16Little : TextEncoding::Utf16Big};
    }
    if (bytes.contains('\0'))
        return fail(file, Tr::tr("the file is not text, or is UTF-16 without a byte order mark"),
                    Tr::tr("save it as UTF-8"));
    if (bytes.startsWith(utf8Bom)) {
        if (std::optional<QString> text = fromUtf8(bytes.sliced(utf8Bom.size())))
            return TextFile{*text, TextEncoding::Utf8WithBom};
        return fail(file, Tr::tr("the file is marked as UTF-8 but holds other bytes"), Tr::tr("save it as UTF-8"));
    }
    if (std::optional<QString> text = fromUtf8(bytes))
        return TextFile{*text, TextEncoding::Utf8};
    return TextFile{fromWindows1252(bytes), TextEncoding::Windows1252};
}

Result<QByteArray> readTextBytes(const QString &path)
{
    if (const QFileInfo info(path); info.isFile() && info.size() > limits::textBytes)
        return tooLarge(path);
    Result<QByteArray> bytes = readFile(path);
    // A pipe has no size until it is read.
    if (bytes && bytes->size() > limits::textBytes)
        return tooLarge(path);
    return bytes;
}

Result<TextFile> readTextFile(const QString &path)
{
    return readTextBytes(path).and_then([&](const QByteArray &bytes) { return decodeText(bytes, path); });
}

QByteArray encodeText(const QString &text, TextEncoding encoding)
{
    if (encoding == TextEncoding::Utf8)
        return text.toUtf8();
    if (encoding == TextEncoding::Utf16Little || encoding == TextEncoding::Utf16Big)
        return toUtf16(text, encoding == TextEncoding::Utf16Little);
    if (encoding == TextEncoding::Windows1252) {
        if (std::optional<QByteArray> bytes = toWindows1252(text))
            return *bytes;
    }
    return utf8Bom.toByteArray() + text.toUtf8();
}

QByteArray encodeEdited(const TextFile &file, QString text)
{
    if (text == withLfLineEnds(file.text))
        return encodeText(file.text, file.encoding);
    const std::vector<TextLine> lines = splitLines(file.text);
    const bool hasEnding = !lines.empty() && !lines.front().ending.isEmpty();
    return encodeText(text.replace('\n', hasEnding ? lines.front().ending : "\r\n"), file.encoding);
}

std::vector<TextLine> splitLines(const QString &text)
{
    std::vector<TextLine> lines;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != '\n' && text[at] != '\r')
            continue;
        const qsizetype length = QStringView(text).sliced(at).startsWith(u"\r\n") ? 2 : 1;
        lines.push_back({text.sliced(start, at - start), text.sliced(at, length)});
        at += length - 1;
        start = at + 1;
    }
    if (start < text.size())
        lines.push_back({text.sliced(start), {}});
    return lines;
}

QString withLfLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace tw
