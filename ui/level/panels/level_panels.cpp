#include "ui/level/panels/level_panels.h"

#include "core/base/tr.h"
#include "ui/legend/legend_palette.h"
#include "ui/legend/legend_properties.h"
#include "ui/level/level_editor.h"
#include "ui/level/panels/minimap.h"
#include "ui/panels/property_panel.h"

#include "ui/art/entry_drops.h"
#include "ui/legend/play_properties.h"
#include "ui/level/layers/layer_properties.h"
#include "ui/level/sheet/sheet_intake.h"
#include "ui/level/sheet/sheet_palette.h"
#include <QListView>
#include <QSplitter>
#include <QStackedWidget>
#include <map>

namespace tw {
namespace {

QAction *addHighlightCommand(LevelEditor &editor)
{
    const auto highlight = [&editor](bool on) {
        editor.scene().overlays.highlightedEntry = on ? editor.legend().chosenIndex() : -1;
        editor.canvas().repaintAll();
    };
    QAction *action = editor.commands().addToggle(
        {"level.highlight", Tr::tr("&Highlight the Entry's Cells"), "highlight", {{"H"}}, Menu::View, 20}, false,
        highlight);
    QObject::connect(&editor.legend(), &LegendControls::changed, &editor,
                     [action, highlight] { highlight(action->isChecked()); });
    return action;
}

/// The legend's entries, over the sheet of the chosen one.
QWidget *makeCellPalette(LevelEditor &editor, SheetPalette *sheet)
{
    auto *palette = new LegendPalette(editor.legend());
    auto *intake = new SheetIntake(editor, palette);
    palette->addButton(editor.commands().add({"legend.addSheet", Tr::tr("Add Sheet…"), "atlas", {}, Menu::Kind, 66},
                                             [intake] { intake->chooseSheet(); }));
    palette->addButton(addHighlightCommand(editor));
    const auto takeForChosen = [intake](const QString &path) { intake->take(path, true); };
    editor.art().controls().setIntake(takeForChosen);
    acceptArtDrops(palette->list(), takeForChosen, [intake](const QString &path) { intake->take(path, false); });
    QObject::connect(&editor.level(), &Document::changed, palette, [palette](const Change &change) {
        if (change.isEverything())
            palette->list().viewport()->update();
    });
    auto *both = new QSplitter(Qt::Vertical);
    both->addWidget(palette);
    both->addWidget(sheet);
    both->setChildrenCollapsible(false);
    both->setSizes({1000, 1000});
    return both;
}

/// The cells' palette, or that of the extension which edits the active layer.
QWidget *makeLevelPalettes(LevelEditor &editor, SheetPalette *sheet)
{
    QWidget *palette = makeCellPalette(editor, sheet);
    auto *stack = new QStackedWidget;
    stack->addWidget(palette);
    std::map<const LevelExtension *, QWidget *> pages;
    for (const std::unique_ptr<LevelExtension> &extension : editor.extensions()) {
        if (QWidget *page = extension->makePalette())
            stack->addWidget(pages[extension.get()] = page);
    }
    const auto showPage = [&editor, stack, palette, pages] {
        const auto page = pages.find(editor.activeExtension());
        stack->setCurrentWidget(page != pages.end() ? page->second : palette);
    };
    QObject::connect(&editor.level(), &LevelDocument::activeLayerChanged, stack, showPage);
    QObject::connect(&editor, &CanvasEditor::toolChanged, stack, showPage);
    return stack;
}

Properties joinedRows(std::initializer_list<Properties> parts)
{
    Properties rows;
    for (const Properties &part : parts)
        rows.insert(rows.end(), part.begin(), part.end());
    return rows;
}

Properties chosenThingRows(LevelEditor &editor, const SheetPalette &sheet)
{
    if (LevelExtension *extension = editor.activeExtension())
        return extension->properties();
    if (editor.level().activeLayer().as<CellLayer>() == nullptr)
        return activeLayerProperties(editor.level());
    Properties rows = joinedRows({entryProperties(editor.legend(), true), entryRoleProperties(editor.legend()),
                                  editor.art().controls().entryProperties(true), sheet.properties()});
    for (const std::unique_ptr<LevelExtension> &extension : editor.extensions())
        rows = joinedRows({rows, extension->properties()});
    return rows;
}

Properties legendSettingRows(LevelEditor &editor)
{
    return joinedRows({legendProperties(editor.legend()),
                       {Property::heading(Tr::tr("Grid and art"))},
                       editor.art().controls().gridProperties(),
                       movementProperties(editor.legend())});
}

QWidget *makeLevelPropertyPanel(LevelEditor &editor, const std::function<Properties()> &rows)
{
    auto *panel = new PropertyPanel(rows);
    QObject::connect(&editor, &LevelEditor::propertiesChanged, panel, &PropertyPanel::refresh);
    return panel;
}

} // namespace

void addLevelPanels(LevelEditor &editor)
{
    auto *sheet = new SheetPalette(editor);
    editor.addPanel(Dock::Palette, Tr::tr("Legend"), makeLevelPalettes(editor, sheet));
    editor.addPanel(Dock::Outline, Tr::tr("Map"), new Minimap(editor.level(), editor.canvas()));
    editor.addPanel(Dock::Properties, Tr::tr("Properties"),
                    makeLevelPropertyPanel(editor, [&editor, sheet] { return chosenThingRows(editor, *sheet); }));
    editor.addPanel(Dock::Settings, Tr::tr("Legend Settings"),
                    makeLevelPropertyPanel(editor, [&editor] { return legendSettingRows(editor); }));
}

} // namespace tw
