#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace tw {

/// Makes any text a file name that every system takes: no folders, no device such as CON, not hidden, not too long.
QString safeFileName(const QString &wanted);

/// Gives out file names that differ from each other even where letter case is ignored.
class FreeFileNames {
public:
    /// The safe form of `stem`, with "-2", "-3"... where that and the ending are taken. The ending is not returned.
    QString take(const QString &stem, const QString &ending);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers;
};

} // namespace tw
