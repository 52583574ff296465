#include "tests/support/scratch.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"

#include <QDir>

namespace tw::test {

QString Scratch::root() const
{
    return canonicalPath(m_folder.path());
}

QString Scratch::path(const QString &name) const
{
    return joinPath(root(), name);
}

QString Scratch::write(const QString &name, const QByteArray &content) const
{
    if (const Status written = writeFile(path(name), content); !written)
        qFatal("%s", failureOf(written).constData());
    return path(name);
}

QByteArray Scratch::read(const QString &name) const
{
    return valueOrFail(readFile(path(name)));
}

bool Scratch::exists(const QString &name) const
{
    return QFileInfo::exists(path(name));
}

QString Scratch::copyFolder(const QString &source, const QString &name) const
{
    for (const QString &file : listFiles(source, Depth::Recursive))
        write(joinPath(name, QDir(source).relativeFilePath(file)), readFile(file).value());
    return path(name);
}

void failWith(const Diagnostic &diagnostic)
{
    QTest::qFail(qPrintable(diagnostic.toString()), __FILE__, __LINE__);
}

QString sourcePath(const QString &relative)
{
    return joinPath(canonicalPath(TILEWRIGHT_SOURCE_DIR), relative);
}

} // namespace tw::test
