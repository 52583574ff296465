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

} // namespace

ArtCache::ArtCache() : m_sprites(scaledArtBudget), m_images(wholeImageBudget) {}

SpritePtr ArtCache::cachedSprite(const ArtPiece &piece, QSize size)
{
    const std::scoped_lock lock(m_mutex);
    const SpritePtr *found = m_sprites.object({piece, size});
    return found ? *found : nullptr;
}

Result<SpritePtr> ArtCache::sprite(const ArtPiece &piece, QSize size, const SpritePtr &larger)
{
    if (SpritePtr ready = cachedSprite(piece, size))
        return ready;
    const Result<QImage> picture = larger ? atSize(larger->toImage(), size) : draw(piece, size);
    TW_TRY(picture);
    auto made = std::make_shared<const Sprite>(*picture);
    const std::scoped_lock lock(m_mutex);
    m_sprites.insert({piece, size}, new SpritePtr(made), std::min<qint64>(made->byteCount(), scaledArtBudget));
    return made;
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
    const Result<QImage> whole = file.library ? renderedTilePicture(file) : image(file.path, file.version);
    TW_TRY(whole);
    if (piece.size() == file.size)
        return atSize(*whole, size);
    return atSize(atSize(*whole, file.size).copy(piece.frame), size);
}

} // namespace tw
