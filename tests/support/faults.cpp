#include "tests/support/faults.h"

#include <QFile>
#include <QFileInfo>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace tw::test {
namespace {

rlim_t exchangeFileSizeCap(rlim_t cap)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    std::swap(limit.rlim_cur, cap);
    setrlimit(RLIMIT_FSIZE, &limit);
    return cap;
}

} // namespace

FullDisk::FullDisk() : m_previousCap(exchangeFileSizeCap(0))
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FullDisk::~FullDisk()
{
    exchangeFileSizeCap(m_previousCap);
}

ReadOnlyFolder::ReadOnlyFolder(QString folder)
    : m_folder(std::move(folder)), m_permissions(QFile::permissions(m_folder)), m_wasRoot(geteuid() == 0)
{
    const QFile::Permissions enterAndList =
        QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther | QFile::ReadGroup | QFile::ExeGroup;
    const QString parent = QFileInfo(m_folder).path();
    QFile::setPermissions(parent, QFile::permissions(parent) | enterAndList);
    QFile::setPermissions(m_folder, enterAndList);
    // Permissions do not bind root, so the test process acts as "nobody" meanwhile.
    if (m_wasRoot && seteuid(65534) != 0)
        qFatal("cannot give up root");
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    if (m_wasRoot && seteuid(0) != 0)
        qFatal("cannot become root again");
    QFile::setPermissions(m_folder, m_permissions);
}

} // namespace tw::test
