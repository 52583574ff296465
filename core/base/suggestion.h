#pragma once

#include <QStringList>

namespace tw {

/// A remedy such as `did you mean "build_tile"?` if a candidate is a likely typo away from `word`, else empty.
QString didYouMean(const QString &word, const QStringList &candidates);

} // namespace tw
