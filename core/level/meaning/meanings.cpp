#include "core/level/meaning/meanings.h"

#include <algorithm>

namespace tw {

Meanings::Meanings(std::shared_ptr<const Matcher> matcher, ImageInfo image, std::shared_ptr<const Matcher> level)
    : m_matcher(std::move(matcher)), m_level(std::move(level)), m_image(std::move(image)), m_recent(1U << recentBits)
{
}

const Meaning &Meanings::remember(Sample sample)
{
    const bool hasBit = !m_unknownColors.empty() && qAlpha(sample) == 255;
    if (hasBit && m_unknownColors[sample & RGB_MASK])
        return *m_unknown;
    const Meaning &meaning = lookUp(sample);
    if (hasBit && meaning.unknown) {
        m_unknownColors[sample & RGB_MASK] = true;
        return *(m_unknown = &meaning);
    }
    // Starting over keeps the table small and quick for a photograph's millions of colours.
    if (++m_recentCount > m_recent.size() / 2) {
        std::ranges::fill(m_recent, Recent());
        m_recentCount = 1;
        if (meaning.unknown)
            m_unknownColors.resize(RGB_MASK + 1);
    }
    slotOf(sample) = {sample, &meaning};
    return meaning;
}

const Meaning &Meanings::lookUp(Sample sample)
{
    const Match match = m_matcher->match(m_image, sample);
    PixelUse use;
    for (const int entry : match.entries)
        use |= m_matcher->wholeUse(entry);
    const auto [stored, isNew] = m_meanings.try_emplace({match.unknown, use.of(match.pixel()), match.entries});
    Meaning &meaning = stored->second;
    if (!isNew)
        return meaning;
    meaning.id = static_cast<int>(m_meanings.size()) - 1;
    meaning.entries = match.entries;
    meaning.unknown = match.unknown;
    meaning.value = m_matcher->valueOf(match);
    for (const int entry : match.entries) {
        meaning.pieces.push_back(m_matcher->pieceOf(entry, match));
        if (legend().entries[entry].object)
            meaning.objects.push_back(objectKindOf(entry, match.pixel()));
    }
    return meaning;
}

int Meanings::objectKindOf(int entry, PixelValue pixel)
{
    const auto [stored, isNew] = m_objectKindIds.try_emplace({entry, m_matcher->objectUse(entry).of(pixel)},
                                                             static_cast<int>(m_objectKinds.size()));
    if (!isNew)
        return stored->second;
    ObjectKind kind{entry, legend().entries[entry].merge, m_matcher->objectOf(entry, pixel.color, pixel.index)};
    kind.type = legend().typeOf(kind.fields);
    if (!kind.type && m_level)
        kind.type = m_level->legend().typeOf(kind.fields);
    if (kind.type)
        kind.type->addDefaults(kind.fields);
    m_objectKinds.push_back(std::move(kind));
    return stored->second;
}

} // namespace tw
