#pragma once

#include "tests/support/art_fixtures.h"

namespace tw::test {

constexpr QRgb grassColor = 0xFF40A040;
constexpr QRgb snowColor = 0xFFF0F0FF;
constexpr QRgb firColor = 0xFF006020;
constexpr QRgb frostColor = 0xFF90C0E0;
constexpr QRgb stoneColor = 0xFF808080;

/// Makes a User Data Folder named "data" with the pack "Vale", of plain rectangles:
/// - grounds grass\plain and snow\plain, 160x160; border thin\frame, a 160x160 black outline
/// - elements firs\fir_0 to fir_3 and frosted\fir_0 to fir_3, 20x40; stones\stone_0, 30x20, with a bottom offset of 15
void writeTilePack(const Scratch &scratch);

/// A 200x200 tile of that pack with CRLF line ends. It has the grass and the frame at (20, 20), fir_0 at (60, 80),
/// fir_1 at (120, 100) and the stone at (100, 150), on lines 24 to 26.
QByteArray sampleTile();

} // namespace tw::test
