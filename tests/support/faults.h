#pragma once

#include <QFileDevice>

namespace tw::test {

/// While it lives, every write to a file fails as on a full disk.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_previousCap;
};

/// While it lives, the folder refuses new files, even if the test runs as root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_folder;
    QFileDevice::Permissions m_permissions;
    bool m_wasRoot;
};

} // namespace tw::test
