#include "core/project/outcomes.h"

#include "core/base/tr.h"
#include "core/project/file_identities.h"

#include <QDir>
#include <QHash>
#include <QSet>

namespace tw {
namespace {

constexpr qsizetype mostNamedPlaces = 5;

QString placeOfDiagnostic(const Diagnostic &diagnostic)
{
    const QString file = QDir::toNativeSeparators(diagnostic.file);
    return diagnostic.line > 0 ? file + ':' + QString::number(diagnostic.line) : file;
}

/// Two damaged files are two causes, though their messages are alike. A message that names something is about that.
bool namesItsCause(const Diagnostic &diagnostic)
{
    return diagnostic.message().contains('"');
}

Diagnostic messageForAll(const Diagnostics &alike)
{
    QSet<QString> files;
    QStringList others;
    for (const Diagnostic &each : alike) {
        files << each.file;
        if (&each != &alike.front() && others.size() < mostNamedPlaces)
            others << placeOfDiagnostic(each);
    }
    if (std::ssize(alike) - 1 > others.size())
        others << "...";
    Diagnostic all = alike.front();
    const QString count = files.size() > 1 ? Tr::tr("in %1 files: also %2").arg(files.size())
                                           : Tr::tr("in %1 places: also %2").arg(alike.size());
    all.cause += " (" + count.arg(others.join(", ")) + ')';
    return all;
}

} // namespace

void append(Outcome &to, const Outcome &more)
{
    append(to.diagnostics, more.diagnostics);
    to.dependencies << more.dependencies;
}

Diagnostics withoutRepeats(const Diagnostics &diagnostics)
{
    FileIdentities identities;
    QSet<QString> seen;
    Diagnostics kept;
    for (const Diagnostic &each : diagnostics) {
        const QString key = QString("%1\n%2 %3\n%4")
                                .arg(identities.of(each.file), QString::number(each.line),
                                     QString::number(static_cast<int>(each.severity)), each.cause);
        if (!seen.contains(key))
            kept.push_back(each);
        seen << key;
    }
    return kept;
}

Diagnostics oneMessageACause(const Diagnostics &diagnostics)
{
    const Diagnostics distinct = withoutRepeats(diagnostics);
    const auto keyOf = [](const Diagnostic &each) {
        return std::pair(static_cast<int>(each.severity), each.message());
    };
    QHash<std::pair<int, QString>, Diagnostics> byCause;
    for (const Diagnostic &each : distinct)
        byCause[keyOf(each)].push_back(each);
    Diagnostics messages;
    for (const Diagnostic &each : distinct) {
        const Diagnostics &alike = byCause[keyOf(each)];
        if (alike.size() == 1 || !namesItsCause(each))
            messages.push_back(each);
        else if (each == alike.front())
            messages.push_back(messageForAll(alike));
    }
    return messages;
}

} // namespace tw
