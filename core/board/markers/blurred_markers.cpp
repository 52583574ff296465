#include "core/board/markers/blurred_markers.h"

#include "core/base/limits.h"
#include "core/board/markers/blurred_palette.h"

#include <cmath>
#include <numeric>
#include <span>

namespace tw {
namespace {

constexpr int faintestMarker = 14; ///< Contrast below this is noise anywhere.
constexpr int bleedReach = 3;      ///< How far a marker's colour leaks, in pixels.
constexpr int ringingReach = 15;   ///< Its ringing stays inside the compression blocks that it touches.

struct Patch {
    QRect box;
    MeasuredPaint paint;
    qint64 area = 0;
    int group = 0; ///< The first of the patches that it touches.
};

class MarkerGrower {
public:
    MarkerGrower(const QImage &picture, QRgb background)
        : m_pixels(reinterpret_cast<const QRgb *>(picture.constBits())),
          m_bounds(picture.rect()),
          m_background(background),
          m_owner(indexOf(m_bounds.bottomRight()) + 1),
          m_noise(m_owner.size())
    {
    }

    Result<std::vector<Marker>> run(int minArea, Progress &progress)
    {
        TW_TRY(findSeeds(progress));
        for (int strength = 255; strength >= faintestMarker; --strength) {
            for (const quint32 seed : m_seeds[strength]) {
                const QPoint at(static_cast<int>(seed % m_bounds.width()), static_cast<int>(seed / m_bounds.width()));
                const int noise = m_noise[seed];
                if (m_owner[seed] != 0 || strength <= noise || smoothContrast(at, 2).squared() <= noise * noise)
                    continue;
                TW_TRY(progress.check());
                grow(at);
                if (m_groups > limits::boardSquares)
                    return markers(1);
            }
        }
        return markers(minArea);
    }

private:
    [[nodiscard]] size_t indexOf(QPoint at) const { return static_cast<size_t>(at.y()) * m_bounds.width() + at.x(); }
    [[nodiscard]] Contrast contrastAt(QPoint at) const
    {
        return Contrast::between(m_pixels[indexOf(at)], m_background);
    }

    template <typename Visit>
    void around(QPoint center, int reach, const Visit &visit) const
    {
        for (int y = std::max(center.y() - reach, 0); y <= std::min(center.y() + reach, m_bounds.bottom()); ++y) {
            for (int x = std::max(center.x() - reach, 0); x <= std::min(center.x() + reach, m_bounds.right()); ++x)
                visit(QPoint(x, y));
        }
    }

    /// Averaging cancels ringing, which swings both ways.
    [[nodiscard]] Contrast smoothContrast(QPoint center, int reach = 1) const
    {
        ColorMean mean;
        around(center, reach, [&](QPoint at) { mean.add(m_pixels[indexOf(at)]); });
        return Contrast::between(mean.color(), m_background);
    }

    Status findSeeds(Progress &progress)
    {
        progress.addSteps(m_bounds.height());
        for (QPoint at; at.y() < m_bounds.height(); at = {0, at.y() + 1}) {
            TW_TRY(progress.check());
            for (; at.x() < m_bounds.width(); ++at.rx()) {
                if (m_pixels[indexOf(at)] == m_background || contrastAt(at).squared() < faintestMarker * faintestMarker)
                    continue;
                const int strength = std::min(255, static_cast<int>(std::sqrt(smoothContrast(at).squared())));
                if (strength >= faintestMarker)
                    m_seeds[strength].push_back(static_cast<quint32>(indexOf(at)));
            }
            progress.advance();
        }
        return {};
    }

    void grow(QPoint seed)
    {
        const Contrast paint = smoothContrast(seed);
        const int index = static_cast<int>(m_patches.size());
        m_patches.push_back({.group = index});
        ++m_groups;
        m_members.assign(1, seed);
        m_owner[indexOf(seed)] = index + 1;
        for (size_t next = 0; next < m_members.size(); ++next) {
            around(m_members[next], 1, [&](QPoint at) {
                if (m_owner[indexOf(at)] == 0 && resembles(contrastAt(at), paint)) {
                    m_owner[indexOf(at)] = index + 1;
                    m_members.push_back(at);
                }
            });
        }
        measure(index);
        markNoise(m_patches.back().box, paint);
    }

    /// Nearer to the paint than to the background, and not far beyond it.
    static bool resembles(Contrast pixel, Contrast paint)
    {
        const int distance = (pixel - paint).squared();
        return distance < pixel.squared() && 2 * distance < paint.squared();
    }

    /// The colour is that of the inside, since the rim is mixed with the background.
    void measure(int index)
    {
        std::array<std::vector<QRgb>, 3> byDepth;
        for (const QPoint member : m_members) {
            int depth = 2;
            around(member, 2, [&](QPoint at) {
                const int owner = m_owner[indexOf(at)] - 1;
                if (owner == index)
                    return;
                depth = std::min(depth, std::max(std::abs(at.x() - member.x()), std::abs(at.y() - member.y())) - 1);
                if (owner >= 0)
                    join(owner, index);
            });
            byDepth[depth].push_back(m_pixels[indexOf(member)]);
            if (depth < 2)
                around(member, bleedReach, [this](QPoint at) { m_noise[indexOf(at)] = 255; });
            m_patches[index].box |= QRect(member, member);
        }
        const int deepest = !byDepth[2].empty() ? 2 : !byDepth[1].empty() ? 1 : 0;
        m_patches[index].paint = measurePaint(byDepth[deepest], m_background);
        m_patches[index].area = std::ssize(m_members);
    }

    void markNoise(const QRect &box, Contrast paint)
    {
        const auto level = static_cast<uchar>(0.05 * std::abs(paint.light) + 0.2 * std::sqrt(paint.hueSquared()));
        const auto mark = [&](const QRect &area) {
            const QRect inside = area & m_bounds;
            for (QPoint at = inside.topLeft(); at.y() <= inside.bottom(); at = {inside.left(), at.y() + 1}) {
                for (uchar &noise : std::span(&m_noise[indexOf(at)], inside.width()))
                    noise = std::max(noise, level);
            }
        };
        constexpr QMargins reach(ringingReach, ringingReach, ringingReach, ringingReach);
        // A long thin marker has a box of mostly background.
        if (qint64{box.width()} * box.height() <= 100 * std::ssize(m_members)) {
            mark(box + reach);
            return;
        }
        for (const QPoint member : m_members)
            mark(QRect(member, member) + reach);
    }

    int groupOf(int patch)
    {
        while (m_patches[patch].group != patch)
            patch = m_patches[patch].group = m_patches[m_patches[patch].group].group;
        return patch;
    }

    void join(int first, int second)
    {
        const int a = groupOf(first);
        const int b = groupOf(second);
        m_patches[std::max(a, b)].group = std::min(a, b);
        m_groups -= a == b ? 0 : 1;
    }

    std::vector<Marker> markers(int minArea)
    {
        std::vector<int> bySize(m_patches.size());
        std::iota(bySize.begin(), bySize.end(), 0);
        std::ranges::stable_sort(bySize, std::greater(), [this](int patch) { return m_patches[patch].area; });
        std::vector<Marker> found(m_patches.size(), Marker{.area = 0});
        for (const int index : bySize) {
            const Patch &patch = m_patches[index];
            Marker &marker = found[groupOf(index)];
            if (marker.area == 0)
                marker = {.color = patch.paint.color, .area = 0, .secondColor = patch.paint.second};
            marker.box |= patch.box;
            marker.area += patch.area;
        }
        for (const int index : bySize) {
            const Patch &patch = m_patches[index];
            Marker &marker = found[groupOf(index)];
            if (4 * patch.area > marker.area && !isSamePaint(patch.paint.color, marker.color, m_background))
                marker.secondColor = patch.paint.color;
        }
        std::erase_if(found, [minArea](const Marker &marker) { return marker.area < std::max(minArea, 1); });
        return found;
    }

    const QRgb *m_pixels;
    QRect m_bounds;
    QRgb m_background;
    std::vector<int> m_owner;                      ///< Per pixel, its patch plus one.
    std::vector<uchar> m_noise;                    ///< Per pixel, the contrast that nearby markers explain.
    std::array<std::vector<quint32>, 256> m_seeds; ///< Pixels, by contrast.
    std::vector<Patch> m_patches;
    int m_groups = 0;
    std::vector<QPoint> m_members; ///< Of the patch that is growing.
};

} // namespace

Result<std::vector<Marker>> findBlurredMarkers(const QImage &picture, QRgb background, int minArea, Progress &progress)
{
    return MarkerGrower(picture, background).run(minArea, progress);
}

} // namespace tw
