#include "ui/panels/property.h"

namespace tw {
namespace {

template <typename Value, typename Setter>
std::function<QString(const QVariant &)> alwaysAccepting(const Setter &set)
{
    return [set](const QVariant &value) {
        set(value.value<Value>());
        return QString();
    };
}

template <typename Field>
Property withField(Property property, Field Property::*field, const Field &value)
{
    property.*field = value;
    return property;
}

} // namespace

Property Property::heading(const QString &text)
{
    return {Kind::Heading, {}, text};
}

Property Property::note(const QString &text)
{
    return {Kind::Note, {}, text};
}

Property Property::readOnly(const QString &label, const QString &text)
{
    return {Kind::Label, label, text};
}

Property Property::text(const QString &label, const QString &value, const std::function<void(const QString &)> &set)
{
    return {Kind::Text, label, value, alwaysAccepting<QString>(set)};
}

Property Property::checkedText(const QString &label, const QString &value,
                               const std::function<QString(const QString &)> &set)
{
    return {Kind::Text, label, value, [set](const QVariant &typed) { return set(typed.toString()); }};
}

Property Property::integer(const QString &label, int value, int minimum, int maximum,
                           const std::function<void(int)> &set)
{
    return {Kind::Integer, label, value, alwaysAccepting<int>(set), minimum, maximum};
}

Property Property::optionalInteger(const QString &label, std::optional<int> value, int minimum, int maximum,
                                   const QString &blank, const std::function<void(std::optional<int>)> &set)
{
    const auto setNumber = [set, minimum](int number) { set(number < minimum ? std::nullopt : std::optional(number)); };
    return integer(label, value.value_or(minimum - 1), minimum - 1, maximum, setNumber).withBlank(blank);
}

Property Property::slider(const QString &label, int value, int minimum, int maximum,
                          const std::function<void(int)> &set)
{
    return {Kind::Slider, label, value, alwaysAccepting<int>(set), minimum, maximum};
}

Property Property::flag(const QString &label, bool value, const std::function<void(bool)> &set)
{
    return {Kind::Flag, label, value, alwaysAccepting<bool>(set)};
}

Property Property::choice(const QString &label, int index, const QStringList &items,
                          const std::function<void(int)> &set)
{
    return {Kind::Choice, label, index, alwaysAccepting<int>(set), 0, 0, items};
}

Property Property::point(const QString &label, QPoint value, int minimum, int maximum,
                         const std::function<void(QPoint)> &set)
{
    return {Kind::Point, label, value, alwaysAccepting<QPoint>(set), minimum, maximum};
}

Property Property::color(const QString &label, QColor value, const std::function<void(QColor)> &set)
{
    return {Kind::Color, label, value, alwaysAccepting<QColor>(set)};
}

Property Property::path(const QString &label, const QString &value, const QStringList &filters,
                        const std::function<void(const QString &)> &set)
{
    return {Kind::Path, label, value, alwaysAccepting<QString>(set), 0, 0, filters};
}

Property Property::button(const QString &text, const std::function<void()> &press)
{
    return {Kind::Button, {}, text, alwaysAccepting<bool>([press](bool) { press(); })};
}

Property Property::custom(const QString &label, const QVariant &identity, const std::function<QWidget *()> &make)
{
    return {.kind = Kind::Custom, .label = label, .value = identity, .makeWidget = make};
}

Property Property::withTip(const QString &text) const
{
    return withField(*this, &Property::tip, text);
}

Property Property::withBlank(const QString &text) const
{
    return withField(*this, &Property::blank, text);
}

Property Property::withCompletions(const QStringList &words) const
{
    return withField(*this, &Property::options, words);
}

Property Property::withButton(const QString &icon, const QString &name, const std::function<void()> &press) const
{
    return withField(*this, &Property::side, Side{icon, name, press});
}

Property Property::enabledIf(bool condition) const
{
    return withField(*this, &Property::enabled, condition);
}

} // namespace tw
