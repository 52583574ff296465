#pragma once

#include <QStringList>

namespace tw {

bool hasWildcards(const QString &pattern);

/// Whether a name fits a pattern with `*` and `?`. Letter case is ignored, as it is on most users' disks.
bool fitsPattern(const QString &name, const QString &pattern);

/// The files and folders below `base` that a pattern with `*`, `?` and `**` names, in natural order, without hidden
/// ones. The folders that were looked into are added to `searched`.
QStringList expandPattern(const QString &base, const QString &pattern, QStringList &searched);

} // namespace tw
