#include "core/board/squares/field.h"

#include <array>

namespace tw {
namespace {

constexpr std::array<const char *, 5> partSuffixes{"", "100", "10", "1", "%"};

int shiftOf(char channel)
{
    return 8 * static_cast<int>(std::string_view("bgra").find(channel));
}

int placeValue(FieldSource::Part part)
{
    return part == FieldSource::Part::Hundreds ? 100 : part == FieldSource::Part::Tens ? 10 : 1;
}

} // namespace

std::optional<FieldSource> FieldSource::parse(const QString &text)
{
    const QString wanted = text.toLower().remove(' ');
    for (const char channel : {'r', 'g', 'b', 'a'}) {
        for (const Part part : {Part::Whole, Part::Hundreds, Part::Tens, Part::Ones, Part::Percent}) {
            const FieldSource source{channel, part};
            if (source.toString() == wanted && (part != Part::Percent || channel == 'a'))
                return source;
        }
    }
    return {};
}

QString FieldSource::toString() const
{
    return QChar(channel) + QLatin1String(partSuffixes[static_cast<size_t>(part)]);
}

int FieldSource::read(QRgb color) const
{
    const int value = static_cast<int>(color >> shiftOf(channel) & 0xFF);
    if (part == Part::Whole)
        return value;
    return part == Part::Percent ? (value * 100 + 127) / 255 : value / placeValue(part) % 10;
}

std::optional<QRgb> FieldSource::write(QRgb color, int value) const
{
    if (value < 0 || value > largest())
        return {};
    int stored = value;
    if (part == Part::Percent)
        stored = (value * 255 + 50) / 100;
    else if (part != Part::Whole)
        stored = FieldSource{channel}.read(color) + (value - read(color)) * placeValue(part);
    if (stored > 255)
        return {};
    return (color & ~(0xFFU << shiftOf(channel))) | static_cast<QRgb>(stored) << shiftOf(channel);
}

int FieldSource::largest() const
{
    constexpr std::array byPart{255, 2, 9, 9, 100};
    return byPart[static_cast<size_t>(part)];
}

} // namespace tw
