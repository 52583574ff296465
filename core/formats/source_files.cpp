#include "core/formats/source_files.h"

#include "core/art/legend_art.h"

#include "core/level/file/level_file.h"
#include "core/rules/rule_file.h"
#include <QFileInfo>

namespace tw {

QString artOfRuleFile(const QString &path)
{
    Diagnostics reportedWhenDrawn;
    return path.isEmpty() ? QString() : readRules(path, reportedWhenDrawn).map(&RuleSet::artPath).value_or(QString());
}

QStringList filesNamedBy(const Legend &legend)
{
    QStringList files;
    for (const LegendEntry &entry : legend.entries)
        files << legend.artPath(entry);
    for (const ObjectType &type : legend.types)
        files << legend.artPath(type);
    files << legend.rulesPath() << artOfRuleFile(legend.rulesPath());
    files.removeAll(QString());
    files.removeDuplicates();
    for (const QString &path : QStringList(files)) {
        if (QFileInfo(path).isDir())
            files << artFilesIn(path);
    }
    return files;
}

QStringList sourceFilesOf(const LoadedLevel &level)
{
    QStringList files{level.path, level.matcher->legend().path};
    files << filesNamedBy(level.matcher->legend());
    for (const auto &[path, matcher] : level.ownLegends)
        files << path << filesNamedBy(matcher->legend());
    const LevelFileNames named = filesNamedBy(level.level);
    files << named.all();
    for (const QString &rules : named.rules)
        files << artOfRuleFile(rules);
    files.removeAll(QString());
    return files;
}

} // namespace tw
