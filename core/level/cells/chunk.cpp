#include "core/level/cells/chunk.h"

#include <cstring>

namespace tw {

Chunk::Chunk(const Sample *samples, qsizetype stride, QSize size) : m_size(size)
{
    std::array<Sample, side * side> found;
    std::array<quint8, side * side> ends;
    const int width = size.width();
    int runs = 0;
    for (int y = 0; y < size.height(); ++y) {
        const Sample *row = samples + y * stride;
        if (y > 0 && std::memcmp(row, row - stride, width * sizeof(Sample)) == 0) {
            m_rows[y] = m_rows[y - 1];
            continue;
        }
        m_rows[y].first = static_cast<quint16>(runs);
        // Written without a branch, since run lengths defeat prediction.
        for (int x = 0; x + 1 < width; ++x) {
            found[runs] = row[x];
            ends[runs] = static_cast<quint8>(x + 1);
            runs += row[x] != row[x + 1] ? 1 : 0;
        }
        found[runs] = row[width - 1];
        ends[runs++] = static_cast<quint8>(width);
        m_rows[y].last = static_cast<quint16>(runs);
    }
    m_samples.assign(found.begin(), found.begin() + runs);
    m_ends.assign(ends.begin(), ends.begin() + runs);
    countSamples();
}

void Chunk::countSamples()
{
    constexpr int most = 32;
    std::array<Count, most + 1> counts;
    int known = 0;
    for (int y = 0, repeats = 1; y < m_size.height() && known <= most; y += repeats) {
        for (repeats = 1; y + repeats < m_size.height() && repeatsRow(y, y + repeats);)
            ++repeats;
        forEachRun(y, [&](Sample sample, int left, int right) {
            int slot = 0;
            while (slot < known && counts[slot].sample != sample)
                ++slot;
            if (slot > most)
                return;
            known = std::max(known, slot + 1);
            counts[slot] = {sample, counts[slot].cells + (right - left) * repeats};
        });
    }
    if (known <= most)
        m_counts.assign(counts.begin(), counts.begin() + known);
}

Sample Chunk::at(int x, int y) const
{
    const auto end = std::upper_bound(m_ends.begin() + m_rows[y].first, m_ends.begin() + m_rows[y].last, x);
    return m_samples[end - m_ends.begin()];
}

void Chunk::readRow(int y, Sample *out) const
{
    forEachRun(y, [out](Sample sample, int left, int right) { std::fill(out + left, out + right, sample); });
}

qsizetype Chunk::bytes() const
{
    const size_t total = sizeof(Chunk) + m_samples.size() * (sizeof(Sample) + 1) + m_counts.size() * sizeof(Count);
    return static_cast<qsizetype>(total);
}

} // namespace tw
