#include "core/formats/ldtk/reader/ldtk_node.h"

#include "core/legend/color_key.h"

#include <algorithm>

namespace tw {

const Json &LdtkNode::json() const
{
    static const Json none;
    return m_value ? *m_value : none;
}

LdtkNode LdtkNode::operator[](const char *key) const
{
    const auto found = json().find(key);
    return found == json().end() ? LdtkNode() : LdtkNode(*found);
}

LdtkNode LdtkNode::at(size_t index) const
{
    return json().is_array() && index < json().size() ? LdtkNode(json()[index]) : LdtkNode();
}

std::vector<LdtkNode> LdtkNode::items() const
{
    return json().is_array() ? std::vector<LdtkNode>(json().begin(), json().end()) : std::vector<LdtkNode>();
}

QString LdtkNode::text() const
{
    return json().is_string() ? displayText(json()) : QString();
}

bool LdtkNode::flag(bool usual) const
{
    return json().is_boolean() ? json().get<bool>() : usual;
}

double LdtkNode::real(double usual, double low, double high) const
{
    return json().is_number() ? std::clamp(json().get<double>(), low, high) : usual;
}

int LdtkNode::whole(int usual, int low, int high) const
{
    return static_cast<int>(real(usual, low, high));
}

std::optional<QRgb> LdtkNode::color() const
{
    if (json().is_number())
        return alphaChannel | static_cast<QRgb>(whole());
    bool isHex = false;
    const QRgb digits = text().remove(u'#').toUInt(&isHex, 16);
    return isHex ? std::optional(alphaChannel | digits) : std::nullopt;
}

} // namespace tw
