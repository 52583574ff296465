#include "core/image/compositor.h"

#include "core/image/linear_light.h"

#include <algorithm>
#include <new>
#include <ranges>

namespace tw {
namespace {

/// Finds the sprites that show in a row. In a crowded picture most lie behind the solid parts of others.
class RowOcclusion {
public:
    RowOcclusion(int left, int width) : m_left(left), m_width(width), m_solid(width / wordBits + 1) {}

    /// Both lists are back to front.
    std::span<const PlacedSprite *const> visibleAmong(std::span<const PlacedSprite *const> sprites, int y)
    {
        if (sprites.size() < crowd)
            return sprites;
        std::ranges::fill(m_solid, 0);
        m_visible.clear();
        for (const auto *sprite : std::views::reverse(sprites)) {
            if (!add(*sprite, y))
                continue;
            m_visible.push_back(sprite);
            if (!cover(m_left, m_width, false))
                break;
        }
        std::ranges::reverse(m_visible);
        return m_visible;
    }

private:
    static constexpr int wordBits = 64;
    /// Fewer are quicker to draw than to sort out.
    static constexpr size_t crowd = 24;

    bool add(const PlacedSprite &placed, int y)
    {
        bool shows = false;
        for (const Sprite::Run &run : placed.sprite->runs(y - placed.topLeft.y()))
            shows = cover(placed.startOf(run), run.length, run.opaque) || shows;
        return shows;
    }

    /// Whether any of these pixels was still open.
    bool cover(int start, int length, bool solid)
    {
        const int to = std::min(start - m_left + length, m_width);
        bool open = false;
        for (int x = std::max(start - m_left, 0); x < to;) {
            const int count = std::min(wordBits - x % wordBits, to - x);
            const quint64 bits = ~quint64{0} >> (wordBits - count) << (x % wordBits);
            quint64 &word = m_solid[x / wordBits];
            open = open || (word & bits) != bits;
            word |= solid ? bits : 0;
            x += count;
        }
        return open;
    }

    int m_left;
    int m_width;
    std::vector<quint64> m_solid;
    std::vector<const PlacedSprite *> m_visible;
};

/// Composites one row in place. Empty and opaque pixels are held as they are, so most drawing is copying; the few
/// others hold a marker, and their exact value waits in a second row.
class RowCompositor {
public:
    RowCompositor(int left, int width)
        : m_left(left), m_width(width), m_blended(width), m_hasBlended(width / blockSize + 1)
    {
    }

    void begin(int y, QRgb *row)
    {
        m_y = y;
        m_row = row;
        std::fill_n(row, m_width, 0);
    }

    void drawOver(const PlacedSprite &placed)
    {
        const Sprite &sprite = *placed.sprite;
        for (const Sprite::Run &run : sprite.runs(m_y - placed.topLeft.y())) {
            const int start = placed.startOf(run) - m_left;
            const int from = std::max(start, 0);
            const int count = std::min(start + run.length, m_width) - from;
            if (count <= 0)
                continue;
            const QRgb *source =
                sprite.pixels(run) + (placed.flipped ? start + run.length - from - count : from - start);
            if (!run.opaque) {
                for (int i = 0; i < count; ++i)
                    blendOver(from + i, source[placed.flipped ? count - 1 - i : i]);
            } else if (placed.flipped) {
                std::reverse_copy(source, source + count, m_row + from);
            } else {
                std::copy_n(source, count, m_row + from);
            }
        }
    }

    void applyBase(const Composition &composition)
    {
        const PlacedSprite &base = composition.base;
        const float outside = composition.baseIsMask ? composition.cutOpacity : 1;
        int done = 0;
        for (const Sprite::Run &run : base.sprite->runs(m_y - base.topLeft.y())) {
            const int start = base.topLeft.x() - m_left + run.x;
            const int from = std::max(start, 0);
            const int to = std::min(start + run.length, m_width);
            if (from >= to)
                continue;
            fade(done, from, outside);
            done = to;
            const QRgb *source = base.sprite->pixels(run) + (from - start);
            if (!run.opaque)
                applySoftBase(from, to, source, outside, composition.drawsBase);
            else if (composition.drawsBase)
                drawUnder(from, to, source);
        }
        fade(done, m_width, outside);
    }

    void fadeOutside(const QRect &canvas, float opacity)
    {
        if (m_y < canvas.top() || m_y > canvas.bottom()) {
            fade(0, m_width, opacity);
            return;
        }
        fade(0, std::clamp(canvas.left() - m_left, 0, m_width), opacity);
        fade(std::clamp(canvas.right() + 1 - m_left, 0, m_width), m_width, opacity);
    }

    void finish()
    {
        forEachBlended(0, m_width, [&](int x) { m_row[x] = m_curve.toPixel(m_blended[x]); });
        std::ranges::fill(m_hasBlended, 0);
    }

private:
    static constexpr QRgb marker = 1;
    static constexpr int blockSize = 16;

    template <typename Action>
    void forEachBlended(int from, int to, const Action &action) const
    {
        for (int block = from / blockSize; block * blockSize < to; ++block) {
            if (!m_hasBlended[block])
                continue;
            for (int x = std::max(from, block * blockSize); x < std::min(to, (block + 1) * blockSize); ++x) {
                if (m_row[x] == marker)
                    action(x);
            }
        }
    }

    [[nodiscard]] Light lightAt(int x) const { return m_row[x] == marker ? m_blended[x] : m_curve.toLight(m_row[x]); }

    void store(int x, Light light)
    {
        m_row[x] = marker;
        m_blended[x] = light;
        m_hasBlended[x / blockSize] = 1;
    }

    void blendOver(int x, QRgb pixel)
    {
        const Light above = m_curve.toLight(pixel);
        store(x, above + lightAt(x) * (1 - above.alpha));
    }

    void drawUnder(int from, int to, const QRgb *source)
    {
        QRgb *const row = m_row; // A local pointer and a loop without branches let the compiler use vector code.
        for (int x = from; x < to; ++x) {
            const QRgb below = source[x - from];
            row[x] = row[x] == 0 ? below : row[x];
        }
        forEachBlended(from, to, [&](int x) {
            m_blended[x] = m_blended[x] + m_curve.toLight(source[x - from]) * std::max(0.0F, 1 - m_blended[x].alpha);
        });
    }

    void applySoftBase(int from, int to, const QRgb *source, float outside, bool drawn)
    {
        for (int x = from; x < to; ++x, ++source) {
            const Light base = m_curve.toLight(*source);
            const Light above = lightAt(x);
            const float kept = base.alpha + (1 - base.alpha) * outside;
            store(x, above * kept + base * (drawn ? std::max(0.0F, 1 - above.alpha) : 0));
        }
    }

    void fade(int from, int to, float opacity)
    {
        if (opacity == 0) {
            std::fill(m_row + from, m_row + to, 0);
        } else if (opacity < 1) {
            for (int x = from; x < to; ++x) {
                if (m_row[x] != 0)
                    store(x, lightAt(x) * opacity);
            }
        }
    }

    const SrgbCurve &m_curve = SrgbCurve::tables();
    int m_left;
    int m_width;
    int m_y = 0;
    QRgb *m_row = nullptr;
    std::vector<Light> m_blended;
    std::vector<int> m_hasBlended; ///< For each block of pixels, whether it may hold a marker.
};

std::vector<const PlacedSprite *> spritesTouching(const std::vector<PlacedSprite> &sprites, const QRect &area)
{
    std::vector<const PlacedSprite *> touching;
    for (const PlacedSprite &placed : sprites) {
        if (placed.bounds().intersects(area))
            touching.push_back(&placed);
    }
    return touching;
}

} // namespace

QRect PlacedSprite::bounds() const
{
    QRect visible = sprite ? sprite->bounds() : QRect();
    if (visible.isEmpty())
        return {};
    if (flipped)
        visible.moveLeft(sprite->size().width() - 1 - visible.right());
    return visible.translated(topLeft);
}

int PlacedSprite::alphaAt(QPoint point) const
{
    if (!sprite)
        return 0;
    const QPoint inside = point - topLeft;
    return sprite->alphaAt(flipped ? QPoint(sprite->size().width() - 1 - inside.x(), inside.y()) : inside);
}

QImage allocatePicture(QSize size)
{
    QImage picture(size, QImage::Format_ARGB32);
    if (picture.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    return picture;
}

QImage composite(const Composition &composition, const QRect &area)
{
    constexpr int bandHeight = 32;
    QImage picture = allocatePicture(area.size());
    RowCompositor row(area.left(), std::max(area.width(), 0));
    RowOcclusion occlusion(area.left(), std::max(area.width(), 0));
    std::vector<const PlacedSprite *> inBand;
    for (int line = 0; line < picture.height(); ++line) {
        const int y = area.top() + line;
        if (line % bandHeight == 0)
            inBand = spritesTouching(composition.sprites, QRect(area.left(), y, area.width(), bandHeight));
        row.begin(y, reinterpret_cast<QRgb *>(picture.scanLine(line)));
        for (const PlacedSprite *placed : occlusion.visibleAmong(inBand, y))
            row.drawOver(*placed);
        if (composition.base.sprite)
            row.applyBase(composition);
        if (composition.overlay.sprite)
            row.drawOver(composition.overlay);
        row.fadeOutside(composition.canvas, composition.cutOpacity);
        row.finish();
    }
    return picture;
}

} // namespace tw
