#include "core/legend/forms/php_data.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/forms/php_lexer.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace tw {
namespace {

/// Variables that hold each other can double a value on every line, so what a file builds is capped like its text.
constexpr qint64 phpValueCost = 16;

std::optional<Json> phpNumber(const std::string &literal)
{
    static const QRegularExpression integer("^(?:0x([0-9a-f]+)|0b([01]+)|0o?([0-7]+)|(0|[1-9][0-9]*))$");
    static const QRegularExpression real(R"(^(?:(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+|[1-9]\d*)$)");
    const QString text = QString::fromStdString(literal).toLower().remove('_');
    bool fits = false;
    if (const QRegularExpressionMatch match = integer.match(text); match.hasMatch()) {
        constexpr std::array bases{16, 2, 8, 10};
        const int group = match.lastCapturedIndex();
        if (const qint64 number = match.captured(group).toLongLong(&fits, bases[group - 1]); fits)
            return Json(number);
    }
    const double number = real.match(text).hasMatch() ? text.toDouble(&fits) : 0;
    return fits ? std::optional<Json>(number) : std::nullopt;
}

class PhpParser {
public:
    PhpParser(const QString &text, const QString &file) : m_lexer(text, file), m_file(file) {}

    Result<PhpValue> run()
    {
        TW_TRY(advance());
        while (m_token.kind != Kind::End) {
            if (m_token.isWord("return"))
                return returned();
            TW_TRY(m_token.is(";") ? advance() : assignment());
        }
        const auto config = m_variables.find("config");
        if (config == m_variables.end())
            return fail(m_file, Tr::tr("this is not a legend: it neither sets $config nor returns an array"));
        return std::move(config->second);
    }

private:
    using Kind = PhpToken::Kind;

    Status advance()
    {
        return m_lexer.next().map([&](PhpToken token) { m_token = std::move(token); });
    }

    [[nodiscard]] Diagnostic unexpected(const QString &remedy) const
    {
        if (m_token.kind == Kind::End)
            return error(m_file, m_token.line, Tr::tr("the file ends too early"), remedy);
        const QString text = (m_token.kind == Kind::Variable ? "$" : "") + QString::fromStdString(m_token.text);
        return error(m_file, m_token.line, Tr::tr("\"%1\" is not understood here").arg(text.left(40)), remedy);
    }

    [[nodiscard]] Diagnostic notData() const
    {
        return unexpected(Tr::tr("PHP is read as data and never run, so use only arrays, plain values and variables"));
    }

    Status expect(const char *symbol)
    {
        if (!m_token.is(symbol))
            return fail(unexpected(Tr::tr("expected \"%1\"").arg(symbol)));
        return advance();
    }

    Result<PhpValue> returned()
    {
        TW_TRY(advance());
        Result<PhpValue> value = expression(0);
        TW_TRY(value);
        TW_TRY(expect(";"));
        return value;
    }

    Status assignment()
    {
        if (m_token.kind != Kind::Variable)
            return fail(notData());
        const PhpToken variable = m_token;
        TW_TRY(advance());
        const auto path = subscripts(0);
        TW_TRY(path);
        TW_TRY(expect("="));
        Result<PhpValue> value = expression(static_cast<int>(path->size()));
        TW_TRY(value);
        TW_TRY(expect(";"));

        PhpValue *target = &m_variables[variable.text];
        for (const std::optional<std::string> &key : *path) {
            if (!target->isArray && !target->scalar.is_null())
                return fail(m_file, variable.line, Tr::tr("this sets an item of something that is not an array"));
            target->isArray = true;
            target = &target->item(key.value_or(std::to_string(target->nextIndex)));
            target->line = target->line > 0 ? target->line : variable.line;
        }
        replace(*target, std::move(*value), variable.line);
        target->comment = m_token.commentBefore;
        return {};
    }

    static void replace(PhpValue &target, PhpValue value, int line)
    {
        value.key = std::move(target.key);
        value.line = line;
        value.comment.clear();
        value.repeated = false;
        target = std::move(value);
    }

    /// Any number of `[key]`, where `[]` gives no key.
    Result<std::vector<std::optional<std::string>>> subscripts(int depth)
    {
        std::vector<std::optional<std::string>> path;
        while (m_token.is("[")) {
            if (std::ssize(path) >= limits::nesting)
                return fail(limits::nestingError(m_file, m_token.line));
            TW_TRY(advance());
            path.emplace_back();
            if (!m_token.is("]")) {
                const auto key = expression(depth + 1).and_then([&](const PhpValue &value) { return keyOf(value); });
                TW_TRY(key);
                path.back() = *key;
            }
            TW_TRY(expect("]"));
        }
        return path;
    }

    [[nodiscard]] Result<std::string> keyOf(const PhpValue &value) const
    {
        if (value.scalar.is_string())
            return value.scalar.get<std::string>();
        if (value.scalar.is_number_integer())
            return std::to_string(value.scalar.get<qint64>());
        return fail(m_file, m_token.line, Tr::tr("an array key must be text in quotes or a whole number"));
    }

    Result<PhpValue> expression(int depth)
    {
        if (depth > limits::nesting)
            return fail(limits::nestingError(m_file, m_token.line));
        if (m_token.kind == Kind::Variable)
            return variable(depth);
        if (m_token.is("["))
            return advance().and_then([&] { return array("]", depth); });
        if (m_token.isWord("array")) {
            TW_TRY(advance());
            return expect("(").and_then([&] { return array(")", depth); });
        }
        return scalar().map([](Json value) { return PhpValue{.scalar = std::move(value)}; });
    }

    Result<Json> scalar()
    {
        const PhpToken token = m_token;
        if (token.kind == Kind::Number || token.is("-") || token.is("+"))
            return number();
        if (token.kind == Kind::String && !QByteArrayView(token.text).isValidUtf8())
            return fail(m_file, token.line, Tr::tr("the escapes in this string do not spell UTF-8 text"));
        Json value;
        if (token.kind == Kind::String)
            value = token.text;
        else if (token.isWord("true") || token.isWord("false"))
            value = token.isWord("true");
        else if (!token.isWord("null"))
            return fail(notData());
        TW_TRY(advance());
        return value;
    }

    Result<Json> number()
    {
        const bool negative = m_token.is("-");
        if (m_token.kind == Kind::Symbol)
            TW_TRY(advance());
        if (m_token.kind != Kind::Number)
            return fail(notData());
        const PhpToken literal = m_token;
        const std::optional<Json> value = phpNumber(literal.text);
        const Diagnostic notANumber = value ? Diagnostic() : unexpected(Tr::tr("put a colour in quotes"));
        TW_TRY(advance());
        // Six digits as a key are a colour, even where PHP would read them as octal or as a float.
        if (!negative && literal.text.size() == 6 && m_token.is("=>") &&
            literal.text.find_first_not_of("0123456789eE") == std::string::npos)
            return Json(literal.text);
        if (!value)
            return fail(notANumber);
        if (!negative)
            return *value;
        return value->is_number_float() ? Json(-value->get<double>()) : Json(-value->get<qint64>());
    }

    Result<PhpValue> variable(int depth)
    {
        const PhpToken name = m_token;
        TW_TRY(advance());
        const auto path = subscripts(depth);
        TW_TRY(path);
        const auto found = m_variables.find(name.text);
        const PhpValue *value = found == m_variables.end() ? nullptr : &found->second;
        for (const std::optional<std::string> &key : *path)
            value = value && key ? value->find(*key) : nullptr;
        if (!value)
            return fail(m_file, name.line,
                        Tr::tr("$%1 is read before it is set").arg(QString::fromStdString(name.text)));
        TW_TRY(chargeCopy(*value, depth, name.line));
        return *value;
    }

    Status chargeCopy(const PhpValue &value, int depth, int line)
    {
        if (value.isArray && depth >= limits::nesting)
            return fail(limits::nestingError(m_file, line));
        m_copied += phpValueCost + std::ssize(value.key) + std::ssize(value.comment) +
                    (value.scalar.is_string() ? std::ssize(value.scalar.get_ref<const std::string &>()) : 0);
        if (m_copied > limits::textBytes)
            return fail(m_file, line,
                        Tr::tr("the variables expand past the limit of %1 MiB").arg(limits::textBytes >> 20));
        for (const PhpValue &item : value.items)
            TW_TRY(chargeCopy(item, depth + 1, line));
        return {};
    }

    Result<PhpValue> array(const char *closer, int depth)
    {
        if (depth >= limits::nesting)
            return fail(limits::nestingError(m_file, m_token.line));
        PhpValue array{.isArray = true};
        // Names an entry that is spread over several lines.
        const std::string openingComment = m_token.commentBefore;
        while (!m_token.is(closer)) {
            TW_TRY(addItem(array, closer, depth));
        }
        array.comment = openingComment;
        TW_TRY(advance());
        return array;
    }

    Status addItem(PhpValue &array, const char *closer, int depth)
    {
        const int line = m_token.line;
        Result<PhpValue> value = expression(depth + 1);
        TW_TRY(value);
        Result<std::string> key = std::to_string(array.nextIndex);
        if (m_token.is("=>")) {
            key = keyOf(*value);
            TW_TRY(key);
            TW_TRY(advance());
            value = expression(depth + 1);
            TW_TRY(value);
        }
        std::string comment = m_token.commentBefore.empty() ? value->comment : m_token.commentBefore;
        if (!m_token.is(closer)) {
            TW_TRY(expect(","));
            comment = m_token.commentBefore.empty() ? comment : m_token.commentBefore;
        }
        const bool repeated = array.find(*key) != nullptr;
        PhpValue &item = array.item(*key);
        replace(item, std::move(*value), line);
        item.comment = std::move(comment);
        item.repeated = repeated;
        return {};
    }

    PhpLexer m_lexer;
    QString m_file;
    PhpToken m_token;
    std::unordered_map<std::string, PhpValue> m_variables;
    qint64 m_copied = 0;
};

} // namespace

const PhpValue *PhpValue::find(const std::string &itemKey) const
{
    const auto found = positions.find(itemKey);
    return found == positions.end() ? nullptr : &items[found->second];
}

PhpValue &PhpValue::item(const std::string &itemKey)
{
    const auto [position, added] = positions.try_emplace(itemKey, items.size());
    if (added) {
        items.push_back({.key = itemKey});
        const qint64 index = QByteArray::fromStdString(itemKey).toLongLong();
        if (std::to_string(index) == itemKey && index < std::numeric_limits<qint64>::max())
            nextIndex = std::max(nextIndex, index + 1);
    }
    return items[position->second];
}

Json PhpValue::toJson() const
{
    if (!isArray)
        return scalar;
    for (size_t index = 0; index < items.size(); ++index) {
        if (items[index].key != std::to_string(index))
            return toJsonObject();
    }
    Json list = Json::array();
    for (const PhpValue &each : items)
        list.push_back(each.toJson());
    return list;
}

Json PhpValue::toJsonObject() const
{
    Json object = Json::object();
    object.get_ref<Json::object_t &>().reserve(items.size());
    for (const PhpValue &each : items)
        appendMember(object, each.key, each.toJson());
    return object;
}

bool PhpValue::isFalsy() const
{
    if (isArray)
        return items.empty();
    if (const auto *text = scalar.get_ptr<const std::string *>())
        return text->empty() || *text == "0";
    return scalar.is_null() || scalar == false || scalar == 0;
}

Result<PhpValue> parsePhpConfig(const QString &text, const QString &file)
{
    return PhpParser(text, file).run();
}

} // namespace tw
