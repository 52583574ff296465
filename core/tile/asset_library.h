#pragma once

#include "core/image/sprite_cache.h"
#include "core/tile/folder_index.h"
#include "core/tile/identifier.h"

#include <QHash>

namespace tw {

enum class AssetKind { Element, Ground, Border };

struct Asset {
    AssetKind kind = AssetKind::Element;
    Identifier id;

    bool operator==(const Asset &) const = default;
};

inline size_t qHash(const Asset &asset, size_t seed = 0)
{
    return qHashMulti(seed, static_cast<int>(asset.kind), asset.id);
}

/// Where an asset's picture is, or was looked for.
struct AssetFile {
    QString path;
    bool exists = false;
    QString remedy; ///< For one that does not exist.
};

/// A group's meta.txt.
struct GroupMeta {
    QString path;
    int bottomOffset = 0; ///< How far above the picture's bottom edge its foot is.
    Diagnostics diagnostics;
};

/// The art of one User Data Folder. Safe on any thread. It remembers what it found, so make a new one after files
/// were added or removed.
class AssetLibrary {
public:
    /// With an empty `dataFolder`, all art is missing.
    AssetLibrary(QString dataFolder, std::shared_ptr<SpriteCache> sprites);

    [[nodiscard]] const QString &dataFolder() const { return m_dataFolder; }
    [[nodiscard]] SpriteCache &sprites() const { return *m_sprites; }

    [[nodiscard]] QString kindFolder(AssetKind kind) const;
    [[nodiscard]] QString groupFolder(const Asset &member) const;
    [[nodiscard]] AssetFile file(const Asset &asset) const;
    /// Errors name the identifier and the path, and have no file or line of their own.
    [[nodiscard]] Result<SpritePtr> sprite(const Asset &asset) const;
    [[nodiscard]] GroupMeta meta(const Identifier &element) const;

    /// The names in the same pack and group as `member`, which need not exist itself, in natural order.
    [[nodiscard]] QStringList groupNames(const Asset &member) const;
    /// Every piece of art of a kind, group by group.
    [[nodiscard]] std::vector<Identifier> list(AssetKind kind) const;

private:
    template <typename Value, typename Find>
    Value remembered(QHash<Asset, Value> &known, const Asset &key, const Find &find) const;
    [[nodiscard]] AssetFile locate(const Asset &asset) const;

    QString m_dataFolder;
    std::shared_ptr<SpriteCache> m_sprites;
    FolderIndex m_folders;
    mutable std::mutex m_mutex;
    mutable QHash<Asset, AssetFile> m_files;
    mutable QHash<Asset, GroupMeta> m_metas;
    mutable QHash<Asset, QStringList> m_groups;
};

using AssetLibraryPtr = std::shared_ptr<const AssetLibrary>;

/// Finds each Tile File's library, for one batch. Safe on any thread.
class AssetLibraries {
public:
    /// With an empty `dataFolder`, each tile uses the nearest one above it.
    explicit AssetLibraries(QString dataFolder = {},
                            std::shared_ptr<SpriteCache> sprites = std::make_shared<SpriteCache>());

    [[nodiscard]] AssetLibraryPtr forTile(const QString &tilePath) const;

private:
    QString m_dataFolder;
    std::shared_ptr<SpriteCache> m_sprites;
    mutable std::mutex m_mutex;
    mutable QHash<QString, AssetLibraryPtr> m_byTileFolder;
    mutable QHash<QString, AssetLibraryPtr> m_byDataFolder;
};

} // namespace tw
