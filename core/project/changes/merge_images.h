#pragma once

#include "core/base/result.h"
#include "core/image/image.h"

namespace tw {

struct MergedImage {
    Image image;                   ///< In the form of ours, as far as that can hold it.
    std::vector<QPoint> conflicts; ///< The first of those that both sides changed differently, in reading order.
    qint64 conflictCount = 0;
};

/// Takes every cell that only one side changed. Where both did, ours stays. The three have one size.
MergedImage mergeImages(const Image &base, const Image &ours, const Image &theirs);

/// A git merge driver: the result replaces `ours`, also when conflicts make it fail.
Status mergeImageFiles(const QString &base, const QString &ours, const QString &theirs);

} // namespace tw
