#include "core/base/json/json_lines.h"

#include <algorithm>
#include <charconv>
#include <span>

namespace tw {

int JsonLines::lineOf(const JsonPath &path) const
{
    const Start *at = &root;
    for (const std::string &step : path) {
        int key = -1;
        if (at->isArray)
            std::from_chars(step.data(), step.data() + step.size(), key);
        else if (const auto known = keys.find(step); known != keys.end())
            key = known->second;
        const auto children = std::span(starts).subspan(at->firstChild, at->childCount);
        const auto after = std::ranges::upper_bound(children, key, {}, &Start::key);
        if (after == children.begin())
            break;
        const Start &nearest = *std::prev(after);
        if (nearest.key != key)
            return at->isArray ? nearest.line : at->line;
        at = &nearest;
    }
    return at->line;
}

void JsonLines::forEachStart(int depth, const std::function<void(int, const JsonPath &)> &visit) const
{
    std::vector<const std::string *> names(keys.size());
    for (const auto &[name, number] : keys)
        names[number] = &name;
    JsonPath path;
    const std::function<void(const Start &)> walk = [&](const Start &parent) {
        const bool extendsPath = std::ssize(path) < depth;
        for (const Start &child : std::span(starts).subspan(parent.firstChild, parent.childCount)) {
            if (extendsPath)
                path.push_back(parent.isArray ? std::to_string(child.key) : *names[child.key]);
            visit(child.line, path);
            walk(child);
            if (extendsPath)
                path.pop_back();
        }
    };
    walk(root);
}

} // namespace tw
