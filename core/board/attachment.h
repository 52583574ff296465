#pragma once

#include "core/board/board.h"

#include <span>

namespace tw {

/// Gives each place the nearest target within half the targets' median spacing, or -1. Where two places want one
/// target, the nearer gets it.
std::vector<int> attachPlaces(std::span<const QPoint> places, std::span<const QPoint> targets);

/// The marker that each correction is about, or -1. An added square takes over a marker that has since been drawn
/// under it.
std::vector<int> attachCorrections(const std::vector<Correction> &corrections, const std::vector<Marker> &markers);

/// The places of all runs, one after another.
std::vector<QPoint> placesOf(const std::vector<OrderRun> &order);

} // namespace tw
