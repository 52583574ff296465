#include "core/base/files/file_io.h"
#include "core/base/random.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "tests/support/scratch.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

using namespace tw;
using namespace tw::test;

namespace {

constexpr QSize fixtureSize(19, 21);

// The pictures of tests/data/images/make_images.py.

int fixtureIndex(int x, int y)
{
    return (x / 3 + y * 5 + x * y / 7) % 13;
}

QRgb fixtureColor(const QString &picture, int x, int y)
{
    const int entry = fixtureIndex(x, y);
    if (picture == "greyalpha")
        return qRgba(entry * 17, entry * 17, entry * 17, x % 4 * 85);
    if (picture == "grey" || picture == "lossy")
        return qRgb(entry * 17, entry * 17, entry * 17);
    const int alpha = picture == "rgba" ? x % 4 * 85 : picture == "keyed" && entry == 2 ? 0 : 255;
    return qRgba(200 - entry * 15, entry * 89 % 256, entry * entry + 3, alpha);
}

QByteArray imageFixture(const QString &name)
{
    return readFile(sourcePath("tests/data/images/" + name)).value();
}

Result<QByteArray> encoded(const Image &image)
{
    const auto rows = [&image](int y, std::span<Sample> row) { std::ranges::copy(image.row(y), row.begin()); };
    return encodeImage(image.info, rows, "out");
}

Result<Image> writtenBack(const Image &image)
{
    return encoded(image).and_then([](const QByteArray &bytes) { return readImage(bytes, "out"); });
}

QByteArray fromHex(const char *digits)
{
    return QByteArray::fromHex(digits);
}

void addFixtureRows()
{
    QTest::addColumn<QString>("name");
    const QStringList names = QDir(sourcePath("tests/data/images")).entryList(QDir::Files);
    QVERIFY(names.size() > 40);
    for (const QString &name : names) {
        if (formatOfExtension(name))
            QTest::newRow(qPrintable(name)) << name;
    }
}

} // namespace

class ImageTest : public QObject {
    Q_OBJECT

private slots:
    void readsStoredSamples_data() { addFixtureRows(); }
    void readsStoredSamples()
    {
        QFETCH(QString, name);
        const QString picture = name.section(QRegularExpression("[-.]"), 0, 0);
        const Result<Image> image = readImage(imageFixture(name), "wrong.ending");
        TW_VERIFY_OK(image);
        QCOMPARE(image->info.format, *formatOfExtension(name));
        QCOMPARE(image->info.size, fixtureSize);
        QCOMPARE(image->info.lossy, picture == "lossy");
        QCOMPARE(image->warnings.size(), picture == "animated" ? 1U : 0U);
        for (int y = 0; y < fixtureSize.height(); ++y) {
            for (int x = 0; x < fixtureSize.width(); ++x) {
                const QRgb color = image->info.colorOf(image->row(y)[x]);
                if (picture == "lossy")
                    QVERIFY(std::abs(qGreen(color) - qGreen(fixtureColor(picture, x, y))) < 16);
                else
                    QCOMPARE(color, fixtureColor(picture, x, y));
                if (picture == "indexed")
                    QCOMPARE(image->row(y)[x], Sample(fixtureIndex(x, y)));
            }
        }
    }

    void writesBackWithoutLoss_data() { addFixtureRows(); }
    void writesBackWithoutLoss()
    {
        QFETCH(QString, name);
        Image image = readImage(imageFixture(name), name).value();
        if (image.info.format == ImageFormat::Jpeg) {
            TW_VERIFY_CONTAINS(failureOf(encoded(image)), "PNG");
            image.info.format = ImageFormat::Png;
        }
        const Result<Image> again = writtenBack(image);
        TW_VERIFY_OK(again);
        QCOMPARE(again->samples, image.samples);
        // A TIFF's palette is always written with 256 entries.
        const std::span palette(again->info.palette);
        QVERIFY(std::ranges::equal(image.info.format == ImageFormat::Tiff ? palette.first(image.info.palette.size())
                                                                          : palette,
                                   image.info.palette));
        QCOMPARE(again->info.format, image.info.format);
        QCOMPARE(again->info.colorKey, image.info.colorKey);
        QCOMPARE(again->info.packed, image.info.packed);
        QCOMPARE(again->info.topDown, image.info.topDown);
    }

    void neverGivesPartOfAPicture_data() { addFixtureRows(); }
    void neverGivesPartOfAPicture()
    {
        QFETCH(QString, name);
        const QByteArray bytes = imageFixture(name);
        const Image whole = readImage(bytes, name).value();
        for (qsizetype size = 0; size < bytes.size(); size += size + 40 < bytes.size() ? 7 : 1) {
            // Only what follows the picture may be missing, such as a TGA's footer.
            const Result<Image> cut = readImage(bytes.first(size), name);
            QVERIFY2(cut ? cut->samples == whole.samples : cut.error().file == name, QByteArray::number(size));
        }
        QVERIFY(!readImage(bytes.first(bytes.size() / 8), name));
    }

    void refusesAnyChangedByteOfAPng()
    {
        const QByteArray bytes = imageFixture("keyed-palette.png");
        for (qsizetype at = 0; at < bytes.size(); ++at) {
            QByteArray changed = bytes;
            changed[at] = static_cast<char>(changed[at] ^ 0x20);
            QVERIFY2(!readImage(changed, "a.png"), QByteArray::number(at));
        }
    }

    void undoesEveryPngFilter()
    {
        // Smooth, noisy and repeated rows make libpng choose different filters; the size spans several inflated blocks.
        Random random(1);
        QImage picture(401, 300, QImage::Format_ARGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const int noise = random.below(1 + y / 60 * 4);
                picture.setPixel(
                    x, y, y % 7 == 3 ? picture.pixel(x, y - 1) : qRgba(x + noise, x * y / 50, y * 3 + noise, x ^ y));
            }
        }
        for (const auto format :
             {QImage::Format_ARGB32, QImage::Format_RGB32, QImage::Format_RGBA64, QImage::Format_Grayscale8}) {
            const QImage stored = picture.convertToFormat(format);
            QBuffer buffer;
            QVERIFY(stored.save(&buffer, "png"));
            QCOMPARE(readImage(buffer.data(), "a.png")->toQImage(), stored.convertToFormat(QImage::Format_ARGB32));
        }
    }

    void takesTheHighByteOfSixteenBits()
    {
        QImage picture(1, 1, QImage::Format_RGBA64);
        picture.setPixelColor(0, 0, QColor::fromRgba64(0x01FF, 0x80FF, 0xFE00, 0x00FF));
        QBuffer buffer;
        QVERIFY(picture.save(&buffer, "png"));
        QCOMPARE(readImage(buffer.data(), "a.png")->samples, std::vector<Sample>{0x000180FE});
    }

    void greyPngGivesItsStoredSamples()
    {
        const Image image{
            {.size = {4, 1}, .palette = {0xFF000000, 0xFF555555, 0xFFAAAAAA, 0xFFFFFFFF}, .grey = true, .bitDepth = 2},
            {3, 0, 2, 1}};
        const QByteArray bytes = encoded(image).value();
        QCOMPARE(bytes.mid(24, 2), fromHex("0200"));
        QCOMPARE(readImage(bytes, "a.png")->samples, image.samples);
        QCOMPARE(readImage(bytes, "a.png")->toQImage(), QImage::fromData(bytes).convertToFormat(QImage::Format_ARGB32));
    }

    void readsRareBmpAndTgaLayouts()
    {
        // Four-bit RLE: a run, a jump up and right, then three literal pixels.
        const QByteArray rle = fromHex("424d 00000000 00000000 42000000 28000000 06000000 02000000 0100 0400 02000000"
                                       "00000000 00000000 00000000 03000000 00000000 00000000 0000ff00 00ff0000"
                                       "0212 00020101 00032120 0001");
        QCOMPARE(readImage(rle, "a.bmp")->samples, (std::vector<Sample>{0, 0, 0, 2, 1, 2, 1, 2, 0, 0, 0, 0}));
        // 5-6-5 masks, top row first.
        const QByteArray masked =
            fromHex("424d 00000000 00000000 42000000 28000000 01000000 feffffff 0100 1000 03000000"
                    "00000000 00000000 00000000 00000000 00000000 00f80000 e0070000 1f000000"
                    "00f80000 ff070000");
        QCOMPARE(readImage(masked, "a.bmp")->samples, (std::vector<Sample>{0xFFFF0000, 0xFF00FFFF}));
        // Right to left, with a fourth byte that is only filler.
        const QByteArray mirrored = fromHex("000002 0000000000 00000000 0200 0100 2010 01020300 04050600");
        QCOMPARE(readImage(mirrored, "a.tga")->samples, (std::vector<Sample>{0xFF060504, 0xFF030201}));
    }

    void keepsTheIndicesOfAOneBitBmp()
    {
        for (const char *colors : {"00000000 ffffff00", "ffffff00 00000000"}) {
            // The last row lacks its padding.
            const QByteArray bytes = fromHex("424d 00000000 00000000 3e000000 28000000 03000000 02000000 0100 0100") +
                                     QByteArray(24, '\0') + fromHex(colors) + fromHex("80000000 60");
            const Image image = readImage(bytes, "a.bmp").value();
            QCOMPARE(image.samples, (std::vector<Sample>{0, 1, 1, 1, 0, 0}));
            QCOMPARE(qRed(image.info.palette[0]), colors[0] == '0' ? 0 : 255);
        }
    }

    void readsFilesThatOtherProgramsForgive()
    {
        const QByteArray jpeg = imageFixture("lossy.jpg");
        const QByteArray padded = QByteArray(jpeg).insert(jpeg.indexOf("\xff\xdb"), 2, '\0');
        QCOMPARE(readImage(padded, "a.jpg").value().samples, readImage(jpeg, "a.jpg")->samples);
        const QByteArray gif = imageFixture("indexed.gif");
        QCOMPARE(readImage(gif.chopped(1), "a.gif").value().samples, readImage(gif, "a.gif")->samples);
    }

    void refusesAJpegWithAGapInItsPixels()
    {
        const QByteArray jpeg = imageFixture("lossy.jpg");
        TW_VERIFY_CONTAINS(failureOf(readImage(QByteArray(jpeg).remove(jpeg.size() - 102, 100), "a.jpg")), "damaged");
    }

    void undoesAssociatedAlpha()
    {
        QImage picture(1, 1, QImage::Format_ARGB32_Premultiplied);
        picture.setPixel(0, 0, 0x33281400);
        QBuffer buffer;
        QVERIFY(picture.save(&buffer, "tiff"));
        QCOMPARE(readImage(buffer.data(), "a.tiff").value().samples, std::vector<Sample>{0x33C86400});
    }

    void writesBackTheSmallestImages()
    {
        for (const ImageFormat format : {ImageFormat::Bmp, ImageFormat::Tiff, ImageFormat::WebP}) {
            for (const Sample color : {0xFF102030U, 0x00102030U, 0x03102030U}) {
                const Image image{{.format = format, .size = {1, 1}}, {color}};
                QCOMPARE(writtenBack(image).value().samples, image.samples);
            }
        }
        Image ramp{{.format = ImageFormat::Tiff, .size = {1, 1}}, {7}};
        for (int level = 0; level < 256; ++level)
            ramp.info.palette.push_back(qRgb(level, level, level));
        QCOMPARE(writtenBack(ramp).value().samples, ramp.samples);
    }

    void refusesAnIndexOutsideThePalette()
    {
        const QByteArray tga = fromHex("000101 0000 0100 18 00000000 0100 0100 0800 102030 05");
        TW_VERIFY_CONTAINS(failureOf(readImage(tga, "a.tga")), "outside the palette");
    }

    void refusesSizesPastTheLimit()
    {
        const auto patched = [](const QString &name, qsizetype at, const char *digits) {
            return imageFixture(name).replace(at, fromHex(digits).size(), fromHex(digits));
        };
        const qsizetype frame = imageFixture("lossy.jpg").indexOf("\xff\xc0");
        for (const QByteArray &bytes :
             {patched("rgb.bmp", 18, "01000100 01000000"), patched("rgb.tga", 12, "60ea 60ea"),
              patched("indexed.gif", 6, "60ea 60ea"), patched("lossy.jpg", frame + 5, "ea60 ea60")})
            TW_VERIFY_CONTAINS(failureOf(openImage(bytes, "huge")), "limit of 65,536");
    }

    void growsWithWhatWasPainted_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"rgb.png", "keyed.png", "rgb.bmp", "rgb.tga", "grey.tga", "grey.tiff", "rgb.webp"})
            QTest::newRow(name) << name;
    }
    void growsWithWhatWasPainted()
    {
        QFETCH(QString, name);
        Image image = readImage(imageFixture(name), name).value();
        image.samples[5] = 0x00123456;
        image.samples[6] = 0x80FF0000;
        QCOMPARE(writtenBack(image)->samples, image.samples);
    }

    void saysWhatAFormatCannotHold()
    {
        Image image = readImage(imageFixture("indexed.gif"), "a.gif").value();
        image.info.palette[1] = 0x80FF0000;
        for (const ImageFormat format : {ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Tiff, ImageFormat::WebP}) {
            image.info.format = format;
            TW_VERIFY_CONTAINS(failureOf(encoded(image)), "save it as PNG");
        }
        image.info.format = ImageFormat::Png;
        QCOMPARE(writtenBack(image)->info.palette, image.info.palette);
        image.info.palette.resize(300, 0xFF010203);
        image.samples[0] = 299;
        QCOMPARE(writtenBack(image)->toQImage(), image.toQImage());
    }

    void readsPicturesWhateverTheirName()
    {
        const Scratch files;
        const Result<QImage> picture = readPicture(files.write("carte é@2x.BMP", imageFixture("rgba.png")));
        TW_VERIFY_OK(picture);
        QCOMPARE(picture->devicePixelRatio(), 1.0);
        QCOMPARE(picture->pixel(0, 0), fixtureColor("rgba", 0, 0));
        QCOMPARE(readImage(encodePng(*picture), "a.png")->toQImage(), *picture);
        TW_VERIFY_CONTAINS(failureOf(readPicture(files.write("notes.png", "some text that is long enough"))),
                           "not a PNG");
    }
};

QTEST_GUILESS_MAIN(ImageTest)
#include "image_test.moc"
