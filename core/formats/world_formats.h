#pragma once

#include "core/formats/export_job.h"
#include "core/formats/loaded_world.h"

// Each is defined in the file of its format, and is reached through the table in formats.cpp.
namespace tw {

Result<ExportFiles> worldAsJson(const LoadedWorld &world, ExportJob &job);
Result<ExportFiles> worldAsPng(const LoadedWorld &world, ExportJob &job);
Result<ExportFiles> worldAsTiled(const LoadedWorld &world, ExportJob &job);
Result<ExportFiles> worldAsLdtk(const LoadedWorld &world, ExportJob &job);

} // namespace tw
