#pragma once

#include "ui/legend/legend_host.h"

namespace tw {

class Editor;
class LevelDocument;

/// Carries a legend's edits over to the cells and the palette of the layer that is being painted.
class LevelLegendHost : public LegendHost {
public:
    LevelLegendHost(LevelDocument &document, Editor &editor) : m_document(document), m_editor(editor) {}

    void changeKey(const KeyChange &change) override;
    [[nodiscard]] QRgb indexColor(int index) const override;
    [[nodiscard]] bool editsPalette() const override { return true; }
    void setIndexColor(int index, QRgb color) override;
    [[nodiscard]] QImage thumbnail(int entry) const override;

private:
    LevelDocument &m_document;
    Editor &m_editor;
};

} // namespace tw
