#include "ui/tile/panels/thumbnail_view.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/document/latest_job.h"
#include "ui/tile/panels/thumbnail_delegate.h"

#include <QCache>
#include <QDrag>
#include <QPainter>
#include <QScrollBar>
#include <QSet>
#include <QTimer>

#include <algorithm>

namespace tw {

class ThumbnailView::Model : public QAbstractListModel {
public:
    Model(Jobs &jobs, ThumbnailView &view) : QAbstractListModel(&view), m_render(jobs), m_view(view)
    {
        m_start.setSingleShot(true);
        connect(&m_start, &QTimer::timeout, this, &Model::renderWanted);
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(thumbnails.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const Thumbnail &thumbnail = thumbnails[index.row()];
        if (role == Qt::AccessibleTextRole || role == Qt::DisplayRole)
            return thumbnail.label;
        if (role == Qt::ToolTipRole)
            return plainToolTip(thumbnail.tip);
        if (role == Qt::SizeHintRole)
            return m_view.gridSize() - QSize(2, 2);
        if (role != Qt::DecorationRole)
            return {};
        const Picture *picture = m_pictures.object(thumbnail.key);
        if (picture == nullptr || picture->generation != generation)
            m_start.start(0);
        return picture != nullptr ? picture->icon : QIcon(framed({}));
    }

    void reset(std::vector<Thumbnail> others)
    {
        beginResetModel();
        thumbnails = std::move(others);
        endResetModel();
    }

    std::vector<Thumbnail> thumbnails;
    int generation = 0;

private:
    struct Picture {
        QIcon icon;
        int generation = 0;
    };

    [[nodiscard]] QSize box() const { return m_view.iconSize() * m_view.devicePixelRatio(); }

    [[nodiscard]] QPixmap framed(const QImage &picture) const
    {
        QPixmap frame(box());
        frame.fill(Qt::transparent);
        QPainter(&frame).drawImage((frame.width() - picture.width()) / 2, (frame.height() - picture.height()) / 2,
                                   picture);
        frame.setDevicePixelRatio(m_view.devicePixelRatio());
        return frame;
    }

    /// A few at a time, so that scrolling on leaves no queue behind.
    [[nodiscard]] std::vector<Thumbnail> wanted() const
    {
        constexpr size_t atOnce = 6;
        std::vector<Thumbnail> batch;
        for (int row = 0; row < std::ssize(thumbnails) && batch.size() < atOnce && m_view.isVisible(); ++row) {
            if (!m_view.visualRect(index(row)).intersects(m_view.viewport()->rect()))
                continue;
            const Picture *picture = m_pictures.object(thumbnails[row].key);
            if (picture == nullptr || picture->generation != generation)
                batch.push_back(thumbnails[row]);
        }
        return batch;
    }

    void renderWanted()
    {
        const std::vector<Thumbnail> batch = m_render.isPending() ? std::vector<Thumbnail>() : wanted();
        if (batch.empty())
            return;
        const auto render = [batch, size = box()](Progress &progress) {
            std::vector<QImage> pictures(batch.size());
            for (size_t i = 0; i < batch.size() && !progress.isCancelled(); ++i)
                pictures[i] = batch[i].render(size);
            return pictures;
        };
        m_render.start({}, render, [this, batch, made = generation](const std::vector<QImage> &pictures) {
            for (size_t i = 0; i < batch.size(); ++i) {
                const QIcon icon = pictures[i].isNull() ? themedIcon("warning") : QIcon(framed(pictures[i]));
                m_pictures.insert(batch[i].key, new Picture{icon, made}, qsizetype{4} * box().width() * box().height());
            }
            m_view.viewport()->update();
            renderWanted();
        });
    }

    LatestJob m_render;
    ThumbnailView &m_view;

    QCache<QString, Picture> m_pictures{qsizetype{64} << 20};
    mutable QTimer m_start;
};

ThumbnailView::ThumbnailView(Jobs &jobs, QSize pictureSize) : m_model(new Model(jobs, *this))
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setIconSize(pictureSize);
    setItemDelegate(new ThumbnailDelegate(this));
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(m_model);
}

void ThumbnailView::setThumbnails(std::vector<Thumbnail> thumbnails)
{
    if (std::ranges::equal(thumbnails, m_model->thumbnails, {}, &Thumbnail::key, &Thumbnail::key)) {
        m_model->thumbnails = std::move(thumbnails);
    } else {
        m_model->reset(std::move(thumbnails));
    }
    fitCells();
    viewport()->update();
}

void ThumbnailView::updateThumbnails(std::vector<Thumbnail> others)
{
    QSet<QString> selected;
    for (const int row : selectedRows())
        selected << thumbnails()[row].key;
    const int scrolled = verticalScrollBar()->value();
    setThumbnails(std::move(others));
    QItemSelection selection;
    for (int row = 0; row < std::ssize(thumbnails()); ++row) {
        if (selected.contains(thumbnails()[row].key))
            selection.select(m_model->index(row), m_model->index(row));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    redraw();
}

void ThumbnailView::fitCells()
{
    // Spreads the columns over the width, with room for a scroll bar so that its coming changes nothing.
    const int least = std::max(iconSize().width() + 8, 11 * fontMetrics().averageCharWidth());
    const int room = std::max(width() - verticalScrollBar()->sizeHint().width() - 4, least);
    const int column = room / (room / least);
    // Laying out thousands of names would not keep up with typing, so the longest few stand for all.
    std::vector<QStringView> labels;
    for (const Thumbnail &thumbnail : thumbnails())
        labels.emplace_back(thumbnail.label);
    const auto longest = labels.begin() + std::min<qsizetype>(std::ssize(labels), 16);
    std::ranges::partial_sort(labels, longest, std::greater(), [](QStringView label) { return label.size(); });
    int labelHeight = 0;
    for (auto label = labels.begin(); label != longest; ++label)
        labelHeight = std::max(labelHeight, ThumbnailDelegate::labelHeight(label->toString(), font(), column - 2));
    if (const QSize cell(column, iconSize().height() + labelHeight + 10); cell != gridSize()) {
        setGridSize(cell);
        scheduleDelayedItemsLayout();
    }
}

const std::vector<Thumbnail> &ThumbnailView::thumbnails() const
{
    return m_model->thumbnails;
}

void ThumbnailView::redraw()
{
    ++m_model->generation;
    viewport()->update();
}

void ThumbnailView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

std::vector<int> ThumbnailView::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex &index : selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void ThumbnailView::startDrag(Qt::DropActions /*actions*/)
{
    if (!dragData || !currentIndex().isValid())
        return;
    auto *drag = new QDrag(this);
    drag->setMimeData(dragData(currentIndex().row()));
    drag->exec(Qt::CopyAction);
}

void ThumbnailView::paintEvent(QPaintEvent *event)
{
    // Snow and clouds would vanish on white.
    if (!isDark(palette()) && !thumbnails().empty())
        QPainter(viewport()).fillRect(viewport()->rect(), palette().color(QPalette::Window).darker(110));
    QListView::paintEvent(event);
    if (!thumbnails().empty())
        return;
    QPainter painter(viewport());
    painter.setPen(mutedColor(palette()));
    painter.drawText(viewport()->rect().adjusted(10, 4, -10, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void ThumbnailView::resizeEvent(QResizeEvent *event)
{
    fitCells();
    QListView::resizeEvent(event);
}

} // namespace tw
