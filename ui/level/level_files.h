#pragma once

#include "ui/level/document/level_document.h"

namespace tw {

// The menus' counterparts of the command line. Each asks for its files.

void chooseOtherLegend(QWidget *parent, LevelDocument &document);
/// A copy as JSON, as img2level's PHP or as a palette.
void exportLegendOf(QWidget *parent, LevelDocument &document);
/// Opens level JSON as a new level.
void importLevelJson(Workspace &workspace, QWidget *parent);
void exportLevelFolder(Workspace &workspace, QWidget *parent);

} // namespace tw
