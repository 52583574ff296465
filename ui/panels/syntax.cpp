#include "ui/panels/syntax.h"

#include <algorithm>

namespace tw {
namespace {

bool isWordPart(QChar character)
{
    return character.isLetterOrNumber() || character == '_' || character == '-' || character == '+' || character == '.';
}

qsizetype endOfQuoted(QStringView text, qsizetype quote, Syntax syntax)
{
    qsizetype at = quote + 1;
    while (at < text.size() && text[at] != '"')
        at += syntax == Syntax::Json && text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

/// In a piece from the middle of a line, a quote that comes before a separator closes a string that began earlier.
qsizetype endOfCutString(QStringView text)
{
    const qsizetype quote = text.indexOf('"');
    const bool closes = quote >= 0 && quote + 1 < text.size() && QStringView(u",:]}").contains(text[quote + 1]);
    return closes ? quote + 1 : 0;
}

TextRole roleOfWord(QStringView word)
{
    if (word == u"0")
        return TextRole::Comment; // Quiet, so that a level's shape stands out in its numbers.
    return word[0].isLetter() ? TextRole::Keyword : TextRole::Number;
}

} // namespace

std::vector<TextRole> highlight(QStringView text, Syntax syntax, bool startsLine)
{
    std::vector<TextRole> roles(text.size(), TextRole::Punctuation);
    if (const QStringView start = text.trimmed(); syntax == Syntax::KeyValue && startsLine) {
        if (start.startsWith('#') || start.startsWith(u"//"))
            return std::vector<TextRole>(text.size(), start[0] == '#' ? TextRole::Plain : TextRole::Comment);
    }
    qsizetype at = startsLine ? 0 : endOfCutString(text);
    std::fill_n(roles.begin(), at, TextRole::String);
    while (at < text.size()) {
        const bool quoted = text[at] == '"';
        if (!quoted && !isWordPart(text[at])) {
            ++at;
            continue;
        }
        const qsizetype end = quoted ? endOfQuoted(text, at, syntax)
                                     : std::find_if_not(text.begin() + at, text.end(), isWordPart) - text.begin();
        TextRole role = quoted ? TextRole::String : roleOfWord(text.sliced(at, end - at));
        if (end < text.size() && text[end] == ':')
            role = TextRole::Key;
        std::fill(roles.begin() + at, roles.begin() + end, role);
        at = end;
    }
    return roles;
}

} // namespace tw
