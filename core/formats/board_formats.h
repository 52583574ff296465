#pragma once

#include "core/board/board_conversion.h"
#include "core/formats/export_job.h"

// Each is defined in the file of its format, and is reached through the table in formats.cpp.
namespace tw {

Result<ExportFiles> boardAsPng(const ConvertedBoard &source, ExportJob &job);
Result<ExportFiles> boardAsPdf(const ConvertedBoard &source, ExportJob &job);
Result<ExportFiles> boardAsTmj(const ConvertedBoard &source, ExportJob &job);
Result<ExportFiles> boardAsTmx(const ConvertedBoard &source, ExportJob &job);

} // namespace tw
