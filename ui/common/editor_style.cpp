#include "ui/common/editor_style.h"

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace tw {
namespace {

/// A scroll bar without arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    constexpr int shortestHandle = 28;
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(qint64{bar.maximum} - bar.minimum + bar.pageStep, 1);
    const int handle =
        std::min(length, std::max(shortestHandle, static_cast<int>(qint64{length} * bar.pageStep / whole)));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int size) {
        return across ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return stretch(0, length);
    case QStyle::SC_ScrollBarSlider:
        return stretch(start, handle);
    case QStyle::SC_ScrollBarSubPage:
        return stretch(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return stretch(start + handle, length - start - handle);
    default:
        return {};
    }
}

void fillRounded(QPainter &painter, const QRect &rect, QColor color, int alpha)
{
    color.setAlpha(alpha);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, 3, 3);
    painter.restore();
}

} // namespace

EditorStyle::EditorStyle() : QProxyStyle("Fusion") {}

int EditorStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
}

int EditorStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *extra) const
{
    // Alt is a modifier for the tools, so tapping it must not move the focus into the menu bar.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_MenuBar_AltKeyNavigation ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, extra);
}

QIcon EditorStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    if (icon == SP_TitleBarCloseButton || icon == SP_LineEditClearButton)
        return themedIcon("close");
    if (icon == SP_MessageBoxQuestion)
        return themedIcon("help");
    if (icon == SP_TitleBarNormalButton)
        return themedIcon("copy");
    if (icon == SP_ToolBarHorizontalExtensionButton)
        return themedIcon("down");
    return QProxyStyle::standardIcon(icon, option, widget);
}

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                                const QWidget *widget) const
{
    if (element == PE_IndicatorTabClose) {
        if (option->state.testFlag(State_Raised))
            fillRounded(*painter, option->rect.adjusted(1, 1, -1, -1), mutedColor(option->palette), 70);
        themedIcon("close").paint(painter, option->rect.adjusted(3, 3, -3, -3));
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's outline vanishes on a dark panel.
    if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && isDark(option->palette)) {
        painter->save();
        painter->setPen(mutedColor(option->palette).darker(option->state.testFlag(State_Enabled) ? 120 : 200));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing, element == PE_IndicatorRadioButton);
        if (element == PE_IndicatorRadioButton)
            painter->drawEllipse(QRectF(option->rect).adjusted(1, 1, -1, -1));
        else
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
}

void EditorStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    // Fusion's current tab is hard to tell from the others on a dark panel.
    if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected) && isDark(option->palette)) {
        QProxyStyle::drawControl(element, option, painter, widget);
        const QRect tab = option->rect;
        painter->fillRect(QRect(tab.left() + 2, tab.bottom() - 2, tab.width() - 4, 2), option->palette.highlight());
        return;
    }
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    if (element == CE_MenuItem && item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator &&
        isDark(item->palette)) {
        const QRect line(item->rect.left() + 5, item->rect.center().y(), item->rect.width() - 10, 1);
        painter->fillRect(line, mutedColor(item->palette).darker(200));
        return;
    }
    if (element != CE_MenuItem || item == nullptr || item->icon.isNull() ||
        !item->state.testFlags(State_Selected | State_Enabled)) {
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    }
    // Fusion draws a highlighted item's icon as it does a hovered button's: in the ordinary text colour.
    const int side = pixelMetric(PM_SmallIconSize, option, widget);
    QStyleOptionMenuItem highlighted = *item;
    highlighted.icon = item->icon.pixmap({side, side}, painter->device()->devicePixelRatio(), QIcon::Selected);
    QProxyStyle::drawControl(element, &highlighted, painter, widget);
}

QRect EditorStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                  const QWidget *widget) const
{
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        bar != nullptr && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

void EditorStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                     const QWidget *widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.window());
    const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
    fillRounded(*painter, handle, mutedColor(option->palette), option->state.testFlag(State_MouseOver) ? 220 : 130);
}

} // namespace tw
