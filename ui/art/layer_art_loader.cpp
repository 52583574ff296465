#include "ui/art/layer_art_loader.h"

#include "core/base/files/paths.h"
#include "ui/art/art_loader.h"
#include "ui/document/workspace.h"

namespace tw {

LayerArtLoader::LayerArtLoader(Workspace &workspace) : m_caches(artCachesOf(workspace)), m_loading(workspace.jobs()) {}

void LayerArtLoader::setLevel(const LoadedLevel &level)
{
    const bool isSame = m_level && hasSameLayerArt(*m_level, level);
    m_level = level;
    if (!isSame)
        reload();
}

void LayerArtLoader::setEditedRules(const QString &path, std::shared_ptr<const RuleSet> rules)
{
    if (rules)
        m_caches.editedRules[canonicalPath(path)] = std::move(rules);
    else
        m_caches.editedRules.erase(canonicalPath(path));
    reload();
}

void LayerArtLoader::reload()
{
    if (!m_level)
        return;
    m_loading.start(
        {}, [level = *m_level, caches = m_caches](Progress &progress) { return loadLayerArt(level, caches, progress); },
        [this](const LayerArtPtr &art) {
            const bool hadNone = m_art->outcome.dependencies.isEmpty();
            m_art = art;
            if (!hadNone || !art->outcome.dependencies.isEmpty())
                emit loaded();
        });
}

} // namespace tw
