#include "ui/legend/legend_patch.h"

#include <QHash>

#include <algorithm>

namespace tw {

LegendPatch::LegendPatch(const Legend &before, const Legend &after)
{
    const auto [firstOld, firstNew] = std::ranges::mismatch(before.entries, after.entries);
    const auto [lastOld, lastNew] = std::mismatch(before.entries.rbegin(), std::make_reverse_iterator(firstOld),
                                                  after.entries.rbegin(), std::make_reverse_iterator(firstNew));
    m_position = firstOld - before.entries.begin();
    m_before.entries.assign(firstOld, lastOld.base());
    m_after.entries.assign(firstNew, lastNew.base());
    if (static_cast<const LegendSettings &>(before) != after) {
        m_before.settings = static_cast<const LegendSettings &>(before);
        m_after.settings = static_cast<const LegendSettings &>(after);
    }
}

bool LegendPatch::extend(const LegendPatch &next)
{
    if (next.m_before != m_after)
        return false;
    m_after = next.m_after;
    return true;
}

std::optional<Legend> LegendPatch::applied(Legend legend, bool forwards) const
{
    const Part &from = forwards ? m_before : m_after;
    const Part &to = forwards ? m_after : m_before;
    LegendSettings &settings = legend;
    if (from.settings && *from.settings != settings)
        return {};
    settings = to.settings.value_or(settings);

    QHash<ColorKey, qsizetype> staying;
    for (const LegendEntry &entry : legend.entries)
        staying.insert(entry.key, staying.size());
    qsizetype position = from.entries.empty() ? m_position : staying.size();
    for (const LegendEntry &entry : from.entries) {
        const qsizetype index = staying.value(entry.key, -1);
        if (index < 0 || legend.entries[index] != entry)
            return {};
        position = std::min(position, index);
        staying.remove(entry.key);
    }
    if (std::ranges::any_of(to.entries, [&](const LegendEntry &entry) { return staying.contains(entry.key); }))
        return {};
    std::erase_if(legend.entries, [&](const LegendEntry &entry) { return !staying.contains(entry.key); });
    legend.entries.insert(legend.entries.begin() + std::min<qsizetype>(position, std::ssize(legend.entries)),
                          to.entries.begin(), to.entries.end());
    return legend;
}

} // namespace tw
