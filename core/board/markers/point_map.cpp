#include "core/board/markers/point_map.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/markers/blurred_markers.h"
#include "core/board/markers/blurred_palette.h"
#include "core/board/markers/drawn_track.h"
#include "core/board/markers/region_merger.h"
#include "core/board/regions/region_scan.h"
#include "core/image/image_reader.h"
#include "core/legend/color_key.h"

#include <cstring>

namespace tw {
namespace {

using ImageOpener = std::function<Result<std::unique_ptr<ImageReader>>()>;

/// All fully transparent pixels are one colour, whatever RGB they hide.
QRgb visibleColor(QRgb color)
{
    return qAlpha(color) == 0 ? 0 : color;
}

/// Reads the image once in the usual case, and again when the corner turns out not to be the background.
class Scanner {
public:
    Scanner(ImageOpener open, QString file, const ScanOptions &options, Progress &progress)
        : m_open(std::move(open)), m_file(std::move(file)), m_options(options), m_progress(progress)
    {
    }

    Result<Scan> run()
    {
        auto reader = m_open();
        TW_TRY(reader);
        if (m_options.regions)
            return scanRegions(**reader, m_file, m_options, m_progress);
        m_unread = std::move(*reader);
        m_info = m_unread->info();
        m_scan.size = m_info.size;
        m_scan.warnings = m_unread->warnings();
        m_tolerance = m_options.tolerance.value_or(m_info.lossy ? autoTolerance : 0);
        TW_TRY(m_tolerance == autoTolerance ? scanAutomatically() : scanExactly());
        if (isOverfull())
            return fail(tooManySquares(m_file));
        if (m_track)
            TW_TRY(m_track->linkMarkers(m_scan, m_file));
        return std::move(m_scan);
    }

private:
    [[nodiscard]] bool isOverfull() const { return std::ssize(m_scan.markers) > limits::boardSquares; }
    [[nodiscard]] qint64 pixelCount() const { return qint64{m_info.size.width()} * m_info.size.height(); }

    /// Calls `run(left, count, sample)` for each run of equal samples, then `rowDone()`, which may return false to
    /// stop.
    template <typename OnRun, typename OnRow>
    Status forEachRun(const OnRun &run, const OnRow &rowDone)
    {
        auto reader = m_unread ? std::move(m_unread) : m_open();
        TW_TRY(reader);
        if ((*reader)->info() != m_info)
            return fail(m_file, Tr::tr("the file changed while it was being read"));
        m_progress.addSteps(m_info.size.height());
        for (m_y = 0; m_y < m_info.size.height(); ++m_y) {
            TW_TRY(m_progress.check());
            const auto row = (*reader)->nextRow();
            TW_TRY(row);
            for (size_t left = 0, end = 0; left < row->size(); left = end) {
                end = endOfRun(*row, left);
                run(static_cast<int>(left), static_cast<int>(end - left), (*row)[left]);
            }
            m_progress.advance();
            if (!rowDone())
                break;
        }
        return {};
    }

    static size_t endOfRun(std::span<const Sample> row, size_t at)
    {
        // Most of a point map is long runs, which memcmp crosses fastest.
        constexpr size_t leap = 128;
        if (at + 1 < row.size() && row[at + 1] == row[at]) {
            while (at + leap < row.size() && std::memcmp(&row[at], &row[at + 1], leap * sizeof(Sample)) == 0)
                at += leap;
        }
        while (at + 1 < row.size() && row[at + 1] == row[at])
            ++at;
        return at + 1;
    }

    template <typename OnColor>
    Status forEachColor(const OnColor &visit)
    {
        return forEachRun([&](int, int count, Sample sample) { visit(visibleColor(m_info.colorOf(sample)), count); },
                          [] { return true; });
    }

    Status scanExactly()
    {
        TW_TRY(collectMarkers(m_options.background));
        if (m_options.background || (2 * m_markerPixels <= pixelCount() && !isOverfull()))
            return {};
        const Result<std::optional<QRgb>> majority = majorityColor();
        TW_TRY(majority);
        if (!*majority || **majority == m_scan.background)
            return {};
        m_scan.warnings.push_back(cornerWarning(m_file, m_scan.background, **majority));
        return collectMarkers(*majority);
    }

    [[nodiscard]] bool isMarkerColor(QRgb color) const
    {
        return (qAlpha(m_scan.background) == 0 ? qAlpha(color) : channelDistance(color, m_scan.background)) >
               m_tolerance;
    }

    Status findTrack(std::optional<QRgb> background)
    {
        const auto reader = m_open();
        TW_TRY(reader);
        const Result<QImage> picture = readPicture(**reader, m_file);
        TW_TRY(picture);
        if (picture->size() != m_info.size)
            return fail(m_file, Tr::tr("the file changed while it was being read"));
        m_track.emplace(*picture, *m_options.lines, visibleColor(background.value_or(picture->pixel(0, 0))),
                        m_tolerance);
        return {};
    }

    Status collectMarkers(std::optional<QRgb> background)
    {
        if (m_options.lines)
            TW_TRY(findTrack(background));
        m_scan.markers.clear();
        m_markerPixels = 0;
        const auto keep = [this](const Marker &marker) {
            if (marker.area >= m_options.minArea)
                m_scan.markers.push_back(marker);
        };
        RegionMerger merger(keep);
        const auto addRun = [&](int left, int count, Sample sample) {
            const QRgb color = m_info.colorOf(sample);
            if (left == 0 && m_y == 0)
                m_scan.background = visibleColor(background.value_or(color));
            if (!isMarkerColor(color))
                return;
            m_markerPixels += count;
            const int index = m_info.isIndexed() ? static_cast<int>(sample) : -1;
            if (!m_options.pixels && !m_track) {
                merger.add(left, count, color, index);
                return;
            }
            for (int x = left; x < left + count; ++x) {
                if (m_track && m_track->has(x, m_y))
                    continue;
                if (m_options.pixels)
                    keep({QRect(x, m_y, 1, 1), color, index});
                else
                    merger.add(x, 1, color, index);
            }
        };
        TW_TRY(forEachRun(addRun, [&] {
            merger.endRow();
            return !isOverfull();
        }));
        merger.endRow();
        return {};
    }

    /// The colour of more than half the pixels, by Boyer and Moore's vote, which needs no table of colours.
    Result<std::optional<QRgb>> majorityColor()
    {
        QRgb leader = 0;
        qint64 lead = 0;
        TW_TRY(forEachColor([&](QRgb color, int count) {
            lead += color == leader ? count : -count;
            if (lead < 0) {
                leader = color;
                lead = -lead;
            }
        }));
        qint64 covered = 0;
        TW_TRY(forEachColor([&](QRgb color, int count) { covered += color == leader ? count : 0; }));
        return 2 * covered > pixelCount() ? std::optional(leader) : std::nullopt;
    }

    Status scanAutomatically()
    {
        auto picture = readPicture(*std::exchange(m_unread, {}), m_file);
        TW_TRY(picture);
        const QRgb corner = visibleColor(picture->pixel(0, 0));
        const QRgb background = m_options.background.value_or(blurredBackground(*picture));
        if (!m_info.lossy && !hasCompressionNoise(*picture, background)) {
            m_tolerance = 0;
            return scanExactly();
        }
        if (!m_options.background && channelDistance(corner, background) > clearDifference)
            m_scan.warnings.push_back(cornerWarning(m_file, corner, background));
        // Lossy formats keep alpha sharp, so it tells the markers' outlines.
        if (m_options.pixels || qAlpha(background) == 0) {
            m_tolerance = clearDifference;
            TW_TRY(collectMarkers(background));
        } else {
            if (m_options.lines)
                *picture = m_track.emplace(*picture, *m_options.lines, background, clearDifference).pictureWithoutIt();
            auto markers = findBlurredMarkers(*picture, background, m_options.minArea, m_progress);
            TW_TRY(markers);
            m_scan.background = background;
            m_scan.markers = std::move(*markers);
            // What is left of a blurred track's edges.
            if (m_track)
                std::erase_if(m_scan.markers, [](const Marker &marker) {
                    return std::min(marker.box.width(), marker.box.height()) < 4;
                });
        }
        m_scan.estimatedColors = true;
        if (!isOverfull())
            unifyBlurredColors(m_scan.markers, background);
        return {};
    }

    ImageOpener m_open;
    QString m_file;
    ScanOptions m_options;
    Progress &m_progress;
    std::unique_ptr<ImageReader> m_unread;
    ImageInfo m_info;
    int m_tolerance = 0;
    int m_y = 0;
    qint64 m_markerPixels = 0;
    std::optional<DrawnTrack> m_track;
    Scan m_scan;
};

} // namespace

Result<Scan> scanPointMap(const QString &path, const ScanOptions &options, Progress &progress)
{
    return Scanner([&] { return openImage(path); }, path, options, progress).run();
}

Result<Scan> scanPointMap(const QByteArray &bytes, const QString &file, const ScanOptions &options, Progress &progress)
{
    return Scanner([&] { return openImage(bytes, file); }, file, options, progress).run();
}

bool looksLikePointMap(const QString &path, Progress &progress)
{
    const Result<Scan> scan = scanPointMap(path, {}, progress);
    if (!scan || scan->markers.size() < 4 || std::min(scan->size.width(), scan->size.height()) < 64)
        return false;
    qint64 covered = 0;
    for (const Marker &marker : scan->markers) {
        const QSize size = marker.box.size();
        const int longer = std::max(size.width(), size.height());
        if (longer > 2 * std::min(size.width(), size.height()) + 1 || 6 * longer > scan->size.width())
            return false;
        covered += marker.area;
    }
    return 4 * covered < qint64{scan->size.width()} * scan->size.height();
}

Diagnostic cornerWarning(const QString &file, QRgb corner, QRgb background)
{
    Diagnostic problem =
        warning(file,
                Tr::tr("the corner (0, 0) is %1, but %2 covers most of the image and is taken as the background")
                    .arg(colorText(corner), colorText(background)),
                Tr::tr("set the background to say which is meant"));
    problem.place = QPoint();
    return problem;
}

Diagnostic tooManySquares(const QString &file)
{
    return error(file, Tr::tr("the board is past the limit of 100,000 squares"),
                 Tr::tr("check the background, the tolerance and the smallest area"));
}

} // namespace tw
