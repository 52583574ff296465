#include "core/base/json_comments.h"

#include "core/base/json_writer.h"

#include <algorithm>

namespace tw {
namespace {

/// Values this deep start a line of their own.
constexpr int commentedDepth = 2;

struct LineComments {
    std::vector<std::string_view> above;
    std::string_view beside;
};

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
        if (const auto after = starts.upper_bound(each.line); each.followsCode && after != starts.begin()) {
            comment.path = std::prev(after)->second;
            comment.follows = true;
        } else if (const auto next = starts.lower_bound(each.line); next != starts.end()) {
            comment.path = next->second;
        } else {
            comment.follows = true;
        }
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
    for (const JsonComment &comment : comments) {
        const int line = comment.path.empty() ? (comment.follows ? 0 : 1) : writtenLineOf(written, comment.path);
        LineComments &place = line > 0 ? byLine[line - 1] : byLine.back();
        if (line > 0 && comment.follows && place.beside.empty())
            place.beside = comment.text;
        else
            place.above.push_back(comment.text);
    }
    std::string text;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const std::string line = lines[index].toStdString();
        for (const std::string_view comment : byLine[index].above)
            text.append(line, 0, line.find_first_not_of(' ')).append(comment) += '\n';
        text += line;
        if (!byLine[index].beside.empty())
            text.append(" ").append(byLine[index].beside);
        if (!line.empty())
            text += '\n';
    }
    return QByteArray::fromStdString(text);
}

} // namespace tw
