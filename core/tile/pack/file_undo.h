#pragma once

#include "core/base/files/file_stamp.h"
#include "core/base/result.h"

#include <QStringList>
#include <QTemporaryDir>

#include <functional>
#include <vector>

namespace tw {

/// Lets a change of many files be taken back. The old ones wait in a temporary folder, as long as this lives.
class FileUndo {
public:
    /// Keeps what is at `paths`, and then lets `change` write them. If they cannot be kept, nothing is changed.
    Diagnostics record(const QStringList &paths, const std::function<Diagnostics()> &change);
    [[nodiscard]] int changedCount() const { return static_cast<int>(m_files.size()); }
    /// Restores replaced files and removes added ones. One that has changed again since stays, with a warning.
    Diagnostics undo();

private:
    struct Changed {
        QString path;
        QString backup; ///< Empty if there was no such file.
        FileStamp stamp;
    };

    QTemporaryDir m_backups;
    std::vector<Changed> m_files;
};

} // namespace tw
