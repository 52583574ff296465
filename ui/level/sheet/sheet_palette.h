#pragma once

#include "ui/document/latest_job.h"
#include "ui/panels/property.h"

#include <QImage>
#include <QWidget>

namespace tw {

class LevelEditor;
class SheetPicker;

/// The chosen entry's sheet, from which pieces are taken as the stamp. It shows only for an entry whose pixels pick
/// pieces.
class SheetPalette : public QWidget {
public:
    explicit SheetPalette(LevelEditor &editor);

    /// How the chosen entry's sheet is cut, and the role and animation of the picked piece.
    [[nodiscard]] Properties properties() const;

private:
    void followLegend();
    void showPicture();
    void stampBlock();
    [[nodiscard]] int pickedPiece() const;
    [[nodiscard]] Properties pieceProperties() const;

    LevelEditor &m_editor;
    SheetPicker *m_picker;
    QImage m_picture;
    quint64 m_version = 0; ///< Of the file that the picture is, or is being read, from.
    LatestJob m_reading;
};

} // namespace tw
