#pragma once

#include "core/board/squares/squares.h"
#include "core/legend/matcher.h"

#include <QSet>

namespace tw {

/// Works out, once per colour, what a square of that colour exports.
class SquareTypes {
public:
    /// `legend` may be null.
    SquareTypes(const BoardOptions &options, const Legend *legend);

    int indexOf(QRgb color, int paletteIndex = -1);
    /// The legend colour that a colour measured in a lossy image was probably painted in, else the colour itself.
    [[nodiscard]] QRgb nearestLegendColor(QRgb measured) const;

    std::vector<SquareType> types;

private:
    [[nodiscard]] Match match(QRgb color, int paletteIndex) const;
    [[nodiscard]] SquareType describe(QRgb color, int paletteIndex) const;

    const BoardOptions &m_options;
    std::optional<Matcher> m_matcher;
    QSet<QString> m_offPath;
    QSet<QRgb> m_offPathColors;
    QHash<std::pair<QRgb, int>, int> m_known;
};

} // namespace tw
