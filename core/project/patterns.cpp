#include "core/project/patterns.h"

#include "core/base/files/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

/// Not Qt's wildcards, in which the brackets of a name such as "cave [old]" would be a character class.
QRegularExpression expressionOfPattern(const QString &pattern)
{
    static const QRegularExpression stars(R"((\\\*)+)");
    const QString text = QRegularExpression::escape(pattern).replace(stars, ".*").replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(text), QRegularExpression::CaseInsensitiveOption);
}

QStringList stepsOfPattern(const QString &pattern)
{
    QStringList steps;
    for (const QString &step : pattern.split('/')) {
        if (step.contains("**") && step != "**")
            steps << "**";
        steps << step;
    }
    if (steps.last() == "**")
        steps << "*";
    return steps;
}

QStringList followPatternStep(const QString &folder, const QString &step, QStringList &searched)
{
    if (!hasWildcards(step))
        return {joinPath(folder, step)};
    searched << folder;
    if (!QFileInfo(folder).isDir())
        return {};
    if (step == "**")
        return listFolders(folder);
    const QRegularExpression expression = expressionOfPattern(step);
    QStringList found;
    for (const QString &name : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (!name.startsWith('.') && expression.match(name).hasMatch())
            found << joinPath(folder, name);
    }
    return found;
}

} // namespace

bool hasWildcards(const QString &pattern)
{
    return pattern.contains('*') || pattern.contains('?');
}

bool fitsPattern(const QString &name, const QString &pattern)
{
    return expressionOfPattern(pattern).match(name).hasMatch();
}

QStringList expandPattern(const QString &base, const QString &pattern, QStringList &searched)
{
    const QString clean = QDir::cleanPath(QString(pattern).replace('\\', '/'));
    QStringList steps = stepsOfPattern(clean);
    QStringList found{QDir::isAbsolutePath(clean) ? steps.takeFirst() + '/' : base};
    for (const QString &step : std::as_const(steps)) {
        QStringList next;
        for (const QString &folder : std::as_const(found)) {
            next << followPatternStep(folder, step, searched);
        }
        if (step == "**")
            searched << next;
        found = std::move(next);
        found.removeDuplicates();
    }
    if (!hasWildcards(steps.value(steps.size() - 1))) {
        searched << found;
        found.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    }
    for (QString &path : found)
        path = QDir::cleanPath(path);
    std::ranges::sort(found, naturalLess);
    return found;
}

} // namespace tw
