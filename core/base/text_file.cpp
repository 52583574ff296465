#include "core/base/text_file.h"

#include "core/base/files/file_io.h"
#include "core/base/legacy/windows_1252.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>

namespace tw {
namespace {

QStringConverter::Encoding converterFor(TextEncoding encoding)
{
    if (encoding == TextEncoding::Utf16Little)
        return QStringConverter::Utf16LE;
    return encoding == TextEncoding::Utf16Big ? QStringConverter::Utf16BE : QStringConverter::Utf8;
}

TextEncoding markedEncoding(QByteArrayView bytes)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    for (const TextEncoding each : {TextEncoding::Utf8WithBom, TextEncoding::Utf16Little, TextEncoding::Utf16Big}) {
        if (marked == converterFor(each))
            return each;
    }
    return TextEncoding::Utf8;
}

bool isUnicodeText(QStringView text)
{
    return !text.contains(QChar()) && text.isValidUtf16();
}

/// The last one, if the text is only cut off in the middle of a character.
int firstLineThatIsNotText(const QString &text)
{
    const std::vector<TextLine> lines = splitLines(text);
    const auto found = std::ranges::find_if_not(lines, isUnicodeText, &TextLine::text);
    return static_cast<int>(std::min(found - lines.begin() + 1, std::ssize(lines)));
}

} // namespace

Result<TextFile> decodeText(QByteArrayView bytes, const QString &file)
{
    using Flag = QStringDecoder::Flag;
    const TextEncoding encoding = markedEncoding(bytes);
    QStringDecoder decoder(converterFor(encoding), Flag::Stateless | Flag::ConvertInvalidToNull);
    QString text = decoder(bytes);
    if (decoder.hasError() || !isUnicodeText(text))
        return fail(file, firstLineThatIsNotText(text),
                    Tr::tr("this line is neither UTF-8 nor UTF-16 with a byte order mark"), Tr::tr("save it as UTF-8"));
    return TextFile{std::move(text), encoding};
}

Result<TextFile> decodeLegacyText(QByteArrayView bytes, const QString &file)
{
    Result<TextFile> unicode = decodeText(bytes, file);
    if (unicode || markedEncoding(bytes) != TextEncoding::Utf8 || bytes.contains('\0'))
        return unicode;
    const std::optional<QString> text = fromWindows1252(bytes);
    if (!text)
        return unicode;
    return TextFile{
        *text,
        TextEncoding::Windows1252,
        {note(file, unicode.error().line, Tr::tr("this line is not UTF-8, so the whole file is read as Windows-1252"),
              Tr::tr("if letters come out wrong, retype this line and save the file as UTF-8"))}};
}

Result<QByteArray> readTextBytes(const QString &path, qint64 sizeLimit)
{
    const auto tooLarge = [&] {
        return fail(path, Tr::tr("the file is past the limit of %1 MiB for text").arg(sizeLimit >> 20));
    };
    if (const QFileInfo info(path); info.isFile() && info.size() > sizeLimit)
        return tooLarge();
    Result<QByteArray> bytes = readFile(path);
    // A pipe has no size until it is read.
    if (bytes && bytes->size() > sizeLimit)
        return tooLarge();
    return bytes;
}

Result<TextFile> readTextFile(const QString &path, qint64 sizeLimit)
{
    return readTextBytes(path, sizeLimit).and_then([&](const QByteArray &bytes) { return decodeText(bytes, path); });
}

Result<TextFile> readLegacyTextFile(const QString &path)
{
    return readTextBytes(path).and_then([&](const QByteArray &bytes) { return decodeLegacyText(bytes, path); });
}

QByteArray encodeText(const QString &text, TextEncoding encoding)
{
    if (encoding == TextEncoding::Utf8)
        return text.toUtf8();
    if (encoding == TextEncoding::Windows1252) {
        QByteArray bytes = toWindows1252(text);
        if (decodeLegacyText(bytes, {}).value_or(TextFile()).text == text)
            return bytes;
    }
    const QString marked = QChar(QChar::ByteOrderMark) + text;
    QStringEncoder encoder(converterFor(encoding));
    return encoder(marked);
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
