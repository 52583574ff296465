#include "ui/project/document/level_pictures.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr int picturePartSide = 512;
constexpr qsizetype picturePartBytes = 192 << 20;
constexpr size_t mostWantedParts = 400;
constexpr size_t partsAtOnce = 6;
/// How far a picture may be enlarged before a sharper one is worth making.
constexpr double tolerableStretch = 1.3;

} // namespace

LevelPictures::LevelPictures(Jobs &jobs, ItemSummaries &summaries)
    : m_summaries(summaries), m_parts(picturePartBytes), m_job(jobs)
{
}

void LevelPictures::paint(QPainter &painter, const View &view, const QString &path, const QRectF &box)
{
    const ItemSummary *summary = m_summaries.of(path);
    if (summary == nullptr || summary->thumbnail.isNull())
        return;
    const QImage &thumbnail = summary->thumbnail;
    const double pixelsWide = box.width() * view.zoom * view.pixelRatio;
    if (!summary->level || pixelsWide <= thumbnail.width() * tolerableStretch) {
        painter.drawImage(box, thumbnail);
        return;
    }
    const QSizeF whole = summary->grid->pictureRect().size();
    const int halvings = std::max(0, qFloor(std::log2(whole.width() * tolerableStretch / pixelsWide)));
    const QSizeF scaled = whole * std::exp2(-halvings);
    const QTransform toBox(box.width() / scaled.width(), 0, 0, box.height() / scaled.height(), box.x(), box.y());
    const QRect all = QRectF({}, scaled).toAlignedRect();
    const QRect shown = toBox.inverted().mapRect(view.exposed).toAlignedRect() & all;
    const QTransform toThumbnail =
        QTransform::fromScale(1.0 * thumbnail.width() / all.width(), 1.0 * thumbnail.height() / all.height());
    for (int y = shown.top() / picturePartSide * picturePartSide; y <= shown.bottom(); y += picturePartSide) {
        for (int x = shown.left() / picturePartSide * picturePartSide; x <= shown.right(); x += picturePartSide) {
            const QRect area = QRect(x, y, picturePartSide, picturePartSide) & all;
            const PartKey key{m_summaries.serialOf(path), halvings, area.topLeft()};
            if (const QImage *part = m_parts.object(key)) {
                painter.drawImage(toBox.mapRect(QRectF(area)), *part);
            } else {
                painter.drawImage(toBox.mapRect(QRectF(area)), thumbnail, toThumbnail.mapRect(QRectF(area)));
                want({key, area, summary->level});
            }
        }
    }
}

void LevelPictures::want(const Wanted &part)
{
    if (std::ranges::count(m_wanted, part.key, &Wanted::key) == 0)
        m_wanted.push_front(part);
    if (m_wanted.size() > mostWantedParts)
        m_wanted.pop_back();
    startNext();
}

void LevelPictures::startNext()
{
    std::vector<Wanted> batch;
    for (; !m_job.isPending() && !m_wanted.empty() && batch.size() < partsAtOnce; m_wanted.pop_front()) {
        if (!m_parts.contains(m_wanted.front().key))
            batch.push_back(m_wanted.front());
    }
    if (batch.empty())
        return;
    m_job.start(
        {},
        [batch](Progress &) {
            std::vector<QImage> made(batch.size());
            std::ranges::transform(batch, made.begin(), [](const Wanted &part) {
                return overviewOfLevel(*part.level, std::exp2(-part.key.halvings), part.area);
            });
            return made;
        },
        [this, batch](const std::vector<QImage> &made) {
            for (size_t index = 0; index < batch.size(); ++index)
                m_parts.insert(batch[index].key, new QImage(made[index]), made[index].sizeInBytes());
            startNext();
            emit sharpened();
        });
}

} // namespace tw
