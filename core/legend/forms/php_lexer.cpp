#include "core/legend/forms/php_lexer.h"

#include "core/base/text_file.h"
#include "core/base/tr.h"

#include <algorithm>

namespace tw {
namespace {

constexpr std::string_view phpBlanks = " \t\n\f\v";

int digitValue(char character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    const int lower = character | 0x20;
    return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : 99;
}

bool startsName(char character)
{
    const int digit = digitValue(character);
    return (digit >= 10 && digit < 36) || character == '_' || static_cast<uchar>(character) > 0x7F;
}

} // namespace

PhpLexer::PhpLexer(const QString &text, QString file)
    : m_source(withLfLineEnds(text).toStdString()), m_file(std::move(file))
{
}

char PhpLexer::peek(size_t ahead) const
{
    return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : '\0';
}

bool PhpLexer::startsWith(std::string_view text) const
{
    return std::string_view(m_source).substr(m_at).starts_with(text);
}

std::string PhpLexer::take(size_t count)
{
    std::string taken = m_source.substr(m_at, count);
    m_at += taken.size();
    m_line += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
}

Status PhpLexer::enterCode()
{
    take(m_source.find_first_not_of(phpBlanks, m_at) - m_at);
    if (m_at == m_source.size())
        return {};
    if (!startsWith("<?"))
        return fail(m_file, m_line, Tr::tr("there is text outside the PHP tags"), Tr::tr("start the code with <?php"));
    take(qstrnicmp(m_source.c_str() + m_at, "<?php", 5) == 0 ? 5 : 2);
    m_inCode = true;
    return {};
}

Result<std::string> PhpLexer::readComment()
{
    if (startsWith("/*")) {
        const size_t close = m_source.find("*/", m_at + 2);
        if (close == std::string::npos)
            return fail(m_file, m_line, Tr::tr("this comment is never closed"));
        take(2);
        std::string text = take(close - m_at);
        take(2);
        return text;
    }
    take(peek() == '#' ? 1 : 2);
    std::string text;
    while (m_at < m_source.size() && peek() != '\n' && !startsWith("?>"))
        text += m_source[m_at++];
    return text;
}

Result<std::string> PhpLexer::skipBlanksAndComments()
{
    const int previousLine = m_line;
    std::string trailing;
    while (true) {
        take(m_source.find_first_not_of(phpBlanks, m_at) - m_at);
        if (peek() != '#' && !startsWith("//") && !startsWith("/*"))
            return trailing;
        const bool onPreviousLine = m_line == previousLine;
        const Result<std::string> comment = readComment();
        TW_TRY(comment);
        if (onPreviousLine)
            trailing = *comment;
    }
}

std::string PhpLexer::readName()
{
    size_t length = 0;
    while (startsName(peek(length)) || digitValue(peek(length)) < 10)
        ++length;
    return take(length);
}

std::string PhpLexer::readNumber()
{
    const bool hex = peek() == '0' && (peek(1) | 0x20) == 'x';
    size_t length = 1;
    for (;; ++length) {
        const char character = peek(length);
        const bool exponentSign = !hex && (character == '+' || character == '-') && (peek(length - 1) | 0x20) == 'e';
        if (digitValue(character) >= 36 && character != '.' && character != '_' && !exponentSign)
            return take(length);
    }
}

quint32 PhpLexer::readDigits(int base, int most)
{
    quint32 number = 0;
    for (; most > 0 && digitValue(peek()) < base; --most)
        number = number * base + digitValue(m_source[m_at++]);
    return number;
}

/// What follows a backslash between double quotes.
Status PhpLexer::readEscape(std::string &out)
{
    constexpr std::string_view written = "nrtvef\\$\"";
    constexpr std::string_view meant = "\n\r\t\v\x1B\f\\$\"";
    if (const size_t simple = written.find(peek()); simple != std::string_view::npos) {
        out += meant[simple];
        ++m_at;
    } else if (digitValue(peek()) < 8) {
        out += static_cast<char>(readDigits(8, 3));
    } else if (peek() == 'x' && digitValue(peek(1)) < 16) {
        ++m_at;
        out += static_cast<char>(readDigits(16, 2));
    } else if (startsWith("u{")) {
        m_at += 2;
        const bool hasDigits = digitValue(peek()) < 16;
        const char32_t code = readDigits(16, 8);
        if (!hasDigits || peek() != '}' || code > QChar::LastValidCodePoint || QChar::isSurrogate(code))
            return fail(m_file, m_line, Tr::tr("this Unicode escape names no character"));
        ++m_at;
        out += QStringView(QChar::fromUcs4(code)).toUtf8().toStdString();
    } else {
        out += '\\';
    }
    return {};
}

Result<std::string> PhpLexer::readString()
{
    const int firstLine = m_line;
    const char quote = m_source[m_at++];
    std::string text;
    while (m_at < m_source.size()) {
        const char character = m_source[m_at++];
        m_line += character == '\n' ? 1 : 0;
        if (character == quote)
            return text;
        if (quote == '"' && character == '$' && (startsName(peek()) || peek() == '{'))
            return fail(m_file, m_line, Tr::tr("a variable inside a string is not understood"),
                        Tr::tr("use single quotes to keep the $ as text"));
        if (character == '\\' && quote == '"')
            TW_TRY(readEscape(text));
        else if (character == '\\' && (peek() == '\\' || peek() == '\''))
            text += m_source[m_at++];
        else
            text += character;
    }
    return fail(m_file, firstLine, Tr::tr("this string is never closed"));
}

Result<PhpToken> PhpLexer::next()
{
    using Kind = PhpToken::Kind;
    if (!m_inCode)
        TW_TRY(enterCode());
    const Result<std::string> comment = skipBlanksAndComments();
    TW_TRY(comment);
    const int line = m_line;
    const auto token = [&](Kind kind, std::string text) { return PhpToken{kind, std::move(text), line, *comment}; };

    if (m_at == m_source.size())
        return token(Kind::End, {});
    if (peek() == '\'' || peek() == '"')
        return readString().map([&](std::string text) { return token(Kind::String, std::move(text)); });
    if (peek() == '$' && startsName(peek(1))) {
        ++m_at;
        return token(Kind::Variable, readName());
    }
    if (startsName(peek()))
        return token(Kind::Word, QByteArray::fromStdString(readName()).toLower().toStdString());
    if (digitValue(peek()) < 10 || (peek() == '.' && digitValue(peek(1)) < 10))
        return token(Kind::Number, readNumber());
    if (startsWith("?>")) {
        m_at += 2;
        m_inCode = false;
        return token(Kind::Symbol, ";");
    }
    return token(Kind::Symbol, take(startsWith("=>") ? 2 : 1));
}

} // namespace tw
