#include "ui/level/document/level_rules.h"

#include "ui/art/layer_art_loader.h"
#include "ui/level/document/rules_document.h"

#include <algorithm>

namespace tw {

void LevelRules::follow(const LoadedLevel &level)
{
    QStringList used;
    bool opened = false;
    for (const LevelLayer &layer : level.level.layers) {
        const QString path = rulesPathOf(level, layer);
        if (path.isEmpty())
            continue;
        used << path;
        if (m_documents.contains(path))
            continue;
        const std::shared_ptr<RulesDocument> document =
            RulesDocument::open(m_owner.workspace(), path).value_or(nullptr);
        m_documents[path] = document;
        if (!document)
            continue;
        opened = true;
        connect(document.get(), &Document::changed, this, [this, path] { draw(path); });
        connect(document.get(), &Document::stateChanged, this, [this, path] { draw(path); });
        if (document->isModified())
            m_art.setEditedRules(path, document->rules());
    }
    // Later, since the level is in the middle of a change.
    if (std::exchange(m_used, used) != used || opened) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                emit m_owner.stateChanged();
                emit changed();
            },
            Qt::QueuedConnection);
    }
}

void LevelRules::forgetFailures()
{
    std::erase_if(m_documents, [](const auto &each) { return each.second == nullptr; });
}

void LevelRules::draw(const QString &path)
{
    const RulesDocument &document = *m_documents[path];
    m_art.setEditedRules(path, document.isModified() ? document.rules() : nullptr);
    emit changed();
}

std::shared_ptr<RulesDocument> LevelRules::at(const QString &path) const
{
    const auto found = m_documents.find(path);
    return found == m_documents.end() ? nullptr : found->second;
}

std::vector<std::shared_ptr<Document>> LevelRules::companions() const
{
    std::vector<std::shared_ptr<Document>> all;
    for (const auto &[path, document] : m_documents) {
        // Edits made for a layer that has gone are still this level's to save or discard, unless they never had a file.
        const bool isOurs =
            document && (m_used.contains(path) || (document->hasEdits() && !document->diskDigest().isEmpty()));
        if (isOurs && std::ranges::count(all, document.get(), &std::shared_ptr<Document>::get) == 0)
            all.push_back(document);
    }
    return all;
}

} // namespace tw
