#pragma once

#include "ui/art/art_loader.h"
#include "ui/legend/legend_controls.h"
#include "ui/panels/property.h"

namespace tw {

class LegendPalette;

/// Edits the art of a legend's entries, for levels and boards alike.
class ArtControls : public QObject {
    Q_OBJECT

public:
    /// Adds the "art.*" commands to the legend's editor.
    ArtControls(LegendControls &legend, const ArtLoader &loader);
    /// For when the controls show another legend.
    void setLoader(const ArtLoader &loader) { m_loader = &loader; }

    /// Lets images, Tile Files and folders be dropped on the palette's entries.
    void acceptDropsOn(LegendPalette &palette);

    /// Hands each file that the user chooses as art to `intake`, in place of assign().
    void setIntake(std::function<void(const QString &)> intake) { m_intake = std::move(intake); }

    /// Gives the chosen entry this art, or with an empty path none.
    void assign(const QString &path);
    /// Asks for the order of the chosen entry's autotile sheet.
    void arrangePieces();

    /// The chosen entry's art. With `forLevel`, also autotiling.
    [[nodiscard]] Properties entryProperties(bool forLevel);
    /// The legend's grid, cell and tile size.
    [[nodiscard]] Properties gridProperties();

signals:
    /// The user gave an entry art, and would like to see it.
    void artAssigned();

private:
    void take(const QString &path);
    void chooseFile();
    void chooseFolder();
    /// Null, after a notice, if it cannot be read.
    QImage readChosenSheet();
    void pickFrame();
    void offerFrame(const QString &path);
    [[nodiscard]] QString chosenPath() const;
    [[nodiscard]] const ArtPiece *chosenPiece() const;
    [[nodiscard]] std::optional<QSize> cellOfOtherArt() const;

    LegendControls &m_legend;
    const ArtLoader *m_loader;
    std::function<void(const QString &)> m_intake;
};

} // namespace tw
