#pragma once

#include "core/tile/file/tile_file.h"
#include "ui/shell/canvas_editor.h"
#include "ui/tile/tile_scene.h"
#include "ui/tile/tools/selectable_elements.h"

namespace tw {

class LibraryPanel;

class TileEditor : public CanvasEditor, private TextSource {
public:
    explicit TileEditor(const std::shared_ptr<TileDocument> &document);

    [[nodiscard]] std::vector<Problem> problems() override;
    void reveal(const Diagnostic &diagnostic) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] qsizetype lineCount() const override { return std::ssize(m_text.lines); }
    [[nodiscard]] QString slice(qsizetype line, qsizetype column, qsizetype count) const override;
    [[nodiscard]] qsizetype longestLine() const override;

    /// For the layers that the pack uses.
    void readPack();
    void addTools();
    void addPanels();
    void addTileCommands();
    QWidget *makePlacementOptions();
    void showChange(const Change &change);
    void markSelectedLines(bool scroll);
    /// Gives the element's row, or -1 if the line holds none.
    int selectLine(qsizetype line);
    void showElementMenu();
    void importFiles(const QStringList &files, std::optional<QPoint> placeAt);
    bool chooseDataFolder();

    TileDocument &m_tile;
    Placement m_placement;
    SelectableElements m_elements{m_tile, m_placement};
    TileScene m_scene;
    TileText m_text;
    QRectF m_bounds;
    LiveTextView *m_textView = nullptr;
    LibraryPanel *m_library = nullptr;
    QList<QList<QAction *>> m_elementMenu;
    std::vector<Problem> m_problems;
    bool m_wasShown = false;
    LatestJob m_packReading{workspace().jobs()};
    QString m_readPack;
};

} // namespace tw
