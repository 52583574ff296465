#include "ui/canvas/select_tool.h"

#include "core/base/tr.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include <algorithm>

namespace tw {
namespace {

// In screen units.
constexpr double clickSlip = 4;
constexpr double gripRadius = 3.5;
constexpr double gripReach = 6;

} // namespace

SelectTool::SelectTool(Selectables &items, ToolHost &host, std::function<void()> showMenu)
    : m_items(items), m_host(host), m_showMenu(std::move(showMenu))
{
}

bool SelectTool::isSelected(int item) const
{
    return std::ranges::binary_search(m_items.selection(), item);
}

std::optional<Grip> SelectTool::gripAt(const PointerEvent &event) const
{
    const std::vector<Grip> grips = m_items.grips(event.zoom);
    const auto distance = [&](const Grip &grip) { return QLineF(grip.place, event.position).length() * event.zoom; };
    const auto nearest = std::ranges::min_element(grips, {}, distance);
    return nearest != grips.end() && distance(*nearest) <= gripReach ? std::optional(*nearest) : std::nullopt;
}

int SelectTool::heldItem(const Selectables::Items &hits, Qt::KeyboardModifiers modifiers) const
{
    if (hits.empty())
        return -1;
    const auto selected = std::ranges::find_if(hits, [this](int item) { return isSelected(item); });
    if (modifiers.testFlag(Qt::AltModifier))
        return hits[(selected == hits.end() ? 1 : selected - hits.begin() + 1) % hits.size()];
    // What was reached under another item can then be dragged from there.
    const bool staysInHand =
        selected != hits.end() && !modifiers.testFlag(Qt::ShiftModifier) && m_items.liesUnder(*selected, hits.front());
    return staysInHand ? *selected : hits.front();
}

void SelectTool::press(const PointerEvent &event)
{
    m_press = {event.position, m_items.selection(), event.modifiers.testFlag(Qt::ShiftModifier)};
    if (event.button == Qt::LeftButton)
        m_press.grip = gripAt(event);
    if (m_press.grip)
        return;
    const Selectables::Items hits = m_items.itemsAt(event);
    m_press.likeliest = hits.empty() ? -1 : hits.front();
    m_press.held = heldItem(hits, event.modifiers);
    m_press.narrows = isSelected(m_press.held) && !event.modifiers.testFlag(Qt::AltModifier);
    if (!m_press.narrows)
        selectAlso(hits.empty() ? hits : Selectables::Items{m_press.held});
}

void SelectTool::selectAlso(Selectables::Items items)
{
    if (m_press.adds)
        items.insert(items.end(), m_press.before.begin(), m_press.before.end());
    m_items.select(std::move(items));
}

void SelectTool::narrowSelection()
{
    Selectables::Items rest = m_items.selection();
    std::erase(rest, m_press.held);
    m_items.select(m_press.adds ? rest : Selectables::Items{m_press.likeliest});
}

void SelectTool::drag(const PointerEvent &event)
{
    const QLineF way(m_press.origin, event.position);
    if (event.button != Qt::LeftButton || (!m_press.hasMoved && way.length() * event.zoom < clickSlip))
        return;
    // A reload since the press may have taken away what it held.
    if (!std::exchange(m_press.hasMoved, true)) {
        if (m_press.grip && m_items.selection() == m_press.before)
            m_press.drag = m_press.grip->drag();
        else if (isSelected(m_press.held))
            m_press.drag = m_items.dragSelection(m_press.held);
    }
    if (m_press.drag && m_press.drag->isLive()) {
        moveTo(event);
    } else if (m_press.drag) {
        showOutline(way);
    } else if (m_press.held < 0 && !m_press.grip) {
        showOutline(way);
        selectAlso(m_items.itemsIn(QRectF(way.p1(), way.p2()).normalized()));
    }
}

void SelectTool::moveTo(const PointerEvent &event)
{
    QPointF by = event.position - m_press.origin;
    if (!m_press.grip && event.modifiers.testFlag(Qt::ShiftModifier))
        (std::abs(by.x()) < std::abs(by.y()) ? by.rx() : by.ry()) = 0;
    m_press.drag->move(by, event.modifiers);
}

void SelectTool::release(const PointerEvent &event)
{
    showOutline({});
    if (m_press.drag) {
        if (!m_press.drag->isLive())
            moveTo(event);
        std::exchange(m_press.drag, nullptr)->commit();
    } else if (event.button == Qt::RightButton) {
        m_showMenu();
    } else if (m_press.narrows && !m_press.hasMoved) {
        narrowSelection();
    }
}

void SelectTool::cancel()
{
    showOutline({});
    if (m_press.drag)
        std::exchange(m_press.drag, nullptr)->rollBack();
    m_items.select(m_press.before);
}

void SelectTool::hover(const PointerEvent &event)
{
    if (const std::optional<Grip> grip = gripAt(event))
        m_cursor = grip->cursor;
    else
        m_cursor = m_items.itemsAt(event).empty() ? Qt::ArrowCursor : Qt::SizeAllCursor;
}

void SelectTool::showOutline(std::optional<QLineF> diagonal)
{
    for (const std::optional<QLineF> &line : {std::exchange(m_outline, diagonal), diagonal}) {
        if (line)
            m_host.repaintArea(QRectF(line->p1(), line->p2()).normalized());
    }
}

void SelectTool::paint(QPainter &painter, const View &view)
{
    if (m_outline && m_press.drag) {
        QPainterPath way(m_outline->p1());
        way.lineTo(m_outline->p2());
        drawOutline(painter, way, true);
    } else if (m_outline) {
        drawOutline(painter, QRectF(m_outline->p1(), m_outline->p2()).normalized(), true);
    }
    painter.resetTransform();
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (const Grip &grip : m_items.grips(view.zoom)) {
        const QPointF reach(gripRadius, gripRadius);
        const QPointF center = view.toScreen.map(grip.place);
        painter.setRenderHint(QPainter::Antialiasing, grip.look == Grip::Look::Round);
        if (grip.look == Grip::Look::Round)
            painter.drawEllipse(center, gripRadius + 1, gripRadius + 1);
        else
            painter.drawRect(QRectF(center - reach, center + reach));
    }
}

void addNudgeCommands(ActionSet &commands, QWidget &canvas, const ActionSpec &place, Selectables &items)
{
    const auto add = [&](const char *name, const QString &text, QKeyCombination keys, QPoint steps) {
        QAction *action = commands.add(
            {place.id + name, text, {}, {keys}, place.menu, place.section, place.submenu},
            [&items, steps] { items.nudge(steps); }, [&items] { return !items.selection().empty(); });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        canvas.addAction(action);
    };
    add("Left", Tr::tr("Nudge Left"), Qt::Key_Left, {-1, 0});
    add("Right", Tr::tr("Nudge Right"), Qt::Key_Right, {1, 0});
    add("Up", Tr::tr("Nudge Up"), Qt::Key_Up, {0, -1});
    add("Down", Tr::tr("Nudge Down"), Qt::Key_Down, {0, 1});
    add("FarLeft", Tr::tr("Nudge Left by 10"), Qt::SHIFT | Qt::Key_Left, {-10, 0});
    add("FarRight", Tr::tr("Nudge Right by 10"), Qt::SHIFT | Qt::Key_Right, {10, 0});
    add("FarUp", Tr::tr("Nudge Up by 10"), Qt::SHIFT | Qt::Key_Up, {0, -10});
    add("FarDown", Tr::tr("Nudge Down by 10"), Qt::SHIFT | Qt::Key_Down, {0, 10});
}

} // namespace tw
