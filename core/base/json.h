#pragma once

#include "core/base/result.h"

#include <nlohmann/json.hpp>

#include <map>
#include <string>
#include <vector>

namespace tw {

/// Keeps keys in file order. Looking a key up is linear, so iterate over large objects.
using Json = nlohmann::ordered_json;

/// The keys (or array indices, as digits) that lead to a value.
using JsonPath = std::vector<std::string>;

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
    std::map<JsonPath, int> lines; ///< Of values up to three levels deep.

    /// The line of a value, else of its nearest recorded ancestor, else 0.
    [[nodiscard]] int lineOf(JsonPath path) const;
};

/// JSON as people edit it: comments and trailing commas are fine; a repeated key or deep nesting is an error.
Result<JsonFile> parseJson(const QString &text, const QString &file);
Result<JsonFile> readJsonFile(const QString &path);

/// Adds a key that the object is known not to have, in constant time.
void appendMember(Json &object, std::string key, Json value);

/// Nothing unless the value is a whole number in that range. 2.0 is one, as some tools write it so.
std::optional<int> wholeNumber(const Json &value, int low, int high);

/// A string's text, or any other value as compact JSON: for labels, tables and CSV.
QString displayText(const Json &value);

} // namespace tw
