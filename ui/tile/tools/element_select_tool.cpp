#include "ui/tile/tools/element_select_tool.h"

#include "core/base/tr.h"

#include <QLineF>

#include <algorithm>

namespace tw {

ElementSelectTool::ElementSelectTool(TileDocument &document, const Placement &placement, ToolHost &host,
                                     std::function<void()> showMenu)
    : m_document(document), m_placement(placement), m_host(host), m_showMenu(std::move(showMenu))
{
}

QString ElementSelectTool::hint() const
{
    return Tr::tr("Click: select · Drag: move · Shift: add · Alt: reach under · Right button: menu");
}

QCursor ElementSelectTool::cursor() const
{
    return m_overElement ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

int ElementSelectTool::pick(const std::vector<int> &hits, Qt::KeyboardModifiers modifiers) const
{
    if (hits.empty())
        return -1;
    if (!modifiers.testFlag(Qt::AltModifier))
        return hits.front();
    const auto selected =
        std::ranges::find_if(hits, [this](int row) { return std::ranges::binary_search(m_document.selection(), row); });
    const size_t current = selected == hits.end() ? 0 : selected - hits.begin();
    return hits[(current + 1) % hits.size()];
}

void ElementSelectTool::press(const PointerEvent &event)
{
    m_pressed = event.position;
    m_dragging = false;
    const std::vector<int> hits = m_document.elementsAt(pixelAt(event.position));
    m_grabbed = pick(hits, event.modifiers);
    ElementRows rows = m_document.selection();
    const auto isSelected = [&rows](int row) { return std::ranges::binary_search(rows, row); };
    if (event.modifiers.testFlag(Qt::ShiftModifier)) {
        if (m_grabbed >= 0 && std::erase(rows, m_grabbed) == 0)
            rows.push_back(m_grabbed);
    } else if (const auto held = std::ranges::find_if(hits, isSelected);
               held != hits.end() && !event.modifiers.testFlag(Qt::AltModifier)) {
        // What was reached under another element can then be dragged from there.
        m_grabbed = *held;
    } else {
        rows = m_grabbed < 0 ? ElementRows() : ElementRows{m_grabbed};
    }
    m_document.select(rows);
    if (event.button == Qt::LeftButton)
        m_document.beginGesture();
}

void ElementSelectTool::drag(const PointerEvent &event)
{
    constexpr double slip = 3;
    m_dragging = m_dragging || QLineF(m_pressed, event.position).length() * event.zoom >= slip;
    if (!m_dragging || !m_document.gestureStart())
        return;
    if (m_grabbed < 0) {
        setBand(QRectF(m_pressed, event.position).normalized());
        ElementRows rows = m_document.elementsIn(m_band.toAlignedRect());
        const ElementRows &kept = m_document.gestureStart()->selection;
        rows.insert(rows.end(), kept.begin(), kept.end());
        m_document.select(rows);
        return;
    }
    TileDocument::State state = *m_document.gestureStart();
    const QPoint foot = m_document.art().foot(state.tile.elements[m_grabbed]) + state.tile.elementOffset;
    moveElements(state.tile, state.selection,
                 m_placement.snapped(foot + (event.position - m_pressed).toPoint()) - foot);
    m_document.preview(std::move(state));
}

void ElementSelectTool::release(const PointerEvent &event)
{
    setBand({});
    m_document.commitGesture(Tr::tr("Move"));
    if (event.button == Qt::RightButton)
        m_showMenu();
    else if (const std::vector<int> hits = m_document.elementsAt(pixelAt(m_pressed));
             !m_dragging && !event.modifiers && !hits.empty())
        m_document.select({hits.front()});
}

void ElementSelectTool::cancel()
{
    setBand({});
    m_document.cancelGesture();
}

void ElementSelectTool::hover(const PointerEvent &event)
{
    m_overElement = !m_document.elementsAt(pixelAt(event.position)).empty();
}

void ElementSelectTool::setBand(const QRectF &band)
{
    if (const QRectF area = std::exchange(m_band, band) | band; !area.isNull())
        m_host.repaintArea(area);
}

void ElementSelectTool::paint(QPainter &painter, const View & /*view*/)
{
    if (!m_band.isNull())
        drawOutline(painter, m_band);
}

} // namespace tw
