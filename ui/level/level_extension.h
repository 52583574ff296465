#pragma once

#include "core/level/level.h"
#include "ui/canvas/view.h"
#include "ui/panels/problems_panel.h"
#include "ui/panels/property.h"

namespace tw {

class LevelEditor;

/// The Edit commands that mean something on more than one kind of layer.
enum class LayerCommand {
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Deselect,
    FlipAcross,
    FlipDown,
    RotateRight,
    RotateLeft,
};

/// Something that plugs into a level's editor, such as its objects, its rules or playing it. Its constructor adds its
/// tools, commands and panels to the editor, and it is destroyed after those.
class LevelExtension {
public:
    virtual ~LevelExtension() = default;

    /// For each visible layer, back to front, over the level's cells and art and under the grid's overlays. The painter
    /// has the layer's offset and opacity. After a Change of the kind Items, repainting is left to the extension.
    virtual void paintLayer(QPainter & /*painter*/, const View & /*view*/, const LevelLayer & /*layer*/, bool /*inArt*/)
    {
    }
    /// Over everything but the tool.
    virtual void paintOver(QPainter & /*painter*/, const View & /*view*/) {}
    /// Added to the status bar's line about a position.
    [[nodiscard]] virtual QString describe(QPointF /*position*/) const { return {}; }
    [[nodiscard]] virtual std::vector<Problem> problems() { return {}; }
    /// Esc outside a gesture; true if used.
    virtual bool escape() { return false; }
    /// Rows for the Properties panel: after the chosen entry's, or in their place while it edits the active layer.
    /// LevelEditor::refreshProperties() has them asked for again.
    [[nodiscard]] virtual Properties properties() { return {}; }

    /// While such a layer is active, the rest of these stand in for the cells'.
    [[nodiscard]] virtual bool edits(const LevelLayer & /*layer*/) const { return false; }
    /// In place of the legend's palette. Asked once, and the editor owns it. Its window title names the dock.
    [[nodiscard]] virtual QWidget *makePalette() { return nullptr; }
    [[nodiscard]] virtual bool canRun(LayerCommand /*command*/) const { return false; }
    virtual void run(LayerCommand /*command*/) {}
};

using LevelExtensionMaker = std::function<std::unique_ptr<LevelExtension>(LevelEditor &)>;
using LevelExtensions = std::vector<std::unique_ptr<LevelExtension>>;

} // namespace tw
