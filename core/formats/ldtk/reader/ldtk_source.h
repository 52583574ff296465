#pragma once

#include "core/formats/import/imported_project.h"
#include "core/formats/ldtk/reader/ldtk_node.h"

#include <deque>
#include <map>

namespace tw {

/// The files of an LDtk project, read and checked as far as the importer relies on them.
class LdtkSource {
public:
    struct SavedLevel {
        LdtkNode node;
        QString file;
        int world = 0;
        QString layout; ///< Its world's.
    };

    Status read(ImportedProject &project);

    [[nodiscard]] LdtkNode root() const { return LdtkNode(m_files.front().root); }
    [[nodiscard]] const std::vector<SavedLevel> &levels() const { return m_levels; }
    /// Null for an unknown uid.
    [[nodiscard]] LdtkNode layerDefinition(int uid) const;
    /// The top IntGrid layer, else the lowest tile layer, else null.
    [[nodiscard]] LdtkNode mainDefinition() const;
    /// One layer's instances in all levels.
    [[nodiscard]] std::vector<LdtkNode> instancesOf(LdtkNode definition) const;

private:
    Result<LdtkNode> readFile(const QString &path, const QString &owner, int line, ImportedProject &project);
    Status readWorld(LdtkNode world, const JsonPath &path, ImportedProject &project);
    [[nodiscard]] Status checkLayers(const SavedLevel &level, const JsonFile &file, const JsonPath &path) const;

    std::deque<JsonFile> m_files;
    std::vector<SavedLevel> m_levels;
    std::map<int, LdtkNode> m_layers;
    int m_worlds = 0;
    qint64 m_bytes = 0;
};

/// "IntGrid", "Entities", "Tiles" or "AutoLayer".
QString ldtkLayerType(LdtkNode definition);
int ldtkGridOf(LdtkNode definition);
QSize ldtkSizeOf(LdtkNode instance);

} // namespace tw
