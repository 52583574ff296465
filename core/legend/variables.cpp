#include "core/legend/variables.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tw {
namespace {

// In the order of Variable.
constexpr std::array<const char *, 10> variableNames{"", "r", "g", "b", "a", "rg", "gb", "rgb", "i", "n"};
constexpr std::array<QRgb, 10> variableChannels{0,        0xFF0000, 0xFF00,   0xFF,     0xFF000000,
                                                0xFFFF00, 0xFFFF,   0xFFFFFF, 0xFFFFFF, 0xFFFFFF};

} // namespace

Variable variableOf(const Json &value, bool version2)
{
    if (!value.is_string() || !value.get_ref<const std::string &>().starts_with('$'))
        return Variable::None;
    const QLatin1String name = QLatin1String(QByteArrayView(value.get_ref<const std::string &>())).sliced(1);
    const auto last = static_cast<size_t>(version2 ? Variable::Place : Variable::A);
    for (size_t index = 1; index <= last; ++index) {
        if (name.compare(QLatin1String(variableNames[index]), Qt::CaseInsensitive) == 0)
            return static_cast<Variable>(index);
    }
    return Variable::None;
}

int variableValue(Variable variable, const ColorKey &key, PixelValue pixel)
{
    if (variable == Variable::None || (variable == Variable::Place && !key.isRange()))
        return 0;
    if (variable == Variable::Place)
        return static_cast<int>((key.isIndex() ? static_cast<quint32>(pixel.index) : pixel.color | alphaChannel) -
                                key.bits);
    if (variable == Variable::Index && pixel.index >= 0)
        return pixel.index;
    const QRgb channels = variableChannels[static_cast<size_t>(variable)];
    return static_cast<int>((pixel.color & channels) >> std::countr_zero(channels));
}

ColorKey keyWithVariable(const ColorKey &key, Variable variable, int number, QRgb fill)
{
    ColorKey exact{key.kind, key.isIndex() ? key.bits : key.color(fill)};
    const auto wanted = static_cast<quint32>(number);
    const QRgb channels = variableChannels[static_cast<size_t>(variable)];
    if (variable == Variable::Place)
        exact.bits = key.last ? std::min(key.bits + wanted, *key.last) : exact.bits;
    else if (variable != Variable::None && key.isIndex())
        exact.bits = std::clamp(wanted, key.bits, key.last.value_or(key.bits));
    else if (variable != Variable::None && key.isPattern())
        exact.bits = (exact.bits & ~channels) | ((wanted << std::countr_zero(channels)) & channels);
    return exact;
}

Json withVariables(Json value, const ColorKey &key, PixelValue pixel, bool version2)
{
    if (const Variable variable = variableOf(value, version2); variable != Variable::None)
        return variableValue(variable, key, pixel);
    if (value.is_structured()) {
        for (Json &item : value)
            item = withVariables(std::move(item), key, pixel, version2);
    }
    return value;
}

PixelUse variablesUse(const Json &value, const ColorKey &key, bool version2)
{
    const Variable variable = variableOf(value, version2);
    PixelUse use{variableChannels[static_cast<size_t>(variable)],
                 variable == Variable::Index || (variable == Variable::Place && key.isIndex())};
    if (value.is_structured()) {
        for (const Json &item : value)
            use |= variablesUse(item, key, version2);
    }
    return use;
}

} // namespace tw
