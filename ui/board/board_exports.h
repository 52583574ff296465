#pragma once

#include "ui/board/board_document.h"

namespace tw {

// Each takes a snapshot of the document, and uses its live result if that is final.

Exporter boardExporter(const BoardDocument &document, const ExportFormat &format, ExportRequest request);
/// Writes a new point map that holds the corrections.
Exporter pointMapExporter(const BoardDocument &document, const QString &target);

} // namespace tw
