#pragma once

#include "ui/legend/legend_controls.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListView;

namespace tw {

class LegendRows;

/// The entries of a legend, each with its swatch, name, value and count, under a search field.
class LegendPalette : public QWidget {
public:
    explicit LegendPalette(LegendControls &controls, QWidget *parent = nullptr);

    /// Adds a button beside those that add, remove and move entries.
    void addButton(QAction *action);
    [[nodiscard]] QListView &list() const { return *m_list; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void mirror();

    LegendControls &m_controls;
    LegendRows *m_rows;
    QLineEdit *m_search;
    QListView *m_list;
    QLabel *m_empty;
    QHBoxLayout *m_buttons;
    bool m_mirroring = false;
};

/// A colour as it is, over a chequer where it is transparent.
void drawSwatch(QPainter &painter, const QRect &box, QRgb color);
QIcon swatchIcon(QRgb color);

} // namespace tw
