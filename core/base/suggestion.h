#pragma once

#include <QStringList>

namespace tw {

/// A remedy such as `did you mean "build_tile"?` if a candidate is a likely typo away from `word`, else empty.
QString didYouMean(const QString &word, const QStringList &candidates);

using NameOrder = bool (*)(const QString &, const QString &);
/// The same for many words against a long list in that order: only those that sort near `word` are tried.
QString didYouMeanAmongSorted(const QString &word, const QStringList &sorted, NameOrder less);

} // namespace tw
