#pragma once

#include "core/board/board.h"

namespace tw {

/// The options' keys in a board file. A flag has the same name, with hyphens.
QStringList boardOptionNames();

/// Sets an option from a board file's value or a flag's text; null restores the default. Returns what was expected if
/// the value is refused, else an empty string.
QString setBoardOption(BoardOptions &options, const QString &name, const Json &value);

/// The options that differ from their defaults, as a board file holds them.
Json boardOptionFields(const BoardOptions &options);

/// `rrggbb` or `rrggbbaa`, perhaps after a `#`, or `transparent`.
std::optional<QRgb> colorFromJson(const Json &value);
/// Keeps alpha 254 apart from 255, unlike colorText(), since a field may read it.
QString exactColorText(QRgb color);
/// `[x, y]` or `"x,y"`, within the limit on coordinates.
std::optional<QPoint> pointFromJson(const Json &value);
Json pointToJson(QPoint point);

QString expectedColor();
QString expectedPoint();
QString expectedBoolean();

} // namespace tw
