#pragma once

#include "core/base/diagnostic.h"

class QWidget;

namespace tw {

/// Shows a file that cannot be opened as plain text, at the line of its mistake, and saves the correction.
void repairText(QWidget *window, const Diagnostic &mistake);

} // namespace tw
