#include "core/level/edits/ink.h"

#include "core/level/cells/cell_samples.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace tw {
namespace {

Ink rewritingInk(const std::function<Sample(ImageInfo &, Sample)> &rewrite)
{
    return [rewrite](CellImage &image, const CellSet &cells) {
        std::optional<std::pair<Sample, Sample>> last;
        image.cells.edit(cells, [&](const Span &, std::span<Sample> samples) {
            for (Sample &sample : samples) {
                if (!last || last->first != sample)
                    last = {sample, rewrite(image.info, sample)};
                sample = last->second;
            }
        });
    };
}

Ink inkByPlace(const std::function<Sample(QPoint, Sample)> &sampleAt)
{
    return [sampleAt](CellImage &image, const CellSet &cells) {
        image.cells.edit(cells, [&](const Span &part, std::span<Sample> samples) {
            for (int x = part.left; x < part.right; ++x)
                samples[x - part.left] = sampleAt({x, part.y}, samples[x - part.left]);
        });
    };
}

/// With the alpha of a cell that holds something.
QRgb colorOfEmpty(const Legend &legend)
{
    const QRgb color = legend.emptyKey().color();
    return qAlpha(color) == 0 ? color | alphaChannel : color;
}

} // namespace

Ink plainInk(Sample sample)
{
    return [sample](CellImage &image, const CellSet &cells) { image.cells.paint(cells, sample); };
}

Ink tilingInk(const Clip &stamp, QPoint origin)
{
    if (stamp.cells.size() == QSize(1, 1))
        return plainInk(stamp.cells.at({0, 0}));
    return inkByPlace([stamp, origin](QPoint cell, Sample old) {
        const auto wrapped = [](int place, int length) { return (place % length + length) % length; };
        const QPoint inStamp(wrapped(cell.x() - origin.x(), stamp.cells.width()),
                             wrapped(cell.y() - origin.y(), stamp.cells.height()));
        return stamp.mask.contains(inStamp) ? stamp.cells.at(inStamp) : old;
    });
}

Ink scatteringInk(const Clip &stamp, quint32 seed)
{
    std::vector<Sample> choices;
    for (const Span &span : stamp.mask.spans()) {
        for (int x = span.left; x < span.right; ++x)
            choices.push_back(stamp.cells.at({x, span.y}));
    }
    return inkByPlace([choices, seed](QPoint cell, Sample /*old*/) {
        quint32 mixed =
            seed + static_cast<quint32>(cell.x()) * 0x9E3779B1U + static_cast<quint32>(cell.y()) * 0x85EBCA77U;
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
        mixed = (mixed ^ mixed >> 12) * 0x297A2D39U;
        return choices[(mixed ^ mixed >> 15) % choices.size()];
    });
}

QRgb ownChannels(const Matcher &matcher, int entry)
{
    const ColorKey &key = matcher.legend().entries[entry].key;
    const QRgb stated = key.kind == ColorKey::Kind::Rgba ? ~QRgb{0} : ~alphaChannel;
    return key.wildcards == 0 ? 0 : stated & (~key.wildcards | matcher.wholeUse(entry).channels);
}

Ink channelInk(const std::shared_ptr<const Matcher> &matcher, int entry, QRgb fill)
{
    const ColorKey &key = matcher->legend().entries[entry].key;
    const QRgb own = ownChannels(*matcher, entry);
    return rewritingInk([matcher, own, bits = key.color(fill) & own, needsOpaque = key.kind == ColorKey::Kind::Rgb,
                         blank = colorOfEmpty(matcher->legend())](ImageInfo &image, Sample sample) {
        const QRgb old = image.colorOf(sample);
        const QRgb color = ((qAlpha(old) == 0 ? blank : old) & ~own) | bits;
        return sampleForColor(image, matcher->legend(), needsOpaque && !isOpaque(color) ? color | alphaChannel : color);
    });
}

Ink channelEraser(const std::shared_ptr<const Matcher> &matcher, int entry, Sample erased)
{
    return rewritingInk([matcher, erased, own = ownChannels(*matcher, entry),
                         blank = colorOfEmpty(matcher->legend())](ImageInfo &image, Sample sample) {
        const QRgb old = image.colorOf(sample);
        if (qAlpha(old) == 0)
            return sample;
        const QRgb color = (old & ~own) | (blank & own);
        return color == blank ? erased : sampleForColor(image, matcher->legend(), color);
    });
}

} // namespace tw
