#include "core/base/legacy/windows_1252.h"

// Qt gets this code page from ICU, which its Windows builds lack. The folder keeps windows.h out of other unity units.
#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QStringDecoder>
#include <QStringEncoder>
#endif

namespace tw {

std::optional<QString> fromWindows1252(QByteArrayView bytes)
{
#ifdef Q_OS_WIN
    const int size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(1252, 0, bytes.data(), size, reinterpret_cast<wchar_t *>(text.data()), size));
    return text;
#else
    QStringDecoder decoder("windows-1252");
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
#endif
}

QByteArray toWindows1252(const QString &text)
{
#ifdef Q_OS_WIN
    const int size = static_cast<int>(text.size());
    QByteArray bytes(size, Qt::Uninitialized);
    bytes.truncate(WideCharToMultiByte(1252, 0, reinterpret_cast<const wchar_t *>(text.utf16()), size, bytes.data(),
                                       size, nullptr, nullptr));
    return bytes;
#else
    QStringEncoder encoder("windows-1252");
    return encoder(text);
#endif
}

} // namespace tw
