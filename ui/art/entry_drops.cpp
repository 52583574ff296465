#include "ui/art/entry_drops.h"

#include "core/base/files/paths.h"
#include "core/image/image_reader.h"
#include "core/tile/file/tile_file.h"

#include <QAbstractItemView>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace tw {
namespace {

/// Empty unless exactly one file or folder that can be art is being dragged.
QString draggedArt(const QMimeData &data)
{
    const QList<QUrl> urls = data.urls();
    const QString path = urls.size() == 1 ? urls.first().toLocalFile() : QString();
    return QFileInfo(path).isDir() || hasEnding(path, tileFileEnding) || hasPictureExtension(path) ? path : QString();
}

class ArtDropFilter : public QObject {
public:
    ArtDropFilter(QAbstractItemView &list, std::function<void(const QString &)> drop,
                  std::function<void(const QString &)> dropBeside)
        : QObject(&list), m_list(list), m_drop(std::move(drop)), m_dropBeside(std::move(dropBeside))
    {
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
            return false;
        auto &drag = static_cast<QDropEvent &>(*event);
        const QString path = draggedArt(*drag.mimeData());
        if (path.isEmpty())
            return false;

        const QModelIndex row = m_list.indexAt(drag.position().toPoint());
        // Never a move, after which a file manager would delete the file.
        drag.setDropAction(Qt::CopyAction);
        const bool onEntry = row.flags().testFlag(Qt::ItemIsSelectable);
        drag.setAccepted(onEntry || m_dropBeside || type == QEvent::DragEnter);
        if (onEntry) {
            m_list.setCurrentIndex(row);
            if (type == QEvent::Drop)
                m_drop(path);
        } else if (type == QEvent::Drop && m_dropBeside) {
            m_dropBeside(path);
        }
        return true;
    }

private:
    QAbstractItemView &m_list;
    std::function<void(const QString &)> m_drop;
    std::function<void(const QString &)> m_dropBeside;
};

} // namespace

void acceptArtDrops(QAbstractItemView &list, std::function<void(const QString &)> drop,
                    std::function<void(const QString &)> dropBeside)
{
    list.viewport()->installEventFilter(new ArtDropFilter(list, std::move(drop), std::move(dropBeside)));
}

} // namespace tw
