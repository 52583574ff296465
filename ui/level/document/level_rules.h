#pragma once

#include <QObject>
#include <QStringList>

#include <map>
#include <memory>
#include <vector>

namespace tw {

class Document;
class LayerArtLoader;
class RulesDocument;
struct LoadedLevel;

/// The rule files of an open level. It has them drawn as they are being edited.
class LevelRules : public QObject {
    Q_OBJECT

public:
    LevelRules(Document &owner, LayerArtLoader &art) : m_owner(owner), m_art(art) {}

    /// Opens those that the level names. Cheap if it names no new one.
    void follow(const LoadedLevel &level);
    /// Has the next follow() try again those that could not be read.
    void forgetFailures();

    /// By rulesPathOf(). Null if it could not be read.
    [[nodiscard]] std::shared_ptr<RulesDocument> at(const QString &path) const;
    [[nodiscard]] std::vector<std::shared_ptr<Document>> companions() const;

signals:
    /// One was edited, or read at last.
    void changed();

private:
    void draw(const QString &path);

    Document &m_owner;
    LayerArtLoader &m_art;
    /// They stay when their layer goes, since undo may bring it back.
    std::map<QString, std::shared_ptr<RulesDocument>> m_documents;
    QStringList m_used;
};

} // namespace tw
