#pragma once

#include "core/base/json/json.h"

namespace tw {

struct JsonStyle {
    /// As PHP's json_encode: `\/`, non-ASCII as `\uxxxx`, and 1.0 as 1. Otherwise UTF-8, and a float stays a float.
    bool php = false;
    /// img2level's line breaks: after every comma that follows `]` or `}`.
    bool breakAfterContainers = false;
    /// A space after each comma and colon.
    bool spaced = false;
    /// Containers this many levels deep get one indented line per item; deeper ones, and arrays of scalars, stay on a
    /// line.
    int expandedDepth = 0;
};

constexpr JsonStyle img2levelStyle{.php = true, .breakAfterContainers = true};

/// For files that people read and edit.
constexpr JsonStyle readableStyle(int expandedDepth)
{
    return {.spaced = true, .expandedDepth = expandedDepth};
}

void appendJson(std::string &out, const Json &value, const JsonStyle &style = {});
std::string toJsonText(const Json &value, const JsonStyle &style = {});

/// The shortest text that reads back as `value`, in PHP's notation and in any locale: 1, 0.1, 1.0e+25.
std::string shortestNumber(double value);

} // namespace tw
