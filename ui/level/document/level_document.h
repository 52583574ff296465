#pragma once

#include "core/art/view/resolved_level.h"
#include "ui/art/layer_art_loader.h"
#include "ui/document/gesture.h"
#include "ui/level/document/level_analysis.h"
#include "ui/level/document/level_legends.h"
#include "ui/level/document/level_rules.h"
#include "ui/level/document/level_state.h"
#include "ui/level/storage/image_file.h"

namespace tw {

class LevelStorage;

/// A stack of layers with its legends, of which a bare image is the one-layer case.
class LevelDocument : public Document, private GestureSubject<LevelState> {
    Q_OBJECT

public:
    static constexpr const char *kindId = "level";

    /// The legends that its layers name must be open. `images` are the files that it was read from.
    LevelDocument(Workspace &workspace, const QString &path, Level level, const std::shared_ptr<LegendDocument> &legend,
                  ImageFiles images = {});
    ~LevelDocument() override;

    [[nodiscard]] const LevelState &state() const { return m_state; }
    [[nodiscard]] const Level &level() const { return m_state.level; }
    /// A snapshot for any thread, without what a gesture in progress shows.
    [[nodiscard]] LoadedLevel loaded() const;
    /// Counts up whenever the level or a legend changes.
    [[nodiscard]] quint64 revision() const { return m_revision; }
    [[nodiscard]] const LevelAnalysis &analysis() const { return m_analysis; }
    [[nodiscard]] LevelLegends &legends() { return m_legends; }
    [[nodiscard]] const LevelLegends &legends() const { return m_legends; }
    [[nodiscard]] LevelRules &rules() { return m_rules; }
    [[nodiscard]] LayerArtLoader &layerArt() { return m_layerArt; }
    [[nodiscard]] const LayerArtLoader &layerArt() const { return m_layerArt; }
    /// What is shown, with as much of its art as is loaded. It is replaced on every change; any thread may use a copy.
    [[nodiscard]] const ResolvedLevel &resolved() const { return *m_resolved; }
    [[nodiscard]] LevelStorage &storage() const { return *m_storage; }
    /// The main layer's. Document coordinates are its pixels.
    [[nodiscard]] const Grid &grid() const { return m_grid; }

    // These take the id of a cell layer.
    [[nodiscard]] LegendBinding &legendOf(LayerId layer) const { return m_legends.of(*level().layer(layer)); }
    [[nodiscard]] MatchedCells cellsOf(LayerId layer) const;
    /// Without the layer's offset.
    [[nodiscard]] Grid gridOf(LayerId layer) const;
    /// For the UI thread. It lasts until the legend or the image's palette changes.
    [[nodiscard]] Meanings &meaningsOf(LayerId layer) const;
    /// What erasing leaves in `image`, which is to become the layer's.
    Sample erasedSample(LayerId layer, ImageInfo &image) const;

    [[nodiscard]] const LevelLayer &activeLayer() const { return *level().layer(m_state.activeLayer); }
    void setActiveLayer(LayerId layer);

    /// The active layer if it has cells, else the last one that had. The next few are about it.
    [[nodiscard]] LayerId cellLayer() const { return m_cellLayer; }
    [[nodiscard]] const CellImage &cells() const { return level().image(m_cellLayer); }
    [[nodiscard]] Grid cellGrid() const { return gridOf(m_cellLayer); }
    [[nodiscard]] const Legend &legend() const { return legendOf(m_cellLayer).legend(); }
    [[nodiscard]] const std::shared_ptr<LegendDocument> &legendDocument() const;
    /// The shown state with another image there.
    [[nodiscard]] LevelState withCells(const CellImage &image) const;
    /// The box of some of its cells, in document coordinates.
    [[nodiscard]] QRectF areaOf(const QRect &cells) const;
    [[nodiscard]] QPoint cellAt(QPointF position) const;

    [[nodiscard]] const CellSet &selection() const { return *m_state.selection; }
    void select(CellSet cells);
    [[nodiscard]] const std::vector<ObjectId> &selectedObjects() const { return m_state.selectedObjects; }
    void selectObjects(std::vector<ObjectId> objects);

    [[nodiscard]] Gesture<LevelState> &gesture() { return m_gesture; }
    [[nodiscard]] const Gesture<LevelState> &gesture() const { return m_gesture; }
    /// One undo step, unless nothing changes. Quick steps with one non-empty `mergeKey` are one.
    void edit(const QString &text, const Level &after, const QString &mergeKey = {});
    void editCells(const QString &text, const CellImage &image) { m_gesture.edit(text, withCells(image)); }
    /// With no undo step, and the end of any gesture: for undo commands.
    void show(const LevelState &state);
    /// Takes what its files now hold, as an undo step.
    void showReloaded(const Level &reloaded, const QString &fileNames);
    /// A layer's image at the scale that its legend asks for, if it can be read that way.
    CellImage atLegendScale(const Level &level, LayerId layer);

    [[nodiscard]] bool hasEdits() const override;
    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Result<std::vector<PartFile>> encodeParts(const QString &path) override;
    [[nodiscard]] QString savePath() const override;
    [[nodiscard]] Encoder recoverySnapshot() const override;
    [[nodiscard]] QVariantMap recoveryState() const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override;
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const override;
    [[nodiscard]] std::vector<std::shared_ptr<Document>> companions() const override;
    [[nodiscard]] QStringList dependencies() const override;
    void dependenciesChanged(const QStringList &paths) override;
    [[nodiscard]] std::vector<const ExportFormat *> exportFormats() const override;
    [[nodiscard]] Exporter exporter(const ExportFormat &format, const ExportRequest &request) const override;

signals:
    /// `area` holds the cells that were or are selected.
    void selectionChanged(const QRect &area);
    void objectSelectionChanged();
    void activeLayerChanged();
    /// The size, the kind or the cell size of the grid changed.
    void gridChanged(const tw::Grid &previous);

protected:
    void becameClean(const QString &previousPath) override;

private:
    [[nodiscard]] const LevelState &shownState() const override { return m_state; }
    void showState(const LevelState &state) override;
    void recordStep(const QString &text, const LevelState &before, const QString &mergeKey) override;

    void settleActiveLayer();
    void followLegends();
    void contentChanged();
    void updateGrid();

    LevelState m_state;
    LayerId m_cellLayer;
    Gesture<LevelState> m_gesture{*this};
    LevelLegends m_legends;
    LayerArtLoader m_layerArt{workspace()};
    LevelRules m_rules{*this, m_layerArt};
    std::optional<ResolvedLevel> m_resolved;
    std::unique_ptr<LevelStorage> m_storage;
    LevelAnalysis m_analysis;
    quint64 m_revision = 0;
    Grid m_grid;
    std::map<LayerId, int> m_askedScales; ///< What each layer's legend said when its image was last scaled.
    mutable std::map<LayerId, std::unique_ptr<Meanings>> m_meanings;
};

} // namespace tw
