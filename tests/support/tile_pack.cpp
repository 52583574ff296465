#include "tests/support/tile_pack.h"

#include "core/tile/data_folder.h"

namespace tw::test {

void writeTilePack(const Scratch &scratch)
{
    TW_VERIFY_OK(createDataFolder(scratch.path("data")));
    writePicture(scratch, "data/Grounds/Vale/grass/plain.png", plainPicture({160, 160}, grassColor));
    writePicture(scratch, "data/Grounds/Vale/snow/plain.png", plainPicture({160, 160}, snowColor));
    QImage frame = plainPicture({160, 160}, 0xFF000000);
    for (int y = 1; y < 159; ++y)
        std::fill_n(reinterpret_cast<QRgb *>(frame.scanLine(y)) + 1, 158, 0);
    writePicture(scratch, "data/Borders/Vale/thin/frame.png", frame);
    for (int i = 0; i < 4; ++i) {
        writePicture(scratch, QString("data/Elements/Vale/firs/fir_%1.png").arg(i), plainPicture({20, 40}, firColor));
        writePicture(scratch, QString("data/Elements/Vale/frosted/fir_%1.png").arg(i),
                     plainPicture({20, 40}, frostColor));
    }
    writePicture(scratch, "data/Elements/Vale/stones/stone_0.png", plainPicture({30, 20}, stoneColor));
    scratch.write("data/Elements/Vale/stones/meta.txt", "bottom-offset: 15\n");
}

QByteArray sampleTile()
{
    return QByteArray(R"tile(# CANVAS

version: 1.0
size: (200, 200)
element_offset: (0, 0)

# GROUND

id: "Vale\grass\plain"
position: (20, 20)
render: true

# BORDER

id: "Vale\thin\frame"
position: (20, 20)

# RENDER MASK

active: true

# ELEMENTS

element: id:"Vale\firs\fir_0" layer:main position:(60, 80) flipped:false
element: id:"Vale\firs\fir_1" layer:main position:(120, 100) flipped:true
element: id:"Vale\stones\stone_0" layer:main position:(100, 150) flipped:false
)tile")
        .replace("\n", "\r\n");
}

} // namespace tw::test
