#pragma once

#include "core/base/json/json.h"

#include <QPolygonF>
#include <QRgb>
#include <QSize>

// Values as Godot's text scenes and resources spell them.
namespace tw::godot {

/// A comment, by which a later export knows that it may replace the file.
inline constexpr const char *exportMark = "; Exported by Tilewright\n";

std::string quoted(const QString &text);
std::string value(const Json &json);
std::string real(double number);
std::string vector(QPointF point);
std::string wholeVector(int x, int y);
std::string rect(const QRectF &box);
std::string polygon(const QPolygonF &points);
std::string color(QRgb rgb, double opacity = 1);

/// `KEY = VALUE` on a line.
std::string property(const std::string &key, const std::string &text);
/// The line that gives the file at `path`, relative to the one being written, an id.
std::string externalResource(const char *type, const QString &path, const std::string &id);

/// Without the characters that a node's name may not have, which the loader would leave in.
QString nodeName(const QString &name);
/// Whether Godot takes this as the name of a node's metadata.
bool isIdentifier(const std::string &name);

} // namespace tw::godot
