#pragma once

// What both the reader and the writer of LDtk projects must know.
namespace tw {

/// In a rule's pattern: any value but 0. A negative number negates.
constexpr int ldtkAnything = 1'000'001;
/// In a rule's pattern, the group of values with the uid N is N + 1 times this.
constexpr int ldtkGroupStep = 1000;
/// Marks the main layer, which need not be the top IntGrid layer.
constexpr const char *ldtkMainLayerTag = "main";
/// On the main layer: the levels have no background, which LDtk cannot say.
constexpr const char *ldtkClearTag = "no_background";

} // namespace tw
