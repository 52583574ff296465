#include "ui/script/script_highlighter.h"

#include "core/script/script.h"
#include "ui/common/theme.h"

#include <QGuiApplication>
#include <QRegularExpression>

#include <algorithm>

namespace tw {

void ScriptHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression token("((?<!\\S)//.*)|(\"[^\"]*\"?)|(->|[=(),])|((?<![\\w.])[-+]?\\d[\\d.]*)|"
                                          "\\b((?:pack|group|name)\\s*:|true\\b|false\\b)|(\\w+)",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr std::array roles{TextRole::Comment, TextRole::String,  TextRole::Punctuation,
                               TextRole::Number,  TextRole::Keyword, TextRole::Key};
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const TextRole role = roles[match.lastCapturedIndex() - 1];
        const auto isThis = [&](const ScriptCommand &command) {
            return match.capturedView().compare(QLatin1String(command.name), Qt::CaseInsensitive) == 0;
        };
        if (role != TextRole::Key || std::ranges::any_of(scriptCommands(), isThis))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      textColor(role, QGuiApplication::palette()));
    }
}

} // namespace tw
