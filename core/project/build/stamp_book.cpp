#include "core/project/build/stamp_book.h"

#include "core/base/batch.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

/// File times lag the clock by up to a tick of the system timer.
constexpr qint64 fileTimeLagMs = 20;
constexpr qsizetype stampsInAShare = 256;

} // namespace

StampBook::StampBook(int jobs) : m_jobs(jobs), m_started(QDateTime::currentMSecsSinceEpoch() - fileTimeLagMs) {}

void StampBook::take(const QStringList &paths)
{
    QStringList fresh;
    for (const QString &path : paths) {
        const qsizetype before = m_stamps.size();
        m_stamps[path];
        if (m_stamps.size() > before)
            fresh << path;
    }
    std::vector<FileStamp> stamps(fresh.size());
    parallelFor((fresh.size() + stampsInAShare - 1) / stampsInAShare, m_jobs, [&](qsizetype share) {
        for (qsizetype at = share * stampsInAShare; at < std::min((share + 1) * stampsInAShare, fresh.size()); ++at)
            stamps[at] = FileStamp::of(fresh.at(at));
    });
    for (qsizetype at = 0; at < fresh.size(); ++at)
        m_stamps.insert(fresh[at], stamps[at]);
}

FileStamp StampBook::ofInput(const QString &path) const
{
    const FileStamp stamp = of(path);
    // A folder's stamp has its names and no time.
    const bool isFolder = stamp.exists && stamp.statusChanged == 0;
    const qint64 changed = isFolder ? QFileInfo(path).lastModified().toMSecsSinceEpoch() : stamp.statusChanged;
    const bool isUnsettled = changed >= m_started && changed <= QDateTime::currentMSecsSinceEpoch();
    return isUnsettled ? FileStamp{.size = -1} : stamp;
}

} // namespace tw
