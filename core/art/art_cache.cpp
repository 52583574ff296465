#include "core/art/art_cache.h"

#include "core/image/image_reader.h"
#include "core/image/resample.h"
#include "core/tile/tile_file.h"
#include "core/tile/tile_renderer.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype scaledArtBudget = qsizetype{96} << 20;
constexpr qsizetype wholeImageBudget = qsizetype{32} << 20;

QString spriteKey(const ArtPiece &piece, QSize size)
{
    const QRect &frame = piece.frame;
    return QString::asprintf("%llx %d %d %d %d %d %d %d ", piece.file.version, piece.file.size.width(), frame.x(),
                             frame.y(), frame.width(), frame.height(), size.width(), size.height()) +
           piece.file.path;
}

Result<QImage> renderedTilePicture(const ArtFile &file)
{
    const ParsedTile parsed = readTile(file.path);
    const RenderedTile rendered = hasErrors(parsed.diagnostics) ? RenderedTile{{}, {parsed.diagnostics, {}}}
                                                                : renderTile(parsed.tile, file.path, file.library);
    for (const Diagnostic &diagnostic : rendered.outcome.diagnostics)
        if (diagnostic.severity == Severity::Error)
            return fail(diagnostic);
    return rendered.picture;
}

QImage atSize(const QImage &picture, QSize size)
{
    return picture.size() == size ? picture : resampled(picture, size);
}

} // namespace

ArtCache::ArtCache() : m_sprites(scaledArtBudget), m_images(wholeImageBudget) {}

SpritePtr ArtCache::cachedSprite(const ArtPiece &piece, QSize size)
{
    const QString key = spriteKey(piece, size);
    const std::scoped_lock lock(m_mutex);
    const SpritePtr *found = m_sprites.object(key);
    return found ? *found : nullptr;
}

Result<SpritePtr> ArtCache::sprite(const ArtPiece &piece, QSize size, const SpritePtr &larger)
{
    if (SpritePtr ready = cachedSprite(piece, size))
        return ready;
    const Result<QImage> picture = larger ? atSize(larger->toImage(), size) : draw(piece, size);
    TW_TRY(picture);
    const auto made = std::make_shared<const Sprite>(*picture);
    const std::scoped_lock lock(m_mutex);
    m_sprites.insert(spriteKey(piece, size), new SpritePtr(made), std::min<qint64>(made->byteCount(), scaledArtBudget));
    return made;
}

Result<QImage> ArtCache::image(const QString &path, quint64 version)
{
    const QString key = QString::number(version, 16) + u' ' + path;
    {
        const std::scoped_lock lock(m_mutex);
        if (const QImage *found = m_images.object(key))
            return *found;
    }
    Result<QImage> picture = readPicture(path);
    TW_TRY(picture);
    const std::scoped_lock lock(m_mutex);
    m_images.insert(key, new QImage(*picture), std::min(picture->sizeInBytes(), wholeImageBudget));
    return picture;
}

Result<QImage> ArtCache::draw(const ArtPiece &piece, QSize size)
{
    const ArtFile &file = piece.file;
    const Result<QImage> whole = file.library ? renderedTilePicture(file) : image(file.path, file.version);
    TW_TRY(whole);
    if (piece.size() == file.size)
        return atSize(*whole, size);
    return atSize(atSize(*whole, file.size).copy(piece.frame), size);
}

} // namespace tw
