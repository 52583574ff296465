#pragma once

#include <QPoint>

// LDtk's random numbers and noise, to the bit, so that a project looks the same in both editors.
namespace tw {

/// From 0 to count - 1.
inline int ruleRoll(qint64 seed, QPoint cell, int count)
{
    auto mixed = static_cast<qint32>(seed + qint64{374'761'393} * cell.x() + qint64{668'265'263} * cell.y());
    mixed ^= mixed >> 13;
    // In double precision, which loses the low bits as JavaScript does.
    const auto product = static_cast<qint32>(static_cast<qint64>(mixed * 1'274'126'177.0));
    return (product ^ (product >> 16)) % count;
}

/// Gradient noise around 0. The cell and the scale are not negative.
double ruleNoise(qint64 seed, QPoint cell, double scale, int octaves);

} // namespace tw
