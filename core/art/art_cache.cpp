#include "core/art/art_cache.h"

#include "core/art/render_store.h"
#include "core/image/compositor.h"
#include "core/image/image_reader.h"
#include "core/image/resample.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/tile_renderer.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype scaledArtBudget = qsizetype{96} << 20;
constexpr qsizetype wholeImageBudget = qsizetype{96} << 20;

Result<QImage> renderedTilePicture(const ArtFile &file)
{
    const ParsedTile parsed = readTile(file.path);
    RenderedTile rendered{{}, {parsed.diagnostics, {}}};
    if (!hasErrors(parsed.diagnostics))
        rendered = renderTile(parsed.tile, file.path, file.library);
    for (const Diagnostic &diagnostic : rendered.outcome.diagnostics)
        if (diagnostic.severity == Severity::Error)
            return fail(diagnostic);
    return rendered.picture;
}

QImage atSize(const QImage &picture, QSize size)
{
    return picture.size() == size ? picture : resampled(picture, size);
}

/// Takes each pixel from `picture` at `source(x, y)`. Unlike Qt's transforms, it never premultiplies.
template <typename Source>
QImage rearranged(const QImage &picture, QSize size, const Source &source)
{
    QImage made = allocatePicture(size);
    for (int y = 0; y < size.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(made.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const QPoint from = source(x, y);
            row[x] = reinterpret_cast<const QRgb *>(picture.constScanLine(from.y()))[from.x()];
        }
    }
    return made;
}

QImage turnedPicture(const QImage &picture, int turn)
{
    const QSize size = turnedSize(picture.size(), turn);
    return turn == 0 ? picture : rearranged(picture, size, [&](int x, int y) {
        const QPoint mirrored((turn & MirrorX) != 0 ? size.width() - 1 - x : x,
                              (turn & MirrorY) != 0 ? size.height() - 1 - y : y);
        return (turn & SwapXY) != 0 ? mirrored.transposed() : mirrored;
    });
}

QImage enlargedSharply(const QImage &picture, QSize size)
{
    const auto source = [](int at, int from, int to) { return static_cast<int>((2LL * at + 1) * from / (2LL * to)); };
    return rearranged(picture, size, [&](int x, int y) {
        return QPoint(source(x, picture.width(), size.width()), source(y, picture.height(), size.height()));
    });
}

QImage cutPiece(const QImage &whole, const ArtPiece &piece)
{
    const QSize size = piece.frame.size();
    QImage cut = !piece.quarters ? whole.copy(piece.frame) : rearranged(whole, size, [&](int x, int y) {
        return (*piece.quarters)[(x >= size.width() / 2 ? 1 : 0) + (y >= size.height() / 2 ? 2 : 0)] + QPoint(x, y) -
               QPoint(x >= size.width() / 2 ? size.width() / 2 : 0, y >= size.height() / 2 ? size.height() / 2 : 0);
    });
    for (int y = 0; piece.colorKey && y < cut.height(); ++y) {
        const std::span row(reinterpret_cast<QRgb *>(cut.scanLine(y)), cut.width());
        std::ranges::replace_if(row, [&](QRgb pixel) { return ((pixel ^ *piece.colorKey) & RGB_MASK) == 0; }, 0);
    }
    return cut;
}

} // namespace

ArtCache::ArtCache(std::shared_ptr<RenderStore> store)
    : m_store(std::move(store)), m_sprites(scaledArtBudget), m_images(wholeImageBudget)
{
}

SpritePtr ArtCache::cachedSprite(const SpriteKey &key)
{
    const std::scoped_lock lock(m_mutex);
    const SpritePtr *found = m_sprites.object(key);
    return found ? *found : nullptr;
}

Result<SpritePtr> ArtCache::sprite(const ArtPiece &piece, QSize size, int turn, const SpritePtr &larger)
{
    const SpriteKey key{piece.identity(), size, turn};
    if (SpritePtr ready = cachedSprite(key))
        return ready;
    const Result<QImage> picture = larger ? atSize(larger->toImage(), size) : draw(piece, size);
    TW_TRY(picture);
    auto made = std::make_shared<const Sprite>(turnedPicture(*picture, turn));
    const std::scoped_lock lock(m_mutex);
    m_sprites.insert(key, new SpritePtr(made), std::min<qint64>(made->byteCount(), scaledArtBudget));
    return made;
}

bool ArtCache::holdsImage(quint64 version)
{
    const std::scoped_lock lock(m_mutex);
    return m_images.contains(version);
}

Result<QImage> ArtCache::image(const QString &path, quint64 version)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const QImage *found = m_images.object(version))
            return *found;
    }
    Result<QImage> picture = readPicture(path);
    TW_TRY(picture);
    const std::scoped_lock lock(m_mutex);
    m_images.insert(version, new QImage(*picture), std::min(picture->sizeInBytes(), wholeImageBudget));
    return picture;
}

Result<QImage> ArtCache::draw(const ArtPiece &piece, QSize size)
{
    const ArtFile &file = piece.file;
    const bool isStored = m_store && file.library;
    if (QImage stored = isStored ? m_store->find(piece.identity(), size) : QImage(); !stored.isNull())
        return stored;
    const Result<QImage> whole = file.library ? renderedTilePicture(file) : image(file.path, file.version);
    TW_TRY(whole);
    const bool isWhole = piece.frame.size() == file.size && !piece.colorKey;
    const QImage cut = isWhole ? *whole : cutPiece(atSize(*whole, file.size), piece);
    if (!file.library && size != cut.size() && size.expandedTo(cut.size()) == size)
        return enlargedSharply(cut, size);
    QImage drawn = atSize(cut, size);
    if (isStored)
        m_store->keep(piece.identity(), drawn);
    return drawn;
}

const Sprite *HeldSprites::sprite(const ArtPiece &piece, QSize size, int turn)
{
    SpritePtr &held = m_held[{piece.identity(), size, turn}];
    if (!held && m_status) {
        const Result<SpritePtr> made = m_cache.sprite(piece, size, turn);
        held = made.value_or(nullptr);
        if (!made)
            m_status = fail(made.error());
    }
    return held.get();
}

} // namespace tw
