#include "ui/play/reach_overlay.h"

#include "core/art/verdict_drawing.h"
#include "core/base/tr.h"
#include "ui/canvas/canvas_view.h"
#include "ui/common/settings.h"
#include "ui/level/document/level_document.h"
#include "ui/level/view/cell_painting.h"

#include <QLabel>
#include <QPainter>

#include <utility>

namespace tw {
namespace {

constexpr const char *reachSetting = "overlays/level.reach";

/// The verdict in a few words, and the colour behind them.
std::pair<QString, QColor> badgeOf(const Reach::Findings &found)
{
    if (found.course && !found.course->start)
        return {Tr::tr("No start yet"), QColor(90, 96, 108)};
    if (found.course && !found.course->hasGoal())
        return {Tr::tr("No goal yet"), QColor(90, 96, 108)};
    if (!found.verdict)
        return {Tr::tr("No verdict"), QColor(90, 96, 108)};
    if (!found.verdict->completable())
        return {Tr::tr("No way to the goal"), QColor(196, 30, 52)};
    QStringList parts{Tr::tr("Can be finished")};
    if (!found.verdict->traps.empty())
        parts << Tr::tr("has traps");
    if (const int missed = static_cast<int>(found.verdict->unreachable.size()); missed > 0)
        parts << Tr::tr("%n thing(s) out of reach", nullptr, missed);
    return {parts.join(" · "), parts.size() == 1 ? QColor(20, 122, 70) : QColor(158, 96, 0)};
}

} // namespace

ReachOverlay::ReachOverlay(const Reach &reach, const LevelDocument &document, CanvasView &canvas)
    : m_reach(reach),
      m_document(document),
      m_canvas(canvas),
      m_badge(new QLabel(&canvas)),
      m_shown(setting(reachSetting, true).toBool())
{
    m_badge->setObjectName("verdict");
    m_badge->setTextFormat(Qt::PlainText);
    m_badge->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_badge->move(10, 10);
    m_badge->hide();
    connect(&reach, &Reach::changed, this, &ReachOverlay::refresh);
    connect(&canvas, &CanvasView::pointerMoved, this, &ReachOverlay::pointAt);
}

void ReachOverlay::setShown(bool shown)
{
    setSetting(reachSetting, shown);
    m_shown = shown;
    refresh();
}

const Reach::Findings *ReachOverlay::fittingFindings() const
{
    const Reach::Findings &found = m_reach.findings();
    return m_shown && found.course && found.course->size == m_document.grid().size ? &found : nullptr;
}

void ReachOverlay::refresh()
{
    const Reach::Findings &found = m_reach.findings();
    if (const auto [text, color] = badgeOf(found); text != m_badge->text()) {
        m_badge->setText(text);
        m_badge->setStyleSheet(
            QString("background: %1; color: white; padding: 3px 10px; border-radius: 9px").arg(color.name()));
        m_badge->adjustSize();
    }
    const bool wasShown = !m_badge->isHidden();
    m_badge->setVisible(m_shown && (found.course || !found.whyNone.isEmpty()));
    m_pointed.reset();
    m_jumps.reset();
    pointAt(m_canvas.pointerPosition());
    if (wasShown || m_shown)
        m_canvas.repaintAll();
}

void ReachOverlay::pointAt(std::optional<QPointF> position)
{
    const Reach::Findings *found = fittingFindings();
    const bool wanted = position && found != nullptr && found->platformer && !m_canvas.isInGesture();
    const std::optional<QPoint> cell = wanted ? std::optional(m_document.grid().cellAt(*position)) : std::nullopt;
    if (std::exchange(m_pointed, cell) == cell)
        return;
    const QRectF before = areaOfJumps();
    m_jumps = cell ? jumpsFrom(*found->platformer, *cell) : std::nullopt;
    if (const QRectF area = before | areaOfJumps(); !area.isEmpty())
        m_canvas.repaintArea(area);
}

QRectF ReachOverlay::areaOfJumps() const
{
    if (!m_jumps)
        return {};
    QRect cells;
    for (const QPolygonF &arc : m_jumps->arcs)
        cells |= arc.boundingRect().toAlignedRect().adjusted(-1, -1, 1, 1);
    for (const QPoint landing : m_jumps->landings)
        cells |= QRect(landing, QSize(1, 1));
    return m_document.grid().boundsOf(cells);
}

void ReachOverlay::paint(QPainter &painter, const View &view) const
{
    const Reach::Findings *found = fittingFindings();
    if (found == nullptr)
        return;
    if (found->verdict) {
        const Grid &grid = m_document.grid();
        paintCellColors(painter, view, grid, QRect({}, grid.size), [found](int y, int left, std::span<QRgb> colors) {
            const size_t first = found->course->indexOf({left, y});
            for (size_t x = 0; x < colors.size(); ++x)
                colors[x] = found->verdict->reached[first + x] ? reachTint : 0;
        });
        const VerdictPainter over{painter, grid, view.exposed, 1 / view.zoom};
        over.drawRoute(found->route);
        over.drawFaults(*found->verdict);
    }
    if (m_jumps)
        paintJumps(painter, view);
}

void ReachOverlay::paintJumps(QPainter &painter, const View &view) const
{
    Trail lines = m_jumps->arcs;
    for (const QPoint landing : m_jumps->landings)
        lines.push_back({landing + QPointF(0.25, 0.92), landing + QPointF(0.75, 0.92)});
    VerdictPainter{painter, m_document.grid(), view.exposed, 1 / view.zoom}.drawTrail(lines, Qt::white);
}

} // namespace tw
