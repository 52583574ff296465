#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace tw {

struct PhpToken {
    enum class Kind { End, Symbol, Word, Variable, Number, String };

    Kind kind = Kind::End;
    std::string text; ///< A word in lower case, a variable without its `$`, a string with its escapes resolved.
    int line = 1;
    /// A comment that follows the previous token on that token's line.
    std::string commentBefore;

    [[nodiscard]] bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }
    [[nodiscard]] bool isWord(std::string_view word) const { return kind == Kind::Word && text == word; }
};

/// Splits PHP source into tokens. `?>` reads as `;`.
class PhpLexer {
public:
    PhpLexer(const QString &text, QString file);

    Result<PhpToken> next();

private:
    [[nodiscard]] char peek(size_t ahead = 0) const;
    [[nodiscard]] bool startsWith(std::string_view text) const;
    std::string take(size_t count);
    Status enterCode();
    Result<std::string> skipBlanksAndComments();
    Result<std::string> readComment();
    std::string readName();
    std::string readNumber();
    Result<std::string> readString();
    Status readEscape(std::string &out);
    quint32 readDigits(int base, int most);

    std::string m_source;
    QString m_file;
    size_t m_at = 0;
    int m_line = 1;
    bool m_inCode = false;
};

} // namespace tw
