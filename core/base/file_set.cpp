#include "core/base/file_set.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <list>

namespace tw {

Status writeFilesTogether(const std::vector<FileContent> &files)
{
    if (files.size() == 1)
        return writeFile(files.front().path, files.front().bytes);
    const auto failure = [](const QSaveFile &file) {
        return fail(file.fileName(), Tr::tr("cannot write the file: %1").arg(file.errorString()));
    };
    std::list<QSaveFile> staged;
    for (const auto &[path, bytes] : files) {
        QDir().mkpath(QFileInfo(path).absolutePath());
        QSaveFile &file = staged.emplace_back(path);
        // commit() can succeed after a failed write.
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return failure(file);
    }
    for (QSaveFile &file : staged) {
        if (!file.commit())
            return failure(file);
    }
    return {};
}

} // namespace tw
