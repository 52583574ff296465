#pragma once

#include "ui/document/document.h"
#include "ui/shell/export/export_choice.h"

class QWidget;

namespace tw {

/// Beside the document, under a name that is none of the files it is made from.
QString defaultExportTarget(const Document &document, const ExportFormat &format);

/// Asks for a format, its options and a file, with a preview. It starts from `last`. Nothing after Cancel.
std::optional<ExportChoice> askExport(QWidget *window, Document &document, const ExportChoice &last);

} // namespace tw
