#include "ui/common/theme.h"

#include "ui/common/editor_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

namespace tw {
namespace {

struct ThemeColors {
    QRgb window, base, alternate, button, text, muted, disabled, accent, link;
};

constexpr ThemeColors lightColors{0xF1F2F4, 0xFFFFFF, 0xF6F7F9, 0xF8F9FA, 0x20242B,
                                  0x667080, 0xA3A9B3, 0x2769C8, 0x1D5BB8};
constexpr ThemeColors darkColors{0x2C3037, 0x1F2227, 0x262A30, 0x3A3F48, 0xE4E7EC,
                                 0x9AA3B0, 0x6C7480, 0x3574D0, 0x7DB1FA};

QPalette paletteOf(const ThemeColors &colors)
{
    QPalette palette(QColor(colors.button), QColor(colors.window));
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.alternate);
    palette.setColor(QPalette::ToolTipBase, colors.base);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.link);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.disabled);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    return palette;
}

QColor forTheme(const QPalette &palette, QRgb onLight, QRgb onDark)
{
    return isDark(palette) ? onDark : onLight;
}

} // namespace

void applyTheme(const QString &name)
{
    // Asked once, before our own palette hides the system's.
    static const bool systemIsDark = isDark(QApplication::palette());
    if (dynamic_cast<EditorStyle *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new EditorStyle);
    const bool dark = name == "dark" || (name != "light" && systemIsDark);
    QApplication::setPalette(paletteOf(dark ? darkColors : lightColors));
    QToolTip::setPalette(QApplication::palette());
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor errorColor(const QPalette &palette)
{
    return forTheme(palette, 0xC62828, 0xFF8078);
}

QColor warningColor(const QPalette &palette)
{
    return forTheme(palette, 0x9A6200, 0xF2BC54);
}

QColor mutedColor(const QPalette &palette)
{
    return palette.color(QPalette::PlaceholderText);
}

QColor textColor(TextRole role, const QPalette &palette)
{
    switch (role) {
    case TextRole::Key:
        return forTheme(palette, 0x8639A8, 0xD2A6F0);
    case TextRole::String:
        return forTheme(palette, 0x23742F, 0x9BD48C);
    case TextRole::Number:
        return forTheme(palette, 0x1558B8, 0x82B8FF);
    case TextRole::Keyword:
        return forTheme(palette, 0xB24A12, 0xF5A670);
    case TextRole::Comment:
    case TextRole::Punctuation:
        return mutedColor(palette);
    case TextRole::Plain:
        break;
    }
    return palette.color(QPalette::Text);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace tw
