#pragma once

#include "core/tile/tile_edits.h"
#include "ui/document/document_kind.h"
#include "ui/document/gesture.h"
#include "ui/document/latest_job.h"

#include <array>

namespace tw {

struct TileState {
    Tile tile;
    ElementRows selection;

    [[nodiscard]] qsizetype bytes() const { return std::ssize(tile.elements) * qsizetype{sizeof(Element)}; }
    bool operator==(const TileState &) const = default;
};

/// A Tile File with its art, and what all its views share: the selection and the hidden or locked layers.
class TileDocument : public Document, private GestureSubject<TileState> {
    Q_OBJECT

public:
    struct LayerState {
        bool hidden = false;
        bool locked = false;
    };

    /// `art` is that of the data folder, read beforehand. Without it, each piece is read when it is first drawn.
    TileDocument(Workspace &workspace, const QString &path, Tile tile, const QString &dataFolder,
                 std::shared_ptr<TileArt> art = {});
    static Result<std::shared_ptr<Document>> load(Workspace &workspace, const DocumentSource &source);

    [[nodiscard]] const Tile &tile() const { return m_state.tile; }
    [[nodiscard]] TileArt &art() const { return *m_art; }
    /// Every element's row, back to front.
    [[nodiscard]] const std::vector<int> &drawingOrder() const { return m_order; }
    /// Without the hidden layers.
    [[nodiscard]] const Composition &composition() const { return m_composition; }
    [[nodiscard]] const PlacedSprite &placed(int row) const { return m_placed[row]; }
    /// On the canvas.
    [[nodiscard]] QPoint footOf(int row) const;

    [[nodiscard]] QString dataFolder() const { return m_dataFolder; }
    /// Remembered for this file.
    void useDataFolder(const QString &folder);
    enum class Reload {
        Now, ///< For a command of the menus only, since it waits.
        InBackground,
        Quietly, ///< In the background, and with no changed() unless the picture is another.
    };
    /// Looks at the disk again.
    void reloadArt(Reload how);

    [[nodiscard]] const ElementRows &selection() const { return m_state.selection; }
    /// Leaves out what is hidden or locked.
    void select(ElementRows rows);
    [[nodiscard]] bool isPickable(int row) const;
    /// The pickable elements with a visible pixel there, front to back.
    [[nodiscard]] std::vector<int> elementsAt(QPoint point) const;
    [[nodiscard]] ElementRows elementsIn(const QRect &area) const;

    [[nodiscard]] LayerState layerState(Layer layer) const { return m_layers[static_cast<size_t>(layer)]; }
    void setLayerState(Layer layer, LayerState state);

    /// One undo step, unless the tile stays the same.
    void edit(const QString &text, const std::function<void(TileState &)> &change, const QString &mergeKey = {});
    [[nodiscard]] Gesture<TileState> &gesture() { return m_gesture; }

    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override;
    [[nodiscard]] QVariantMap recoveryState() const override;
    [[nodiscard]] QStringList dependencies() const override;
    void dependenciesChanged(const QStringList &paths) override;
    [[nodiscard]] std::vector<const ExportFormat *> exportFormats() const override;
    [[nodiscard]] Exporter exporter(const ExportFormat &format, const ExportRequest &request) const override;

signals:
    void selectionChanged();
    void layersChanged();
    /// The User Data Folder is another one, or has been read again.
    void artReloaded();

protected:
    void becameClean(const QString &previousPath) override;

private:
    [[nodiscard]] const Tile &settledTile() const { return m_gesture.settled().tile; }
    [[nodiscard]] ElementRows pickableOnly(ElementRows rows) const;
    [[nodiscard]] const TileState &shownState() const override { return m_state; }
    void showState(const TileState &state) override;
    void recordStep(const QString &text, const TileState &before, const QString &mergeKey) override;
    void takeArt(std::shared_ptr<TileArt> art);
    void layOut();

    TileState m_state;
    Gesture<TileState> m_gesture{*this};
    QString m_dataFolder;
    std::shared_ptr<TileArt> m_art;
    LatestJob m_artJob;
    bool m_artMayDiffer = false;
    std::array<LayerState, 3> m_layers{};
    std::vector<int> m_order;
    std::vector<PlacedSprite> m_placed;
    Composition m_composition;
};

QString layerName(Layer layer);
QStringList layerNames();

} // namespace tw
