#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/image/export_mark.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "tests/support/scratch.h"

#include <QBuffer>
#include <QColorSpace>

using namespace tw;
using namespace tw::test;

namespace {

QImage noisyPicture(Random &random, QSize size, int noisyShare)
{
    QImage picture(size, QImage::Format_ARGB32);
    for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(picture.bits()), picture.sizeInBytes() / 4))
        pixel = random.below(100) < noisyShare ? static_cast<QRgb>(random.next()) : 0xFF336699;
    return picture;
}

QByteArray savedByQt(const QImage &picture, const char *format)
{
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data();
}

QByteArray savedAsLevel(const Image &image)
{
    const auto rows = [&image](int y, std::span<Sample> row) { std::ranges::copy(image.row(y), row.begin()); };
    return encodeImage(image.info, rows, "out").value();
}

} // namespace

class PngWriterTest : public QObject {
    Q_OBJECT

private slots:
    void theBytesDoNotDependOnWhereTheEncoderIsInMemory()
    {
        std::vector<QByteArray> held;
        for (int seed = 0; seed < 4; ++seed) {
            Random random(seed);
            QImage picture(4, 4, QImage::Format_ARGB32);
            for (int at = 0; at < 16; ++at)
                picture.setPixel(at % 4, at / 4, qRgb(random.coin() ? 255 : 0, random.coin() ? 255 : 0, 0));
            const QByteArray first = encodePng(picture);
            for (int round = 0; round < 200; ++round) {
                held.emplace_back(80'000, Qt::Uninitialized);
                QCOMPARE(encodePng(picture), first);
            }
        }
    }

    void holdsAnyPictureInAnyBands()
    {
        Random random(8);
        QList<QSize> sizes{{1, 1}, {1, 700}, {333, 421}, {40'000, 3}};
        for (int round = 0; round < 20; ++round)
            sizes << QSize(random.between(1, 300), random.between(1, 200));
        for (const QSize size : std::as_const(sizes)) {
            for (const int noisyShare : {0, 5, 100}) {
                const QImage picture = noisyPicture(random, size, noisyShare);
                const PngOptions options{.bandHeight = random.below(size.height() + 1)};
                const QByteArray bytes = encodePng(picture, options);
                QCOMPARE(QImage::fromData(bytes), picture);
                QCOMPARE(readImage(bytes, "a.png").value().toQImage(), picture);
            }
        }
    }

    void bandsGiveTheSameBytesOnAnyNumberOfCores()
    {
        Random random(2);
        const QImage picture = noisyPicture(random, {90, 203}, 20);
        const auto bands = [&](const QRect &band) {
            return picture.copy(band).convertToFormat(QImage::Format_RGBA8888);
        };
        for (const int jobs : {1, 5}) {
            MemorySink sink;
            Progress progress;
            TW_VERIFY_OK(writePng(sink, picture.size(), bands, {.bandHeight = 4, .jobs = jobs, .progress = &progress}));
            QCOMPARE(sink.bytes, encodePng(picture, {.bandHeight = 4}));
            QCOMPARE(progress.done(), progress.total());
        }
    }

    void stopsAtAFailedBandOrACancel()
    {
        const auto bands = [](const QRect &band) -> Result<QImage> {
            if (band.top() == 6)
                return fail("wall.png", "lost");
            QImage drawn(band.size(), QImage::Format_ARGB32);
            drawn.fill(0);
            return drawn;
        };
        MemorySink sink;
        TW_VERIFY_CONTAINS(failureOf(writePng(sink, {4, 40}, bands, {.bandHeight = 2})), "lost");
        Progress progress;
        progress.cancel();
        QVERIFY(!writePng(sink, {4, 4}, bands, {.progress = &progress}));
    }

    void onlyExportsCarryTheMark()
    {
        const Scratch files;
        Random random(3);
        const QImage picture = noisyPicture(random, {5, 5}, 50);
        const QByteArray marked = encodePng(picture, {.marked = true});
        QVERIFY(hasExportMark(files.write("export.png", marked)));
        QCOMPARE(QImage::fromData(marked).text("Tilewright"), "exported");
        QVERIFY(!hasExportMark(files.write("plain.png", encodePng(picture))));
        QVERIFY(!hasExportMark(files.write("edited.png", savedAsLevel(readImage(marked, "a.png").value()))));
        QVERIFY(!hasExportMark(files.write("cut.png", marked.first(45))));
        QVERIFY(!hasExportMark(files.path("missing.png")));
    }

    void aSavedLevelKeepsItsTextResolutionAndProfile()
    {
        Random random(4);
        QImage picture = noisyPicture(random, {5, 5}, 50);
        picture.setText("Author", "Zoë");
        picture.setText("Comment", QString("洞窟").repeated(50));
        picture.setDotsPerMeterX(11811);
        picture.setColorSpace(QColorSpace::DisplayP3);
        const QImage saved = QImage::fromData(savedAsLevel(readImage(savedByQt(picture, "png"), "a.png").value()));
        QCOMPARE(saved, picture);
        QCOMPARE(saved.text(), picture.text());
        QCOMPARE(saved.dotsPerMeterX(), 11811);
        QCOMPARE(saved.colorSpace(), picture.colorSpace());
    }

    void keepsAllSixteenBitsOfGrey()
    {
        const std::vector<quint16> heights{0x0000, 0x01FF, 0x0100, 0xFFFE};
        const QImage picture(reinterpret_cast<const uchar *>(heights.data()), 4, 1, QImage::Format_Grayscale16);
        for (const char *format : {"png", "tiff"}) {
            const Image image = readImage(savedByQt(picture, format), "heights").value();
            QVERIFY(image.info.isDeepGrey());
            QCOMPARE(image.samples, std::vector<Sample>(heights.begin(), heights.end()));
            QCOMPARE(image.info.colorOf(0x01FF), qRgb(1, 1, 1));
            const QImage saved = QImage::fromData(savedAsLevel(image));
            QCOMPARE(saved.format(), QImage::Format_Grayscale16);
            QVERIFY(std::equal(heights.begin(), heights.end(), reinterpret_cast<const quint16 *>(saved.constBits())));
        }
    }
};

QTEST_GUILESS_MAIN(PngWriterTest)
#include "png_writer_test.moc"
