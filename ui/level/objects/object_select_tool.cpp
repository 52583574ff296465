#include "core/base/tr.h"
#include "ui/canvas/select_tool.h"
#include "ui/document/workspace.h"
#include "ui/level/objects/object_painting.h"
#include "ui/level/objects/object_tools.h"

#include <QPainter>

#include <algorithm>

namespace tw {
namespace {

/// Adds to a field's list, or starts one.
void appendToField(Json &list, const Json &item)
{
    if (!list.is_array())
        list = Json::array();
    list.push_back(item);
}

class ObjectSelectTool : public SelectTool {
public:
    ObjectSelectTool(ObjectContext &context, Selectables &objects, std::function<void()> showMenu)
        : SelectTool(objects, context.host, std::move(showMenu)), m_context(context)
    {
    }

    [[nodiscard]] QString hint() const override
    {
        const std::optional<TypedField> &field = m_context.picking();
        if (!field)
            return SelectTool::hint();
        return (field->kind == FieldKind::Ref ? Tr::tr("Click the target of %1. Esc ends it.")
                                              : Tr::tr("Click the points of %1. Esc ends it."))
            .arg(QString::fromStdString(field->name));
    }
    [[nodiscard]] QCursor cursor() const override
    {
        return m_context.picking() ? Qt::CrossCursor : SelectTool::cursor();
    }

    void press(const PointerEvent &event) override
    {
        m_isPick = m_context.picking().has_value();
        m_origin = event.position;
        if (!m_isPick)
            SelectTool::press(event);
        else if (event.button != Qt::LeftButton)
            m_context.startPicking({});
        else if (const TypedField field = *m_context.picking(); field.kind == FieldKind::Ref)
            pickTarget(field, event);
        else
            pickPoint(field, event);
    }

    void drag(const PointerEvent &event) override
    {
        if (!m_isPick)
            SelectTool::drag(event);
    }

    void release(const PointerEvent &event) override
    {
        if (m_isPick)
            return;
        const bool isClick = QLineF(m_origin, event.position).length() * event.zoom < 4;
        if (isClick && m_context.document.selectedObjects().empty())
            m_context.selectPainted(m_context.paintedAt(event.position));
        if (m_context.painted() && event.button == Qt::LeftButton)
            m_context.offerTyping(m_context.painted()->object.type, false);
        SelectTool::release(event);
    }

    void cancel() override
    {
        if (!m_isPick)
            SelectTool::cancel();
    }

    bool doubleClick(const PointerEvent &event) override
    {
        if (!m_isPick)
            return SelectTool::doubleClick(event);
        m_context.startPicking({});
        return true;
    }

    void hover(const PointerEvent &event) override
    {
        m_pointer = event.position;
        if (m_context.picking())
            m_context.host.repaintAll();
        else
            SelectTool::hover(event);
    }

    void paint(QPainter &painter, const View &view) override
    {
        SelectTool::paint(painter, view);
        const ObjectIds &selected = m_context.document.selectedObjects();
        const ObjectIndex::Entry *owner = selected.empty() ? nullptr : m_context.index.find(selected.front());
        if (owner != nullptr && m_context.picking() && m_context.picking()->kind == FieldKind::Ref)
            drawLinkArrow(painter, view.toScreen.map(QLineF(owner->bounds.center(), m_pointer)), Qt::white);
    }

private:
    void pickTarget(const TypedField &field, const PointerEvent &event)
    {
        const auto suits = [&field](const QString &type) { return field.to.isEmpty() || field.to.contains(type); };
        const std::vector<ObjectId> hits = m_context.objectsAt(event.position, event.zoom, true);
        const auto placed =
            std::ranges::find_if(hits, [&](ObjectId id) { return suits(m_context.index.find(id)->object->type); });
        const std::optional<PaintedPick> painted =
            placed == hits.end() ? m_context.paintedAt(event.position) : std::nullopt;
        const bool isOwner = painted && m_context.painted() && painted->cells == m_context.painted()->cells &&
                             painted->layer == m_context.painted()->layer;
        if (placed == hits.end() && (!painted || isOwner || !suits(painted->object.type))) {
            m_context.document.workspace().announce(field.to.isEmpty()
                                                        ? Tr::tr("There is no object here")
                                                        : Tr::tr("There is no %1 here").arg(field.to.join(", ")));
            return;
        }
        m_context.edit(Tr::tr("Change %1").arg(QString::fromStdString(field.name)), [&](LevelState &state) {
            // Only a placed object has an id to link to.
            const Json ref = ObjectRef{painted ? m_context.lift(state.level, *painted) : *placed, {}}.toJson();
            changeObjects(state.level, state.selectedObjects, [&](LevelObject &object) {
                Json &value = object.fields[field.name];
                if (!field.list)
                    value = ref;
                else if (std::find(value.begin(), value.end(), ref) == value.end())
                    appendToField(value, ref);
            });
        });
        if (!field.list)
            m_context.startPicking({});
    }

    void pickPoint(const TypedField &field, const PointerEvent &event)
    {
        const QPointF position = event.position - m_context.document.activeLayer().offset;
        const Json point = pointJson(pointOfPixel(m_context.grid(), position, m_context.snapWith(event.modifiers)));
        const bool isSingle = field.kind == FieldKind::Point && !field.list;
        m_context.editSelected(Tr::tr("Add Point"), [&](LevelObject &object) {
            Json &value = object.fields[field.name];
            if (!field.allows(value))
                value = Json();
            if (isSingle)
                value = point;
            else if (field.kind == FieldKind::Points && field.list)
                appendToField(value[value.empty() ? 0 : value.size() - 1], point);
            else
                appendToField(value, point);
        });
        if (isSingle)
            m_context.startPicking({});
    }

    ObjectContext &m_context;
    bool m_isPick = false; ///< Whether the last press was one.
    QPointF m_origin;
    QPointF m_pointer;
};

} // namespace

std::unique_ptr<Tool> makeObjectSelectTool(ObjectContext &context, Selectables &objects, std::function<void()> showMenu)
{
    return std::make_unique<ObjectSelectTool>(context, objects, std::move(showMenu));
}

} // namespace tw
