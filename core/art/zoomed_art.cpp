#include "core/art/zoomed_art.h"

#include "core/art/blit.h"
#include "core/art/level_picture.h"

#include <QThread>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int lastZoomStep = 32;
constexpr size_t piecesPerOrder = 512;
constexpr int millisecondsPerOrder = 60;
constexpr int spareMilliseconds = 4;
constexpr int fewestLookupsPerFrame = 64;
constexpr qint64 pixelsPerLookup = qint64{64} * 64; ///< Larger art counts as several.
constexpr qint64 smallPiecePixels = qint64{128} * 128;
constexpr double middlingArtWidth = 64;
constexpr qint64 heldArtBudget = qint64{48} << 20;

qint64 pixelsOfSize(QSize size)
{
    return qint64{size.width()} * size.height();
}

QSize sizeAtStep(const ArtPiece &piece, int step, const GridStyle &grid)
{
    return scaledArtSize(piece.size(), scaleOfZoomStep(step), grid);
}

SpritePtr spriteAtStep(ArtCache &cache, const ArtPiece &piece, int turn, int step, const GridStyle &grid)
{
    // From afar every piece shows at once, so each keeps a middling copy that serves all the distant steps.
    const int middling = zoomStepFor(middlingArtWidth / piece.size().width());
    SpritePtr larger;
    if (middling < step && piece.file.library)
        larger = cache.sprite(piece, sizeAtStep(piece, middling, grid)).value_or(nullptr);
    // Reducing a copy of at least twice the size is as sharp as starting from the file, and much quicker.
    for (int other = step - 2; other >= 0 && !larger; --other)
        larger = cache.cachedSprite({piece.identity(), sizeAtStep(piece, other, grid)});
    return cache.sprite(piece, sizeAtStep(piece, step, grid), turn, larger).value_or(nullptr);
}

} // namespace

int zoomStepFor(double zoom)
{
    int step = 0;
    while (step < lastZoomStep && scaleOfZoomStep(step + 1) >= zoom)
        ++step;
    return step;
}

double scaleOfZoomStep(int step)
{
    return std::ldexp(step % 2 == 0 ? 1 : 0.75, -(step / 2));
}

void ArtOrder::fill(const Progress &progress)
{
    const QDeadlineTimer deadline(millisecondsPerOrder);
    std::vector<char> isMade(items.size());
    // One core is left to the window.
    parallelFor(std::ssize(items), std::max(1, QThread::idealThreadCount() - 1), [&](qsizetype index) {
        if (index > 0 && (progress.isCancelled() || deadline.hasExpired()))
            return;
        items[index].sprite = spriteAtStep(*cache, items[index].piece, items[index].turn, step, grid);
        isMade[index] = 1;
    });
    items.resize(std::ranges::find(isMade, 0) - isMade.begin());
}

SpriteKey ZoomedArt::keyOf(const ArtPiece &piece, int step, int turn) const
{
    return {piece.identity(), sizeAtStep(piece, step, m_grid), turn};
}

void ZoomedArt::beginFrame(int step)
{
    if (std::exchange(m_step, step) != step) {
        m_held.clear();
        m_wanted.clear();
        m_heldBytes = 0;
    }
    if (m_heldBytes > heldArtBudget) {
        m_heldBytes = 0;
        m_held.removeIf([this](const auto &held) { return held.value().frame != m_frame; });
    }
    m_spareTime.setRemainingTime(spareMilliseconds, Qt::PreciseTimer);
    m_lookups = 0;
    ++m_frame;
}

const Sprite *ZoomedArt::sprite(const ArtPiece &piece, int turn)
{
    const SpriteKey key = keyOf(piece, m_step, turn);
    Held &held = m_held[key];
    if (std::exchange(held.frame, m_frame) == 0) {
        m_lookups += 1 + static_cast<int>(pixelsOfSize(key.size) / pixelsPerLookup);
        held.sprite = find(piece, turn);
        m_heldBytes += held.sprite ? held.sprite->byteCount() : 0;
    }
    return held.sprite.get();
}

bool ZoomedArt::isAtHand(const ArtPiece &piece, int turn) const
{
    return m_lookups < fewestLookupsPerFrame || m_held.contains(keyOf(piece, m_step, turn)) ||
           !m_spareTime.hasExpired();
}

SpritePtr ZoomedArt::find(const ArtPiece &piece, int turn)
{
    const SpriteKey key = keyOf(piece, m_step, turn);
    if (SpritePtr ready = m_cache->cachedSprite(key))
        return ready;
    const qint64 pixels = std::max(pixelsOfSize(piece.frame.size()), pixelsOfSize(key.size));
    if (pixels <= smallPiecePixels && !m_spareTime.hasExpired() && m_cache->holdsImage(piece.file.version))
        return m_cache->sprite(piece, key.size, turn).value_or(nullptr);
    m_wanted.insert(key, {{piece, turn}, m_frame});
    // The nearest copy in size. Much larger ones are left alone: converting them would hold up the frame.
    for (const int away : {1, -1, 2, -2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}) {
        const int step = std::clamp(m_step + away, 0, lastZoomStep);
        if (const SpritePtr other = m_cache->cachedSprite({key.piece, sizeAtStep(piece, step, m_grid), turn}))
            return std::make_shared<const Sprite>(other->toImage().scaled(turnedSize(key.size, turn)));
    }
    return nullptr;
}

ArtOrder ZoomedArt::nextOrder() const
{
    std::vector<const Wish *> wishes;
    for (const Wish &wish : m_wanted)
        wishes.push_back(&wish);
    // The latest wishes first, since the view may have moved on from the others.
    std::ranges::sort(wishes, std::greater(), &Wish::frame);
    wishes.resize(std::min(wishes.size(), piecesPerOrder));
    ArtOrder order{m_cache, m_grid, m_step, {}};
    for (const Wish *wish : wishes)
        order.items.push_back(wish->item);
    return order;
}

void ZoomedArt::deliver(const ArtOrder &order)
{
    if (order.grid != m_grid || order.step != m_step)
        return;
    for (const ArtOrder::Item &item : order.items) {
        const SpriteKey key = keyOf(item.piece, m_step, item.turn);
        m_held.insert(key, {item.sprite, m_frame});
        m_heldBytes += item.sprite ? item.sprite->byteCount() : 0;
        m_wanted.remove(key);
    }
}

} // namespace tw
