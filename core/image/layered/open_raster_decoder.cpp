#include "core/image/layered/layered_decoder.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/base/unpack.h"
#include "core/image/codecs/codecs.h"

#include <QXmlStreamReader>

#include <zip.h>

#include <algorithm>
#include <cmath>

namespace tw::codecs {
namespace {

Result<std::unique_ptr<Decoder>> openLayerPng(const QByteArray &bytes, const QString &file)
{
    std::unique_ptr<Decoder> png = pngDecoder(bytes, file);
    if (!png)
        return fail(file, Tr::tr("this layer is not a PNG"), Tr::tr("turn it into a paint layer"));
    TW_TRY(png->open());
    return png;
}

Result<Cel> celOfPng(const QByteArray &bytes, const QString &file, QPoint corner, QSize canvas)
{
    const auto opened = openLayerPng(bytes, file);
    TW_TRY(opened);
    const ImageInfo &info = (*opened)->info();
    Cel cel{QRect(corner, info.size) & QRect({}, canvas), {}};
    cel.samples.reserve(static_cast<size_t>(cel.box.width()) * cel.box.height());
    for (int y = corner.y(); y < corner.y() + info.size.height(); ++y) {
        const auto row = (*opened)->nextRow();
        TW_TRY(row);
        if (y < cel.box.top() || y > cel.box.bottom())
            continue;
        for (const Sample sample : row->subspan(cel.box.left() - corner.x(), cel.box.width()))
            cel.samples.push_back(info.colorOf(sample));
    }
    return cel;
}

class OpenRasterDecoder : public LayeredDecoder {
public:
    using LayeredDecoder::LayeredDecoder;

private:
    Status readLayers() override
    {
        m_info.format = ImageFormat::OpenRaster;
        zip_source_t *source = zip_source_buffer_create(content().constData(), content().size(), 0, nullptr);
        const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
            source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
        if (!archive) {
            zip_source_free(source);
            return damaged(Tr::tr("its list of files cannot be read"));
        }
        const Result<QByteArray> stack = entry(archive.get(), "stack.xml", limits::textBytes);
        TW_TRY(stack);
        QXmlStreamReader xml(*stack);
        if (xml.readNextStartElement() && xml.name() == u"image") {
            TW_TRY(setSize(xml.attributes().value("w").toLongLong(), xml.attributes().value("h").toLongLong()));
            TW_TRY(readStack(archive.get(), xml, m_layers, 0));
        }
        if (xml.hasError())
            return damaged(
                Tr::tr("line %1 of stack.xml: %2").arg(QString::number(xml.lineNumber()), xml.errorString()));
        return m_info.size.isEmpty() ? damagedHeader() : Status();
    }

    Result<QByteArray> entry(zip_t *archive, const QString &name, qint64 sizeLimit)
    {
        zip_stat_t facts;
        if (zip_stat(archive, name.toUtf8().constData(), 0, &facts) != 0)
            return damaged(Tr::tr("it lacks %1").arg(name));
        if (facts.size > static_cast<quint64>(sizeLimit))
            return fail(
                file(),
                Tr::tr("%1 unpacks to more than the limit of %2 MiB").arg(name, QString::number(sizeLimit >> 20)));
        const auto size = static_cast<qint64>(facts.size);
        m_entryBytes += size;
        if (m_entryBytes > limits::mapBytes)
            return fail(unpackingLimitError(file()));
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> opened(zip_fopen_index(archive, facts.index, 0),
                                                                        zip_fclose);
        QByteArray bytes(size + 1, Qt::Uninitialized);
        // The checksum is tested at the end, which only a second read reaches.
        if (!opened || zip_fread(opened.get(), bytes.data(), size) != size ||
            zip_fread(opened.get(), &bytes[size], 1) != 0)
            return damaged(Tr::tr("%1 cannot be unpacked").arg(name));
        bytes.chop(1);
        return bytes;
    }

    Status readStack(zip_t *archive, QXmlStreamReader &xml, std::vector<StackLayer> &layers, int depth)
    {
        if (depth > limits::nesting)
            return fail(limits::nestingError(file(), 0));
        while (xml.readNextStartElement()) {
            const QXmlStreamAttributes keys = xml.attributes();
            const QStringView mode = keys.value("composite-op");
            bool hasOpacity = false;
            const double opacity = keys.value("opacity").toDouble(&hasOpacity);
            StackLayer layer{.name = keys.value("name").toString(),
                             .visible = keys.value("visibility") != u"hidden",
                             .opacity = hasOpacity && !std::isnan(opacity) ? std::clamp(opacity, 0.0, 1.0) : 1,
                             .blendsNormally = mode.isEmpty() || mode == u"svg:src-over",
                             .isGroup = xml.name() == u"stack"};
            const bool isLayer = xml.name() == u"layer";
            if (layer.isGroup)
                TW_TRY(readStack(archive, xml, layer.children, depth + 1));
            else
                xml.skipCurrentElement();
            if (isLayer)
                TW_TRY(findPixels(archive, keys, layer));
            if (isLayer || layer.isGroup)
                layers.push_back(std::move(layer));
        }
        std::ranges::reverse(layers);
        return {};
    }

    Status findPixels(zip_t *archive, const QXmlStreamAttributes &keys, StackLayer &layer)
    {
        const QString name = keys.value("src").toString();
        const Result<QByteArray> bytes = entry(archive, name, limits::mapBytes);
        TW_TRY(bytes);
        const auto inFile = [file = file(), name](const Diagnostic &fault) {
            return error(file, name + ": " + fault.cause, fault.remedy);
        };
        // A layer that cannot be read is an error only once it is wanted.
        if (const auto png = openLayerPng(*bytes, file()))
            TW_TRY(unpacksTo(qint64{4} * (*png)->info().size.width() * (*png)->info().size.height()));
        const auto position = [&](const char *key) {
            return std::clamp(keys.value(key).split('.').first().toInt(), -limits::coordinate, limits::coordinate);
        };
        layer.load = [inFile, png = *bytes, corner = QPoint(position("x"), position("y")), canvas = m_info.size] {
            return celOfPng(png, {}, corner, canvas).map_error(inFile);
        };
        return {};
    }

    qint64 m_entryBytes = 0;
};

} // namespace

std::unique_ptr<Decoder> openRasterDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.startsWith("PK\3\4") ? std::make_unique<OpenRasterDecoder>(bytes, file) : nullptr;
}

} // namespace tw::codecs
