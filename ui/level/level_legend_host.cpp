#include "ui/level/level_legend_host.h"

#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "ui/level/entry_repaint.h"
#include "ui/shell/editor.h"

namespace tw {

void LevelLegendHost::changeKey(const KeyChange &change)
{
    changeKeyAndRepaint(&m_editor, std::static_pointer_cast<LevelDocument>(m_editor.document()), change);
}

QRgb LevelLegendHost::indexColor(int index) const
{
    const std::vector<QRgb> &palette = m_document.cells().info.palette;
    return index < std::ssize(palette) ? palette[index] : placeholderColor(index);
}

void LevelLegendHost::setIndexColor(int index, QRgb color)
{
    CellImage image = m_document.cells();
    if (sampleForKey(image.info, m_document.legend(), ColorKey::ofIndex(index))) {
        image.info.palette[index] = color;
        m_document.editCells(Tr::tr("Change Palette Colour"), image);
    }
}

QImage LevelLegendHost::thumbnail(int entry) const
{
    return m_document.legendOf(m_document.cellLayer()).art().thumbnail(entry);
}

} // namespace tw
