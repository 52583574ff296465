#pragma once

#include "core/base/json/json_lines.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace tw {

/// Keeps keys in file order. Looking a key up is linear, so iterate over large objects.
using Json = nlohmann::ordered_json;

/// With an empty path, it belongs to the whole file.
struct JsonComment {
    enum class Place { Above, Beside, Below };

    JsonPath path;
    Place place = Place::Above;
    std::string text; ///< With its `//` or `/* */`.

    bool operator==(const JsonComment &) const = default;
};

using JsonComments = std::vector<JsonComment>;

struct JsonFile {
    Json root;
    JsonComments comments;
    JsonLines lines; ///< Stays right when values are moved out of `root`.

    /// The line of a value at any depth, else of its nearest ancestor, else 0.
    [[nodiscard]] int lineOf(const JsonPath &path) const { return lines.lineOf(path); }
};

/// In most of our files, values this deep start a line of their own, so comments belong to them.
constexpr int usualLineDepth = 2;

/// JSON as people edit it: comments and trailing commas are fine; a repeated key or deep nesting is an error.
/// A comment's path is at most `lineDepth` long.
Result<JsonFile> parseJson(const QString &text, const QString &file, int lineDepth = usualLineDepth);
Result<JsonFile> readJsonFile(const QString &path, qint64 sizeLimit = limits::textBytes,
                              int lineDepth = usualLineDepth);

/// Adds a key that the object is known not to have, in constant time.
void appendMember(Json &object, std::string key, Json value);

/// Nothing unless the value is a whole number in that range. 2.0 is one, as some tools write it so.
std::optional<int> wholeNumber(const Json &value, int low, int high);

/// A string's text, or any other value as compact JSON: for labels, tables and CSV.
QString displayText(const Json &value);

} // namespace tw
