#include "ui/document/notice.h"

#include "ui/common/labels.h"

#include <QFileInfo>

namespace tw {

Notice Notice::of(const QString &id, const Diagnostic &diagnostic)
{
    if (diagnostic.severity == Severity::Note)
        return {id, Tone::Information, describe(diagnostic)};
    return {id, diagnostic.severity == Severity::Error ? Tone::Error : Tone::Warning, describe(diagnostic)};
}

void NoticeList::show(Notice notice)
{
    std::erase_if(m_notices, [&](const Notice &each) { return each.id == notice.id; });
    m_notices.push_back(std::move(notice));
    emit changed();
}

void NoticeList::close(const QString &id)
{
    if (std::erase_if(m_notices, [id](const Notice &each) { return each.id == id; }) > 0)
        emit changed();
}

QString describe(const Diagnostic &diagnostic)
{
    if (diagnostic.file.isEmpty())
        return capitalized(diagnostic.message());
    const QString line = diagnostic.line > 0 ? ':' + QString::number(diagnostic.line) : QString();
    return QFileInfo(diagnostic.file).fileName() + line + ": " + diagnostic.message();
}

} // namespace tw
