#include "core/base/suggestion.h"

#include "core/base/tr.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tw {
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const qsizetype best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (character == to[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

} // namespace

QString didYouMean(const QString &word, const QStringList &candidates)
{
    const QString folded = word.toCaseFolded();
    qsizetype toBeat = std::clamp<qsizetype>(word.size() / 2, 1, 3) + 1;
    QString nearest;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= toBeat)
            continue;
        if (const qsizetype distance = editDistance(folded, candidate.toCaseFolded()); distance < toBeat) {
            toBeat = distance;
            nearest = candidate;
        }
    }
    return nearest.isEmpty() ? QString() : Tr::tr("did you mean \"%1\"?").arg(nearest);
}

QString didYouMeanAmongSorted(const QString &word, const QStringList &sorted, NameOrder less)
{
    constexpr qsizetype most = 100;
    const qsizetype place = std::lower_bound(sorted.begin(), sorted.end(), word, less) - sorted.begin();
    return didYouMean(word, sorted.mid(std::max<qsizetype>(0, std::min(place - most / 2, sorted.size() - most)), most));
}

} // namespace tw
