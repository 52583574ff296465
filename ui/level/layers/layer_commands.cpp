#include "ui/level/layers/layer_commands.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/level/edits/layer_edits.h"
#include "core/level/file/level_file.h"
#include "core/level/file/load_level.h"
#include "ui/common/dialogs.h"
#include "ui/level/layers/layer_properties.h"
#include "ui/level/level_editor.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

ActionSpec layerSpec(const QString &id, const QString &text, const QString &icon, int section,
                     const QList<QKeySequence> &keys = {})
{
    return {"layer." + id, text, icon, keys, Menu::Kind, section, Tr::tr("Layer")};
}

/// One undo step, after which the layer that `change` returns is active.
void restack(LevelDocument &document, const QString &text, const std::function<LayerId(Level &)> &change)
{
    LevelState state = document.state();
    state.activeLayer = change(state.level);
    document.gesture().edit(text, state);
}

void addInFront(LevelDocument &document, const QString &text, LevelLayer layer)
{
    restack(document, text, [&](Level &level) {
        layer.name = freeLayerName(level, layer.name);
        // Objects belong in front of all cells, wherever the work is.
        const int index = layer.as<ObjectLayer>() != nullptr ? static_cast<int>(level.layers.size())
                                                             : level.indexOf(document.activeLayer().id) + 1;
        return level.insertLayer(index, layer);
    });
}

void addPictureLayer(LevelEditor &editor)
{
    LevelDocument &document = editor.level();
    const QString path = askOpenPath(&editor, Tr::tr("Choose a Picture"), pictureFilters(),
                                     document.isUntitled() ? QString() : QFileInfo(document.path()).path());
    if (path.isEmpty())
        return;
    // A picture is mostly a background: it goes behind all layers but other pictures.
    restack(document, Tr::tr("New Picture Layer"), [&](Level &level) {
        const auto front = std::ranges::find_if(
            level.layers, [](const LevelLayer &each) { return each.as<PictureLayer>() == nullptr; });
        return level.insertLayer(
            static_cast<int>(front - level.layers.begin()),
            {.name = freeLayerName(level, documentStem(path)), .content = PictureLayer{canonicalPath(path)}});
    });
}

void addLayerAdders(LevelEditor &editor)
{
    LevelDocument &document = editor.level();
    const auto add = [&](const ActionSpec &spec, const std::function<void()> &run) {
        editor.layerAdders() << editor.commands().add(
            spec, run, [&document] { return std::ssize(document.level().layers) < mostLayers; });
    };
    add(layerSpec("addCells", Tr::tr("New Cell Layer"), "layer-cells", 30, {{"Ctrl+Shift+L"}}), [&document] {
        addInFront(document, Tr::tr("New Cell Layer"), {.name = "cells", .content = blankCellLayer(document.loaded())});
    });
    add(layerSpec("addObjects", Tr::tr("New Object Layer"), "layer-objects", 30), [&document] {
        addInFront(document, Tr::tr("New Object Layer"), {.name = "things", .content = ObjectLayer()});
    });
    add(layerSpec("addPicture", Tr::tr("New Picture Layer…"), "layer-picture", 30),
        [&editor] { addPictureLayer(editor); });
}

void removeActiveLayer(LevelDocument &document)
{
    restack(document, Tr::tr("Remove Layer"), [id = document.activeLayer().id](Level &level) {
        const int behind = std::max(level.indexOf(id) - 1, 0);
        removeLayer(level, id);
        return level.layers[behind].id;
    });
}

void mergeActiveLayerDown(LevelDocument &document)
{
    const QString text = Tr::tr("Merge Down");
    const LayerId id = document.activeLayer().id;
    const LoadedLevel before = document.loaded();
    const Result<Level> merged = document.workspace().jobs().wait(text, [&] { return mergedDown(before, id); });
    if (!merged) {
        document.notices().show(Notice::of("layer", merged.error()));
        return;
    }
    restack(document, text, [&](Level &level) {
        level = *merged;
        return level.layers[before.level.indexOf(id) - 1].id;
    });
}

void makeActiveLayerMain(LevelDocument &document)
{
    Level level = document.level();
    level.mainLayer = document.activeLayer().id;
    if (const Status fits = checkLayerSizes(document.legends().loaded(level)); !fits)
        document.notices().show(Notice::of("layer", fits.error()));
    else
        document.edit(Tr::tr("Make Main Layer"), level);
}

} // namespace

LayerActions addLayerCommands(LevelEditor &editor)
{
    addLayerAdders(editor);
    LevelDocument &document = editor.level();
    ActionSet &commands = editor.commands();
    const auto active = [&document] { return document.activeLayer().id; };
    const auto hasNeighbour = [&document, active](int step) {
        const int index = document.level().indexOf(active()) + step;
        return index >= 0 && index < std::ssize(document.level().layers);
    };
    const auto addMove = [&](const ActionSpec &spec, int step) {
        return commands.add(
            spec,
            [&document, active, step] { moveLayerTo(document, active(), document.level().indexOf(active()) + step); },
            [hasNeighbour, step] { return hasNeighbour(step); });
    };
    const auto addStep = [&](const ActionSpec &spec, int step) {
        commands.add(
            spec,
            [&document, active, step] {
                document.setActiveLayer(document.level().layers[document.level().indexOf(active()) + step].id);
            },
            [hasNeighbour, step] { return hasNeighbour(step); });
    };

    QAction *duplicate = commands.add(
        layerSpec("duplicate", Tr::tr("Duplicate Layer"), "duplicate", 31),
        [&document, active] {
            restack(document, Tr::tr("Duplicate Layer"), [&](Level &level) { return duplicateLayer(level, active()); });
        },
        [&document] { return std::ssize(document.level().layers) < mostLayers; });
    QAction *rename = commands.add(layerSpec("rename", Tr::tr("Rename Layer"), {}, 31), [&editor] {
        emit editor.dockWanted(Dock::Layers);
        emit editor.layerWantsName();
    });
    QAction *merge = commands.add(
        layerSpec("mergeDown", Tr::tr("Merge Down"), {}, 31), [&document] { mergeActiveLayerDown(document); },
        [&document, active] { return canMergeDown(document.resolved().source(), active()); });
    QAction *remove = commands.add(
        layerSpec("remove", Tr::tr("Remove Layer"), "remove", 31), [&document] { removeActiveLayer(document); },
        [&document, active] { return canRemoveLayer(document.level(), active()); });
    QAction *raise = addMove(layerSpec("raise", Tr::tr("Raise Layer"), "up", 32, {{"Ctrl+Shift+Up"}}), 1);
    QAction *lower = addMove(layerSpec("lower", Tr::tr("Lower Layer"), "down", 32, {{"Ctrl+Shift+Down"}}), -1);
    addStep(layerSpec("above", Tr::tr("Go to the Layer Above"), {}, 32, {{"Alt+PgUp"}}), 1);
    addStep(layerSpec("below", Tr::tr("Go to the Layer Below"), {}, 32, {{"Alt+PgDown"}}), -1);
    QAction *hide = commands.addSwitch(
        layerSpec("hide", Tr::tr("Hide Layer"), {}, 33, {{"Ctrl+Shift+H"}}),
        [&document] { return !document.activeLayer().visible; },
        [&document, active](bool) { toggleLayerShown(document, active()); });
    QAction *lock = commands.addSwitch(
        layerSpec("lock", Tr::tr("Lock Layer"), {}, 33, {{"Ctrl+Shift+K"}}),
        [&document] { return document.activeLayer().locked; },
        [&document, active](bool) { toggleLayerLocked(document, active()); });
    QAction *makeMain = commands.add(
        layerSpec("makeMain", Tr::tr("Make Main Layer"), {}, 34), [&document] { makeActiveLayerMain(document); },
        [&document, active] { return active() == document.cellLayer() && active() != document.level().mainLayer; });
    QAction *properties = commands.add(layerSpec("properties", Tr::tr("Layer Properties…"), "settings", 34),
                                       [&editor] { showLayerProperties(editor); });
    commands.add({"level.properties", Tr::tr("Level Properties…"), {}, {}, Menu::Kind, 10},
                 [&editor] { showLevelProperties(editor); });

    QAction *dim =
        commands.addToggle({"level.dim", Tr::tr("Dim Other Layers"), "layer-dim", {{"Shift+H"}}, Menu::View, 20}, false,
                           [&editor](bool dimmed) {
                               editor.scene().overlays.dimsOthers = dimmed;
                               editor.canvas().repaintAll();
                           });
    return {{duplicate, remove, raise, lower, dim, properties},
            {{rename, duplicate, merge, remove}, {raise, lower}, {hide, lock, dim}, {makeMain, properties}}};
}

} // namespace tw
