#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace tw {

/// Nothing where Qt was built without this code page, as on macOS.
std::optional<QString> fromWindows1252(QByteArrayView bytes);
/// Letters that it lacks come out as others.
QByteArray toWindows1252(const QString &text);

} // namespace tw
