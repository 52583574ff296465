#include "ui/project/world/selectable_levels.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/workspace.h"
#include "ui/project/document/project_document.h"

#include <QTimer>

#include <algorithm>

namespace tw {
namespace {

Project withLevelsMoved(Project project, const WorldLayout &layout, const std::vector<int> &spots, QPoint offset)
{
    const auto within = [](int place) { return std::clamp(place, -limits::coordinate, limits::coordinate); };
    for (const int index : spots) {
        const QPoint corner = layout.spots()[index].cells.topLeft() + offset;
        project.place(layout.spots()[index].name, {within(corner.x()), within(corner.y())});
    }
    return project;
}

QString moveStepName(const std::vector<int> &spots)
{
    return Tr::tr("Move %n Level(s)", nullptr, static_cast<int>(spots.size()));
}

class LevelDrag : public ItemDrag {
public:
    LevelDrag(Gesture<Project> &gesture, const WorldScene &scene, int held, double zoom)
        : m_gesture(gesture),
          m_layout(scene.layout()),
          m_spots(scene.selection()),
          m_held(m_layout.spots()[held].cells),
          m_reach(snapReach(m_layout, zoom))
    {
        m_gesture.begin();
    }

    void move(QPointF by, Qt::KeyboardModifiers modifiers) override
    {
        const Grid &grid = m_layout.grid();
        QPoint offset = grid.cellAt(grid.centre(m_held.topLeft()) + by) - m_held.topLeft();
        if (!modifiers.testFlag(Qt::ControlModifier))
            offset = m_layout.snapped(m_held, offset, m_reach, m_spots);
        m_gesture.preview(withLevelsMoved(m_gesture.settled(), m_layout, m_spots, m_layout.onLattice(offset)));
    }
    void commit() override { m_gesture.commit(moveStepName(m_spots)); }
    void rollBack() override { m_gesture.rollBack(); }

private:
    Gesture<Project> &m_gesture;
    WorldLayout m_layout;
    std::vector<int> m_spots;
    QRect m_held;
    int m_reach;
};

} // namespace

int snapReach(const WorldLayout &layout, double zoom)
{
    constexpr double onScreen = 10;
    return static_cast<int>(onScreen / zoom / layout.grid().cell.width());
}

SelectableLevels::SelectableLevels(ProjectDocument &document, WorldScene &scene, CanvasView &canvas)
    : m_document(document), m_scene(scene), m_canvas(canvas)
{
}

QString SelectableLevels::hint() const
{
    return Tr::tr("Drag: arrange · Ctrl+drag: no snapping · Double-click: edit");
}

void SelectableLevels::select(Items items)
{
    m_scene.select(std::move(items));
    m_canvas.repaintAll();
    selectionChanged();
}

Selectables::Items SelectableLevels::itemsIn(const QRectF &area) const
{
    Items found;
    const WorldLayout &layout = m_scene.layout();
    for (int index = 0; index < std::ssize(layout.spots()); ++index) {
        if (layout.outlineOf(layout.spots()[index].cells).intersects(area))
            found.push_back(index);
    }
    return found;
}

std::unique_ptr<ItemDrag> SelectableLevels::dragSelection(int held)
{
    return std::make_unique<LevelDrag>(m_document.gesture(), m_scene, held, m_canvas.camera().zoom());
}

void SelectableLevels::nudge(QPoint steps)
{
    const WorldLayout &layout = m_scene.layout();
    const QPoint offset = layout.grid().keepsLines(steps) ? steps : steps * 2;
    m_document.gesture().edit(moveStepName(selection()),
                              withLevelsMoved(m_document.project(), layout, selection(), offset), "nudge");
}

bool SelectableLevels::activate(const PointerEvent &event)
{
    const Items hits = itemsAt(event);
    if (hits.empty())
        return false;
    select({hits.front()});
    // Later, since opening waits for the file.
    QTimer::singleShot(0, &m_canvas, [this] { openSelected(); });
    return true;
}

void SelectableLevels::openSelected()
{
    QStringList paths;
    for (const int index : selection())
        paths << m_scene.layout().spots()[index].path;
    for (const QString &path : std::as_const(paths))
        m_document.workspace().showFile(path);
}

void SelectableLevels::unplaceSelected()
{
    Project after = m_document.project();
    for (const int index : selection()) {
        const QString &name = m_scene.layout().spots()[index].name;
        std::erase_if(after.world, [&name](const WorldPosition &position) { return position.name == name; });
    }
    m_document.gesture().edit(Tr::tr("Take Out of the World"), after);
}

} // namespace tw
