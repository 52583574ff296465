#pragma once

#include "core/art/art_piece.h"

#include <QCache>

#include <map>
#include <mutex>

namespace tw {

class RenderStore;
struct RuleSet;

/// Names a piece at one size, which is that before the turn.
struct SpriteKey {
    quint64 piece = 0;
    QSize size;
    int turn = 0;

    bool operator==(const SpriteKey &) const = default;
    friend size_t qHash(const SpriteKey &key, size_t seed)
    {
        return qHashMulti(seed, key.piece, key.size.width(), key.turn);
    }
};

/// Rendered and scaled art, within a memory budget. Safe on any thread. Changed files get new versions, so nothing in
/// it is ever stale.
class ArtCache {
public:
    /// With a store, small renderings of Tile Files outlast the program.
    explicit ArtCache(std::shared_ptr<RenderStore> store = {});

    /// The piece scaled to `size` and then turned, made if need be: from a `larger` copy of it that is not turned if
    /// one is given, else from its file.
    Result<SpritePtr> sprite(const ArtPiece &piece, QSize size, int turn = 0, const SpritePtr &larger = {});
    /// Null unless it is ready.
    [[nodiscard]] SpritePtr cachedSprite(const SpriteKey &key);
    /// A whole image, which is kept for a while since sheets are cut many times.
    Result<QImage> image(const QString &path, quint64 version);
    [[nodiscard]] bool holdsImage(quint64 version);

private:
    Result<QImage> draw(const ArtPiece &piece, QSize size);

    std::shared_ptr<RenderStore> m_store;
    std::mutex m_mutex;
    QCache<SpriteKey, SpritePtr> m_sprites;
    QCache<quint64, QImage> m_images;
};

/// What one editor or one batch shares while it draws.
struct ArtCaches {
    std::shared_ptr<ArtCache> pieces = std::make_shared<ArtCache>();
    std::shared_ptr<SpriteCache> tileSprites = std::make_shared<SpriteCache>();
    /// Rule files that are being edited, by canonical path. They are used in place of what is on disk.
    std::map<QString, std::shared_ptr<const RuleSet>> editedRules;
};

/// Holds on to sprites while one thread draws with them.
class HeldSprites {
public:
    explicit HeldSprites(ArtCache &cache) : m_cache(cache) {}

    /// Null once any piece has failed.
    const Sprite *sprite(const ArtPiece &piece, QSize size, int turn);
    [[nodiscard]] const Status &status() const { return m_status; }

private:
    ArtCache &m_cache;
    QHash<SpriteKey, SpritePtr> m_held;
    Status m_status;
};

} // namespace tw
