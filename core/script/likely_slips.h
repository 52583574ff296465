#pragma once

#include "core/script/completion.h"
#include "core/script/script.h"

namespace tw {

/// Warnings about lines that run, but can hardly be meant: art that the library lacks, and edits that are never kept.
Diagnostics likelySlips(const Script &script, const ScriptVocabulary &vocabulary);

} // namespace tw
