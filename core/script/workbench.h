#pragma once

#include "core/tile/file/tile_file.h"

#include <QHash>

#include <mutex>

namespace tw {

/// The only place where scripts write. A rehearsal keeps its changes in memory, so that later steps still see them.
/// Paths are whole, and the methods are safe on any thread.
class Workbench {
public:
    Workbench(const QString &dataFolder, bool rehearsal);

    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] bool isRehearsal() const { return m_rehearsal; }
    /// With forward slashes.
    [[nodiscard]] QString relativeName(const QString &path) const;

    [[nodiscard]] QStringList tileFiles() const;
    [[nodiscard]] ParsedTile read(const QString &path) const;

    /// Refuses a path that a link leads out of the Workbench.
    [[nodiscard]] Status checkWritable(const QString &path) const;
    Status save(const QString &path, const QByteArray &bytes);
    Status copy(const QString &source, const QString &path);
    Status makeFolder(const QString &path) const;

private:
    QString m_folder;
    bool m_rehearsal;
    mutable std::mutex m_mutex;
    QHash<QString, QByteArray> m_pretended; ///< Tile Files only.
};

} // namespace tw
