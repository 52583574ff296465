#pragma once

#include "core/base/files/file_stamp.h"

#include <QHash>
#include <QStringList>

namespace tw {

/// The stamps of files during one build, each taken once.
class StampBook {
public:
    explicit StampBook(int jobs);

    /// Takes those that are not known yet, on every core.
    void take(const QStringList &paths);
    void set(const QString &path, const FileStamp &stamp) { m_stamps.insert(path, stamp); }
    /// Of a path that was taken.
    [[nodiscard]] FileStamp of(const QString &path) const { return m_stamps.value(path); }
    /// The stamp to remember for an input. A file that changed while the build ran, or so shortly before that a further
    /// change might keep its time, gets one that matches nothing.
    [[nodiscard]] FileStamp ofInput(const QString &path) const;

private:
    int m_jobs;
    qint64 m_started;
    QHash<QString, FileStamp> m_stamps;
};

} // namespace tw
