#pragma once

#include "core/tile/tile_edits.h"
#include "ui/document/document_kind.h"

#include <array>

namespace tw {

/// A Tile File with its art, and what all its views share: the selection and the hidden or locked layers.
class TileDocument : public Document {
    Q_OBJECT

public:
    struct State {
        Tile tile;
        ElementRows selection;

        bool operator==(const State &) const = default;
    };

    struct LayerState {
        bool hidden = false;
        bool locked = false;
    };

    TileDocument(Workspace &workspace, const QString &path, Tile tile, const QString &dataFolder);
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
        Now,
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
    void edit(const QString &text, const std::function<void(State &)> &change, const QString &mergeKey = {});

    /// A gesture shows any number of previews and then becomes one undo step, or none. A reload ends it.
    void beginGesture();
    /// Empty outside a gesture.
    [[nodiscard]] const std::optional<State> &gestureStart() const { return m_gestureStart; }
    void preview(State state);
    void commitGesture(const QString &text);
    void cancelGesture();

    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override;
    [[nodiscard]] QVariantMap recoveryState() const override;
    [[nodiscard]] QStringList dependencies() const override;
    void dependenciesChanged(const QStringList &paths) override;
    [[nodiscard]] std::vector<FileType> exportTypes() const override;
    [[nodiscard]] Exporter exporter(const QString &target) const override;

signals:
    void selectionChanged();
    void layersChanged();
    /// The User Data Folder is another one, or has been read again.
    void artReloaded();

protected:
    void becameClean(const QString &previousPath) override;

private:
    [[nodiscard]] const Tile &settledTile() const { return m_gestureStart ? m_gestureStart->tile : m_state.tile; }
    [[nodiscard]] ElementRows pickableOnly(ElementRows rows) const;
    void setState(State state);
    void pushStep(const QString &text, State before, State after, const QString &mergeKey);
    void layOut();

    State m_state;
    std::optional<State> m_gestureStart;
    QString m_dataFolder;
    std::shared_ptr<TileArt> m_art;
    int m_artRequests = 0;
    bool m_artMayDiffer = false;
    std::array<LayerState, 3> m_layers{};
    std::vector<int> m_order;
    std::vector<PlacedSprite> m_placed;
    Composition m_composition;
};

QString layerName(Layer layer);
QStringList layerNames();

} // namespace tw
