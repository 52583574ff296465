#pragma once

#include "core/base/result.h"

namespace tw {

class ImportedProject;

/// Reads an LDtk project of any version, with its level files and all its worlds.
Status importLdtk(ImportedProject &project);

} // namespace tw
