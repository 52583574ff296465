#pragma once

#include "ui/level/layers/layer_commands.h"

#include <QWidget>

class QListView;
class QSlider;

namespace tw {

class LayerRows;
class LevelDocument;

/// The stack, with a switch to hide and one to lock each layer, and the active layer's opacity.
class LayersPanel : public QWidget {
public:
    LayersPanel(LevelEditor &editor, const LayerActions &actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] QLayout *makeButtons(LevelEditor &editor, const LayerActions &actions);
    void mirror();

    LevelDocument &m_document;
    LayerRows *m_rows;
    QListView *m_list;
    QSlider *m_opacity;
    bool m_mirroring = false;
};

} // namespace tw
