#pragma once

#include <QRgb>

#include <span>
#include <vector>

namespace tw {

/// Finds the colour with the smallest largest channel difference, in a k-d tree.
class NearestColor {
public:
    struct Item {
        QRgb color = 0;
        int number = 0;
    };

    NearestColor() = default;
    explicit NearestColor(std::vector<Item> items);

    /// The nearest one's number, the lowest of equals; -1 if none is `within` that distance.
    [[nodiscard]] int find(QRgb color, int within) const;

private:
    std::vector<Item> m_items; ///< The middle of each stretch splits it, by red, green and blue in turn.
};

} // namespace tw
