#pragma once

#include "ui/art/art_controls.h"
#include "ui/board/panels/board_json_source.h"
#include "ui/board/token_walk.h"
#include "ui/board/tools/selectable_squares.h"
#include "ui/legend/legend_controls.h"
#include "ui/panels/property_panel.h"
#include "ui/shell/canvas_editor.h"

namespace tw {

/// A board's tab: ties the canvas, the palette, the table, the properties and the JSON to one document.
class BoardEditor : public CanvasEditor, private LegendHost {
public:
    explicit BoardEditor(const std::shared_ptr<BoardDocument> &document);

    [[nodiscard]] const BoardScene &scene() const { return m_scene; }

    [[nodiscard]] std::vector<Problem> problems() override;
    void reveal(const Diagnostic &diagnostic) override;

private:
    void changeKey(const KeyChange &change) override;
    void completeEdit(Legend &after) override;
    [[nodiscard]] QRgb indexColor(int index) const override;
    [[nodiscard]] QImage thumbnail(int entry) const override { return m_board.art().thumbnail(entry); }

    void addTools();
    void addLinkOptions();
    void showSquareMenu();
    void addPanels();
    void addViewOptions();
    void connectLegend();
    [[nodiscard]] Properties properties();

    void followDocument();
    void followSelection();
    void followBounds();
    void followToken();
    void countSquares();
    void markSquaresInText(std::optional<QPointF> pointer);
    void showEntry(bool shown);
    void goToSquare(int square);

    BoardDocument &m_board;
    BoardPictures m_pictures;
    BoardScene m_scene;
    SelectableSquares m_squares{m_board, m_scene};
    TokenWalk m_walk;
    BoardJsonSource m_json;
    LegendControls m_legend;
    ArtControls m_art{m_legend, m_board.art()};
    PropertyPanel *m_properties = nullptr;
    LiveTextView *m_text = nullptr;
    QAction *m_opacityOption = nullptr;
    QList<QList<QAction *>> m_squareMenu;
    SquareLink m_linkStyle;
    std::shared_ptr<QString> m_fieldFocus = std::make_shared<QString>();
    QRectF m_bounds;
    bool m_showsEntry = false; ///< The palette was used last, so the properties are its entry's.
};

} // namespace tw
