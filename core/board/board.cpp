#include "core/board/board.h"

#include <algorithm>

namespace tw {

const Field *BoardOptions::field(QStringView name) const
{
    const auto found = std::ranges::find_if(fields, [name](const Field &each) { return each.name == name; });
    return found == fields.end() ? nullptr : &*found;
}

RouteKind BoardOptions::routeKind() const
{
    return route.value_or(field(u"order") ? RouteKind::Order : RouteKind::Open);
}

bool BoardOptions::readsAlpha() const
{
    return std::ranges::any_of(fields, [](const Field &each) { return each.source.channel == 'a'; });
}

QStringList Board::images() const
{
    QStringList paths{pointMap, backdrop};
    paths.removeAll(QString());
    return paths;
}

bool Board::hasIds() const
{
    return options.ids || options.scan.lines || options.scan.regions || !links.empty() ||
           std::ranges::any_of(corrections, [](const Correction &correction) { return !correction.fields.empty(); });
}

QStringList Board::files() const
{
    QStringList paths{path, pointMap, backdrop, legend};
    paths.removeAll(QString());
    return paths;
}

} // namespace tw
