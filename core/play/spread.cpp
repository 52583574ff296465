#include "core/play/spread.h"

#include <algorithm>
#include <cstdlib>

namespace tw {

Spread::Spread(int first, int last)
    : Spread(of(first / wordBits, last / wordBits + 1, [&](int index) { return maskOf(index, first, last); }))
{
}

Spread::Word Spread::maskOf(int word, int first, int last)
{
    const int low = std::max(first - word * wordBits, 0);
    const int high = std::min(last - word * wordBits, wordBits - 1);
    return low > high ? 0 : (~Word{0} << low) & (~Word{0} >> (wordBits - 1 - high));
}

int Spread::nearest(int x) const
{
    int best = first();
    forEachRun([&](int left, int right) {
        const int candidate = std::clamp(x, left, right);
        if (std::abs(candidate - x) < std::abs(best - x))
            best = candidate;
    });
    return best;
}

Spread &Spread::operator|=(const Spread &other)
{
    if (isEmpty())
        return *this = other;
    if (!other.isEmpty())
        *this = of(std::min(m_firstWord, other.m_firstWord), std::max(endWord(), other.endWord()),
                   [&](int index) { return word(index) | other.word(index); });
    return *this;
}

void Spread::trim()
{
    while (!m_words.isEmpty() && m_words.back() == 0)
        m_words.removeLast();
    const auto leading = std::ranges::find_if(m_words, [](Word bits) { return bits != 0; }) - m_words.begin();
    m_words.remove(0, leading);
    m_firstWord += static_cast<int>(leading);
}

} // namespace tw
