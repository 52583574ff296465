#pragma once

#include "core/formats/export_job.h"
#include "core/play/verdict.h"

#include <memory>

namespace tw {

/// The level's picture with its reach, route, traps and what is out of reach, enlarged if its cells are tiny.
Result<ExportFiles> verdictAsPng(const LoadedLevel &level, const std::shared_ptr<const Course> &course,
                                 const Verdict &verdict, ExportJob &job);

} // namespace tw
