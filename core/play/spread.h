#pragma once

#include <QVarLengthArray>

#include <bit>

namespace tw {

/// A set of x positions, 64 to a word, so that a whole row of players moves in a few instructions.
class Spread {
public:
    using Word = quint64;
    static constexpr int wordBits = 64;

    Spread() = default;
    /// Both ends included.
    Spread(int first, int last);
    Spread(const Spread &) = default;
    Spread(Spread &&) = default;
    /// It stands in for moving too, since that leaks the memory of a QVarLengthArray in Qt 6.4.
    Spread &operator=(const Spread &) = default;

    /// The bits of a word that stand for the positions from `first` to `last`.
    static Word maskOf(int word, int first, int last);

    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }
    [[nodiscard]] int firstWord() const { return m_firstWord; }
    [[nodiscard]] int endWord() const { return m_firstWord + wordCount(); }
    [[nodiscard]] int wordCount() const { return static_cast<int>(m_words.size()); }
    [[nodiscard]] Word word(int index) const
    {
        return index >= m_firstWord && index < endWord() ? m_words[index - m_firstWord] : 0;
    }
    [[nodiscard]] bool contains(int x) const { return x >= 0 && (word(x / wordBits) >> (x % wordBits) & 1) != 0; }
    /// Of a spread that is not empty.
    [[nodiscard]] int first() const { return m_firstWord * wordBits + std::countr_zero(m_words.front()); }
    [[nodiscard]] int last() const { return endWord() * wordBits - 1 - std::countl_zero(m_words.back()); }

    /// The spread of `bitsOf(word)` for the words from `first` up to `end`.
    template <typename Bits>
    static Spread of(int first, int end, Bits &&bitsOf)
    {
        Spread made;
        int gap = 0;
        for (int index = first; index < end; ++index) {
            const Word bits = bitsOf(index);
            if (bits == 0) {
                ++gap;
                continue;
            }
            if (made.isEmpty())
                made.m_firstWord = index;
            else if (gap > 0)
                made.m_words.insert(made.m_words.end(), gap, 0);
            made.m_words.append(bits);
            gap = 0;
        }
        return made;
    }

    /// Removes and returns the positions that are in `maskOf(word)`.
    template <typename Mask>
    Spread take(Mask &&maskOfWord)
    {
        Spread taken = of(m_firstWord, endWord(), [&](int index) {
            Word &bits = m_words[index - m_firstWord];
            const Word found = bits == 0 ? 0 : bits & maskOfWord(index);
            bits ^= found;
            return found;
        });
        if (!taken.isEmpty())
            trim();
        return taken;
    }

    /// Calls `visit(first, last)` for each run of neighbouring positions.
    template <typename Visit>
    void forEachRun(Visit &&visit) const
    {
        int start = 0;
        Word carry = 0;
        for (int index = m_firstWord; index <= endWord(); ++index) {
            const Word bits = word(index);
            for (Word edges = bits ^ (bits << 1 | carry); edges != 0; edges &= edges - 1) {
                const int bit = std::countr_zero(edges);
                if ((bits >> bit & 1) != 0)
                    start = index * wordBits + bit;
                else
                    visit(start, index * wordBits + bit - 1);
            }
            carry = bits >> (wordBits - 1);
        }
    }

    /// The position nearest to `x`, of a spread that is not empty.
    [[nodiscard]] int nearest(int x) const;

    Spread &operator|=(const Spread &other);

private:
    void trim();

    int m_firstWord = 0;
    QVarLengthArray<Word, 6> m_words; ///< Neither the first nor the last is 0.
};

} // namespace tw
