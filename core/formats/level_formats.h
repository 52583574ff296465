#pragma once

#include "core/formats/export_job.h"
#include "core/level/loaded_level.h"

// Each is defined in the file of its format, and is reached through the table in formats.cpp.
namespace tw {

Result<ExportFiles> levelAsCsv(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsPng(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsPdf(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsGodot(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsTmj(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsTmx(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsLua(const LoadedLevel &source, ExportJob &job);
Result<ExportFiles> levelAsLdtk(const LoadedLevel &source, ExportJob &job);

} // namespace tw
