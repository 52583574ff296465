#pragma once

#include "ui/legend/legend_controls.h"

namespace tw {

struct NewLevel {
    QSize size;
    std::shared_ptr<LegendDocument> legend;
};

/// Each gives nothing on Cancel.
std::optional<NewLevel> askNewLevel(QWidget *parent, Workspace &workspace);
/// A legend that cannot be read becomes a notice.
std::shared_ptr<LegendDocument> askLegend(QWidget *parent, Workspace &workspace, NoticeList &notices,
                                          const QString &start);
/// The new level's area, in the cells of the old one.
std::optional<QRect> askResizedArea(QWidget *parent, QSize size, int scale);
/// The entry to replace, and the one to paint in its place.
std::optional<std::pair<int, int>> askReplacement(QWidget *parent, const LegendControls &legend, bool inSelection);

} // namespace tw
