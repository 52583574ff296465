#pragma once

#include <QFont>
#include <QPalette>

namespace tw {

/// "light", "dark", or anything else to follow the system.
void applyTheme(const QString &name);

bool isDark(const QPalette &palette);

/// Colours with a meaning, readable on the palette's backgrounds.
QColor errorColor(const QPalette &palette);
QColor warningColor(const QPalette &palette);
QColor mutedColor(const QPalette &palette);

enum class TextRole { Plain, Key, String, Number, Keyword, Comment, Punctuation };
QColor textColor(TextRole role, const QPalette &palette);

QFont codeFont();

} // namespace tw
