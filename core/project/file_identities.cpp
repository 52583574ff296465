#include "core/project/file_identities.h"

#include "core/base/files/paths.h"

#include <QFileInfo>

namespace tw {

QString FileIdentities::of(const QString &path)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return canonical(path).toCaseFolded();
#else
    return canonical(path);
#endif
}

QString FileIdentities::canonical(const QString &path)
{
    QString &identity = m_files[path];
    if (!identity.isEmpty() || path.isEmpty())
        return identity;
    const QFileInfo info(path);
    if (info.isSymLink() || info.fileName().isEmpty() || info.fileName().endsWith('.')) {
        identity = canonicalPath(path);
    } else {
        QString &folder = m_folders[info.path()];
        if (folder.isEmpty())
            folder = canonicalPath(info.path());
        identity = joinPath(folder, info.fileName());
    }
    return identity;
}

} // namespace tw
