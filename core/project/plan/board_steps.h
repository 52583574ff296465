#pragma once

#include "core/project/plan/plan.h"

namespace tw {

/// The files that a board file or a point map is made from under these options.
QStringList filesOfBoard(const QString &path, const ExportOptions &options = {});

/// A step for each board. A target that is no folder takes one.
void addBoardSteps(Plan &plan, const QStringList &boards, const ExportOrder &order);

} // namespace tw
