#include "core/project/changes/merge_images.h"

#include "core/base/files/file_io.h"
#include "core/base/tr.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"

#include <QHash>

#include <algorithm>

namespace tw {
namespace {

constexpr size_t mostListedConflicts = 100;
constexpr size_t largestPalette = 256;

/// Whether one is the start of the other, as when painting added a colour, so that an index means the same in both.
bool palettesAgree(const Image &left, const Image &right)
{
    const std::vector<QRgb> &first = left.info.palette;
    const std::vector<QRgb> &second = right.info.palette;
    const size_t common = std::min(first.size(), second.size());
    return common > 0 && std::equal(first.begin(), first.begin() + static_cast<ptrdiff_t>(common), second.begin());
}

/// Compares the cells of two images: by index where the indices may carry a meaning, else by colour.
struct CellComparison {
    CellComparison(const Image &first, const Image &second)
        : left(first), right(second), byIndex(palettesAgree(first, second))
    {
    }

    [[nodiscard]] bool isSame(size_t cell) const
    {
        return byIndex ? left.samples[cell] == right.samples[cell]
                       : left.info.colorOf(left.samples[cell]) == right.info.colorOf(right.samples[cell]);
    }
    /// Paint programs rewrite the colour that hides under full transparency.
    [[nodiscard]] bool looksSame(size_t cell) const
    {
        return isSame(cell) || (!byIndex && qAlpha(left.info.colorOf(left.samples[cell])) == 0 &&
                                qAlpha(right.info.colorOf(right.samples[cell])) == 0);
    }

    const Image &left;
    const Image &right;
    bool byIndex;
};

/// Puts their cells into a copy of ours, whose palette grows, or gives way to colours once it is full.
class CellTaker {
public:
    CellTaker(Image &merged, const Image &theirs) : m_merged(merged), m_theirs(theirs)
    {
        if (palettesAgree(merged, theirs) && theirs.info.palette.size() > merged.info.palette.size())
            merged.info.palette = theirs.info.palette;
    }

    void take(size_t cell)
    {
        const Sample sample = m_theirs.samples[cell];
        const QRgb color = m_theirs.info.colorOf(sample);
        ImageInfo &info = m_merged.info;
        info.hasAlpha = info.hasAlpha || qAlpha(color) < 255;
        if (info.isIndexed() && !m_indices.contains(sample))
            findIndex(sample, color);
        m_merged.samples[cell] = info.isIndexed() ? m_indices.value(sample) : color;
    }

private:
    void findIndex(Sample sample, QRgb color)
    {
        ImageInfo &info = m_merged.info;
        std::vector<QRgb> &palette = info.palette;
        if (m_theirs.info.isIndexed() && sample < palette.size() && palette[sample] == color) {
            m_indices.insert(sample, sample);
        } else if (const auto found = std::ranges::find(palette, color); found != palette.end()) {
            m_indices.insert(sample, static_cast<Sample>(found - palette.begin()));
        } else if (palette.size() < largestPalette) {
            m_indices.insert(sample, static_cast<Sample>(palette.size()));
            palette.push_back(color);
            info.grey = false;
        } else {
            for (Sample &each : m_merged.samples)
                each = palette[each];
            palette.clear();
            info.grey = false;
            info.bitDepth = 8;
        }
    }

    Image &m_merged;
    const Image &m_theirs;
    QHash<Sample, Sample> m_indices; ///< Ours, by theirs.
};

QString conflictList(const MergedImage &merged)
{
    QStringList places;
    for (const QPoint cell : merged.conflicts)
        places << QString("(%1, %2)").arg(cell.x()).arg(cell.y());
    if (merged.conflictCount > places.size())
        places << "...";
    return places.join(", ");
}

} // namespace

MergedImage mergeImages(const Image &base, const Image &ours, const Image &theirs)
{
    MergedImage merged{ours};
    CellTaker taker(merged.image, theirs);
    const CellComparison ourSide(base, ours);
    const CellComparison theirSide(base, theirs);
    const CellComparison bothSides(ours, theirs);
    const auto width = static_cast<size_t>(ours.info.size.width());
    for (size_t cell = 0; cell < ours.samples.size(); ++cell) {
        if (theirSide.isSame(cell))
            continue;
        if (ourSide.isSame(cell) || (ourSide.looksSame(cell) && !theirSide.looksSame(cell))) {
            taker.take(cell);
        } else if (!theirSide.looksSame(cell) && !bothSides.looksSame(cell)) {
            ++merged.conflictCount;
            if (merged.conflicts.size() < mostListedConflicts)
                merged.conflicts.emplace_back(static_cast<int>(cell % width), static_cast<int>(cell / width));
        }
    }
    return merged;
}

Status mergeImageFiles(const QString &base, const QString &ours, const QString &theirs)
{
    std::vector<Image> images;
    QStringList sizes;
    for (const QString &path : {base, ours, theirs}) {
        Result<Image> image = readImage(path);
        TW_TRY(image);
        if (image->info.isLayered() || image->info.animated)
            return fail(path, Tr::tr("an image with layers or frames cannot be merged"));
        sizes << QString("%1x%2").arg(image->info.size.width()).arg(image->info.size.height());
        images.push_back(std::move(*image));
    }
    if (sizes.count(sizes.first()) < sizes.size())
        return fail(ours,
                    Tr::tr("the sizes differ: the base is %1, ours %2 and theirs %3").arg(sizes[0], sizes[1], sizes[2]),
                    Tr::tr("merge this level by hand"));

    const MergedImage merged = mergeImages(images[0], images[1], images[2]);
    if (merged.image.samples != images[1].samples || merged.image.info != images[1].info) {
        const auto rows = [&](int y, std::span<Sample> row) { std::ranges::copy(merged.image.row(y), row.begin()); };
        const Result<QByteArray> bytes = encodeImage(merged.image.info, rows, ours);
        TW_TRY(bytes);
        TW_TRY(writeFile(ours, *bytes));
    }
    if (merged.conflictCount > 0)
        return fail(ours,
                    Tr::tr("both sides changed %n cell(s) differently, and ours stay: %1", nullptr,
                           static_cast<int>(merged.conflictCount))
                        .arg(conflictList(merged)),
                    Tr::tr("look at them in the editor"));
    return {};
}

} // namespace tw
