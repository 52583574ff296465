#pragma once

#include <QByteArrayView>

namespace tw::codecs::png {

constexpr QByteArrayView signature("\x89PNG\r\n\x1a\n");
/// The keyword and the text of the tEXt chunk that marks an exported picture.
constexpr QByteArrayView exportMark("Tilewright\0exported", 19);

enum ColorType : uchar { Grey = 0, Rgb = 2, Indexed = 3, GreyAlpha = 4, Rgba = 6 };
enum Filter : uchar { None, Sub, Up, Average, Paeth };

constexpr int channelsOf(ColorType type)
{
    return (type == Rgb || type == Rgba ? 3 : 1) + (type == GreyAlpha || type == Rgba ? 1 : 0);
}

} // namespace tw::codecs::png
