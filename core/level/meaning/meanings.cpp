#include "core/level/meaning/meanings.h"

#include <algorithm>

namespace tw {

Meanings::Meanings(std::shared_ptr<const Matcher> matcher, ImageInfo image)
    : m_matcher(std::move(matcher)), m_image(std::move(image)), m_recent(1U << recentBits)
{
    for (const LegendEntry &entry : legend().entries) {
        const bool pattern = entry.key.isPattern();
        m_channelsRead.emplace_back(pattern && entry.value ? channelsRead(*entry.value) : 0,
                                    pattern && entry.object ? channelsRead(*entry.object) : 0);
    }
}

const Meaning &Meanings::remember(Sample sample)
{
    // Starting over keeps the table small and quick for a photograph's millions of colours.
    if (++m_recentCount > m_recent.size() / 2) {
        std::ranges::fill(m_recent, Recent());
        m_recentCount = 1;
    }
    const Meaning &meaning = lookUp(sample);
    slotOf(sample) = {sample, &meaning};
    return meaning;
}

const Meaning &Meanings::lookUp(Sample sample)
{
    const Match match = m_matcher->match(m_image, sample);
    QRgb channels = 0;
    for (const int entry : match.entries)
        channels |= m_channelsRead[entry].first | m_channelsRead[entry].second;
    const auto [stored, isNew] = m_meanings.try_emplace({match.unknown, match.color & channels, match.entries});
    Meaning &meaning = stored->second;
    if (!isNew)
        return meaning;
    meaning.id = static_cast<int>(m_meanings.size()) - 1;
    meaning.entries = match.entries;
    meaning.unknown = match.unknown;
    meaning.value = m_matcher->valueOf(match);
    for (const int entry : match.entries) {
        if (legend().entries[entry].object)
            meaning.objects.push_back(objectKindOf(entry, match.color));
    }
    return meaning;
}

int Meanings::objectKindOf(int entry, QRgb color)
{
    const auto [stored, isNew] = m_objectKindIds.try_emplace({entry, color & m_channelsRead[entry].second},
                                                             static_cast<int>(m_objectKinds.size()));
    if (isNew)
        m_objectKinds.push_back({entry, legend().entries[entry].merge, m_matcher->objectOf(entry, color)});
    return stored->second;
}

} // namespace tw
