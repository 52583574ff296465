#include "ui/level/commands/level_commands.h"

#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "ui/level/document/legend_choice.h"
#include "ui/level/entry_repaint.h"
#include "ui/level/level_editor.h"
#include "ui/level/level_files.h"
#include "ui/level/panels/level_dialogs.h"

namespace tw {
namespace {

enum class Reframing { KeepsCells, KeepsSize };

void reframeLevel(LevelDocument &document, const QString &text, QRect area, Reframing how)
{
    // Odd and even lines of hexes must not change places, or every shape would tear.
    if (const Grid &grid = document.grid(); !area.isEmpty() && !grid.keepsLines(area.topLeft())) {
        const QPoint across = grid.keepsLines({1, 0}) ? QPoint(0, 1) : QPoint(1, 0);
        if (how == Reframing::KeepsCells)
            area.setTopLeft(area.topLeft() - across);
        else
            area.translate(QPoint::dotProduct(area.topLeft(), across) < 0 ? across : -across);
        document.workspace().announce(Tr::tr("The edge moved by one line of hexes, so that shapes stay whole"));
    }
    if (area.isEmpty() || area == QRect({}, document.level().size()))
        return;
    const LoadedLevel before = document.loaded();
    const Result<Level> after = document.workspace().jobs().wait(text, [&] { return reframedLevel(before, area); });
    if (!after) {
        document.notices().show(Notice::of("layer", after.error()));
        return;
    }
    int lost = 0;
    before.level.forEachPlaced([&lost](const LevelLayer &, const ObjectPtr &) { ++lost; });
    after->forEachPlaced([&lost](const LevelLayer &, const ObjectPtr &) { --lost; });
    document.edit(text, *after);
    if (lost > 0)
        document.workspace().announce(Tr::tr("%n object(s) lay outside and went too", nullptr, lost));
}

void cropToContent(LevelDocument &document)
{
    const LoadedLevel level = document.loaded();
    reframeLevel(document, Tr::tr("Crop"),
                 document.workspace().jobs().wait(Tr::tr("Finding the cells"), [&] { return contentBounds(level); }),
                 Reframing::KeepsCells);
}

void cropToSelection(LevelDocument &document)
{
    const QRect cells = document.selection().bounds() & document.cells().cells.rect();
    const bool onMainGrid = document.cells().size() == document.level().size();
    reframeLevel(document, Tr::tr("Crop"),
                 onMainGrid ? cells : document.grid().cellsOfBox(document.cellGrid().boundsOf(cells)).toAlignedRect(),
                 Reframing::KeepsCells);
}

void replaceEntry(LevelEditor &editor)
{
    LevelDocument &level = editor.level();
    if (!editor.context().mayEditCells())
        return;
    const auto entries = askReplacement(&editor, editor.legend(), !level.selection().isEmpty());
    if (!entries)
        return;
    const CellSet cells = cellsOfEntry(level, entries->first);
    repaintCells(level, Tr::tr("Replace Entry"),
                 level.selection().isEmpty() ? cells : cells.intersected(level.selection()),
                 level.legend().entries[entries->second].key, editor.legend().patternFill());
}

void addUnknownColors(LevelDocument &level)
{
    const QString text = Tr::tr("Add Unknown Colours");
    const MatchedCells cells = level.cellsOf(level.cellLayer());
    const Legend grown = level.workspace().jobs().wait(text, [&] { return withColorsOf(cells.image, cells.legend()); });
    if (grown == cells.legend())
        level.workspace().announce(Tr::tr("The legend already has every colour"));
    level.legendDocument()->edit(level, text, grown);
}

} // namespace

void addLevelCommands(LevelEditor &editor)
{
    ActionSet &commands = editor.commands();
    LevelDocument &level = editor.level();
    commands.add({"level.resize", Tr::tr("&Resize…"), {}, {{"Ctrl+R"}}, Menu::Kind, 10}, [&editor, &level] {
        const CellImage &main = level.level().mainImage();
        if (const std::optional<QRect> area = askResizedArea(&editor, main.size(), main.scale))
            reframeLevel(level, Tr::tr("Resize"), *area, Reframing::KeepsSize);
    });
    commands.add(
        {"level.crop", Tr::tr("&Crop to Selection"), {}, {}, Menu::Kind, 10}, [&level] { cropToSelection(level); },
        [&level] { return !level.selection().isEmpty(); });
    commands.add({"level.trim", Tr::tr("Crop to Con&tent"), {}, {}, Menu::Kind, 10},
                 [&level] { cropToContent(level); });
    commands.add(
        {"level.replace", Tr::tr("Re&place Entry…"), {}, {{"Shift+R"}}, Menu::Kind, 20},
        [&editor] { replaceEntry(editor); }, [&editor] { return editor.legend().chosen() != nullptr; });
    commands.add({"level.useLegend", Tr::tr("Use &Legend…"), {}, {}, Menu::Kind, 60},
                 [&editor, &level] { chooseOtherLegend(&editor, level); });
    commands.add({"level.addColors", Tr::tr("Add &Unknown Colours to Legend"), {}, {}, Menu::Kind, 60},
                 [&level] { addUnknownColors(level); });
    commands.add({"level.exportLegend", Tr::tr("&Export Legend…"), {}, {}, Menu::Kind, 60},
                 [&editor, &level] { exportLegendOf(&editor, level); });
}

} // namespace tw
