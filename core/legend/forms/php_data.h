#pragma once

#include "core/base/json/json.h"

#include <unordered_map>

namespace tw {

/// A PHP value, with where it was written.
struct PhpValue {
    Json scalar; ///< Unless this is an array.
    bool isArray = false;
    std::vector<PhpValue> items;
    std::unordered_map<std::string, size_t> positions; ///< Of the items, by key.
    qint64 nextIndex = 0;                              ///< The key of an item added without one.

    // As an item of an array:
    std::string key;
    int line = 0;
    std::string comment;   ///< The one that ends its line.
    bool repeated = false; ///< An array literal gave its key more than once.

    [[nodiscard]] const PhpValue *find(const std::string &itemKey) const;
    /// The item with this key, added as null if it is missing.
    PhpValue &item(const std::string &itemKey);
    /// As json_encode sees it.
    [[nodiscard]] Json toJson() const;
    /// Keeps an array's keys even if they are 0, 1, 2...
    [[nodiscard]] Json toJsonObject() const;
    [[nodiscard]] bool isFalsy() const;
};

/// What a PHP file returns or leaves in `$config`. Only literals and assignments are understood; nothing is run.
Result<PhpValue> parsePhpConfig(const QString &text, const QString &file);

} // namespace tw
