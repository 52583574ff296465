#pragma once

#include <QByteArrayView>

namespace tw {

/// Scrambles 64 bits (SplitMix64's finaliser). Stored results depend on it, so it must never change.
constexpr quint64 mixBits(quint64 bits)
{
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// The same on every platform, unlike qHash.
inline quint64 stableHash(QByteArrayView bytes, quint64 seed = 0)
{
    for (const char byte : bytes)
        seed = mixBits(seed + static_cast<uchar>(byte) + 1);
    return seed;
}

/// Seeded numbers that are the same on every platform, unlike the standard distributions.
class Random {
public:
    explicit Random(quint64 seed) : m_state(mixBits(seed)) {}

    quint64 next() { return mixBits(m_state += 0x9E3779B97F4A7C15); }
    /// From 0 to bound - 1; the bound is positive and fits an int.
    int below(qint64 bound) { return static_cast<int>(((next() >> 32) * static_cast<quint64>(bound)) >> 32); }
    /// Both ends included.
    int between(int low, int high) { return low + below(qint64{high} - low + 1); }
    /// From 0 up to, but not including, 1.
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    bool coin() { return below(2) == 1; }

private:
    quint64 m_state;
};

} // namespace tw
