#pragma once

#include "core/base/json/json.h"

#include <QRgb>

#include <string_view>
#include <utility>

namespace tw::tiled {

/// One element of a Tiled file: a map, a layer, a tile, an object. Missing or unreadable values give the default.
class Node {
public:
    Node() = default;
    Node(const Json &json) : m_json(&json) {}

    [[nodiscard]] const Json &json() const { return *m_json; }
    [[nodiscard]] bool has(const char *key) const { return !(*this)[key].json().is_null(); }
    Node operator[](const char *key) const;
    /// The items of a list, or none.
    [[nodiscard]] const Json::array_t &list(const char *key) const;

    [[nodiscard]] QString text(const char *key) const;
    [[nodiscard]] double number(const char *key, double missing = 0) const;
    /// Cut to what fits an int with room to add.
    [[nodiscard]] int integer(const char *key, int missing = 0) const;
    [[nodiscard]] bool flag(const char *key, bool missing = false) const;
    /// From `#rrggbb` or `#aarrggbb`.
    [[nodiscard]] std::optional<QRgb> color(const char *key) const;
    /// Tiled 1.9 alone calls a type a class.
    [[nodiscard]] QString type() const { return text("type").isEmpty() ? text("class") : text("type"); }
    [[nodiscard]] int line() const { return integer(lineKey); }

    static constexpr const char *lineKey = "#line";

private:
    static inline const Json nothing;
    const Json *m_json = &nothing;
};

/// A map, tileset, template or world in the shape of Tiled's JSON, whichever form it was stored in.
struct Document {
    QString path;
    Json root;
    /// Tile numbers that were stored as text, which would take 30 times the room as JSON. A `data` that is a number
    /// is an index into these.
    std::vector<std::vector<quint32>> cellLists;
};

/// Tells XML from JSON by content.
Result<Document> parseDocument(QByteArray bytes, const QString &path);

/// Appends the numbers of a list with commas or spaces between them. False if it holds anything else.
template <typename Character>
bool appendCellNumbers(std::basic_string_view<Character> text, std::vector<quint32> &cells)
{
    constexpr quint64 none = ~quint64{0};
    quint64 number = none;
    for (const Character each : text) {
        if (each >= '0' && each <= '9') {
            number = (number == none ? 0 : number * 10) + (each - '0');
            if (number > 0xFFFFFFFF)
                return false;
        } else if (each != ',' && each != ' ' && each != '\n' && each != '\r' && each != '\t') {
            return false;
        } else if (number != none) {
            cells.push_back(static_cast<quint32>(std::exchange(number, none)));
        }
    }
    if (number != none)
        cells.push_back(static_cast<quint32>(number));
    return true;
}

} // namespace tw::tiled
