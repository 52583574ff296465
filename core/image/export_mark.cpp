#include "core/image/export_mark.h"

#include "core/image/codecs/png_format.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace tw {

bool hasExportMark(const QString &path)
{
    using namespace codecs;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) ||
        file.read(png::signature.size()) != png::signature)
        return false;
    for (QByteArray header = file.read(8); header.size() == 8 && !header.endsWith("IDAT"); header = file.read(8)) {
        const qint64 size = qFromBigEndian<quint32>(header.constData());
        if (header.endsWith("tEXt") && size == png::exportMark.size() && file.peek(size) == png::exportMark)
            return true;
        file.skip(size + 4);
    }
    return false;
}

} // namespace tw
