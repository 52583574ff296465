#include "ui/level/commands/tool_commands.h"

#include "core/base/tr.h"
#include "ui/level/level_editor.h"
#include "ui/level/tools/level_tools.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tw {
namespace {

void addCellToolOptions(LevelEditor &editor)
{
    auto *size = new QSpinBox;
    size->setObjectName("brushSize");
    size->setAccessibleName(Tr::tr("Brush size"));
    size->setToolTip(size->accessibleName());
    size->setPrefix(Tr::tr("Size") + ' ');
    size->setRange(1, 64);
    QObject::connect(size, &QSpinBox::valueChanged, &editor, [&editor](int cells) {
        editor.context().options.size = cells;
        editor.canvas().repaintAll();
    });
    QObject::connect(size, &QSpinBox::editingFinished, &editor, [&editor, size] {
        if (size->hasFocus())
            editor.setFocus();
    });
    editor.addOptionFor({"level.brush", "level.eraser", "level.line", "level.rectangle", "level.ellipse"}, size);
    editor.commands().add({"level.smaller", Tr::tr("Smaller Brush"), {}, {{"["}}, Menu::Tools, 60},
                          [size] { size->setValue(size->value() - 1); });
    editor.commands().add({"level.larger", Tr::tr("Larger Brush"), {}, {{"]"}}, Menu::Tools, 60},
                          [size] { size->setValue(size->value() + 1); });

    const auto addSwitch = [&editor](const ActionSpec &spec, const QString &caption, bool option,
                                     const std::function<void(bool)> &set, const QStringList &tools) {
        auto *box = new QCheckBox(caption);
        box->setChecked(option);
        box->setFocusPolicy(Qt::TabFocus);
        QAction *action = editor.commands().addToggle(spec, option, set);
        QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
        editor.addOptionFor(tools, box);
    };
    PaintContext &context = editor.context();
    addSwitch({"level.filled", Tr::tr("Filled Shapes"), {}, {{"Shift+U"}}, Menu::Tools, 60}, Tr::tr("Filled"), false,
              [&context](bool on) { context.options.filled = on; }, {"level.rectangle", "level.ellipse"});
    addSwitch({"level.contiguous", Tr::tr("Contiguous Fill and Wand"), {}, {{"Shift+F"}}, Menu::Tools, 60},
              Tr::tr("Contiguous"), true, [&context](bool on) { context.options.contiguous = on; },
              {"level.fill", "level.wand"});
    addSwitch({"level.allLayers", Tr::tr("Select on All Layers"), {}, {{"Shift+M"}}, Menu::Tools, 60},
              Tr::tr("All layers"), false, [&context](bool on) { context.selectionEdits.setTakesAllLayers(on); },
              {"level.select", "level.wand"});

    editor.commands().addToggle(
        {"level.scatter", Tr::tr("Scatter the Stamp's Cells"), "dice", {{"D"}}, Menu::Tools, 70, {}, true}, false,
        [&editor](bool on) {
            editor.context().options.scatters = on;
            editor.canvas().repaintAll();
        });

    const auto addMirror = [&editor](const ActionSpec &spec, Qt::Orientation direction) {
        editor.commands().addToggle(spec, false, [&editor, direction](bool on) {
            editor.scene().overlays.mirror = editor.context().options.mirror.setFlag(direction, on);
            editor.canvas().repaintAll();
        });
    };
    addMirror({"level.mirrorAcross",
               Tr::tr("Mirror Left and Right"),
               "mirror-across",
               {{"Shift+X"}},
               Menu::Tools,
               70,
               {},
               true},
              Qt::Horizontal);
    addMirror(
        {"level.mirrorDown", Tr::tr("Mirror Top and Bottom"), "mirror-down", {{"Shift+Y"}}, Menu::Tools, 70, {}, true},
        Qt::Vertical);
}

} // namespace

QStringList addCellTools(LevelEditor &editor)
{
    PaintContext &context = editor.context();
    QStringList ids;
    const auto add = [&](const ActionSpec &spec, std::unique_ptr<Tool> tool) {
        ids << spec.id;
        editor.addTool(spec, std::move(tool));
    };
    add({"level.brush", Tr::tr("&Brush"), "brush", {{"B"}}}, makeBrushTool(context));
    add({"level.eraser", Tr::tr("&Eraser"), "eraser", {{"E"}}}, makeEraserTool(context));
    add({"level.fill", Tr::tr("&Fill"), "fill", {{"F"}, {"G"}}}, makeFillTool(context));
    add({"level.line", Tr::tr("&Line"), "line", {{"L"}}}, makeShapeTool(context, Shape::Line));
    add({"level.rectangle", Tr::tr("&Rectangle"), "rectangle", {{"U"}}}, makeShapeTool(context, Shape::Rectangle));
    add({"level.ellipse", Tr::tr("Elli&pse"), "ellipse", {{"O"}}}, makeShapeTool(context, Shape::Ellipse));
    add({"level.select", Tr::tr("&Select"), "marquee", {{"M"}}}, makeSelectTool(context));
    add({"level.wand", Tr::tr("&Wand"), "wand", {{"W"}}}, makeWandTool(context));
    add({"level.picker", Tr::tr("P&icker"), "picker", {{"I"}}}, makePickerTool(context));
    addCellToolOptions(editor);
    return ids;
}

} // namespace tw
