#include "ui/project/world/world_scene.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/level/view/cell_painting.h"
#include "ui/project/document/project_document.h"
#include "ui/project/document/project_index.h"

#include <QPainter>

#include <algorithm>

namespace tw {

WorldScene::WorldScene(ProjectDocument &document) : m_document(document)
{
    refresh();
}

void WorldScene::refresh()
{
    if (m_document.gesture().isOpen()) {
        for (const int index : m_selection) {
            if (const WorldPosition *position = m_document.shownState().positionOf(m_layout.spots()[index].name))
                m_layout.moveSpot(index, position->cell);
        }
        return;
    }
    const WorldLayout before = std::exchange(m_layout, m_document.index().layout());
    std::vector<int> selected = m_selection;
    for (int &index : selected)
        index = m_layout.indexOf(before.spots()[index].path);
    select(selected);
}

std::vector<int> WorldScene::spotsAt(QPointF position) const
{
    std::vector<int> found;
    const QPoint cell = m_layout.grid().cellAt(position);
    for (auto index = static_cast<int>(m_layout.spots().size()); index-- > 0;) {
        if (m_layout.spots()[index].cells.contains(cell))
            found.push_back(index);
    }
    return found;
}

void WorldScene::select(std::vector<int> spots)
{
    std::erase_if(spots, [this](int index) { return index < 0 || index >= std::ssize(m_layout.spots()); });
    std::ranges::sort(spots);
    spots.erase(std::unique(spots.begin(), spots.end()), spots.end());
    m_selection = std::move(spots);
}

QRectF WorldScene::bounds() const
{
    const QRectF levels = m_layout.spots().empty() ? m_layout.boxOf({0, 0, 64, 40}) : m_layout.bounds();
    // Room to put a level beside the others.
    const double margin = std::max(levels.width(), levels.height()) / 16;
    return levels.adjusted(-margin, -margin, margin, margin);
}

void WorldScene::paint(QPainter &painter, const View &view)
{
    std::vector<int> shown;
    for (int index = 0; index < std::ssize(m_layout.spots()); ++index) {
        const WorldLayout::Spot &spot = m_layout.spots()[index];
        const QRectF box = m_layout.boxOf(spot.cells);
        if (!box.intersects(view.exposed))
            continue;
        shown.push_back(index);
        if (!m_layout.grid().isSlanted())
            painter.fillRect(box, view.palette.base());
        painter.setOpacity(spot.isPlaced ? 1 : 0.7);
        m_document.index().pictures().paint(painter, view, spot.path, box);
        painter.setOpacity(1);
    }
    if (view.showGrid)
        paintCellLines(painter, view);
    painter.resetTransform();
    paintFrames(painter, view, shown);
    paintNames(painter, view, shown);
    if (m_layout.spots().empty() && m_document.index().isListed()) {
        painter.setPen(view.palette.text().color());
        painter.drawText(view.toScreen.mapRect(bounds()), Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("This project has no levels yet. Press N and draw a box to make one."));
    }
}

void WorldScene::paintCellLines(QPainter &painter, const View &view) const
{
    for (const WorldLayout::Spot &spot : m_layout.spots()) {
        const QRectF box = m_layout.boxOf(spot.cells);
        if (!box.intersects(view.exposed))
            continue;
        View own = view;
        own.toScreen.translate(box.x(), box.y());
        own.exposed.translate(-box.topLeft());
        painter.save();
        painter.translate(box.topLeft());
        paintGridLines(painter, own, Grid(m_layout.grid().style, m_layout.grid().cell, spot.cells.size()));
        painter.restore();
    }
}

void WorldScene::paintFrames(QPainter &painter, const View &view, const std::vector<int> &shown) const
{
    const auto frame = [&](int index) {
        painter.drawPolyline(view.toScreen.map(m_layout.outlineOf(m_layout.spots()[index].cells)));
    };
    const QPen placed(QColor(0, 0, 0, 130), 0);
    const QPen waiting(mutedColor(view.palette), 0, Qt::DashLine);
    for (const int index : shown) {
        painter.setPen(m_layout.spots()[index].isPlaced ? placed : waiting);
        frame(index);
    }
    painter.setPen(QPen(view.palette.highlight(), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    std::ranges::for_each(m_selection, frame);
}

void WorldScene::paintNames(QPainter &painter, const View &view, const std::vector<int> &shown) const
{
    for (const int index : shown) {
        const WorldLayout::Spot &spot = m_layout.spots()[index];
        const ItemSummary *summary = m_document.index().summaries().of(spot.path);
        const bool hasProblems = summary != nullptr && problemCount(*summary) > 0;
        QRectF room = view.toScreen.mapRect(m_layout.boxOf(spot.cells));
        if (m_layout.grid().isSlanted())
            room.setTopLeft(room.center() - QPointF(30, 12));
        paintNameTag(painter, room, spot.isPlaced ? spot.name : Tr::tr("%1 (not placed)").arg(spot.name),
                     hasProblems ? QColor(0xA3261B) : QColor(20, 22, 26, 200));
    }
}

QString WorldScene::describe(QPointF position) const
{
    const QPoint cell = m_layout.grid().cellAt(position);
    QString place = QString("%1, %2").arg(cell.x()).arg(cell.y());
    const std::vector<int> hits = spotsAt(position);
    if (hits.empty())
        return place;
    const WorldLayout::Spot &spot = m_layout.spots()[hits.front()];
    const QString size = QString("%1 × %2").arg(spot.cells.width()).arg(spot.cells.height());
    if (!spot.isPlaced)
        return Tr::tr("%1, %2 cells, not placed").arg(spot.name, size);
    return place + "   " +
           Tr::tr("%1, %2 cells at %3").arg(spot.name, size, QString("%1, %2").arg(spot.cells.x()).arg(spot.cells.y()));
}

void paintNameTag(QPainter &painter, const QRectF &room, const QString &name, const QColor &color)
{
    constexpr int inset = 4;
    constexpr int narrowest = 80;
    if (room.width() < narrowest || room.height() < 30)
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(name, Qt::ElideRight, qRound(std::min(room.width(), 400.0)) - 4 * inset);
    const QRect tag(room.topLeft().toPoint() + QPoint(inset, inset),
                    QSize(metrics.horizontalAdvance(text) + 2 * inset, metrics.height() + 2));
    painter.fillRect(tag, color);
    painter.setPen(Qt::white);
    painter.drawText(tag.left() + inset, tag.top() + 1 + metrics.ascent(), text);
}

} // namespace tw
