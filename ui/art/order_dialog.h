#pragma once

#include "core/art/sheet_grid.h"
#include "core/grid/grid_kind.h"
#include "core/legend/entry_art.h"

#include <QDialog>
#include <QImage>

#include <array>

class QSpinBox;

namespace tw {

class PieceBoard;

/// Says which piece of an autotile sheet goes with each shape of the standard layout.
class OrderDialog : public QDialog {
    Q_OBJECT

public:
    /// `picture` is all of the art's file.
    OrderDialog(QWidget *parent, QImage picture, const EntryArt &art, const GridStyle &grid);

    /// Sets its `sheet` and `order`.
    void applyTo(EntryArt &art) const;

private:
    QWidget *makeLayoutButtons();
    QWidget *makeCutFields();
    void useLayout(QSize layout, std::vector<int> order);
    void showCut();
    void assign(int shape, int piece);
    void paintPiece(QPainter &painter, int piece, const QRect &box) const;
    void paintShape(QPainter &painter, int shape, const QRect &box) const;

    QImage m_picture;
    Autotile m_autotile;
    GridStyle m_style;
    SheetGrid m_cut;
    std::vector<int> m_order;
    std::array<QSpinBox *, 4> m_fields{}; ///< Width, height, margin and spacing.
    PieceBoard *m_shapes;
    PieceBoard *m_sheet;
};

} // namespace tw
