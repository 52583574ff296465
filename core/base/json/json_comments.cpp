#include "core/base/json/json_comments.h"

#include "core/base/json/json_writer.h"

#include <QByteArrayList>

#include <algorithm>
#include <map>

namespace tw {
namespace {

using Place = JsonComment::Place;

struct LineComments {
    std::vector<std::string_view> above;
    std::string_view beside;
    std::vector<std::string_view> below;
};

size_t indentOf(const QByteArray &line)
{
    return line.size() - line.trimmed().size();
}

int writtenLineOf(const JsonFile &written, JsonPath path)
{
    // Keys are read in any letter case, and written in lower case.
    if (!written.root.is_array() && !written.root.contains(path.front()))
        path.front() = QString::fromStdString(path.front()).toLower().toStdString();
    return written.lineOf(path);
}

} // namespace

JsonComments anchoredComments(std::vector<FoundComment> found, const JsonLines &lines, int lineDepth)
{
    if (found.empty())
        return {};
    std::vector<int> starts(lines.starts.size());
    std::ranges::transform(lines.starts, starts.begin(), &JsonLines::Start::line);
    std::ranges::sort(starts);
    JsonComments comments;
    std::multimap<int, size_t> commentsOfLine;
    for (FoundComment &each : found) {
        JsonComment &comment = comments.emplace_back(JsonComment{.text = std::move(each.text)});
        if (each.leadsFile)
            continue;
        const auto after = std::ranges::upper_bound(starts, each.line);
        const auto next = std::ranges::lower_bound(starts, each.line);
        if ((each.followsCode || each.endsBlock) && after != starts.begin()) {
            comment.place = each.followsCode ? Place::Beside : Place::Below;
            commentsOfLine.emplace(*std::prev(after), comments.size() - 1);
        } else if (next != starts.end()) {
            commentsOfLine.emplace(*next, comments.size() - 1);
        } else {
            comment.place = Place::Below;
        }
    }
    lines.forEachStart(lineDepth, [&](int line, const JsonPath &path) {
        const auto [first, last] = commentsOfLine.equal_range(line);
        for (auto each = first; each != last; ++each)
            comments[each->second].path = path;
        commentsOfLine.erase(first, last);
    });
    return comments;
}

QByteArray commentedJsonText(const Json &root, const JsonComments &comments, int lineDepth)
{
    return withJsonComments(QByteArray::fromStdString(toJsonText(root, readableStyle(lineDepth)) + '\n'), comments);
}

QByteArray withJsonComments(const QByteArray &plain, const JsonComments &comments)
{
    if (comments.empty())
        return plain;
    const JsonFile written = parseJson(QString::fromUtf8(plain), {}).value_or(JsonFile());
    const QByteArrayList lines = plain.split('\n');
    std::vector<LineComments> byLine(lines.size());
    const int lastLine = static_cast<int>(lines.size()) - 1;
    for (const JsonComment &comment : comments) {
        const int ofFile = comment.place == Place::Above ? 1 : 0;
        const int line = comment.path.empty() ? ofFile : writtenLineOf(written, comment.path);
        LineComments &around = byLine[(line > 0 ? line : lastLine) - 1];
        if (line == 0 || comment.place == Place::Below)
            around.below.push_back(comment.text);
        else if (comment.place == Place::Beside && around.beside.empty())
            around.beside = comment.text;
        else
            around.above.push_back(comment.text);
    }
    std::string text;
    for (int index = 0; index < lastLine; ++index) {
        for (const std::string_view comment : byLine[index].above)
            text.append(indentOf(lines[index]), ' ').append(comment) += '\n';
        text += lines[index].toStdString();
        if (!byLine[index].beside.empty())
            text.append(" ").append(byLine[index].beside);
        text += '\n';
        for (const std::string_view comment : byLine[index].below)
            text.append(std::max(indentOf(lines[index]), indentOf(lines[index + 1])), ' ').append(comment) += '\n';
    }
    return QByteArray::fromStdString(text);
}

} // namespace tw
