#include "core/board/board_items.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/board_options.h"

namespace tw {

QString readSquareLink(const Json &item, SquareLink &link)
{
    for (auto member = item.begin(); item.is_object() && member != item.end(); ++member) {
        const QString name = QString::fromStdString(member.key()).toLower();
        if (name == "from" || name == "to")
            (name == "from" ? link.from : link.to) = wholeNumber(*member, 1, largestSquareId).value_or(0);
        else if (name == "kind" && member->is_string())
            link.kind = displayText(*member);
        else if ((name == "one_way" || name == "removed") && member->is_boolean())
            (name == "one_way" ? link.oneWay : link.removed) = *member == true;
        else
            return Tr::tr("expected from, to, a text as kind, and true or false as one_way and removed");
    }
    return link.from > 0 && link.to > 0 && link.from != link.to
               ? QString()
               : Tr::tr("expected two different ids as \"from\" and \"to\"");
}

QString readKnownMarker(const Json &item, KnownMarker &marker)
{
    const auto number = [&item](size_t index, int low, int high) {
        return item.is_array() && index < item.size() ? wholeNumber(item[index], low, high) : std::nullopt;
    };
    marker.region = item.is_array() && item.size() == 2 && item[0].is_string() ? colorFromJson(item[0]) : std::nullopt;
    const size_t idIndex = marker.region ? 1 : 2;
    const std::optional<int> id = item.size() == idIndex ? 0 : number(idIndex, 0, largestSquareId);
    const std::optional<int> x = marker.region ? 0 : number(0, -limits::coordinate, limits::coordinate);
    const std::optional<int> y = marker.region ? 0 : number(1, -limits::coordinate, limits::coordinate);
    if (!id || !x || !y || item.size() > 3)
        return Tr::tr("expected [x, y], [x, y, id] or [colour, id]");
    marker.center = {*x, *y};
    marker.id = *id;
    return {};
}

Json squareLinkJson(const SquareLink &link)
{
    Json item{{"from", link.from}, {"to", link.to}};
    if (!link.kind.isEmpty())
        item["kind"] = link.kind.toStdString();
    if (link.oneWay)
        item["one_way"] = true;
    if (link.removed)
        item["removed"] = true;
    return item;
}

Json knownMarkerJson(const KnownMarker &marker)
{
    Json item =
        marker.region ? Json::array({exactColorText(*marker.region).toStdString()}) : pointToJson(marker.center);
    if (marker.region || marker.id > 0)
        item.push_back(marker.id);
    return item;
}

} // namespace tw
