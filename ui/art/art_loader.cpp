#include "ui/art/art_loader.h"

#include "core/image/resample.h"
#include "ui/document/workspace.h"

#include <algorithm>

namespace tw {
namespace {

/// The art of `before`, rearranged for the entries of `after`.
LegendArt artCarriedOver(LegendArt art, const Legend &before, const Legend &after)
{
    std::map<QString, std::vector<size_t>> byPath;
    for (size_t index = 0; index < before.entries.size(); ++index)
        if (!before.entries[index].art.isEmpty())
            byPath[before.artPath(before.entries[index])].push_back(index);

    const std::vector<EntryPieces> known = std::exchange(art.entries, {});
    for (const LegendEntry &entry : after.entries) {
        const std::vector<size_t> &candidates = byPath[after.artPath(entry)];
        const auto same =
            std::ranges::find_if(candidates, [&](size_t index) { return isCutAlike(before.entries[index], entry); });
        art.entries.push_back(same == candidates.end() ? EntryPieces() : known[*same]);
    }
    const std::vector<EntryPieces> ofTypes = std::exchange(art.types, {});
    for (const ObjectType &type : after.types) {
        const auto same = std::ranges::find_if(before.types, [&](const ObjectType &other) {
            return before.artPath(other) == after.artPath(type) && isCutAlike(other, type);
        });
        art.types.push_back(same == before.types.end() ? EntryPieces() : ofTypes[same - before.types.begin()]);
    }
    art.cell = after.cell.value_or(art.cell);
    return art;
}

QHash<int, QImage> drawThumbnails(const LegendArt &art, const Progress &progress)
{
    constexpr QSize room{48, 48};
    QHash<int, QImage> thumbnails;
    std::vector<EntryPieces> owners = art.entries;
    owners.insert(owners.end(), art.types.begin(), art.types.end());
    for (const EntryPieces &entry : owners) {
        const ArtPiece *typical = art.typicalPiece(entry);
        if (typical == nullptr || progress.isCancelled())
            continue;
        const ArtPiece &piece = *typical;
        const QSize size =
            piece.size().scaled(piece.size().boundedTo(4 * room), Qt::KeepAspectRatio).expandedTo({1, 1});
        const SpritePtr sprite = art.cache->sprite(piece, size).value_or(nullptr);
        if (sprite && !sprite->bounds().isEmpty())
            thumbnails.insert(entry.firstPiece, shrunkToFit(sprite->toImage().copy(sprite->bounds()), room));
    }
    return thumbnails;
}

} // namespace

ArtCaches artCachesOf(Workspace &workspace)
{
    return {workspace.artCache(), workspace.sprites()};
}

ArtLoader::ArtLoader(Workspace &workspace) : m_workspace(workspace), m_loading(workspace.jobs()) {}

void ArtLoader::setLegend(const Legend &legend)
{
    if (hasSameArt(legend, m_legend))
        return;
    m_art = std::make_shared<const LegendArt>(artCarriedOver(*m_art, m_legend, legend));
    m_legend = legend;
    reload();
}

QImage ArtLoader::thumbnail(int entry) const
{
    const bool hasArt = entry < std::ssize(m_art->entries) && m_art->entries[entry].variations > 0;
    return hasArt ? m_thumbnails.value(m_art->entries[entry].firstPiece) : QImage();
}

QImage ArtLoader::typeThumbnail(int type) const
{
    const bool hasArt = type < std::ssize(m_art->types) && m_art->types[type].variations > 0;
    return hasArt ? m_thumbnails.value(m_art->types[type].firstPiece) : QImage();
}

void ArtLoader::reload()
{
    m_loading.start(
        {},
        [legend = m_legend, caches = artCachesOf(m_workspace)](Progress &progress) {
            const LegendArtPtr art = loadLegendArt(legend, caches, progress);
            return std::pair(art, drawThumbnails(*art, progress));
        },
        [this](const std::pair<LegendArtPtr, QHash<int, QImage>> &result) {
            std::tie(m_art, m_thumbnails) = result;
            emit loaded();
        });
}

} // namespace tw
