#include "core/base/json/json.h"

#include "core/base/json/json_comments.h"
#include "core/base/json/json_pieces.h"
#include "core/base/json/json_writer.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>
#include <istream>
#include <span>
#include <streambuf>

namespace tw {
namespace {

size_t endOfString(std::string_view text, size_t quote)
{
    size_t at = quote + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at;
}

/// Blanks comments and trailing commas, which the library refuses, without moving any line.
std::vector<FoundComment> blankExtras(QByteArray &bytes)
{
    char *const data = bytes.data();
    const std::string_view text(data, bytes.size());
    std::vector<FoundComment> comments;
    int line = 1;
    int lastLineWithCode = 0;
    size_t passedComments = 0;
    size_t comma = std::string::npos;
    char previous = '[';
    for (size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        const bool lineComment = character == '/' && data[at + 1] == '/';
        if (lineComment || (character == '/' && data[at + 1] == '*')) {
            const size_t close = lineComment ? std::min(text.find('\n', at), text.size()) : text.find("*/", at + 2);
            if (close == std::string::npos)
                break;
            const size_t end = lineComment ? close : close + 2;
            comments.push_back(
                {line, lastLineWithCode == line, lastLineWithCode == 0, std::string(text.substr(at, end - at))});
            line += static_cast<int>(std::ranges::count(comments.back().text, '\n'));
            std::replace_if(data + at, data + end, [](char each) { return each != '\n'; }, ' ');
            at = end - 1;
        } else if (character == '\n') {
            ++line;
        } else if (character != ' ' && character != '\t') {
            lastLineWithCode = line;
            const bool closes = character == '}' || character == ']';
            for (; passedComments < comments.size(); ++passedComments)
                comments[passedComments].endsBlock = closes;
            if (closes && comma != std::string::npos)
                data[comma] = ' ';
            comma = character == ',' && previous != '[' && previous != '{' ? at : std::string::npos;
            previous = character;
            if (character == '"')
                at = endOfString(text, at);
        }
    }
    return comments;
}

/// The parser's input, which tells how far it has been read.
class LineTracker : public std::streambuf {
public:
    explicit LineTracker(QByteArray &text) : m_counted(text.data())
    {
        setg(text.data(), text.data(), text.data() + text.size());
    }

    int line()
    {
        // The parser may have looked one character ahead.
        if (char *reached = gptr() - (gptr() > eback() ? 1 : 0); reached > m_counted) {
            m_line += static_cast<int>(std::count(m_counted, reached, '\n'));
            m_counted = reached;
        }
        return m_line;
    }

private:
    char *m_counted;
    int m_line = 1;
};

class Builder : public nlohmann::json_sax<Json> {
public:
    Builder(LineTracker &input, QString file, const JsonItemTaker &taker)
        : m_input(input), m_file(std::move(file)), m_taker(taker), m_open(limits::nesting)
    {
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t & /*text*/) override { return add(value); }
    bool string(string_t &value) override { return add(std::move(value)); }
    bool binary(binary_t & /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Json::object()); }
    bool start_array(size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &name) override
    {
        Container &object = m_open[m_depth - 1];
        auto &keys = parsed.lines.keys;
        object.next = {keys.try_emplace(name, static_cast<int>(keys.size())).first->second, m_input.line()};
        object.members.emplace_back(std::move(name), nullptr);
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string & /*token*/, const Json::exception &exception) override
    {
        // The library's text is "[id] parse error at line L, column C: syntax error while parsing X - detail".
        QString detail = QString::fromUtf8(exception.what());
        const qsizetype dash = detail.indexOf(" - ");
        detail = dash >= 0 ? detail.sliced(dash + 3) : detail.section("] ", 1);
        return stop(
            error(m_file, m_input.line(), Tr::tr("this is not valid JSON: %1").arg(detail.simplified().left(200))));
    }

    JsonFile parsed;
    Diagnostic failure;

private:
    using Start = JsonLines::Start;

    struct Container {
        Json value;
        std::vector<std::pair<std::string, Json>> members; ///< Apart, since a growing Json object copies its values.
        Start own;
        Start next; ///< Of the member whose key was read last.
        std::vector<Start> children;
    };

    bool stop(Diagnostic diagnostic)
    {
        failure = std::move(diagnostic);
        return false;
    }

    Start startOfValue()
    {
        if (m_depth == 0)
            return {};
        const Container &parent = m_open[m_depth - 1];
        return parent.own.isArray ? Start{static_cast<int>(parent.value.size()), m_input.line()} : parent.next;
    }

    bool add(Json value) { return place(std::move(value), startOfValue()); }

    bool place(Json value, const Start &start)
    {
        if (m_depth == 0) {
            parsed.root = std::move(value);
            parsed.lines.root = start;
            return true;
        }
        Container &parent = m_open[m_depth - 1];
        const int lineBefore = parent.children.empty() ? parent.own.line : parent.children.back().line;
        if (!parent.own.isArray || start.childCount > 0 || start.line != lineBefore)
            parent.children.push_back(start);
        if (parent.own.isArray)
            parent.value.push_back(std::move(value));
        else
            parent.members.back().second = std::move(value);
        return true;
    }

    bool open(Json empty)
    {
        if (m_depth >= limits::nesting)
            return stop(limits::nestingError(m_file, m_input.line()));
        Container &opened = m_open[m_depth];
        opened.own = startOfValue();
        opened.own.isArray = empty.is_array();
        opened.value = std::move(empty);
        opened.members.clear();
        opened.children.clear();
        ++m_depth;
        return true;
    }

    bool finishObject(Container &object)
    {
        std::ranges::sort(object.children, {}, [](const Start &each) { return std::pair(each.key, each.line); });
        if (const auto twin = std::ranges::adjacent_find(object.children, {}, &Start::key);
            twin != object.children.end()) {
            const auto named =
                std::ranges::find_if(parsed.lines.keys, [&](const auto &each) { return each.second == twin->key; });
            return stop(error(m_file, std::next(twin)->line,
                              Tr::tr("the key \"%1\" appears twice").arg(QString::fromStdString(named->first))));
        }
        std::erase_if(object.children,
                      [&](const Start &each) { return each.line == object.own.line && each.childCount == 0; });
        object.value.get_ref<Json::object_t &>().reserve(object.members.size());
        for (auto &[name, value] : object.members)
            appendMember(object.value, std::move(name), std::move(value));
        return true;
    }

    bool offer(Container &item)
    {
        if (!m_taker.take || m_depth == 0 || m_depth > m_taker.depth + 1 || !m_open[m_depth - 1].own.isArray)
            return true;
        JsonPath list;
        for (const Container &each : std::span(m_open).first(m_depth - 1))
            list.push_back(each.own.isArray ? std::to_string(each.value.size()) : each.members.back().first);
        const Status taken = m_taker.take(list, item.value, item.own.line);
        return taken || stop(taken.error());
    }

    bool close()
    {
        Container &done = m_open[--m_depth];
        if ((!done.own.isArray && !finishObject(done)) || !offer(done))
            return false;
        std::vector<Start> &starts = parsed.lines.starts;
        done.own.firstChild = static_cast<int>(starts.size());
        done.own.childCount = static_cast<int>(done.children.size());
        starts.insert(starts.end(), done.children.begin(), done.children.end());
        return place(std::move(done.value), done.own);
    }

    LineTracker &m_input;
    QString m_file;
    const JsonItemTaker &m_taker;
    std::vector<Container> m_open; ///< One for each depth, used again so that its buffers are too.
    int m_depth = 0;
};

Result<JsonFile> parseUtf8Json(QByteArray &bytes, const QString &file, const JsonItemTaker &taker, int lineDepth)
{
    bytes.replace("\r\n", "\n").replace('\r', '\n');
    std::vector<FoundComment> comments = blankExtras(bytes);
    LineTracker tracker(bytes);
    std::istream stream(&tracker);
    Builder builder(tracker, file, taker);
    if (!Json::sax_parse(stream, &builder))
        return fail(builder.failure);
    builder.parsed.comments = anchoredComments(std::move(comments), builder.parsed.lines, lineDepth);
    return std::move(builder.parsed);
}

} // namespace

Result<JsonFile> parseJson(const QString &text, const QString &file, int lineDepth)
{
    QByteArray bytes = text.toUtf8();
    return parseUtf8Json(bytes, file, {}, lineDepth);
}

Result<JsonFile> parseJsonInPieces(QByteArray &bytes, const QString &file, const JsonItemTaker &taker, int lineDepth)
{
    // Decoding takes three times the text's size, so plain UTF-8 goes without.
    if (!bytes.isValidUtf8() || bytes.contains('\0') || bytes.startsWith("\xEF\xBB\xBF")) {
        const Result<TextFile> decoded = decodeText(bytes, file);
        TW_TRY(decoded);
        bytes = decoded->text.toUtf8();
    }
    return parseUtf8Json(bytes, file, taker, lineDepth);
}

Result<JsonFile> readJsonFile(const QString &path, qint64 sizeLimit, int lineDepth)
{
    return readTextFile(path, sizeLimit).and_then([&](const TextFile &file) {
        return parseJson(file.text, path, lineDepth);
    });
}

void appendMember(Json &object, std::string key, Json value)
{
    object.get_ref<Json::object_t &>().emplace_back(std::move(key), std::move(value));
}

std::optional<int> wholeNumber(const Json &value, int low, int high)
{
    if (!value.is_number())
        return {};
    const double number = value.get<double>();
    if (number < low || number > high || number != std::floor(number))
        return {};
    return static_cast<int>(number);
}

QString displayText(const Json &value)
{
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : toJsonText(value));
}

} // namespace tw
