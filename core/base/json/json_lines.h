#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace tw {

/// The keys (or array indices, as digits) that lead to a value.
using JsonPath = std::vector<std::string>;

/// Where the values of a JSON text start. It grows with the text's lines, not with its values: one on the same line as
/// its parent, or as the item before it, is left out.
struct JsonLines {
    struct Start {
        int key = 0; ///< An item's index, or a member's number in `keys`.
        int line = 0;
        int firstChild = 0; ///< Children lie together in `starts`, in the order of their keys.
        int childCount = 0;
        bool isArray = false;
    };

    Start root;
    std::vector<Start> starts;
    std::unordered_map<std::string, int> keys;

    /// The line of a value, else of its nearest ancestor, else 0.
    [[nodiscard]] int lineOf(const JsonPath &path) const;
    /// Visits each line on which values start, with the path of the outermost one first, cut to `depth`.
    void forEachStart(int depth, const std::function<void(int line, const JsonPath &)> &visit) const;
};

} // namespace tw
