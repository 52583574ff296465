#include "core/tile/pack/file_undo.h"

#include "core/base/files/file_io.h"
#include "core/base/tr.h"

#include <QFile>

#include <utility>

namespace tw {

Diagnostics FileUndo::record(const QStringList &paths, const std::function<Diagnostics()> &change)
{
    std::vector<Changed> files;
    for (const QString &path : paths) {
        Changed file{path, {}, FileStamp::of(path)};
        if (file.stamp.exists) {
            file.backup = m_backups.filePath(QString::number(files.size()));
            if (!m_backups.isValid() || !QFile::copy(path, file.backup))
                return {error(path, Tr::tr("cannot keep a copy of this file for Undo, so nothing was changed"),
                              Tr::tr("make room in the folder for temporary files"))};
        }
        files.push_back(file);
    }
    Diagnostics diagnostics = change();
    for (Changed &file : files) {
        const FileStamp now = FileStamp::of(file.path);
        if (std::exchange(file.stamp, now) != now)
            m_files.push_back(file);
    }
    return diagnostics;
}

Diagnostics FileUndo::undo()
{
    Diagnostics diagnostics;
    for (const Changed &file : std::exchange(m_files, {})) {
        if (FileStamp::of(file.path) != file.stamp) {
            diagnostics.push_back(warning(file.path, Tr::tr("this file has changed since, so it stays as it is")));
        } else if (file.backup.isEmpty()) {
            if (!QFile::remove(file.path))
                diagnostics.push_back(error(file.path, Tr::tr("cannot remove the file")));
        } else if (const Status restored = readFile(file.backup).and_then([&](const QByteArray &bytes) {
                       return writeFile(file.path, bytes);
                   });
                   !restored) {
            diagnostics.push_back(restored.error());
        }
    }
    return diagnostics;
}

} // namespace tw
