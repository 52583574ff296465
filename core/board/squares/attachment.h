#pragma once

#include "core/board/board.h"
#include "core/board/map_fit.h"

#include <span>

namespace tw {

/// In place of an index, for a place that is about as near to two targets.
constexpr int betweenTwoTargets = -2;

/// Gives each place the nearest target within half the targets' median spacing, or a negative number. Where two places
/// want one target, the nearer gets it.
std::vector<int> attachPlaces(std::span<const QPoint> places, std::span<const QPoint> targets);

/// The marker that each correction is about, or a negative number. An added square takes over a marker that has since
/// been drawn under it.
std::vector<int> attachCorrections(const std::vector<Correction> &corrections, const Scan &scan);

/// The places of all runs, one after another.
std::vector<QPoint> placesOf(const std::vector<OrderRun> &order);

/// From the markers that a board's places were set among to those of the point map as it is.
MapFit fitToScan(const Board &board, const Scan &scan);
/// The board with all its places moved.
Board movedBoard(Board board, const MapFit &fit);

} // namespace tw
