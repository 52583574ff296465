#pragma once

#include "core/tile/asset_library.h"

#include <QCache>

#include <mutex>

namespace tw {

/// An image or a Tile File as it was at one time.
struct ArtFile {
    QString path;
    quint64 version = 0;     ///< A hash of the paths and stamps of the file and of all that it is drawn from.
    QSize size;              ///< For a Tile File, after `tile_size`.
    AssetLibraryPtr library; ///< Set for a Tile File.
};

/// One picture that a cell can show.
struct ArtPiece {
    ArtFile file;
    QRect frame;

    [[nodiscard]] QSize size() const { return frame.size(); }
};

/// Rendered and scaled art, within a memory budget. Safe on any thread. Changed files get new versions, so nothing in
/// it is ever stale.
class ArtCache {
public:
    ArtCache();

    /// The piece scaled to `size`, made if need be: from a `larger` copy of it if one is given, else from its file.
    Result<SpritePtr> sprite(const ArtPiece &piece, QSize size, const SpritePtr &larger = {});
    /// Null unless it is ready.
    [[nodiscard]] SpritePtr cachedSprite(const ArtPiece &piece, QSize size);
    /// A whole image, which is kept for a while since sheets are cut many times.
    Result<QImage> image(const QString &path, quint64 version);

private:
    struct Key {
        quint64 version = 0;
        QSize fileSize;
        QRect frame;
        QSize size;

        Key(const ArtPiece &piece, QSize scaled)
            : version(piece.file.version), fileSize(piece.file.size), frame(piece.frame), size(scaled)
        {
        }
        bool operator==(const Key &) const = default;
        friend size_t qHash(const Key &key, size_t seed)
        {
            return qHashMulti(seed, key.version, key.frame.x(), key.frame.y(), key.size.width());
        }
    };

    Result<QImage> draw(const ArtPiece &piece, QSize size);

    std::mutex m_mutex;
    QCache<Key, SpritePtr> m_sprites;
    QCache<quint64, QImage> m_images;
};

} // namespace tw
