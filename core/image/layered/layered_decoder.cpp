#include "core/image/layered/layered_decoder.h"

#include "core/base/limits.h"
#include "core/base/suggestion.h"
#include "core/base/tr.h"
#include "core/base/unpack.h"
#include "core/image/layered/layer_names.h"

#include <algorithm>

namespace tw::codecs {
namespace {

int timesByte(int left, int right)
{
    return (left * right + 127) / 255;
}

/// On straight colours in sRGB, as paint programs do it.
QRgb paintedOver(QRgb below, QRgb above, int opacity)
{
    const int share = timesByte(qAlpha(above), opacity);
    if (share == 0)
        return below;
    const int alpha = share + qAlpha(below) - timesByte(qAlpha(below), share);
    const auto mixed = [&](int from, int to) { return from + (to - from) * share / alpha; };
    return qRgba(mixed(qRed(below), qRed(above)), mixed(qGreen(below), qGreen(above)),
                 mixed(qBlue(below), qBlue(above)), alpha);
}

class PartDecoder : public Decoder {
public:
    PartDecoder(const QString &file, const ImageInfo &info, Cel cel, Sample clear)
        : Decoder({}, file), m_cel(std::move(cel)), m_clear(clear)
    {
        m_info = info;
    }

    Status open() override { return {}; }

private:
    Status readRow(int y, std::span<Sample> row) override
    {
        std::ranges::fill(row, m_clear);
        if (m_cel.box.contains(m_cel.box.left(), y) && !m_cel.box.isEmpty())
            std::ranges::copy(m_cel.row(y), row.begin() + m_cel.box.left());
        return {};
    }

    Cel m_cel;
    Sample m_clear;
};

} // namespace

Status LayeredDecoder::open()
{
    TW_TRY(readLayers());
    listParts(m_layers, {});
    QStringList names;
    for (const auto &[part, layer] : m_parts)
        names << part.name;
    names = distinctLayerNames(names);
    for (auto &[part, layer] : m_parts)
        part.name = names.takeFirst();
    m_info.hasAlpha = true;
    if (m_info.isIndexed()) {
        m_storedPalette = m_info.palette;
        m_info.palette.resize(256);
        if (std::ranges::none_of(m_parts,
                                 [](const auto &each) { return each.first.visible && each.second->isBackground; }))
            m_info.palette[m_clear] &= RGB_MASK;
    }
    return {};
}

Status LayeredDecoder::unpacksTo(qint64 bytes)
{
    if (bytes < 0 || bytes > limits::mapBytes - m_unpacked)
        return fail(unpackingLimitError(file()));
    m_unpacked += bytes;
    return {};
}

void LayeredDecoder::listParts(const std::vector<StackLayer> &layers, const ImagePart &group)
{
    for (const StackLayer &layer : layers) {
        const ImagePart part{layer.name, group.visible && layer.visible, group.opacity * layer.opacity};
        if (part.visible && !layer.blendsNormally && !m_oddlyBlended)
            m_oddlyBlended = layer.name;
        if (layer.isGroup)
            listParts(layer.children, part);
        else
            m_parts.emplace_back(part, &layer);
    }
}

Diagnostics LayeredDecoder::warnings() const
{
    Diagnostics found;
    if (m_oddlyBlended)
        found.push_back(warning(
            file(), Tr::tr("the layer \"%1\" has a blend mode, and is drawn as a normal one").arg(*m_oddlyBlended),
            Tr::tr("merge it down in the paint program")));
    return found;
}

std::vector<ImagePart> LayeredDecoder::parts() const
{
    std::vector<ImagePart> all;
    all.reserve(m_parts.size());
    for (const auto &[part, layer] : m_parts)
        all.push_back(part);
    return all;
}

Result<std::unique_ptr<ImageReader>> LayeredDecoder::openPart(const QString &name) const
{
    const auto found = std::ranges::find(m_parts, name, [](const auto &each) { return each.first.name; });
    if (found == m_parts.end()) {
        QStringList names;
        for (const auto &[part, layer] : m_parts)
            names << part.name;
        const QString similar = didYouMean(name, names);
        return fail(file(), Tr::tr("the image has no layer \"%1\"").arg(name),
                    similar.isEmpty() ? Tr::tr("its layers are: %1").arg(names.mid(0, 20).join(", ")) : similar);
    }
    const StackLayer &layer = *found->second;
    Result<Cel> cel = layer.load ? layer.load() : Cel();
    TW_TRY(cel);
    ImageInfo info = m_info;
    info.animated = false;
    if (info.isIndexed()) {
        const Sample last = cel->samples.empty() ? m_clear : std::max(m_clear, std::ranges::max(cel->samples));
        info.palette = m_storedPalette;
        info.palette.resize(std::max<size_t>(info.palette.size(), last + 1));
        if (!layer.isBackground)
            info.palette[m_clear] &= RGB_MASK;
    }
    return std::make_unique<PartDecoder>(file(), info, std::move(*cel), m_clear);
}

Status LayeredDecoder::loadShown(const std::vector<StackLayer> &layers, std::vector<Shown> &shown)
{
    for (const StackLayer &layer : layers) {
        if (!layer.visible)
            continue;
        Shown added{qRound(layer.opacity * 255), {}, {}};
        if (layer.load) {
            Result<Cel> cel = layer.load();
            TW_TRY(cel);
            added.cel = std::move(*cel);
        }
        // Only a group's opacity makes it more than its layers.
        TW_TRY(loadShown(layer.children, added.opacity == 255 ? shown : added.children));
        for (const Shown &child : added.children)
            added.cel.box |= child.cel.box;
        if (!added.cel.box.isEmpty())
            shown.push_back(std::move(added));
    }
    return {};
}

void LayeredDecoder::drawRow(std::vector<Shown> &layers, int y, std::span<Sample> row) const
{
    std::vector<Sample> group;
    for (Shown &layer : layers) {
        const QRect &box = layer.cel.box;
        if (y < box.top() || y > box.bottom())
            continue;
        if (!layer.children.empty()) {
            group.assign(row.size(), m_clear);
            drawRow(layer.children, y, group);
        }
        const std::span<Sample> above =
            layer.children.empty() ? layer.cel.row(y) : std::span(group).subspan(box.left(), box.width());
        const std::span<Sample> below = row.subspan(box.left(), box.width());
        // Indices cannot be mixed, so Aseprite leaves out their opacity when it exports.
        std::ranges::transform(below, above, below.begin(), [&](Sample old, Sample painted) {
            if (m_info.isIndexed())
                return painted == m_clear ? old : painted;
            return paintedOver(old, painted, layer.opacity);
        });
    }
}

Status LayeredDecoder::readRow(int y, std::span<Sample> row)
{
    if (y == 0)
        TW_TRY(loadShown(m_layers, m_shown));
    std::ranges::fill(row, m_clear);
    drawRow(m_shown, y, row);
    return {};
}

} // namespace tw::codecs
