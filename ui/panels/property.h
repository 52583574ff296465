#pragma once

#include <QColor>
#include <QPoint>
#include <QVariant>

#include <functional>
#include <optional>
#include <vector>

class QWidget;

namespace tw {

/// One row of a PropertyPanel: a value, and what to call when the user changes it.
struct Property {
    enum class Kind {
        Heading,
        Note,
        Label,
        Text,
        Integer,
        Slider,
        Flag,
        Choice,
        Point,
        Color,
        Path,
        Button,
        Custom,
        Lines
    };

    Kind kind = Kind::Label;
    QString label;
    QVariant value;
    /// Returns why the value is refused, to show under the field, or nothing.
    std::function<QString(const QVariant &)> set;
    int minimum = 0;
    int maximum = 0;
    QStringList options; ///< A choice's items, a text's completions, or a path's file filters.
    QString blank;       ///< What an empty text, path or optional number shows.
    QString tip;
    bool enabled = true;
    std::function<QWidget *()> makeWidget;
    /// A small button beside the field, if it has an icon.
    struct Side {
        QString icon;
        QString name;
        std::function<void()> press;
    } side;
    bool wantsFocus = false; ///< It takes the keyboard whenever it is shown with this set.

    static Property heading(const QString &text);
    /// A muted paragraph across the panel, such as what to do while nothing is selected.
    static Property note(const QString &text);
    static Property readOnly(const QString &label, const QString &text);
    /// Set when the user leaves the field or presses Enter.
    static Property text(const QString &label, const QString &value, const std::function<void(const QString &)> &set);
    static Property checkedText(const QString &label, const QString &value,
                                const std::function<QString(const QString &)> &set);
    static Property integer(const QString &label, int value, int minimum, int maximum,
                            const std::function<void(int)> &set);
    /// One step below the minimum stands for no value, and shows `blank`.
    static Property optionalInteger(const QString &label, std::optional<int> value, int minimum, int maximum,
                                    const QString &blank, const std::function<void(std::optional<int>)> &set);
    static Property slider(const QString &label, int value, int minimum, int maximum,
                           const std::function<void(int)> &set);
    static Property flag(const QString &label, bool value, const std::function<void(bool)> &set);
    /// An index of -1 shows no item, for a mixed selection.
    static Property choice(const QString &label, int index, const QStringList &items,
                           const std::function<void(int)> &set);
    static Property point(const QString &label, QPoint value, int minimum, int maximum,
                          const std::function<void(QPoint)> &set);
    static Property color(const QString &label, QColor value, const std::function<void(QColor)> &set);
    /// Shows the file's name, with buttons to choose and to clear. With no filters it chooses a folder.
    static Property path(const QString &label, const QString &value, const QStringList &filters,
                         const std::function<void(const QString &)> &set);
    static Property button(const QString &text, const std::function<void()> &press);
    /// A widget of the caller's, made again whenever `identity` changes. With no label it spans the panel.
    static Property custom(const QString &label, const QVariant &identity, const std::function<QWidget *()> &make);

    [[nodiscard]] Property withTip(const QString &text) const;
    [[nodiscard]] Property withBlank(const QString &text) const;
    [[nodiscard]] Property withCompletions(const QStringList &words) const;
    [[nodiscard]] Property withButton(const QString &icon, const QString &name,
                                      const std::function<void()> &press) const;
    [[nodiscard]] Property enabledIf(bool condition) const;
};

using Properties = std::vector<Property>;

} // namespace tw
