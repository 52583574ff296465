#include "core/art/render_store.h"

#include "core/image/image_reader.h"
#include "core/image/image_writer.h"

#include <QDir>

namespace tw {
namespace {

/// Larger renderings show so few at a time that making them is no wait.
bool isWorthStoring(QSize size)
{
    return qint64{size.width()} * size.height() <= qint64{192} * 192;
}

} // namespace

QString RenderStore::pathOf(quint64 identity, QSize size) const
{
    return QStringLiteral("%1/%2-%3x%4.png")
        .arg(m_folder, QString::number(identity, 16), QString::number(size.width()), QString::number(size.height()));
}

QImage RenderStore::find(quint64 identity, QSize size) const
{
    const QImage found = isWorthStoring(size) ? readPicture(pathOf(identity, size)).value_or(QImage()) : QImage();
    return found.size() == size ? found : QImage();
}

void RenderStore::keep(quint64 identity, const QImage &picture)
{
    if (!isWorthStoring(picture.size()))
        return;
    const QByteArray bytes = encodePng(picture, {.jobs = 1});
    const std::scoped_lock lock(m_mutex);
    if (m_room < bytes.size())
        trim();
    m_room -= bytes.size();
    // Not atomic, since a torn PNG is refused on reading.
    if (QFile file(pathOf(identity, picture.size())); m_room >= 0 && file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

void RenderStore::trim()
{
    QDir().mkpath(m_folder);
    m_room = m_cap;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.png"}, QDir::Files, QDir::Time)) {
        if (m_room - file.size() >= m_cap / 4 || !QFile::remove(file.filePath()))
            m_room -= file.size();
    }
}

} // namespace tw
