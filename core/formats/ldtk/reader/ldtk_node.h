#pragma once

#include "core/base/json/json.h"

#include <QPoint>
#include <QRgb>
#include <QString>

#include <limits>
#include <optional>
#include <vector>

namespace tw {

/// A value in an LDtk file. Each version has other keys, so one that is missing, or of the wrong type, gives a default.
class LdtkNode {
public:
    LdtkNode() = default;
    explicit LdtkNode(const Json &value) : m_value(&value) {}

    [[nodiscard]] const Json &json() const;
    [[nodiscard]] bool isNull() const { return json().is_null(); }
    LdtkNode operator[](const char *key) const;
    [[nodiscard]] LdtkNode at(size_t index) const;
    /// Itself, unless it is null.
    [[nodiscard]] LdtkNode orElse(LdtkNode other) const { return isNull() ? other : *this; }
    [[nodiscard]] std::vector<LdtkNode> items() const;

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool flag(bool usual = false) const;
    [[nodiscard]] double real(double usual = 0, double low = -1e9, double high = 1e9) const;
    [[nodiscard]] int whole(int usual = 0, int low = -std::numeric_limits<int>::max(),
                            int high = std::numeric_limits<int>::max()) const;
    /// Small enough to add up.
    [[nodiscard]] int pixels(int usual = 0) const { return whole(usual, -100'000'000, 100'000'000); }
    [[nodiscard]] QPoint point() const { return {at(0).pixels(), at(1).pixels()}; }
    /// -1 if there is none.
    [[nodiscard]] int uid() const { return whole(-1); }
    /// From `#rrggbb` or a number.
    [[nodiscard]] std::optional<QRgb> color() const;

private:
    const Json *m_value = nullptr;
};

} // namespace tw
