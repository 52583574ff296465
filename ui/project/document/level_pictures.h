#pragma once

#include "ui/canvas/view.h"
#include "ui/project/document/item_summaries.h"

#include <QCache>

#include <deque>

namespace tw {

/// Draws whole levels at any zoom without waiting: from the thumbnail at first, then from sharper parts that are made
/// in the background.
class LevelPictures : public QObject {
    Q_OBJECT

public:
    LevelPictures(Jobs &jobs, ItemSummaries &summaries);

    /// Stretched to `box`, in document coordinates.
    void paint(QPainter &painter, const View &view, const QString &path, const QRectF &box);

signals:
    void sharpened();

private:
    struct PartKey {
        quint64 serial = 0;
        int halvings = 0;
        QPoint corner; ///< In the scaled picture.

        bool operator==(const PartKey &) const = default;
        friend size_t qHash(const PartKey &key, size_t seed)
        {
            return qHashMulti(seed, key.serial, key.halvings, key.corner.x(), key.corner.y());
        }
    };
    struct Wanted {
        PartKey key;
        QRect area;
        std::shared_ptr<const ResolvedLevel> level;
    };

    void want(const Wanted &part);
    void startNext();

    ItemSummaries &m_summaries;
    QCache<PartKey, QImage> m_parts;
    std::deque<Wanted> m_wanted; ///< The newest first.
    LatestJob m_job;
};

} // namespace tw
