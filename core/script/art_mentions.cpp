#include "core/script/art_mentions.h"

#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/script/script.h"
#include "core/tile/data_folder.h"
#include "core/tile/file/value_syntax.h"

#include <QRegularExpression>

namespace tw {

Diagnostics scriptLinesNaming(const QString &dataFolder, const ArtPlace &art)
{
    // By the text, since a script with a mistake or without a type has no steps.
    QStringList parts;
    for (const QString &part : art.parts)
        parts << QRegularExpression::escape(part);
    const QRegularExpression naming(
        QString(R"re((?:(?:^|["=>])\s*%1|\b%2\s*:\s*"?%3)\s*(?:["\\/]|->|$))re")
            .arg(parts.join(R"([\\/]+)"), art.isFolder ? "(?:group|pack)" : "name", parts.last()),
        QRegularExpression::CaseInsensitiveOption);
    Diagnostics notes;
    for (const QString &path : listFiles(scriptsFolder(dataFolder), Depth::Recursive, scriptFileEnding)) {
        int number = 0;
        for (const TextLine &line : splitLines(readLegacyTextFile(path).value_or(TextFile()).text)) {
            ++number;
            const QString content = lineContent(line.text).toString();
            if (!content.startsWith("gather", Qt::CaseInsensitive) && content.contains(naming))
                notes.push_back(note(path, number, Tr::tr("this script names \"%1\"").arg(art.parts.join('\\')),
                                     Tr::tr("scripts are not changed, so correct it by hand")));
        }
    }
    return notes;
}

} // namespace tw
