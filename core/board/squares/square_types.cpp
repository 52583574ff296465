#include "core/board/squares/square_types.h"

#include "core/board/board_options.h"
#include "core/board/markers/blurred_palette.h"

#include <limits>

namespace tw {

SquareTypes::SquareTypes(const BoardOptions &options, const Legend *legend) : m_options(options)
{
    if (legend)
        m_matcher.emplace(*legend);
    for (const QString &type : options.offPath.value_or(QStringList())) {
        m_offPath.insert(type);
        if (const std::optional<QRgb> color = colorFromJson(type.toStdString()))
            m_offPathColors.insert(*color);
    }
}

int SquareTypes::indexOf(QRgb color, int paletteIndex)
{
    const std::pair key(color, paletteIndex);
    if (const auto known = m_known.constFind(key); known != m_known.constEnd())
        return *known;
    types.push_back(describe(color, paletteIndex));
    return *m_known.insert(key, static_cast<int>(types.size()) - 1);
}

QRgb SquareTypes::nearestLegendColor(QRgb measured) const
{
    if (!m_matcher)
        return measured;
    QRgb nearest = measured;
    int least = std::numeric_limits<int>::max();
    for (const LegendEntry &entry : m_matcher->legend().entries) {
        const QRgb color = entry.key.color(measured);
        // A pattern gives way to an exact colour that is about right, as it does in a lossless image.
        const int distance = Contrast::between(color, measured).squared() +
                             (entry.key.isPattern() ? clearDifference * clearDifference / 2 : 0);
        if (isOpaque(color) && distance < least) {
            least = distance;
            nearest = (color & RGB_MASK) | (measured & alphaChannel);
        }
    }
    return nearest;
}

Match SquareTypes::match(QRgb color, int paletteIndex) const
{
    if (paletteIndex >= 0) {
        if (const int entry = m_matcher->legend().indexOf(ColorKey::ofIndex(paletteIndex)); entry >= 0)
            return {{entry}, color};
    }
    return m_matcher->match(m_options.readsAlpha() ? color | alphaChannel : color);
}

SquareType SquareTypes::describe(QRgb color, int paletteIndex) const
{
    QString hex = exactColorText(color | alphaChannel);
    while (m_options.unpadded && hex.startsWith('0'))
        hex.remove(0, 1);
    SquareType type{.color = color, .properties = {{"type", hex.toStdString()}}};
    if (m_matcher) {
        const Match found = match(color, paletteIndex);
        type.entries = found.entries;
        type.unknown = type.entries.empty();
        if (m_options.scan.regions && !type.unknown) {
            const LegendEntry &entry = m_matcher->legend().entries[type.entries.front()];
            if (entry.value)
                type.properties["value"] = m_matcher->valueOf(found);
            if (!entry.name.isEmpty())
                type.properties["name"] = entry.name.toStdString();
        }
    }
    for (const int entry : type.entries) {
        if (m_matcher->legend().entries[entry].object)
            type.properties.update(m_matcher->objectOf(entry, color));
    }
    type.properties.erase("x");
    type.properties.erase("y");
    for (const Field &field : m_options.fields)
        type.properties[field.name.toStdString()] = field.source.read(color);
    type.name = displayText(type.properties["type"]);
    if (const ObjectType *described = m_matcher ? m_matcher->legend().type(type.name) : nullptr)
        described->addDefaults(type.properties);
    type.offPath =
        m_offPath.contains(type.name) || (type.name == hex && m_offPathColors.contains(color | alphaChannel));
    return type;
}

} // namespace tw
