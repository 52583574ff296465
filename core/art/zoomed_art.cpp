#include "core/art/zoomed_art.h"

#include "core/art/level_picture.h"

#include <QThread>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int lastZoomStep = 32;
constexpr size_t piecesPerOrder = 24;
constexpr size_t lightArtPieces = 512;
constexpr qint64 lightArtPixels = qint64{2} << 20;
constexpr double middlingArtWidth = 64;
constexpr qint64 heldArtBudget = qint64{48} << 20;

QSize sizeAtStep(const ArtPiece &piece, int step, const GridStyle &grid)
{
    return scaledArtSize(piece.size(), scaleOfZoomStep(step), grid);
}

SpritePtr spriteAtStep(ArtCache &cache, const ArtPiece &piece, int step, const GridStyle &grid)
{
    // Reducing a copy of at least twice the size is as sharp as starting from the file, and much quicker.
    SpritePtr larger;
    for (int other = step - 2; other >= 0 && !larger; --other)
        larger = cache.cachedSprite(piece, sizeAtStep(piece, other, grid));
    // From afar every piece shows at once, so each keeps a middling copy that serves all the distant steps.
    const int middling = zoomStepFor(middlingArtWidth / piece.size().width());
    if (!larger && middling <= step - 2)
        larger = cache.sprite(piece, sizeAtStep(piece, middling, grid)).value_or(nullptr);
    return cache.sprite(piece, sizeAtStep(piece, step, grid), larger).value_or(nullptr);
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
    sprites.resize(pieces.size());
    // One core is left to the window.
    parallelFor(std::ssize(pieces), std::max(1, QThread::idealThreadCount() - 1), [&](qsizetype index) {
        if (!progress.isCancelled())
            sprites[index] = spriteAtStep(*art->cache, art->pieces[pieces[index]], step, grid);
    });
}

void ZoomedArt::beginFrame(int step)
{
    if (std::exchange(m_step, step) != step) {
        m_held.assign(m_art->pieces.size(), {});
        m_wanted.clear();
        orderAllIfLight();
    }
    qint64 bytes = 0;
    for (Held &held : m_held) {
        bytes += held.sprite ? held.sprite->byteCount() : 0;
        if (bytes > heldArtBudget && held.frame != m_frame)
            held = {};
    }
    ++m_frame;
}

void ZoomedArt::orderAllIfLight()
{
    qint64 pixels = 0;
    for (const ArtPiece &piece : m_art->pieces)
        pixels += qint64{piece.size().width()} * piece.size().height();
    if (pixels > lightArtPixels || m_art->pieces.size() > lightArtPieces)
        return;
    for (int index = 0; index < std::ssize(m_art->pieces); ++index)
        if (const ArtPiece &piece = m_art->pieces[index];
            !m_art->cache->cachedSprite(piece, sizeAtStep(piece, m_step, m_grid)))
            m_wanted.push_back(index);
}

const Sprite *ZoomedArt::sprite(int piece)
{
    Held &held = m_held[piece];
    if (std::exchange(held.frame, m_frame) == 0)
        held.sprite = find(piece);
    return held.sprite.get();
}

SpritePtr ZoomedArt::find(int index)
{
    const ArtPiece &piece = m_art->pieces[index];
    const QSize size = sizeAtStep(piece, m_step, m_grid);
    if (SpritePtr ready = m_art->cache->cachedSprite(piece, size))
        return ready;
    if (std::ranges::find(m_wanted, index) == m_wanted.end())
        m_wanted.push_back(index);
    // Much larger copies are left alone: converting them would hold up the frame.
    for (int step = std::max(0, m_step - 2); step <= std::min(m_step + 12, lastZoomStep); ++step)
        if (const SpritePtr other = m_art->cache->cachedSprite(piece, sizeAtStep(piece, step, m_grid)))
            return std::make_shared<const Sprite>(other->toImage().scaled(size));
    return nullptr;
}

ArtOrder ZoomedArt::nextOrder() const
{
    // The latest wishes first, since the view may have moved on from the others.
    const auto count = static_cast<std::ptrdiff_t>(std::min(m_wanted.size(), piecesPerOrder));
    return {m_art, m_grid, m_step, {m_wanted.end() - count, m_wanted.end()}, {}};
}

void ZoomedArt::deliver(const ArtOrder &order)
{
    if (order.art != m_art || order.grid != m_grid || order.step != m_step)
        return;
    for (size_t index = 0; index < order.pieces.size(); ++index) {
        m_held[order.pieces[index]] = {order.sprites[index], m_frame};
        std::erase(m_wanted, order.pieces[index]);
    }
}

} // namespace tw
