#pragma once

#include "core/project/plan/plan.h"
#include "core/project/project_contents.h"

namespace tw {

/// The steps of every target, and steps that only check the levels and the world where no target does.
Plan planProject(const Project &project, const ProjectContents &contents, bool strict, int jobs);

} // namespace tw
