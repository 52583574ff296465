#pragma once

#include "ui/legend/legend_document.h"

namespace tw {

/// Runs `change`, which takes `owner` off the legend `current` in an undo step. If that legend has unsaved edits, it
/// first asks whether to save or discard them. Undoing the step brings discarded edits back.
void leaveLegend(QWidget *parent, Document &owner, const std::shared_ptr<LegendDocument> &current,
                 const std::function<void()> &change);

} // namespace tw
