// The commands of LevelEditor's menus.
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "ui/common/settings.h"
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
    CellImage level = document.level();
    if (area.isEmpty() || area == level.cells.rect())
        return;
    const Sample fill = level.cells.rect().contains(area) ? 0 : emptySample(level.info, document.legend());
    document.edit(text, document.workspace().jobs().wait(text, [&] { return level.reframed(area, fill); }));
}

QRect contentBounds(LevelDocument &document)
{
    CellImage level = document.level();
    const Sample empty = emptySample(level.info, document.legend());
    Meanings meanings(document.analysis().matcher, level.info);
    const Meaning *nothing = &meanings.of(empty);
    const auto isContent = [&](Sample sample) {
        return sample != empty && (nothing->unknown || &meanings.of(sample) != nothing);
    };
    return document.workspace().jobs().wait(
        Tr::tr("Finding the cells"), [&] { return cellsWhere(level.cells, level.cells.rect(), isContent).bounds(); });
}

} // namespace

void LevelEditor::addSelectionCommands()
{
    const auto copy = [this] {
        if (const Cutting cutting = m_selectionEdits.selected(); !cutting.clip.isEmpty())
            copyToClipboard(cutting, workspace().jobs());
    };
    const auto everything = [this] { return CellSet(m_level.level().cells.rect()); };
    commands().add(standardAction(StandardAction::Cut), [this, copy] {
        copy();
        m_selectionEdits.clear(Tr::tr("Cut"));
    });
    commands().add(standardAction(StandardAction::Copy), copy);
    commands().add(standardAction(StandardAction::Paste), [this] { paste(); });
    commands().add(standardAction(StandardAction::Delete), [this] { m_selectionEdits.clear(Tr::tr("Delete")); });
    commands().add(standardAction(StandardAction::SelectAll), [this, everything] { m_level.select(everything()); });
    commands().add(standardAction(StandardAction::Deselect), [this] { m_level.select({}); });
    commands().add({"level.invertSelection", Tr::tr("&Invert Selection"), {}, {{"Ctrl+Shift+I"}}, Menu::Edit, 30},
                   [this, everything] { m_level.select(everything().subtracted(m_level.selection())); });
    commands().add({"level.selectEntry", Tr::tr("Select the Entry's Cells"), {}, {}, Menu::Edit, 30},
                   [this] { m_level.select(cellsOfEntry(m_level, m_legend.chosenIndex())); });
    commands().add({"level.stamp", Tr::tr("Use Selection as S&tamp"), "stamp", {{"Ctrl+B"}}, Menu::Tools, 70, {}, true},
                   [this] {
                       const Cutting cutting = m_selectionEdits.selected();
                       if (cutting.clip.isEmpty())
                           return;
                       m_level.select({});
                       chooseTool("level.brush");
                       setStamp(cutting);
                   });
}

void LevelEditor::paste()
{
    const Result<Cutting> cutting = cuttingOnClipboard(workspace().jobs());
    if (!cutting) {
        m_level.notices().show(Notice::of("paste", cutting.error()));
        return;
    }
    m_level.notices().close("paste");
    chooseTool("level.select");
    const QPointF middle = canvas().pointerPosition().value_or(canvas().visibleArea().center());
    m_selectionEdits.paste(*cutting, m_level.grid().cellAt(middle));
    setFocus();
}

void LevelEditor::addTransformCommands()
{
    const auto add = [this](const ActionSpec &spec, const SelectionEdits::Transform &change) {
        commands().add(spec, [this, change, text = plainName(spec.text)] {
            if (const std::optional<Cutting> &stamp = m_context.options.stamp)
                setStamp(Cutting{stamp->info, change(stamp->clip)});
            else
                m_selectionEdits.transform(text, change);
        });
    };
    add({"level.flipAcross", Tr::tr("Flip &Horizontally"), {}, {{"X"}}, Menu::Edit, 40},
        [this](const Clip &clip) { return clip.flipped(m_level.grid(), Qt::Horizontal); });
    add({"level.flipDown", Tr::tr("Flip &Vertically"), {}, {{"Y"}}, Menu::Edit, 40},
        [this](const Clip &clip) { return clip.flipped(m_level.grid(), Qt::Vertical); });
    add({"level.rotateRight", Tr::tr("Rotate Right"), {}, {{"Z"}}, Menu::Edit, 40},
        [this](const Clip &clip) { return clip.rotated(m_level.grid(), true); });
    add({"level.rotateLeft", Tr::tr("Rotate Left"), {}, {{"Shift+Z"}}, Menu::Edit, 40},
        [this](const Clip &clip) { return clip.rotated(m_level.grid(), false); });
}

void LevelEditor::addLevelCommands()
{
    commands().add({"level.resize", Tr::tr("&Resize…"), {}, {{"Ctrl+R"}}, Menu::Kind, 10}, [this] {
        if (const std::optional<QRect> area = askResizedArea(this, m_level.level().size(), m_level.level().scale))
            reframeLevel(m_level, Tr::tr("Resize"), *area, Reframing::KeepsSize);
    });
    commands().add({"level.crop", Tr::tr("&Crop to Selection"), {}, {}, Menu::Kind, 10}, [this] {
        reframeLevel(m_level, Tr::tr("Crop"), m_level.selection().bounds() & m_level.level().cells.rect(),
                     Reframing::KeepsCells);
    });
    commands().add({"level.trim", Tr::tr("Crop to Con&tent"), {}, {}, Menu::Kind, 10},
                   [this] { reframeLevel(m_level, Tr::tr("Crop"), contentBounds(m_level), Reframing::KeepsCells); });
    commands().add({"level.replace", Tr::tr("Re&place Entry…"), {}, {{"Shift+R"}}, Menu::Kind, 20}, [this] {
        const auto entries = askReplacement(this, m_legend, !m_level.selection().isEmpty());
        if (!entries)
            return;
        const CellSet cells = cellsOfEntry(m_level, entries->first);
        repaintCells(m_level, Tr::tr("Replace Entry"),
                     m_level.selection().isEmpty() ? cells : cells.intersected(m_level.selection()),
                     m_level.legend().entries[entries->second].key, m_legend.patternFill());
    });
    commands().add({"level.useLegend", Tr::tr("Use &Legend…"), {}, {}, Menu::Kind, 60},
                   [this] { chooseOtherLegend(this, m_level); });
    commands().add({"level.addColors", Tr::tr("Add &Unknown Colours to Legend"), {}, {}, Menu::Kind, 60}, [this] {
        const QString text = Tr::tr("Add Unknown Colours");
        const MatchedCells loaded = m_level.matchedCells();
        const Legend grown = workspace().jobs().wait(text, [&] { return withColorsOf(loaded.image, loaded.legend()); });
        if (grown == loaded.legend())
            workspace().announce(Tr::tr("The legend already has every colour"));
        m_level.legendDocument()->edit(m_level, text, grown);
    });
    commands().add({"level.exportLegend", Tr::tr("&Export Legend…"), {}, {}, Menu::Kind, 60},
                   [this] { exportLegendOf(this, m_level); });
}

void LevelEditor::addOverlayCommands()
{
    const auto addOverlay = [this](const ActionSpec &spec, bool &shown) {
        shown = setting("overlays/" + spec.id, shown).toBool();
        commands().addToggle(spec, shown, [this, id = spec.id, &shown](bool on) {
            shown = on;
            setSetting("overlays/" + id, on);
            canvas().repaintAll();
        });
    };
    addOverlay({"level.markers", Tr::tr("Object &Markers"), {}, {}, Menu::View, 20}, m_scene.overlays.objectMarkers);
    addOverlay({"level.problemOutlines", Tr::tr("Problem Outlines"), {}, {}, Menu::View, 20},
               m_scene.overlays.problems);

    const auto addLabels = [this](const ActionSpec &spec, CellLabels labels, const QString &otherId) {
        commands().addToggle(spec, false, [this, labels, otherId](bool on) {
            m_scene.overlays.labels = on ? labels : CellLabels::None;
            commands().find(otherId)->setChecked(false);
            canvas().repaintAll();
        });
    };
    addLabels({"level.values", Tr::tr("&Values in Cells"), "values", {{"V"}}, Menu::View, 20, {}, true},
              CellLabels::Values, "level.names");
    addLabels({"level.names", Tr::tr("&Names in Cells"), {}, {{"N"}}, Menu::View, 20}, CellLabels::Names,
              "level.values");
    commands().addToggle(
        {"level.highlight", Tr::tr("&Highlight the Entry's Cells"), "highlight", {{"H"}}, Menu::View, 20}, false,
        [this](bool) { followLegend(); });
}

void LevelEditor::updateCommands()
{
    const auto enable = [this](std::initializer_list<const char *> ids, bool enabled) {
        for (const char *id : ids)
            commands().find(id)->setEnabled(enabled);
    };
    const bool selected = !m_level.selection().isEmpty();
    enable({"edit.cut", "edit.copy", "edit.delete", "edit.deselect", "level.stamp", "level.crop"}, selected);
    enable({"level.flipAcross", "level.flipDown", "level.rotateRight", "level.rotateLeft"},
           selected || m_context.options.stamp);
    enable({"level.selectEntry", "level.replace"}, m_legend.chosen() != nullptr);
}

} // namespace tw
