#include "core/base/json_comments.h"

#include "core/base/json_writer.h"

#include <algorithm>

namespace tw {
namespace {

/// Values this deep start a line of their own.
constexpr int commentedDepth = 2;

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
    if (!written.lines.contains({path.front()}))
        path.front() = QString::fromStdString(path.front()).toLower().toStdString();
    return written.lineOf(std::move(path));
}

} // namespace

JsonComments anchoredComments(std::vector<FoundComment> found, const std::map<JsonPath, int> &lines)
{
    if (found.empty())
        return {};
    // A path sorts before those inside it, so each line gets its outermost value.
    std::map<int, JsonPath> starts;
    for (const auto &[path, line] : lines)
        starts.try_emplace(line, path.begin(), path.begin() + std::min<qsizetype>(std::ssize(path), commentedDepth));
    JsonComments comments;
    for (FoundComment &each : found) {
        JsonComment &comment = comments.emplace_back(JsonComment{.text = std::move(each.text)});
        if (each.leadsFile)
            continue;
        const auto after = starts.upper_bound(each.line);
        const auto next = starts.lower_bound(each.line);
        if ((each.followsCode || each.endsBlock) && after != starts.begin())
            comment = {std::prev(after)->second, each.followsCode ? Place::Beside : Place::Below, comment.text};
        else if (next != starts.end())
            comment.path = next->second;
        else
            comment.place = Place::Below;
    }
    return comments;
}

QByteArray commentedJsonText(const Json &root, const JsonComments &comments)
{
    QByteArray plain = QByteArray::fromStdString(toJsonText(root, readableStyle(commentedDepth)) + '\n');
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
