#include "ui/level/objects/object_extension.h"

#include "core/base/tr.h"
#include "ui/canvas/select_tool.h"
#include "ui/common/settings.h"
#include "ui/level/level_editor.h"
#include "ui/level/objects/object_commands.h"
#include "ui/level/objects/object_list.h"
#include "ui/level/objects/object_painting.h"
#include "ui/level/objects/object_properties.h"
#include "ui/level/objects/object_tools.h"
#include "ui/level/objects/type_editing.h"
#include "ui/level/objects/type_palette.h"

#include <QComboBox>

#include <algorithm>

namespace tw {
namespace {

const QString selectObjectsTool = "level.selectObjects";
const QString placeObjectsTool = "level.placeObjects";
const QString objectSnapSetting = "level/objectSnap";

QComboBox *toolChoice(const QString &name, const QStringList &items, int chosen, const std::function<void(int)> &choose)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(items);
    box->setCurrentIndex(chosen);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, choose);
    return box;
}

} // namespace

ObjectExtension::ObjectExtension(LevelEditor &editor) : m_editor(editor), m_context(editor.level(), editor.canvas())
{
    addTools();
    addCommands();
    connectSignals();
    editor.addPanel(Dock::Objects, Tr::tr("Objects"), new ObjectList(m_context, [this](ObjectId id) {
                        if (const ObjectIndex::Entry *entry = m_context.index.find(id))
                            m_editor.canvas().reveal(entry->bounds);
                    }));
}

void ObjectExtension::addTools()
{
    m_editor.addTool({selectObjectsTool, Tr::tr("Select Objects"), "pointer", {{"S"}}},
                     makeObjectSelectTool(m_context, m_objects, [this] { showMenu(); }));
    m_editor.addTool({placeObjectsTool, Tr::tr("Place Objects"), "marker", {{"P"}}}, makeObjectPlaceTool(m_context));
    m_context.snap = static_cast<Snap>(std::clamp(setting(objectSnapSetting, 0).toInt(), 0, 2));
    m_editor.addOptionFor({selectObjectsTool, placeObjectsTool},
                          toolChoice(Tr::tr("Snapping"),
                                     {Tr::tr("Snap to cells"), Tr::tr("Snap to halves"), Tr::tr("No snapping")},
                                     static_cast<int>(m_context.snap), [this](int snap) {
                                         m_context.snap = static_cast<Snap>(snap);
                                         setSetting(objectSnapSetting, snap);
                                     }));
    m_editor.addOptionFor({placeObjectsTool},
                          toolChoice(Tr::tr("Shape of new objects"), objectShapeNames(), 0, [this](int shape) {
                              m_context.newShape = static_cast<ObjectShape>(shape);
                              emit m_editor.statusChanged();
                          }));
}

void ObjectExtension::addCommands()
{
    ActionSet &commands = m_editor.commands();
    const QString submenu = Tr::tr("Objects");
    const auto anySelected = [this] { return !m_objects.selection().empty(); };
    m_editTypes = commands.add({"level.editTypes", Tr::tr("Object Types…"), "settings", {}, Menu::Kind, 35}, [this] {
        editTypes(edits(m_context.document.activeLayer()) ? m_context.newType : QString());
    });
    const auto addRestack = [&](const QString &id, const QString &text, const QKeySequence &key, bool toFront) {
        const auto restack = [this, text, toFront] {
            m_context.edit(
                text, [toFront](LevelState &state) { restackObjects(state.level, state.selectedObjects, toFront); });
        };
        m_arranging << commands.add({id, text, {}, {key}, Menu::Kind, 35, submenu}, restack, anySelected);
    };
    addRestack("level.objectsToFront", Tr::tr("Bring to Front"), {"Ctrl+Shift+]"}, true);
    addRestack("level.objectsToBack", Tr::tr("Send to Back"), {"Ctrl+Shift+["}, false);
    const auto selectAlike = [this] {
        QStringList types;
        for (const ObjectPtr &object : objectsWithIds(m_context.document.level(), m_objects.selection()))
            types << object->type;
        types.removeDuplicates();
        ObjectIds alike;
        m_context.document.level().forEachPlaced([&](const LevelLayer &layer, const ObjectPtr &object) {
            if (layer.visible && types.contains(object->type))
                alike.push_back(object->id);
        });
        m_context.select(alike);
    };
    m_arranging << commands.add(
        {"level.selectSameType", Tr::tr("Select the Same Type"), {}, {}, Menu::Kind, 35, submenu}, selectAlike,
        anySelected);
    m_arranging << commands.add(
        {"level.liftObject", Tr::tr("Lift onto an Object Layer"), {}, {}, Menu::Kind, 35, submenu},
        [this] { m_context.edit(Tr::tr("Lift Object"), [](LevelState &) {}); },
        [this] { return m_context.painted().has_value(); });
    addNudgeCommands(commands, m_editor.canvas(), {"level.nudgeObjects", {}, {}, {}, Menu::Kind, 35, submenu},
                     m_objects);
}

void ObjectExtension::connectSignals()
{
    const LevelDocument *document = &m_context.document;
    QObject::connect(document, &Document::changed, &m_context,
                     [this](const Change &change) { followDocument(change); });
    QObject::connect(document, &LevelDocument::objectSelectionChanged, &m_context, [this] { followSelection(); });
    QObject::connect(document, &LevelDocument::activeLayerChanged, &m_context, [this] { followActiveLayer(); });
    QObject::connect(&m_editor, &CanvasEditor::toolChanged, &m_context, [this] {
        if (m_editor.toolId() == selectObjectsTool)
            return;
        m_context.selectPainted({});
        m_context.startPicking({});
    });
    QObject::connect(&m_editor, &CanvasEditor::toolChanged, &m_editor, &LevelEditor::refreshProperties);
    QObject::connect(&m_context, &ObjectContext::handChanged, &m_context, [this] {
        if (m_context.picking() && !m_editor.canvas().isInGesture()) {
            m_editor.chooseTool(selectObjectsTool);
            m_editor.setFocus();
        }
        m_editor.canvas().repaintAll();
        m_editor.refreshProperties();
        emit m_editor.statusChanged();
    });
    QObject::connect(&m_context, &ObjectContext::typingWanted, &m_context, [this] {
        emit m_editor.dockWanted(Dock::Properties);
        m_editor.refreshProperties();
    });
}

void ObjectExtension::showMenu()
{
    QList<QAction *> clipboard;
    for (const ActionSet::Entry &entry : m_editor.commands().entries()) {
        if (entry.spec.menu == Menu::Edit && entry.spec.section == standardAction(StandardAction::Copy).section)
            clipboard << entry.action;
    }
    m_editor.popUpActions({clipboard, m_arranging, {m_editTypes}});
}

void ObjectExtension::repaint(const QRectF &area)
{
    if (!area.isNull())
        m_editor.canvas().repaintArea(area, objectScreenMargin);
}

void ObjectExtension::followDocument(const Change &change)
{
    if (change.kind != Change::Kind::Art)
        m_context.selectPainted({});
    if (change.kind == Change::Kind::Items) {
        repaint(m_context.index.update(change.layer, change.rows));
        m_editor.refreshProperties();
    } else if (change.kind != Change::Kind::Cells) {
        m_context.index.rebuild();
    }
}

void ObjectExtension::followSelection()
{
    m_context.startPicking({});
    if (!m_objects.selection().empty())
        m_context.selectPainted({});
    repaint(m_context.index.areaOf(std::exchange(m_shownSelection, m_objects.selection())));
    repaint(m_context.index.areaOf(m_shownSelection));
    m_editor.refreshProperties();
}

void ObjectExtension::followActiveLayer()
{
    m_context.selectPainted({});
    if (m_context.document.activeLayer().as<ObjectLayer>() == nullptr)
        m_context.document.selectObjects({});
    else if (m_editor.toolId() != placeObjectsTool && !m_editor.canvas().isInGesture())
        m_editor.chooseTool(selectObjectsTool);
}

void ObjectExtension::editTypes(const QString &type)
{
    const QString tool = m_editor.toolId();
    const LayerId layer = m_context.document.activeLayer().id;
    Json none = Json::object();
    for (const TypeRename &rename :
         editLevelTypes(m_editor.window(), std::static_pointer_cast<LevelDocument>(m_editor.document()), type))
        rename.applyTo(m_context.newType, none);
    // Levels that were opened for a rename start with the brush, which other tabs follow.
    m_context.document.setActiveLayer(layer);
    m_editor.chooseTool(tool);
}

void ObjectExtension::paintLayer(QPainter &painter, const View &view, const LevelLayer &layer, bool inArt)
{
    if (layer.as<ObjectLayer>() != nullptr)
        paintObjectMarkers(painter, view, m_context, layer, inArt);
}

void ObjectExtension::paintOver(QPainter &painter, const View &view)
{
    paintObjectLinks(painter, view, m_context);
    paintObjectSelection(painter, view, m_context);
}

QString ObjectExtension::describe(QPointF position) const
{
    const std::vector<ObjectId> hits = m_context.objectsAt(position, m_editor.canvas().camera().zoom(), true);
    if (hits.empty())
        return {};
    return (m_context.index.find(hits.front())->object->type + " #" + QString::number(hits.front())).trimmed();
}

bool ObjectExtension::escape()
{
    if (m_context.picking())
        m_context.startPicking({});
    else if (m_context.painted() || !m_objects.selection().empty())
        m_context.select({});
    else
        return false;
    return true;
}

Properties ObjectExtension::properties()
{
    if (!edits(m_context.document.activeLayer()))
        return {};
    return objectProperties(m_context, [this](const QString &type) { editTypes(type); });
}

bool ObjectExtension::edits(const LevelLayer &layer) const
{
    const bool isAboutToPlace = layer.as<CellLayer>() != nullptr && m_editor.toolId() == placeObjectsTool;
    return layer.as<ObjectLayer>() != nullptr || m_context.painted() || isAboutToPlace;
}

QWidget *ObjectExtension::makePalette()
{
    return new TypePalette(m_context, m_editTypes, [this] { m_editor.chooseTool(placeObjectsTool); });
}

bool ObjectExtension::canRun(LayerCommand command) const
{
    return canRunOnObjects(m_context, command);
}

void ObjectExtension::run(LayerCommand command)
{
    const CanvasView &canvas = m_editor.canvas();
    runOnObjects(m_context, command, canvas.pointerPosition().value_or(canvas.visibleArea().center()));
    if (command == LayerCommand::Paste || command == LayerCommand::SelectAll)
        m_editor.chooseTool(selectObjectsTool);
}

} // namespace tw
