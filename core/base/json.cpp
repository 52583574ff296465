#include "core/base/json.h"

#include "core/base/json_comments.h"
#include "core/base/json_writer.h"
#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"

#include <algorithm>
#include <cmath>
#include <istream>
#include <streambuf>
#include <unordered_set>

namespace tw {
namespace {

constexpr size_t recordedDepth = 3;

size_t endOfString(const std::string &text, size_t quote)
{
    size_t at = quote + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at;
}

/// Blanks comments and trailing commas, which the library refuses, without moving any line.
std::vector<FoundComment> blankExtras(std::string &text)
{
    std::vector<FoundComment> comments;
    int line = 1;
    int lastLineWithCode = 0;
    size_t passedComments = 0;
    size_t comma = std::string::npos;
    char previous = '[';
    for (size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        const bool lineComment = text.compare(at, 2, "//") == 0;
        if (lineComment || text.compare(at, 2, "/*") == 0) {
            const size_t close = lineComment ? std::min(text.find('\n', at), text.size()) : text.find("*/", at + 2);
            if (close == std::string::npos)
                break;
            const size_t end = lineComment ? close : close + 2;
            comments.push_back({line, lastLineWithCode == line, lastLineWithCode == 0, text.substr(at, end - at)});
            line += static_cast<int>(std::ranges::count(comments.back().text, '\n'));
            std::replace_if(text.data() + at, text.data() + end, [](char each) { return each != '\n'; }, ' ');
            at = end - 1;
        } else if (character == '\n') {
            ++line;
        } else if (character != ' ' && character != '\t') {
            lastLineWithCode = line;
            const bool closes = character == '}' || character == ']';
            for (; passedComments < comments.size(); ++passedComments)
                comments[passedComments].endsBlock = closes;
            if (closes && comma != std::string::npos)
                text[comma] = ' ';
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
    explicit LineTracker(std::string &text) : m_counted(text.data())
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
    Builder(LineTracker &input, QString file) : m_input(input), m_file(std::move(file)) {}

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
        if (!m_open.back().keys.insert(name).second)
            return stop(error(m_file, m_input.line(),
                              Tr::tr("the key \"%1\" appears twice").arg(QString::fromStdString(name))));
        m_path.back() = std::move(name);
        recordLine();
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
    struct Container {
        Json value;
        std::vector<std::pair<std::string, Json>> members; ///< Apart, since a growing Json object copies its values.
        std::unordered_set<std::string> keys;
    };

    bool stop(Diagnostic diagnostic)
    {
        failure = std::move(diagnostic);
        return false;
    }

    void recordLine()
    {
        if (m_path.size() <= recordedDepth)
            parsed.lines.emplace(m_path, m_input.line());
    }

    void recordItem()
    {
        if (!m_open.empty() && m_open.back().value.is_array()) {
            m_path.back() = std::to_string(m_open.back().value.size());
            recordLine();
        }
    }

    bool add(Json value)
    {
        // Deeper lists, such as a level's rows, are too long to note each number's line.
        if (m_open.size() < recordedDepth && !value.is_structured())
            recordItem();
        if (m_open.empty())
            parsed.root = std::move(value);
        else if (m_open.back().value.is_array())
            m_open.back().value.push_back(std::move(value));
        else
            m_open.back().members.emplace_back(m_path.back(), std::move(value));
        return true;
    }

    bool open(Json empty)
    {
        if (m_open.size() >= limits::nesting)
            return stop(limits::nestingError(m_file, m_input.line()));
        recordItem();
        m_open.push_back({std::move(empty)});
        m_path.emplace_back();
        return true;
    }

    bool close()
    {
        Container done = std::move(m_open.back());
        m_open.pop_back();
        m_path.pop_back();
        if (done.value.is_object())
            done.value.get_ref<Json::object_t &>().reserve(done.members.size());
        for (auto &[name, value] : done.members)
            appendMember(done.value, std::move(name), std::move(value));
        return add(std::move(done.value));
    }

    LineTracker &m_input;
    QString m_file;
    std::vector<Container> m_open;
    JsonPath m_path;
};

} // namespace

int JsonFile::lineOf(JsonPath path) const
{
    for (; !path.empty(); path.pop_back()) {
        if (const auto found = lines.find(path); found != lines.end())
            return found->second;
    }
    return 0;
}

Result<JsonFile> parseJson(const QString &text, const QString &file)
{
    std::string bytes = withLfLineEnds(text).toStdString();
    std::vector<FoundComment> comments = blankExtras(bytes);
    LineTracker tracker(bytes);
    std::istream stream(&tracker);
    Builder builder(tracker, file);
    if (!Json::sax_parse(stream, &builder))
        return fail(builder.failure);
    builder.parsed.comments = anchoredComments(std::move(comments), builder.parsed.lines);
    return std::move(builder.parsed);
}

Result<JsonFile> readJsonFile(const QString &path)
{
    return readTextFile(path).and_then([&](const TextFile &file) { return parseJson(file.text, path); });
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
