#include "core/board/markers/drawn_track.h"

#include "core/base/tr.h"
#include "core/board/route/point_index.h"
#include "core/board/warning_group.h"

#include <algorithm>
#include <array>

namespace tw {
namespace {

/// A stretch links every two of its squares, so one that runs over them all would make a thicket.
constexpr size_t usualSquaresOfStretch = 12;
constexpr size_t mostSquaresOfStretch = 200;

constexpr std::array<QPoint, 8> aroundPixel{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

} // namespace

DrawnTrack::DrawnTrack(QImage picture, QRgb track, QRgb background, int slack)
    : m_picture(std::move(picture)),
      m_track(track),
      m_background(background),
      m_slack(slack),
      m_pixels(static_cast<size_t>(m_picture.width()) * m_picture.height())
{
    for (int y = 0; y < m_picture.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(m_picture.constScanLine(y));
        for (int x = 0; x < m_picture.width(); ++x) {
            if (row[x] != m_background && !isBackground(row[x]))
                m_pixels[indexOf({x, y})] =
                    channelDistance(row[x], track) <= slack || (isBlend(row[x]) && !isInSolidPatch({x, y}));
        }
    }
}

QRgb DrawnTrack::colorAt(QPoint pixel) const
{
    return reinterpret_cast<const QRgb *>(m_picture.constScanLine(pixel.y()))[pixel.x()];
}

bool DrawnTrack::isBackground(QRgb color) const
{
    return (qAlpha(m_background) == 0 ? qAlpha(color) : channelDistance(color, m_background)) <= m_slack;
}

/// Whether a colour lies between the track's and the background's.
bool DrawnTrack::isBlend(QRgb color) const
{
    const int slack = std::max(m_slack, 6);
    if (qAlpha(m_background) == 0)
        return qAlpha(color) < qAlpha(m_track) &&
               channelDistance(color | 0xFF000000, m_track | 0xFF000000) <= clearDifference;
    const int whole = std::max(channelDistance(m_track, m_background), 1);
    const int part = std::min(channelDistance(color, m_background), whole);
    const auto mix = [&](int (*channel)(QRgb)) {
        return channel(m_background) + (channel(m_track) - channel(m_background)) * part / whole;
    };
    return channelDistance(color, qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha))) <= slack;
}

/// A grey marker has the colour of a black line's edge, but unlike that it is flat.
bool DrawnTrack::isInSolidPatch(QPoint pixel) const
{
    const auto isAlike = [&](QPoint other) {
        return m_picture.rect().contains(other) && channelDistance(colorAt(other), colorAt(pixel)) <= m_slack / 2;
    };
    const auto isMiddle = [&](QPoint middle) {
        return isAlike(middle) && std::ranges::all_of(aroundPixel, [&](QPoint step) { return isAlike(middle + step); });
    };
    return isMiddle(pixel) || std::ranges::any_of(aroundPixel, [&](QPoint step) { return isMiddle(pixel + step); });
}

QImage DrawnTrack::pictureWithoutIt() const
{
    QImage picture = m_picture;
    for (int y = 0; y < picture.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x)
            row[x] = has(x, y) ? m_background : row[x];
    }
    return picture;
}

std::vector<QPoint> DrawnTrack::shoreOfStretch(QPoint start, std::vector<bool> &unseen) const
{
    std::vector<QPoint> shore;
    std::vector<QPoint> open{start};
    unseen[indexOf(start)] = false;
    while (!open.empty()) {
        const QPoint pixel = open.back();
        open.pop_back();
        for (const QPoint step : aroundPixel) {
            const QPoint next = pixel + step;
            if (!m_picture.rect().contains(next))
                continue;
            if (unseen[indexOf(next)]) {
                unseen[indexOf(next)] = false;
                open.push_back(next);
            } else if (!m_pixels[indexOf(next)] && !isBackground(colorAt(next))) {
                shore.push_back(next);
            }
        }
    }
    return shore;
}

Status DrawnTrack::linkMarkers(Scan &scan, const QString &file) const
{
    const std::vector<QPoint> centers = centersOf(scan.markers);
    const PointIndex index(centers);
    const int blur = scan.estimatedColors ? 2 : 0;
    WarningGroup thickets(scan.warnings, file);
    std::vector<bool> unseen = m_pixels;
    for (size_t at = 0; at < unseen.size(); ++at) {
        if (!unseen[at])
            continue;
        const QPoint start(static_cast<int>(at % m_picture.width()), static_cast<int>(at / m_picture.width()));
        std::vector<int> touched;
        for (const QPoint pixel : shoreOfStretch(start, unseen)) {
            const std::vector<int> near = index.nearest(pixel, 8);
            const auto holds = [&](int marker) {
                return scan.markers[marker].box.adjusted(-blur, -blur, blur, blur).contains(pixel);
            };
            if (const auto marker = std::ranges::find_if(near, holds); marker != near.end())
                touched.push_back(*marker);
        }
        std::ranges::sort(touched);
        touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
        if (touched.size() > usualSquaresOfStretch) {
            const QString cause = Tr::tr("one stretch of the track, from %1, touches %2 squares")
                                      .arg(placeText(start))
                                      .arg(touched.size());
            const QString remedy = Tr::tr("draw the markers over the track, with no outline in its colour");
            if (touched.size() > mostSquaresOfStretch)
                return fail(file, cause, remedy);
            thickets.add(start, cause, remedy);
        }
        for (size_t second = 1; second < touched.size(); ++second) {
            for (size_t first = 0; first < second; ++first)
                scan.track.emplace_back(touched[first], touched[second]);
        }
    }
    std::ranges::sort(scan.track);
    scan.track.erase(std::unique(scan.track.begin(), scan.track.end()), scan.track.end());
    return {};
}

} // namespace tw
