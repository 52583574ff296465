#pragma once

#include "ui/legend/legend_host.h"

class QWidget;

namespace tw {

class LevelDocument;

/// Carries a legend's edits over to the cells and the palette of the layer that is being painted.
class LevelLegendHost : public LegendHost {
public:
    LevelLegendHost(LevelDocument &document, QWidget &editor) : m_document(document), m_editor(editor) {}

    void changeKey(const KeyChange &change) override;
    [[nodiscard]] QRgb indexColor(int index) const override;
    [[nodiscard]] bool editsPalette() const override { return true; }
    void setIndexColor(int index, QRgb color) override;
    [[nodiscard]] QImage thumbnail(int entry) const override;

private:
    LevelDocument &m_document;
    QWidget &m_editor;
};

} // namespace tw
