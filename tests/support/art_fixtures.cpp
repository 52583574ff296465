#include "tests/support/art_fixtures.h"

#include "core/base/random.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"

namespace tw::test {

QImage plainPicture(QSize size, QRgb color)
{
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(color);
    return picture;
}

QImage noisePicture(QSize size, quint64 seed)
{
    Random random(seed);
    QImage picture(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            picture.setPixel(x, y, random.below(8) == 0 ? 0 : static_cast<QRgb>(random.next()) | 0xFF000000);
    return picture;
}

QStringList randomRows(QSize size, const QString &letters, quint64 seed)
{
    Random random(seed);
    QStringList rows(size.height(), QString(size.width(), ' '));
    for (QString &row : rows)
        for (QChar &letter : row)
            letter = letters[random.below(letters.size())];
    return rows;
}

QString writePicture(const Scratch &folder, const QString &name, const QImage &picture)
{
    return folder.write(name, encodePng(picture));
}

QImage pictureIn(const Scratch &folder, const QString &name)
{
    return valueOrFail(readPicture(folder.path(name)));
}

int largestDifference(const QImage &left, const QImage &right)
{
    if (left.isNull() || left.size() != right.size())
        return 256;
    const QImage first = left.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const QImage second = right.convertedTo(QImage::Format_ARGB32_Premultiplied);
    const uchar *firstBytes = first.constBits();
    const uchar *secondBytes = second.constBits();
    int largest = 0;
    for (qsizetype byte = 0, count = first.sizeInBytes(); byte < count; ++byte)
        largest = std::max(largest, std::abs(firstBytes[byte] - secondBytes[byte]));
    return largest;
}

} // namespace tw::test
