#include "core/base/tr.h"
#include "ui/common/settings.h"
#include "ui/level/commands/level_commands.h"
#include "ui/level/level_editor.h"

namespace tw {

void addOverlayCommands(LevelEditor &editor)
{
    LevelOverlays &overlays = editor.scene().overlays;
    CanvasView &canvas = editor.canvas();
    const auto addOverlay = [&](const ActionSpec &spec, bool &shown) {
        shown = setting("overlays/" + spec.id, shown).toBool();
        editor.commands().addToggle(spec, shown, [&canvas, id = spec.id, &shown](bool on) {
            shown = on;
            setSetting("overlays/" + id, on);
            canvas.repaintAll();
        });
    };
    addOverlay({"level.markers", Tr::tr("Object &Markers"), {}, {}, Menu::View, 20}, overlays.objectMarkers);
    addOverlay({"level.problemOutlines", Tr::tr("Problem Outlines"), {}, {}, Menu::View, 20}, overlays.problems);
    addOverlay({"level.parallax", Tr::tr("Parallax"), {}, {}, Menu::View, 20}, overlays.parallax);
    addOverlay({"level.tellingColors", Tr::tr("Tell Close Colours Apart"), {}, {}, Menu::View, 20},
               overlays.tellsChannels);

    const auto addLabels = [&](const ActionSpec &spec, CellLabels labels) {
        editor.commands().addSwitch(
            spec, [&overlays, labels] { return overlays.labels == labels; },
            [&overlays, &canvas, labels](bool on) {
                overlays.labels = on ? labels : CellLabels::None;
                canvas.repaintAll();
            });
    };
    addLabels({"level.values", Tr::tr("&Values in Cells"), "values", {{"V"}}, Menu::View, 20, {}, true},
              CellLabels::Values);
    addLabels({"level.names", Tr::tr("&Names in Cells"), {}, {{"N"}}, Menu::View, 20}, CellLabels::Names);
}

} // namespace tw
